//! The review of a game: which of the player's moves lost ground.
//!
//! Every move changes the distance from the goal by one, so a move either gains a step or loses one. The
//! review solves the game's boards from the last to the first, each helped by the answer for the one after.

use std::sync::Arc;

use sim::{Progress, Search, Searches};

use super::route::backwards;
use super::{Budget, Effort, Solution, Solver, is_provable};
use crate::rules::{Board, Puzzle, Way};

/// The nodes that a review may spend on proofs: about a minute, which only the hardest boards come near.
const PROOF_NODES: u64 = 600_000_000;
/// Where nothing can be proved, the most boards of a game that are searched, and the nodes for each.
const MOST_ESTIMATES: usize = 48;
const ESTIMATE_NODES: u64 = 400_000;
/// The nodes for a proof that can only succeed close to the goal.
const TOKEN_PROOF_NODES: u64 = 5_000;

/// How far from the goal the player was after each move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// How far the review is.
    pub percent: u8,
    /// The moves to the goal at the start and after each single-tile move. Empty until the review is done.
    pub remaining: Arc<[u32]>,
    /// Whether those are proved, and not estimates.
    pub exact: bool,
    /// How far the tables are, in percent, while the review waits for some.
    pub building: Option<u8>,
}

impl Review {
    /// Whether a move, counted from 0, led away from the goal. Each that did costs two moves.
    pub fn lost_ground(&self, index: usize) -> bool {
        matches!(self.remaining.get(index..), Some([before, after, ..]) if after > before)
    }

    /// How many moves lost ground.
    pub fn losses(&self) -> usize {
        (0..self.remaining.len()).filter(|&index| self.lost_ground(index)).count()
    }
}

/// The search that makes a [`Review`].
pub struct Reviewer {
    dealt: Board,
    path: Vec<Way>,
    par: Option<Solution>,
    budget: Budget,
    /// The board being solved, and the moves that led to it.
    board: Board,
    made: usize,
    solver: Solver,
    spent: u64,
    /// The length of the best solution of each board solved, with the moves that led to it; latest first.
    marks: Vec<(usize, usize)>,
    review: Review,
}

impl Reviewer {
    /// Reviews a game as far as it has gone. The deal's `par` spares work and keeps the two in step.
    pub fn new(puzzle: &Puzzle, par: Option<&Solution>, searches: &Searches) -> Self {
        let (board, path) = (*puzzle.board(), puzzle.path());
        let budget = Budget::new(Effort::unasked(searches), searches.cache());
        let mut reviewer = Self {
            dealt: *puzzle.dealt(),
            par: par.cloned(),
            solver: Solver::new(board, None, budget.clone()),
            budget,
            board,
            made: path.len(),
            path,
            spent: 0,
            marks: Vec::new(),
            review: Review { exact: true, ..Review::default() },
        };
        reviewer.solver = reviewer.solver_from(None);
        reviewer
    }

    /// Whether every board can still be solved exactly.
    fn can_prove(&self) -> bool {
        is_provable(self.board.size()) && self.spent < PROOF_NODES
    }

    fn solver_from(&self, known: Option<Solution>) -> Solver {
        // Farther from the deal than its length, par says nothing.
        let par = self.par.as_ref().filter(|par| self.made <= par.moves.len());
        let known = match par {
            Some(par) => Some(par.after(&self.path[..self.made]).merge(known)),
            None => known,
        };
        let proof = if self.can_prove() { PROOF_NODES - self.spent } else { TOKEN_PROOF_NODES };
        Solver::new(self.board, known, self.budget.clone()).within(proof, ESTIMATE_NODES)
    }

    /// Notes a board's answer, and turns to an earlier board if there is one.
    fn step_back(&mut self, solution: &Solution) {
        self.marks.push((self.made, solution.moves.len()));
        if self.made == 0 {
            self.review.exact &= solution.is_optimal();
            (self.review.percent, self.review.remaining) = (100, self.remaining().into());
            return;
        }
        let stride = if self.can_prove() { 1 } else { self.path.len().div_ceil(MOST_ESTIMATES) };
        let earlier = self.made.saturating_sub(stride);
        let back: Vec<Way> = backwards(&self.path[earlier..self.made]).collect();
        self.review.exact &= solution.is_optimal() && back.len() == 1;
        self.review.percent = (99 - 99 * earlier as u64 / self.path.len() as u64) as u8;
        (self.board, self.made) = (self.board.after(&back).unwrap_or(self.board), earlier);
        self.solver = self.solver_from(Some(solution.after(&back)));
    }

    /// The distance after every move, from those of the boards that were solved.
    fn remaining(&self) -> Vec<u32> {
        let mut marks = self.marks.iter().rev().copied();
        let (mut made, mut distance) = marks.next().unwrap_or_default();
        let (mut board, mut remaining) = (self.dealt, vec![distance as u32]);
        for (until, length) in marks {
            let moves = &self.path[made..until];
            // Taking the moves back is a solution too, which caps the losses at all of them.
            let losses = ((moves.len() + length).saturating_sub(distance) / 2).min(moves.len());
            let mut is_loss = likely_losses(&mut board, moves, losses);
            for index in 0..is_loss.len() {
                // The goal is not reached before the last loss, so that loss must have come sooner.
                if distance <= 1
                    && let Some(later) = is_loss[index..].iter().position(|&lost| lost)
                {
                    is_loss.swap(index, index + later);
                }
                distance = if is_loss[index] { distance + 1 } else { distance.saturating_sub(1) };
                remaining.push(distance as u32);
            }
            made = until;
        }
        remaining
    }
}

/// Makes the moves, and picks the `losses` likeliest to have lost ground: first those that were taken
/// back, then those that took a tile away from its home, and last those that took another move back.
fn likely_losses(board: &mut Board, moves: &[Way], losses: usize) -> Vec<bool> {
    let (mut ranks, mut standing) = (Vec::with_capacity(moves.len()), Vec::new());
    for (index, &way) in moves.iter().enumerate() {
        let to = board.gap();
        let home = board.shift(way).map_or(to, |tile| usize::from(tile) - 1);
        ranks.push(if board.span(to, home) > board.span(board.gap(), home) { 1 } else { 2 });
        match standing.pop_if(|&mut last: &mut usize| moves[last] == way.opposite()) {
            Some(taken_back) => (ranks[taken_back], ranks[index]) = (0, 3),
            None => standing.push(index),
        }
    }
    let mut likeliest: Vec<usize> = (0..moves.len()).collect();
    likeliest.sort_by_key(|&index| ranks[index]);
    let mut lost = vec![false; moves.len()];
    for index in likeliest.into_iter().take(losses) {
        lost[index] = true;
    }
    lost
}

impl Search for Reviewer {
    type Answer = Review;

    fn advance(&mut self, nodes: u32) -> Progress {
        /// Small enough that the many easy boards of a game share a slice.
        const TURN: u32 = 1_000;
        for _ in 0..nodes.div_ceil(TURN) {
            if self.review.percent == 100 {
                break;
            }
            self.spent += u64::from(TURN);
            if self.solver.advance(TURN) == Progress::Done
                && let Some(solution) = self.solver.best()
            {
                self.step_back(&solution);
            }
        }
        if self.review.percent == 100 { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<Review> {
        let building = self.solver.best().and_then(|best| best.building);
        Some(Review { building, ..self.review.clone() })
    }
}
