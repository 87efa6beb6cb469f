//! Remembering the player: adding each run to the history, and reading what the history adds up to.

pub(crate) mod backup;
mod carry;
pub(crate) mod csv;
pub(crate) mod highlights;
pub(crate) mod restore;

use std::rc::Rc;

pub use restore::Restoring;
use sim::Seats;

use super::Session;
use crate::store::daily::DailyResults;
use crate::store::history::{Details, Head, History, Line, Lines};
use crate::store::profile::{Aims, Catch, News, Profile};
use crate::store::scores::Author;
use crate::{Context, Controller, Day, Ladder, Outcome, Rating, RunResult, Scoreboard, Seat, Trophies};

/// A run from the history.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PastRun {
    /// The day on which it ended.
    pub day: Day,
    /// Whether it had help.
    pub is_assisted: bool,
    /// What it came to. One that was left before its end has no outcome.
    pub result: RunResult,
}

impl Context {
    /// The date, in UTC.
    pub fn today(&self) -> Day {
        Day(self.time().today())
    }

    /// The player's progress with a game's goals.
    pub fn trophies(&self, game: &str) -> Trophies {
        self.profile(game).trophies.clone()
    }

    /// The player's rating. It is cheap enough for every frame.
    pub fn rating(&self, game: &str, ladder: &Ladder) -> Rating {
        let profile = self.profile(game);
        profile.ratings.get(ladder.name).map_or(Rating::unrated(ladder.start.into()), |rated| rated.rating)
    }

    /// The days in a row with a daily challenge met.
    pub fn streak(&self) -> usize {
        self.storage().load::<DailyResults>(DailyResults::FILE).streak(self.time().today())
    }

    /// Whether the game's challenge of today is met.
    pub fn is_daily_done(&self, game: &str) -> bool {
        self.storage().load::<DailyResults>(DailyResults::FILE).attempt(self.time().today(), game).is_some()
    }

    /// The last `count` runs of a mode that people played, the oldest first. It reads files, so ask once for
    /// a scene or a run, and not on every frame.
    pub fn last_runs(&self, game: &str, mode: &str, count: usize) -> Vec<PastRun> {
        let lines = self.history(game).last_runs(count, |head| head.mode == mode && !head.ai);
        let past = |line: Line| PastRun {
            day: Day(line.head.day()),
            is_assisted: line.head.assisted,
            result: line.result(),
        };
        lines.into_iter().map(past).collect()
    }

    /// The day of every run of a mode that people played, the oldest first, and its score in a table unless it
    /// had help. It reads the whole history, but parses far less of it than [`last_runs`](Self::last_runs).
    #[doc(hidden)]
    pub fn all_scores(&self, game: &str, mode: &str, table: &str) -> Vec<(Day, Option<u64>)> {
        let mut scores = Vec::new();
        for Line { head, .. } in self.history(game).runs().sound {
            if head.mode == mode && !head.ai {
                let score = head.scores.iter().find(|score| score.table == table && !head.assisted);
                scores.push((Day(head.day()), score.map(|score| score.value)));
            }
        }
        scores
    }

    /// A game's history, with the scores from before it was kept.
    pub(crate) fn history<'a>(&'a self, game: &'a str) -> History<'a> {
        self.profile(game);
        History { store: self.store(), game }
    }

    /// What a game's history adds up to. It is cheap enough for every frame.
    pub(crate) fn profile(&self, game: &str) -> Rc<Profile> {
        let file = Profile::file(game);
        let mut profile = self.storage().load::<Profile>(&file);
        if !profile.is_checked.get() && is_behind(&profile, game, self) {
            change_profile(game, self, |_, _| false);
            profile = self.storage().load(&file);
        }
        profile.is_checked.set(true);
        profile
    }
}

fn aims(game: &str, context: &Context) -> Aims {
    let game = context.game_named(game);
    game.map_or(Aims { goals: &[], ladders: &[] }, |game| Aims {
        goals: game.goals(),
        ladders: game.ladders(),
    })
}

/// Whether there is anything to count. Looking at a game that was never played writes nothing.
fn is_behind(profile: &Profile, game: &str, context: &Context) -> bool {
    let history = History { store: context.store(), game };
    match profile.clone().catch_up(history, aims(game, context), &mut News::default()) {
        Catch::WasCurrent => false,
        Catch::CaughtUp => true,
        Catch::Lost => !history.parts().is_empty() || !context.scoreboard(game).is_empty(),
    }
}

/// Lets `add` append to the history while no other window does, and counts what it has added. If `add`
/// answers true, all runs are counted afresh.
fn change_profile(game: &str, context: &Context, add: impl FnOnce(History, u32) -> bool) -> News {
    let (store, file, aims) = (context.store(), Profile::file(game), aims(game, context));
    let history = History { store, game };
    let _lock = store.disk().lock();
    let mut profile: Profile = store.load(&file);
    if profile.catch_up(history, aims, &mut News::default()) == Catch::Lost {
        profile = count_afresh(history, context);
    }
    let mut news = News::default();
    if add(history, profile.part()) || profile.catch_up(history, aims, &mut news) == Catch::Lost {
        profile = count_afresh(history, context);
    }
    store.save(&file, &profile);
    context.storage().forget(&file);
    news
}

fn count_afresh(history: History, context: &Context) -> Profile {
    let mut runs = history.runs();
    let carried = carry::missing_lines(history.game, &runs.sound, context);
    history.append(history.parts().last().copied().unwrap_or(0), &carried);
    runs = Lines { sound: [carried, runs.sound].into_iter().flatten().collect(), ..runs };
    runs.settle();
    Profile::of(&runs.sound, history, aims(history.game, context))
}

/// Adds a run to its game's history, and says what that has changed. This comes before the scoreboard gets
/// the run, or the run would be taken for one from an earlier release.
pub(crate) fn add(session: &dyn Session, by: &Author, has_scores: bool, context: &Context) -> News {
    let (facts, status) = (session.facts(), session.status());
    let (summary, result) = (super::results::summary(session, context), session.result());
    let scores = summary.scores.iter().filter(|_| has_scores).map(crate::Score::stored).collect();
    let head = Head {
        run: by.run,
        edit: 0,
        time: context.time().now() as u64,
        mode: result.mode.clone(),
        name: by.name.clone(),
        ticks: facts.ticks,
        outcome: facts.outcome.or(status.standing.as_ref().map(|_| Outcome::Over)),
        assisted: by.assisted,
        ai: by.ai,
        unranked: status.tag.is_late_daily(),
        forfeit: status.tag.is_forfeit,
        scores,
    };
    let details = Details {
        title: summary.mode,
        words: summary.result,
        rules: facts.rules.to_owned(),
        seed: facts.seed,
        config: session.config(),
        daily: status.tag.daily,
        tally: summary.tally.filter(|_| !by.assisted && !head.unranked),
        second_seat: is_second_seat(&status.seats, &result),
        splits: result.splits,
    };
    add_lines(facts.game, &[Line::new(head, &result.figures, &details)], context)
}

/// Whether a person here has played, but the result is that of someone else in the first seat.
fn is_second_seat(seats: &Seats, result: &RunResult) -> bool {
    seats.has(Controller::Local)
        && !result.is_shared
        && seats.controller(Seat::FIRST) != Some(Controller::Local)
}

/// Whether leaving the run now would lose a rated game.
pub(crate) fn is_rating_at_stake(session: &dyn Session, context: &Context) -> bool {
    let (facts, status) = (session.facts(), session.status());
    let is_rated = !facts.is_assisted
        && !status.tag.is_late_daily()
        && status.seats.controller(Seat::FIRST) == Some(Controller::Local);
    let ladders = aims(facts.game, context).ladders;
    is_rated
        && facts.outcome.is_none()
        && ladders.iter().any(|ladder| ladder.bout(&session.result()).is_some())
}

pub(crate) fn add_lines(game: &str, lines: &[Line], context: &Context) -> News {
    change_profile(game, context, |history, part| {
        history.append(part, lines);
        false
    })
}

/// Corrects the name of a run, in the history and in the score tables.
pub(crate) fn rename(game: &str, run: u64, name: &str, context: &Context) {
    let line = context.history(game).find(run);
    if let Some(line) = line.filter(|line| line.head.name != name) {
        add_lines(game, &[line.renamed(name)], context);
    }
    let name = name.to_owned();
    context
        .storage()
        .change_for_good(&Scoreboard::file(game), move |board: &mut Scoreboard| board.rename(run, &name));
}
