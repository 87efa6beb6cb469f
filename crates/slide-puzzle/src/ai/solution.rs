//! What is known of a board's shortest solution.

use std::sync::Arc;

use super::route::{backwards, tidy};
use crate::rules::Way;

/// The best that a search knows of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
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

    /// The best of this and what was `known` of the same board. Of two equally short, the known one stays.
    pub(super) fn merge(self, known: Option<Self>) -> Self {
        let Some(known) = known else { return self };
        let moves = if self.moves.len() < known.moves.len() { self.moves } else { known.moves };
        Self { moves, at_least: self.at_least.max(known.at_least), building: None }
    }

    /// What this says of the board that lies some moves on from its own.
    pub(super) fn after(&self, made: &[Way]) -> Self {
        Self {
            moves: tidy(backwards(made).chain(self.moves.iter().copied())).into(),
            at_least: self.at_least.saturating_sub(made.len()),
            building: None,
        }
    }
}
