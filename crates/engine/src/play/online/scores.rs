//! Which runs go to a leaderboard.

use net::limits::RECORD_BYTES;

use crate::play::Session;
use crate::store::scores::{Ranking, replay_file};
use crate::{Context, Controller, Table};

/// Lets a finished run wait for the server, if it can be ranked and the player has agreed.
pub(crate) fn send_result(session: &dyn Session, context: &mut Context) {
    if !context.shares_scores() {
        return;
    }
    let (facts, status, result) = (session.facts(), session.status(), session.result());
    let is_won_daily = status.tag.daily == Some(context.time().today()) && result.is_won();
    let is_ranked = result.scores.iter().any(|score| score.value > 0) && !status.seats.has(Controller::Bot);
    if facts.is_assisted || !status.has_people() || !(is_ranked || is_won_daily) {
        return;
    }
    let is_best = |(_, run): &(String, u64)| *run == status.tag.run;
    let best_of = bests(facts.game, context).into_iter().find(is_best).map(|(table, _)| table);
    if let Some(record) = session.record() {
        context.send_score(status.tag.run, best_of, record);
    }
}

/// Lets the player's best of every table wait for the server, now that they have agreed.
pub(crate) fn send_bests(context: &mut Context) {
    for game in context.games().to_vec() {
        for (table, run) in bests(game.name(), context) {
            if let Ok(Some(record)) = context.store().text(&replay_file(run), RECORD_BYTES) {
                context.send_score(run, Some(table), record);
            }
        }
    }
}

/// Each of a game's tables, by a name that no other game has, with the best run that a person played unaided.
fn bests(game: &str, context: &Context) -> Vec<(String, u64)> {
    let (board, tables) = (context.scoreboard(game), context.game_named(game).map(|game| game.tables()));
    let best = |table: Table| {
        Some((format!("{game}-{}", table.name), board.top(&table, Ranking::People).next()?.by.run))
    };
    tables.into_iter().flatten().filter_map(best).collect()
}
