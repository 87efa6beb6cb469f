//! Looking ahead through the previews: a beam search that keeps the best few positions after each block.

use std::collections::HashSet;

use super::features::{Position, fingerprint};
use super::reach::for_each_place;
use super::weights::Weights;
use crate::rules::{Block, Piece, Spin};

/// The worth of a line of play that runs out of room.
const LOST: f32 = -1e6;

/// One block's turn: where it locks, and whether the player holds first.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub piece: Piece,
    pub spin: Spin,
    pub hold: bool,
}

/// What a search looks for, and how hard.
#[derive(Clone, Copy)]
pub struct BeamSettings<'a> {
    pub weights: &'a Weights,
    /// The positions kept after each block.
    pub width: usize,
    /// The blocks placed, if that many are known.
    pub depth: usize,
    /// Whether the mode has hold and T-spins.
    pub modern: bool,
    /// Whether it goes on to the full depth when the choice is already clear, to find the choice's worth.
    pub is_thorough: bool,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// How many blocks of the queue have been taken.
    dealt: usize,
    /// The worth of the moves that led here.
    earned: f32,
    /// Which of the first moves it began with.
    first: usize,
}

/// A move and its score. Positions are large, so only the chosen ones are built again and kept.
#[derive(Clone, Copy)]
struct Candidate {
    score: f32,
    parent: usize,
    first: usize,
    play: Move,
}

/// A search in progress.
pub struct Beam<'a> {
    settings: BeamSettings<'a>,
    /// The falling block, then the previews.
    queue: Vec<Block>,
    nodes: Vec<Node>,
    expanded: usize,
    candidates: Vec<Candidate>,
    blocks_left: usize,
    best: Option<usize>,
    worth: f32,
}

impl<'a> Beam<'a> {
    /// Starts from the moves that are open now. `queue` begins with the falling block.
    pub fn new(
        settings: BeamSettings<'a>,
        position: Position,
        queue: Vec<Block>,
        moves: impl Iterator<Item = Move>,
    ) -> Self {
        let known = queue.len() - usize::from(settings.modern && position.held.is_none());
        let mut beam = Self {
            settings,
            queue,
            nodes: vec![Node { position, dealt: 0, earned: 0.0, first: 0 }],
            expanded: 1,
            candidates: Vec::with_capacity(256),
            blocks_left: settings.depth.min(known).max(1),
            best: None,
            worth: LOST,
        };
        for (first, play) in moves.enumerate() {
            let score = beam.nodes[0].score(play, &beam.queue, settings.weights);
            beam.candidates.push(Candidate { score, parent: 0, first, play });
        }
        beam.select();
        beam
    }

    /// Tries every move from up to `positions` more positions. Returns whether the search has ended.
    pub fn advance(&mut self, positions: usize) -> bool {
        for _ in 0..positions {
            if self.blocks_left == 0 {
                break;
            }
            self.expand(self.expanded);
            self.expanded += 1;
            if self.expanded == self.nodes.len() {
                self.select();
            }
        }
        self.blocks_left == 0
    }

    /// Which of the first moves leads to the best position so far.
    pub fn best(&self) -> Option<usize> {
        self.best
    }

    /// How many blocks of the queue it has still to place.
    pub fn blocks_left(&self) -> usize {
        self.blocks_left
    }

    /// The worth of the best position, with the moves that lead to it.
    pub fn worth(&self) -> f32 {
        self.worth
    }

    fn expand(&mut self, parent: usize) {
        let Self { settings, queue, nodes, candidates, .. } = self;
        let node = &nodes[parent];
        for_each_move(&node.position, &queue[node.dealt..], settings.modern, |play| {
            let score = node.score(play, queue, settings.weights);
            candidates.push(Candidate { score, parent, first: node.first, play });
        });
    }

    /// Turns the best candidates into the next positions.
    fn select(&mut self) {
        self.blocks_left -= 1;
        let width = if self.blocks_left == 0 { 1 } else { self.settings.width };
        let by_score = |a: &Candidate, b: &Candidate| b.score.total_cmp(&a.score);
        // Different orders of the same moves meet in one position, so take spare candidates.
        if self.candidates.len() > 2 * width {
            self.candidates.select_nth_unstable_by(2 * width, by_score);
            self.candidates.truncate(2 * width);
        }
        self.candidates.sort_unstable_by(by_score);
        self.worth = self.candidates.first().map_or(LOST, |candidate| candidate.score);
        let mut nodes: Vec<Node> = Vec::with_capacity(width);
        let mut seen = HashSet::with_capacity(width);
        for Candidate { parent, first, play, .. } in self.candidates.drain(..) {
            let node = Node { first, ..self.nodes[parent].after(play, &self.queue, self.settings.weights) };
            if seen.insert(fingerprint(&node.position.field, node.position.held)) {
                nodes.push(node);
            }
            if nodes.len() == width {
                break;
            }
        }
        self.best = nodes.first().map(|node| node.first).or(self.best);
        let is_clear = nodes.iter().all(|node| Some(node.first) == self.best);
        if nodes.is_empty() || is_clear && !self.settings.is_thorough {
            self.blocks_left = 0;
        }
        (self.nodes, self.expanded) = (nodes, 0);
    }
}

/// Visits every move of a new block, the first of `queue`, as if there were no gravity.
#[inline]
pub fn for_each_move(position: &Position, queue: &[Block], modern: bool, mut visit: impl FnMut(Move)) {
    let (field, falling) = (&position.field, queue[0]);
    let other = position.held.or(queue.get(1).copied()).filter(|&block| modern && block != falling);
    for (block, hold) in [(falling, false)].into_iter().chain(other.map(|block| (block, true))) {
        for_each_place(block, field, &mut |piece, spin| {
            let spin = if modern { spin } else { Spin::None };
            visit(Move { piece, spin, hold });
        });
    }
}

impl Node {
    #[inline]
    fn after(&self, play: Move, queue: &[Block], weights: &Weights) -> Self {
        let mut node = *self;
        if play.hold && node.position.held.replace(queue[self.dealt]).is_none() {
            node.dealt += 1;
        }
        node.dealt += 1;
        node.earned += node.position.play(play.piece, play.spin, weights).1;
        node
    }

    fn score(&self, play: Move, queue: &[Block], weights: &Weights) -> f32 {
        let node = self.after(play, queue, weights);
        node.earned + node.position.worth(weights)
    }
}
