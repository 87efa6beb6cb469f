//! Par: the shortest solution of a deal, found in the background.

use sim::{Progress, Search, Searches, Task};

use super::patterns::{self, Grade};
use super::{Budget, Effort, Solution, Solver};
use crate::rules::{Board, Size};

/// The search for a board's par. Dropping it cancels the search.
pub struct Par {
    task: Task<Solution>,
    /// Gets the large tables ready for hints and the review, even if par is found without them.
    _preparation: Option<Task<()>>,
}

impl Par {
    /// Starts the search.
    pub fn start(board: &Board, searches: &Searches) -> Self {
        let budget = Budget::new(Effort::unasked(searches), searches.cache());
        let task = searches.start(Solver::new(*board, None, budget.clone()));
        Self { task, _preparation: Preparation::new(board, budget).map(|search| searches.start(search)) }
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

/// Builds or loads the large tables.
pub struct Preparation {
    size: Size,
    budget: Budget,
}

impl Preparation {
    /// The preparation for a game on this board, if it needs one and may have it.
    pub fn new(board: &Board, budget: Budget) -> Option<Self> {
        let size = board.size();
        (patterns::has_tables(size) && budget.effort == Effort::Full).then_some(Self { size, budget })
    }
}

impl Search for Preparation {
    type Answer = ();

    fn advance(&mut self, nodes: u32) -> Progress {
        let Budget { library, cache, .. } = &self.budget;
        library.prepare(self.size, Grade::Large, nodes, cache);
        if library.get(self.size, Grade::Large).is_some() { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<()> {
        None
    }
}
