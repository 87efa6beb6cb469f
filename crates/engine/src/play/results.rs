//! Storing what a run came to: its line of history, its scores, its tally, its replay and its daily result.

use sim::internal::{Header, MOST_RECORD_BYTES};

use super::{Mode, Session, Summary, daily, progress, saves};
use crate::store::or_unnamed;
use crate::store::profile::News;
use crate::store::saves::save_file;
use crate::store::scores::{Author, Replay, replay_file};
use crate::{Context, Game, Score, Scoreboard, TICKS_PER_SECOND, Table};

/// A run that is restarted sooner than this was a false start, and earns no score and no replay.
const FALSE_START_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// How a run stops being a game in progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Parting {
    /// It came to its end, or the player chose to finish it.
    Finished,
    /// The player started again.
    Restarted,
    /// Its save gave way to a newer one. A window that still shows it may play on.
    Replaced,
    /// The player deleted its save.
    Deleted,
}

/// A result that has been stored.
pub(crate) struct Entered {
    /// The first table in which it has a place, and that place.
    pub place: Option<(Table, usize)>,
    pub news: News,
    tally: Option<String>,
}

/// The view's words together with the rules' scores.
pub(crate) fn summary(session: &dyn Session, context: &Context) -> Summary {
    let tables = context.game_named(session.facts().game).map(|game| game.tables()).unwrap_or_default();
    let mut summary = session.summary().with_result(session.result(), &tables);
    if let Some(standing) = &session.status().standing {
        summary.result = format!("{standing} · {}", summary.result);
    }
    summary
}

/// Stores a run's result, and then removes its save. Every run ends here, whether finished or not.
///
/// It is stored at once, under the last name, so that nothing is lost if the program ends while the player
/// types another.
pub(crate) fn enter(session: &mut dyn Session, parting: Parting, context: &mut Context) -> Entered {
    let (facts, run) = (session.facts(), session.status().tag.run);
    let mut entered = Entered { place: None, news: News::default(), tally: None };
    if parting == Parting::Finished || session.status().save.has_play {
        let is_kept = match parting {
            Parting::Finished | Parting::Replaced => true,
            Parting::Restarted => facts.ticks >= FALSE_START_TICKS,
            Parting::Deleted => false,
        };
        let name = or_unnamed(&context.settings().name);
        let mut entry = Entry::of(session, name, context.time().today(), context);
        entry.ends_revision = (parting != Parting::Replaced).then_some(session.status().save.known.revision);
        let record = session.record().filter(|_| is_kept && (facts.outcome.is_some() || facts.has_commands));
        match record {
            Some(record) => context.store().write(&replay_file(run), record),
            None => entry.replay = None,
        }
        let news = progress::add(session, &entry.by, is_kept, context);
        if !is_kept || session.status().tag.is_late_daily() {
            entry.scores.clear();
        }
        entry.tally.take_if(|_| session.status().tag.is_late_daily());
        entered = Entered { news, ..entry.store(facts.game, context) };
        context.storage().note_placed(facts.game, entered.place.clone().map(|(table, _)| (table, run)));
        daily::enter(session, context);
        if is_kept {
            super::online::send_result(session, context);
        }
    }
    context.store().forget_unsaved(&save_file(facts.game, run));
    if !context.store().is_unsaved(&Scoreboard::file(facts.game)) || !session.status().save.has_play {
        saves::remove(facts.game, run, context);
        session.status_mut().save.note_removal();
    }
    entered
}

/// What a run adds to its game's scoreboard.
struct Entry {
    by: Author,
    scores: Vec<Score>,
    tally: Option<String>,
    replay: Option<Replay>,
    /// The revision of the save that must not return.
    ends_revision: Option<u32>,
}

impl Entry {
    fn of(session: &dyn Session, name: String, day: u32, context: &Context) -> Self {
        let (facts, run) = (session.facts(), session.status().tag.run);
        let Summary { mode, result, scores, tally, .. } = summary(session, context);
        let (ai, assisted) = (!session.status().has_people(), facts.is_assisted);
        Self {
            by: Author { run, name: if ai { "AI".into() } else { name }, day, ai, assisted },
            scores,
            tally: tally.filter(|_| !assisted),
            replay: Some(Replay {
                run,
                day,
                ticks: facts.ticks,
                caption: format!("{mode}: {result}"),
                assisted,
            }),
            ends_revision: None,
        }
    }

    /// Enters it, and removes the replays that it pushes out.
    fn store(self, game: &str, context: &Context) -> Entered {
        let (file, tally) = (Scoreboard::file(game), self.tally.clone());
        let (place, stale) = context.storage().change_for_good(&file, move |board| self.add_to(board));
        if !context.store().is_unsaved(&file) {
            for run in stale {
                context.store().remove(&replay_file(run));
            }
        }
        Entered { place, news: News::default(), tally }
    }

    /// Returns the first table in which it has a place with that place, and the runs whose replays can go.
    fn add_to(&self, board: &mut Scoreboard) -> (Option<(Table, usize)>, Vec<u64>) {
        let mut first_place = None;
        for score in &self.scores {
            if let Some(place) = board.enter(score, &self.by) {
                first_place.get_or_insert((score.table.clone(), place));
            }
        }
        if let Some(tally) = &self.tally {
            board.count(tally, 1);
        }
        if let Some(revision) = self.ends_revision {
            board.note_end(self.by.run, revision);
        }
        let stale = self.replay.clone().map(|replay| board.list_replay(replay));
        (first_place, stale.unwrap_or_default())
    }
}

/// After a game's scores have been set aside, enters its replays again, with the scores that they prove.
pub(crate) fn recover(game: &dyn Game, context: &Context) {
    let (store, scores) = (context.store(), Scoreboard::file(game.name()));
    if context.scoreboard(game.name()).has_recovered || !store.was_set_aside(&scores) {
        return;
    }
    let board = context.scoreboard(game.name());
    for file in store.list("replays") {
        let Some(run) = replay_run(&file).filter(|&run| board.replays.iter().all(|known| known.run != run))
        else {
            continue;
        };
        if let Ok(Some(text)) = store.text(&file, MOST_RECORD_BYTES)
            && Header::peek(&text).game.as_deref() == Some(game.name())
            && let Ok((_, mode)) = Mode::for_record(&file, &text, context.games())
            && let Ok(mut playback) = (mode.watch)(&file, &text, &context.for_demo())
        {
            playback.seek(u32::MAX, &context.for_demo());
            playback.status_mut().tag.run = run;
            Entry::of(&*playback, or_unnamed(""), super::Tag::first_day(run), context)
                .store(game.name(), context);
        }
    }
    context.storage().change_for_good(&scores, |board: &mut Scoreboard| board.has_recovered = true);
}

fn replay_run(file: &str) -> Option<u64> {
    u64::from_str_radix(file.strip_prefix("replays/")?.strip_suffix(".ron")?, 16).ok()
}

/// Gives the run a name, which the next one is offered too.
pub(crate) fn rename(session: &dyn Session, name: &str, context: &mut Context) {
    progress::rename(session.facts().game, session.status().tag.run, name, context);
    context.change_settings(|settings| settings.name = name.to_owned());
}

impl Entered {
    /// Takes the tally back, after an undo has reopened the run. A score that was reached stays.
    pub fn withdraw(self, session: &dyn Session, context: &mut Context) {
        if let Some(tally) = self.tally {
            let file = Scoreboard::file(session.facts().game);
            context.storage().change_for_good(&file, move |board: &mut Scoreboard| board.count(&tally, -1));
        }
    }
}
