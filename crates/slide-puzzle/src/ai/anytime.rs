//! The search that always has an answer, and improves it for as long as it may.

use sim::{Progress, Search};

use super::beam::Beam;
use super::deepening::LONGEST;
use super::proof::Proof;
use super::{Budget, Solution, is_provable, rows};
use crate::rules::Board;

/// The nodes of one turn. Turns are the same however the caller slices the work, and so is the answer.
const TURN: u32 = 1_000;
/// The method that suits the board's size gets this many nodes for each that the other gets.
const SHARE: u64 = 16;

/// Closes in on a board's shortest solution from both sides: beam searches from above, IDA* from below.
pub struct Solver {
    board: Board,
    budget: Budget,
    best: Option<Solution>,
    proof: Option<Proof>,
    beam: Option<Beam>,
    proof_spent: u64,
    beam_spent: u64,
    /// The nodes for proof, and those that beam searches start with.
    proof_nodes: u64,
    beam_nodes: u64,
}

impl Solver {
    /// A search that starts from what is `known` of the board, if anything.
    pub fn new(board: Board, known: Option<Solution>, budget: Budget) -> Self {
        let limits = budget.effort.limits(board.size());
        Self {
            board,
            budget,
            best: known,
            proof: None,
            beam: None,
            proof_spent: 0,
            beam_spent: 0,
            proof_nodes: limits.proof,
            beam_nodes: limits.beam,
        }
    }

    /// The same search, with no more than these nodes for a proof and for beam searches.
    pub fn within(self, proof: u64, beam: u64) -> Self {
        Self { proof_nodes: self.proof_nodes.min(proof), beam_nodes: self.beam_nodes.min(beam), ..self }
    }

    /// Tells the search that it will be stopped after about `nodes` more, so that it can make use of all.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn expect(&mut self, nodes: u64) {
        if let Some(beam) = self.beam.as_mut().filter(|beam| !beam.is_done()) {
            beam.nodes_left = if is_provable(self.board.size()) { nodes / SHARE } else { nodes };
        }
    }

    /// Takes one turn. Returns the nodes that it took, or nothing if the search is over.
    fn turn(&mut self) -> Option<u32> {
        let Some(best) = self.best.as_mut().filter(|_| self.proof.is_some()) else {
            return Some(self.open());
        };
        let may_prove = self.proof_spent < self.proof_nodes && best.at_least <= LONGEST;
        let may_beam = self.beam_nodes > 0 && !self.beam.as_ref().is_some_and(Beam::is_done);
        if best.is_optimal() || !(may_prove || may_beam) {
            return None;
        }
        let is_beams_turn = if !is_provable(self.board.size()) {
            self.beam_spent < self.proof_spent * SHARE
        } else {
            (self.beam_spent + u64::from(TURN)) * SHARE <= self.proof_spent
        };
        let (nodes, found) = if may_beam && (is_beams_turn || !may_prove) {
            let memory = self.budget.effort.limits(self.board.size()).beam_memory;
            let beam = self.beam.get_or_insert_with(|| Beam::new(&self.board, self.beam_nodes, memory));
            self.beam_spent += u64::from(TURN);
            (TURN, beam.advance(TURN, best.moves.len()))
        } else {
            let proof = self.proof.as_mut()?;
            let (nodes, found) = proof.advance(TURN, &self.budget);
            (best.at_least, best.building) = (proof.at_least(), proof.building);
            self.proof_spent = proof.total;
            (nodes, found)
        };
        if let Some(moves) = found {
            best.moves = moves.into();
        }
        Some(nodes)
    }

    /// Finds the first answer.
    fn open(&mut self) -> u32 {
        let known = self.best.as_ref().map_or(0, |known| known.at_least);
        let proof = self.proof.insert(Proof::new(&self.board, known));
        let first =
            Solution { moves: rows::solve(&self.board).into(), at_least: proof.at_least(), building: None };
        self.best = Some(first.merge(self.best.take()));
        // Leading a tile home takes longer on a larger board.
        let size = self.board.size();
        (5 * size.cells() * size.width().max(size.height())) as u32
    }
}

impl Search for Solver {
    type Answer = Solution;

    fn advance(&mut self, mut nodes: u32) -> Progress {
        while nodes > 0 {
            let Some(taken) = self.turn() else {
                if let Some(best) = &mut self.best {
                    best.building = None;
                }
                return Progress::Done;
            };
            nodes = nodes.saturating_sub(taken);
        }
        Progress::Working
    }

    fn best(&self) -> Option<Solution> {
        self.best.clone()
    }
}
