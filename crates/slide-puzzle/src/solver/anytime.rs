//! The search that always has an answer, and improves it for as long as it may.

use std::sync::Arc;

use engine::{Cache, Progress, Search};

use super::{Effort, Solution, rows};
use crate::rules::{Board, Way};

/// Finds ever shorter solutions of one board.
pub(crate) struct Solver {
    board: Board,
    best: Option<Arc<[Way]>>,
}

impl Solver {
    /// A search that starts from a `known` solution, if there is one.
    pub fn new(board: Board, known: Option<Arc<[Way]>>, _: Effort, _: &Cache) -> Self {
        Self { board, best: known }
    }
}

impl Search for Solver {
    type Answer = Solution;

    fn advance(&mut self, _: u32) -> Progress {
        let moves = rows::solve(&self.board);
        if self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.best = Some(moves.into());
        }
        Progress::Done
    }

    fn best(&self) -> Option<Solution> {
        Some(Solution { moves: self.best.clone()?, at_least: self.board.manhattan(), building: None })
    }
}
