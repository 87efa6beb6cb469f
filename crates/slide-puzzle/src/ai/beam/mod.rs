//! Short solutions at any size: beam searches, each wider than the last.

mod corrections;
mod detour;
mod heuristic;
mod history;
mod pass;
mod weights;

use pass::{Pass, Status};
pub use weights::Weights;
#[doc(hidden)]
pub use {corrections::Corrections, heuristic::Heuristic, pass::Kept};

use crate::rules::{Board, Way};

const FIRST_WIDTH: usize = 32;
/// How much wider each pass is than the one before.
const GROWTH: usize = 4;

/// A series of passes over one board.
pub(super) struct Beam {
    board: Board,
    heuristic: &'static Heuristic,
    pass: Option<Pass>,
    /// The width that the latest pass began with.
    width: usize,
    /// The bytes that a pass may take.
    memory: usize,
    /// The nodes that the series may still take. Its last pass is made to fit.
    pub nodes_left: u64,
}

impl Beam {
    pub fn new(board: &Board, nodes: u64, memory: usize) -> Self {
        let heuristic = Heuristic::of(board.size());
        Self { board: *board, heuristic, pass: None, width: 0, memory, nodes_left: nodes }
    }

    /// Whether there is nothing more to try.
    pub fn is_done(&self) -> bool {
        self.pass.is_none() && self.nodes_left == 0
    }

    /// Keeps about `nodes` boards. Returns a solution shorter than `to_beat` if a pass ends with one.
    pub fn advance(&mut self, nodes: u32, to_beat: usize) -> Option<Vec<Way>> {
        self.nodes_left = self.nodes_left.saturating_sub(nodes.into());
        if self.pass.is_none() {
            self.pass = self.next_pass(to_beat);
        }
        let Some(pass) = &mut self.pass else {
            self.nodes_left = 0;
            return None;
        };
        pass.width = self.width.min(affordable(self.nodes_left, pass.layers_left())).max(FIRST_WIDTH);
        let Status::Ended(found) = pass.advance(nodes as usize, self.heuristic) else { return None };
        self.pass = None;
        found.filter(|moves| moves.len() < to_beat)
    }

    fn next_pass(&mut self, to_beat: usize) -> Option<Pass> {
        // Two layers of tiles, nodes and candidates, the boards met, and half a byte of history a layer.
        let bytes_per_board = 2 * (self.board.tiles().len() + 40) + 64 + to_beat / 2;
        let affordable = affordable(self.nodes_left, to_beat);
        let usual = (self.width * GROWTH).max(FIRST_WIDTH);
        // One wide pass does better than two that share its nodes.
        let width = if self.width > 0 && affordable < usual * GROWTH { affordable } else { usual };
        let width = width.min(self.memory / bytes_per_board);
        (width > self.width).then(|| {
            self.width = width;
            Pass::new(&self.board, width, to_beat, self.heuristic)
        })
    }
}

/// The width at which `layers` take `nodes`.
fn affordable(nodes: u64, layers: usize) -> usize {
    usize::try_from(nodes / (layers as u64 + 1)).unwrap_or(usize::MAX)
}

/// The length that one pass reaches with some weights: what tuning minimises.
pub fn length_with(weights: &Weights, board: &Board, width: usize) -> usize {
    let heuristic = Heuristic::new(board.size(), weights, None);
    let to_beat = super::rows::solve(board).len();
    match Pass::new(board, width, to_beat, &heuristic).advance(usize::MAX, &heuristic) {
        Status::Ended(Some(moves)) => moves.len(),
        _ => to_beat,
    }
}

/// One pass's solution, with the boards that it kept on the way: what the corrections are learnt from. There are
/// no moves if it found nothing shorter than row by row, and narrow layers may be left out.
#[doc(hidden)]
pub fn trace(heuristic: &Heuristic, board: &Board, width: usize) -> (Vec<Way>, Vec<Kept>) {
    let mut pass = Pass::new(board, width, super::rows::solve(board).len(), heuristic);
    let mut layers: Vec<Kept> = Vec::new();
    loop {
        if let Status::Ended(moves) = pass.advance(width / 4, heuristic) {
            return (moves.unwrap_or_default(), layers);
        }
        layers.extend(pass.kept_after(layers.last().map_or(0, |layer| layer.depth)));
    }
}
