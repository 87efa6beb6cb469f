//! Storing what a run came to: its scores, its tally, its replay and its daily result.

use super::{Session, Summary, save};
use crate::store::daily::{Attempt, DailyResults};
use crate::store::scores::{Author, Replay, replay_file};
use crate::{Context, Outcome, Scoreboard, Seat, Table};

/// A result that has been stored.
pub(crate) struct Entered {
    /// The first table in which it has a place, and that place.
    pub place: Option<(Table, usize)>,
    tally: Option<String>,
}

/// The view's words together with the rules' scores.
pub(crate) fn summary(session: &dyn Session, context: &Context) -> Summary {
    let tables = context.game_named(session.facts().game).map(|game| game.tables()).unwrap_or_default();
    session.summary().with_result(session.result(), &tables)
}

/// Stores the result at once, under the last name, so that nothing is lost if the program ends while the
/// player types another.
pub(crate) fn enter(session: &dyn Session, context: &mut Context) -> Entered {
    let (facts, Summary { mode, result, scores, tally, .. }) = (session.facts(), summary(session, context));
    let ai = !session.status().has_people();
    let by = Author {
        run: session.status().tag.run,
        name: if ai { "AI".into() } else { crate::store::or_unnamed(&context.settings().name) },
        day: context.time().today(),
        ai,
        assisted: facts.is_assisted,
    };
    let record = session.record().filter(|_| facts.outcome.is_some() || facts.has_commands);
    let replay = record.as_ref().map(|_| Replay {
        run: by.run,
        day: by.day,
        ticks: facts.ticks,
        caption: format!("{mode}: {result}"),
        assisted: by.assisted,
    });
    let (mut place, mut stale) = (None, Vec::new());
    context.storage().change(&Scoreboard::file(facts.game), |board: &mut Scoreboard| {
        let places: Vec<_> =
            scores.iter().filter_map(|score| Some((score.table.clone(), board.enter(score, &by)?))).collect();
        place = places.into_iter().next();
        if let Some(tally) = &tally {
            board.count(tally, 1);
        }
        stale.extend(replay.into_iter().flat_map(|replay| board.list_replay(replay)));
    });
    save::discard(session, context);
    enter_daily(session, context);
    for run in stale {
        context.store().remove(&replay_file(run));
    }
    if let Some(record) = record {
        context.store().write(&replay_file(by.run), record);
    }
    Entered { place, tally }
}

/// Notes a won daily challenge, under the day on which it was dealt.
pub(crate) fn enter_daily(session: &dyn Session, context: &mut Context) {
    let (facts, tag) = (session.facts(), session.status().tag);
    if let (Some(day), Some(Outcome::Won(Seat::FIRST))) = (tag.daily, facts.outcome) {
        let attempt = Attempt { run: tag.run, result: session.summary().result, assisted: facts.is_assisted };
        context
            .storage()
            .change(DailyResults::FILE, |results: &mut DailyResults| results.enter(day, facts.game, attempt));
    }
}

pub(crate) fn rename(session: &dyn Session, name: &str, context: &mut Context) {
    let run = session.status().tag.run;
    context
        .storage()
        .change(&Scoreboard::file(session.facts().game), |board: &mut Scoreboard| board.rename(run, name));
    context.change_settings(|settings| settings.name = name.to_owned());
}

impl Entered {
    /// Takes the tally back, after an undo has reopened the run. A score that was reached stays.
    pub fn withdraw(self, session: &dyn Session, context: &mut Context) {
        if let Some(tally) = self.tally {
            context.storage().change(&Scoreboard::file(session.facts().game), |board: &mut Scoreboard| {
                board.count(&tally, -1)
            });
        }
    }
}
