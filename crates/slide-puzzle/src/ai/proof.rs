//! The search for a shortest solution, with the best tables at hand and better ones once it drags on.

use std::sync::Arc;

use super::Budget;
use super::deepening::{Deepening, Manhattan};
use super::patterns::{Database, Grade};
use crate::rules::{Board, Way};

/// The nodes that a search gets with no tables, and then with each grade, before better ones are fetched.
/// Both are small beside the cost of building, since later boards gain too.
const PLAIN_NODES: u64 = 2_000;
const GRADE_NODES: u64 = 200_000;
/// What fetching a grade adds to the total, whether it is read or built. The state of the cache then has no
/// say in whose turn it is, or in which of several shortest solutions is found.
const FETCH_NODES: u64 = 500_000;

enum Method {
    Plain(Deepening<Manhattan>),
    Tables(Grade, Deepening<Arc<Database>>),
}

/// Raises a board's lower bound until it meets a solution.
pub(super) struct Proof {
    board: Board,
    method: Method,
    /// The nodes spent with the present method.
    spent: u64,
    /// The nodes spent with all methods.
    pub total: u64,
    /// The grade that was last fetched, or is being.
    fetched: Option<Grade>,
    /// How far the tables are, in percent, while some are being built.
    pub building: Option<u8>,
}

impl Proof {
    /// A search of a board that is known to need `at_least` so many moves.
    pub fn new(board: &Board, at_least: usize) -> Self {
        let method = Method::Plain(Deepening::new(Manhattan, board, at_least));
        Self { board: *board, method, spent: 0, total: 0, fetched: None, building: None }
    }

    /// No solution is shorter than this.
    pub fn at_least(&self) -> usize {
        match &self.method {
            Method::Plain(search) => search.at_least(),
            Method::Tables(_, search) => search.at_least(),
        }
    }

    /// The grade of the tables in use.
    fn grade(&self) -> Option<Grade> {
        match self.method {
            Method::Plain(_) => None,
            Method::Tables(grade, _) => Some(grade),
        }
    }

    /// Works for about `nodes`. Returns the nodes that it took, and a shortest solution if it met one.
    pub fn advance(&mut self, nodes: u32, budget: &Budget) -> (u32, Option<Vec<Way>>) {
        let (present, grades) = (self.grade(), budget.effort.limits(self.board.size()).grades);
        let mut better = grades.iter().copied().filter(|&grade| Some(grade) > present);
        let ready = better
            .clone()
            .rev()
            .find_map(|grade| Some((grade, budget.library.get(self.board.size(), grade)?)));
        if let Some((grade, database)) = ready {
            let search = Deepening::new(database, &self.board, self.at_least());
            (self.method, self.spent, self.building) = (Method::Tables(grade, search), 0, None);
        } else if self.spent >= if present.is_some() { GRADE_NODES } else { PLAIN_NODES }
            && let Some(grade) = better.next()
        {
            if self.fetched.replace(grade) != Some(grade) {
                self.total += FETCH_NODES;
                return (0, None);
            }
            let turn = budget.library.prepare(self.board.size(), grade, nodes, &budget.cache);
            self.building = turn.building.or(self.building);
            return (turn.nodes, None);
        }
        self.spent += u64::from(nodes);
        self.total += u64::from(nodes);
        let found = match &mut self.method {
            Method::Plain(search) => search.advance(nodes),
            Method::Tables(_, search) => search.advance(nodes),
        };
        (nodes, found)
    }
}
