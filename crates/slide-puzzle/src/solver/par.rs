//! Par: the shortest solution of a deal, found in the background.

use engine::{Searches, Task};

use super::{Effort, Solution, Solver};
use crate::rules::Board;

/// The search for a board's par. Dropping it cancels the search.
pub(crate) struct Par {
    task: Task<Solution>,
}

impl Par {
    /// Starts the search.
    pub fn start(board: &Board, searches: &Searches) -> Self {
        let effort = if searches.is_frugal() { Effort::Frugal } else { Effort::Full };
        Self { task: searches.start(Solver::new(*board, None, effort, searches.cache())) }
    }

    /// The best solution so far. There is one after the first slice of work.
    pub fn best(&self) -> Option<Solution> {
        self.task.best()
    }

    /// Whether the search has ended, with a proof or at its limit.
    pub fn is_done(&self) -> bool {
        self.task.is_done()
    }
}
