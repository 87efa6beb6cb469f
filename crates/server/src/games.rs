//! The games that this server knows.

use sim::{Day, RuleSet};

/// Every rule set whose records can be replayed.
pub fn rule_sets() -> Vec<RuleSet> {
    [tetris::rule_sets(), slide_puzzle::rule_sets(), checkers::rule_sets(), invaders::rule_sets()].concat()
}

/// Every rule set that a room can play.
pub fn online_modes() -> Vec<net::Mode> {
    [tetris::online_modes(), slide_puzzle::online_modes(), checkers::online_modes(), invaders::online_modes()]
        .concat()
}

/// Whether a record that was dealt from a day's seed is that day's challenge in its game.
pub(crate) fn is_daily(day: Day, record: &str) -> bool {
    let games = [tetris::is_daily, slide_puzzle::is_daily, checkers::is_daily, invaders::is_daily];
    games.iter().any(|is_daily| is_daily(day, record))
}
