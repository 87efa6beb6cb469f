//! Starting a race against a ghost, and challenging others to one.

use sim::internal::{MOST_LINK_CHARACTERS, MOST_RECORD_BYTES, SharedRun};

use super::PlayScene;
use crate::play::ghost::{self, Ghost};
use crate::play::{Session, Tag, results};
use crate::store::or_unnamed;
use crate::store::scores::{Ranking, replay_file};
use crate::{Context, Mode, Transition};

/// Starts a run on the same deal as `rival`, with its ghost.
pub(super) fn start(rival: SharedRun, context: &mut Context) -> Transition {
    let opened = open(rival, context);
    context.or_notify(opened)
}

fn open(rival: SharedRun, context: &mut Context) -> Result<Transition, String> {
    if context.game_named(&rival.deal.game).is_none() {
        return Err(
            "That is a challenge to a game that this program does not have. Open it in Arcade.".into()
        );
    }
    let (ghost, mode) = Ghost::new(rival, context).map_err(|error| error.to_string())?;
    let mut tag = Tag::new(context.run_identity(), None);
    tag.is_race = true;
    let mut session = (mode.race)(&ghost.rival, tag, context)?;
    if !can_race(&*session) {
        return Err("Only a solo run can be raced.".into());
    }
    ghost.store(tag.run, context);
    session.status_mut().ghost = Some(ghost);
    Ok(Transition::push(PlayScene::new(session)))
}

/// Races the run in a link's code.
pub(super) fn accept(code: &str, context: &mut Context) -> Transition {
    let rival = SharedRun::from_code(code).map_err(|error| error.to_string());
    let opened = rival.and_then(|rival| open(rival, context));
    context.or_notify(opened)
}

/// Races a record, whose ghost bears this name.
pub(crate) fn race_record(text: &str, name: &str, context: &mut Context) -> Transition {
    let watched = Mode::for_record("record", text, context.games())
        .and_then(|(_, mode)| (mode.watch)("record", text, &context.for_demo()));
    match watched {
        Ok(playback) => start(playback.shared(name), context),
        Err(error) => context.or_notify(Err(error)),
    }
}

pub(crate) fn can_race(session: &dyn Session) -> bool {
    session.race_position().is_some() && session.status().seats.iter().count() == 1
}

/// The link that challenges others to a run.
pub(crate) fn link(session: &dyn Session, context: &Context) -> String {
    let name = if session.status().has_people() { or_unnamed(&context.settings().name) } else { "AI".into() };
    let start = format!("{}#{}=", context.site(), ghost::LINK);
    let code = session.shared(&name).code_within(MOST_LINK_CHARACTERS.saturating_sub(start.len()));
    start + &code
}

/// The identity of the player's best run in this one's table, if its replay is kept.
pub(super) fn best_run(session: &dyn Session, context: &Context) -> Option<u64> {
    let table = results::summary(session, context).scores.into_iter().next()?.table;
    let board = context.scoreboard(session.facts().game);
    let best = board.top(&table, Ranking::People).next()?.by.run;
    (can_race(session) && board.replays.iter().any(|replay| replay.run == best)).then_some(best)
}

/// Races the player's best run.
pub(super) fn race_best(session: &dyn Session, context: &mut Context) -> Transition {
    let record =
        best_run(session, context).map(|run| context.store().text(&replay_file(run), MOST_RECORD_BYTES));
    match record {
        Some(Ok(Some(text))) => race_record(&text, "Your best", context),
        Some(Err(error)) => context.or_notify(Err(error)),
        _ => context.or_notify(Err("The replay of your best run is gone.")),
    }
}
