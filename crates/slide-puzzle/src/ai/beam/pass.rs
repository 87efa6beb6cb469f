//! One beam search: a breadth-first search that keeps only the tidiest boards of each depth.

use super::heuristic::Heuristic;
use super::history::{Choice, History};
use crate::ai::route::tidy;
use crate::ai::rows;
use crate::rules::{Board, Way};

/// How many scores are looked at to set the cutoff for a layer.
const SAMPLE: usize = 512;
/// For each cell, the layers that may pass without a tidier board before the search gives up.
const PATIENCE: usize = 2;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// Its untidiness, less that of the first board.
    score: i32,
    manhattan: u16,
    gap: u8,
    /// The rank of the most remote cell that is wrong.
    first_wrong: u8,
}

#[derive(Clone, Copy)]
struct Candidate {
    score: i32,
    choice: Choice,
}

/// The boards of one depth, and the moves from them.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// The tiles of each board in turn.
    tiles: Vec<u8>,
    candidates: Vec<Candidate>,
}

/// The tidiest board so far.
#[derive(Clone, Copy, Default)]
struct Tidiest {
    score: i32,
    depth: usize,
    index: usize,
}

/// The boards that a pass kept at one depth.
pub struct Kept {
    pub depth: usize,
    pub scores: Vec<i32>,
    /// The tiles of each board in turn.
    pub tiles: Vec<u8>,
}

/// How a pass stands.
pub(super) enum Status {
    Working,
    /// It is over, with a solution unless none could be short enough.
    Ended(Option<Vec<Way>>),
}

pub(super) struct Pass {
    board: Board,
    /// Only solutions shorter than this are sought.
    to_beat: usize,
    /// The boards to keep of each depth. It may be lowered on the way.
    pub width: usize,
    parents: Layer,
    children: Layer,
    /// The next of the parents' candidates to look at, and the score that it must not exceed.
    cursor: usize,
    cutoff: i32,
    history: History,
    /// Part of the hash of boards kept lately, at any depth.
    met: Vec<u32>,
    tidiest: Tidiest,
}

impl Pass {
    pub fn new(board: &Board, width: usize, to_beat: usize, heuristic: &Heuristic) -> Self {
        let mut pass = Self {
            board: *board,
            to_beat,
            width,
            parents: Layer::default(),
            children: Layer::default(),
            cursor: 0,
            cutoff: 0,
            history: History::default(),
            met: vec![0; (8 * width).next_power_of_two().max(1 << 13)],
            tidiest: Tidiest::default(),
        };
        pass.children.tiles.extend(board.tiles());
        let first_wrong = heuristic.detours.first_wrong(board.tiles(), 0);
        let root = Node {
            hash: 0,
            score: 0,
            manhattan: board.manhattan() as u16,
            gap: board.gap() as u8,
            first_wrong,
        };
        pass.expand(root, None, heuristic);
        pass
    }

    /// The most layers that the pass may still take.
    pub fn layers_left(&self) -> usize {
        self.to_beat.saturating_sub(self.history.depth())
    }

    /// The latest layer that is complete, if it is deeper than `known`.
    pub fn kept_after(&self, known: usize) -> Option<Kept> {
        let depth = self.history.depth().checked_sub(1).filter(|&depth| depth > known)?;
        let scores = self.parents.nodes.iter().map(|node| node.score).collect();
        Some(Kept { depth, scores, tiles: self.parents.tiles.clone() })
    }

    /// Keeps about `boards` more boards.
    pub fn advance(&mut self, mut boards: usize, heuristic: &Heuristic) -> Status {
        while boards > 0 {
            let Some(&candidate) = self.parents.candidates.get(self.cursor) else {
                if self.children.candidates.is_empty() || self.is_stuck() {
                    return Status::Ended(self.finish_by_rows());
                }
                self.descend();
                boards = boards.saturating_sub(2 + self.parents.candidates.len().min(SAMPLE) / 16);
                continue;
            };
            self.cursor += 1;
            if candidate.score > self.cutoff {
                continue;
            }
            boards -= 1;
            if self.keep(candidate, heuristic).is_some_and(|node| node.manhattan == 0) {
                return Status::Ended(Some(
                    self.history.path(self.history.depth(), self.children.nodes.len() - 1),
                ));
            }
        }
        Status::Working
    }

    fn is_stuck(&self) -> bool {
        self.history.depth() > self.tidiest.depth + PATIENCE * self.board.tiles().len()
    }

    fn finish_by_rows(&self) -> Option<Vec<Way>> {
        let start = self.history.path(self.tidiest.depth, self.tidiest.index);
        let rest = rows::solve(&self.board.after(&start)?);
        Some(tidy(start.into_iter().chain(rest))).filter(|moves| moves.len() < self.to_beat)
    }

    /// Makes the children parents, and sets the cutoff so that about `width` of their candidates pass.
    fn descend(&mut self) {
        std::mem::swap(&mut self.parents, &mut self.children);
        self.children.nodes.clear();
        self.children.tiles.clear();
        self.children.candidates.clear();
        self.history.open(self.parents.nodes.len());
        let candidates = &self.parents.candidates;
        let stride = candidates.len().div_ceil(SAMPLE);
        let mut scores: Vec<i32> =
            candidates.iter().step_by(stride).map(|candidate| candidate.score).collect();
        let rank = (self.width - 1) / stride;
        self.cutoff = if rank < scores.len() { *scores.select_nth_unstable(rank).1 } else { i32::MAX };
        self.cursor = 0;
    }

    /// Adds a candidate's board to the children, unless it was met before.
    #[inline]
    fn keep(&mut self, Candidate { score, choice }: Candidate, heuristic: &Heuristic) -> Option<Node> {
        let (index, way) = (choice as usize / 4, choice as usize % 4);
        let (parent, cells) = (self.parents.nodes[index], self.board.tiles().len());
        let tiles = &self.parents.tiles[index * cells..][..cells];
        let step = heuristic.moves(parent.gap.into())[way].as_ref()?;
        let tile = tiles[usize::from(step.from)];

        let hash = parent.hash ^ tile_hash(tile, step.from) ^ tile_hash(tile, parent.gap);
        let (slot, check) = (hash as usize & (self.met.len() - 1), (hash >> 32) as u32);
        // Many equal scores at the cutoff must not swell the layer.
        if std::mem::replace(&mut self.met[slot], check) == check
            || self.children.nodes.len() > 2 * self.width
        {
            return None;
        }
        let manhattan = parent.manhattan + 1 - 2 * u16::from(heuristic.is_homeward(tiles, step));
        let first_wrong = heuristic.detours.after(parent.first_wrong, tiles, step.from, parent.gap);
        let start = self.children.tiles.len();
        self.children.tiles.extend_from_slice(tiles);
        self.children.tiles[start + usize::from(parent.gap)] = tile;
        self.children.tiles[start + usize::from(step.from)] = 0;
        self.history.keep(choice);
        if score < self.tidiest.score {
            self.tidiest = Tidiest { score, depth: self.history.depth(), index: self.children.nodes.len() };
        }
        let node = Node { hash, score, manhattan, gap: step.from, first_wrong };
        self.expand(node, Some(Way::ALL[way].opposite()), heuristic);
        Some(node)
    }

    /// Adds the node of the children's last tiles, and scores the moves from it but the one `back`.
    #[inline]
    fn expand(&mut self, node: Node, back: Option<Way>, heuristic: &Heuristic) {
        let Layer { nodes, tiles, candidates } = &mut self.children;
        let tiles = &tiles[tiles.len() - self.board.tiles().len()..];
        let score = node.score - heuristic.detours.cost(node.first_wrong, node.gap);
        let can_stray = self.history.depth() + usize::from(node.manhattan) + 2 < self.to_beat;
        for (way, step) in Way::ALL.into_iter().zip(heuristic.moves(node.gap.into())) {
            if let Some(step) = step
                && back != Some(way)
                && (can_stray || heuristic.is_homeward(tiles, step))
            {
                let choice = (4 * nodes.len() + way as usize) as Choice;
                let first_wrong = heuristic.detours.after(node.first_wrong, tiles, step.from, node.gap);
                let score =
                    score + heuristic.change(tiles, step) + heuristic.detours.cost(first_wrong, step.from);
                candidates.push(Candidate { score, choice });
            }
        }
        nodes.push(node);
    }
}

/// A tile's share of a board's hash when it is in a cell.
#[inline]
fn tile_hash(tile: u8, cell: u8) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = u64::from(u16::from_le_bytes([tile, cell])).wrapping_mul(ODD);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD);
    mixed ^ mixed >> 32
}
