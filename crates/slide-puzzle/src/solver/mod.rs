//! Solving boards: par, hints and the review of a game. It reads the rules and answers with moves.

mod anytime;
mod guide;
mod par;
mod route;
mod rows;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use anytime::Solver;
pub(crate) use guide::{Guide, Hint};
pub(crate) use par::Par;

use crate::rules::Way;

/// The best that a search knows of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// Single-tile moves that solve it.
    pub moves: Arc<[Way]>,
    /// No solution is shorter than this.
    pub at_least: usize,
    /// How far the tables are, in percent, while the search is building some.
    pub building: Option<u8>,
}

impl Solution {
    /// Whether it is proved that there is no shorter one.
    pub fn is_optimal(&self) -> bool {
        self.moves.len() <= self.at_least
    }
}

/// How much time and memory a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// A few milliseconds and no tables, for attract mode.
    Light,
    /// Small tables only, for a phone whose player has not asked for help.
    Frugal,
    /// What a game can spare.
    Full,
}
