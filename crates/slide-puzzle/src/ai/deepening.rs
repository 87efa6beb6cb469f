//! IDA*: depth-first searches under a rising limit, so that the first solution found is a shortest one.
//!
//! Boards are expanded a batch at a time. Waiting for memory is most of a lookup's cost, and the lookups
//! of a batch wait together.

use crate::rules::{Board, Way};

/// The most boards that are expanded together.
pub(super) const BATCH: usize = 32;
/// The longest solution that is sought. No 4×4 board needs more than 80 moves, and no 3×5 more than 84.
pub(super) const LONGEST: usize = 96;
/// The size of the table of boards already met, as a power of two. It has to stay in the fastest caches.
const MET_BITS: u32 = 13;

/// A lower bound on a board's distance from the goal, kept up to date move by move. It is zero only at
/// the goal, and has the parity of the true distance.
pub(super) trait Estimate {
    /// A board with whatever makes the next bound cheap.
    type Position: Copy;

    fn position(&self, board: &Board) -> Self::Position;

    fn at_least(position: &Self::Position) -> usize;

    /// Adds the boards one move after `parents` that could still be solved within `limit` moves in all.
    fn expand(
        &self,
        parents: &[Node<Self::Position>],
        limit: usize,
        children: &mut Vec<Node<Self::Position>>,
    );

    /// A number that no other board has, if one fits.
    fn key(_: &Self::Position) -> Option<u64> {
        None
    }
}

/// A position, with the moves that led to it.
#[derive(Clone, Copy)]
pub(super) struct Node<P> {
    pub position: P,
    /// Two bits a move, the latest lowest.
    trail: [u64; LONGEST / 32],
    pub depth: u8,
}

impl<P> Node<P> {
    #[inline]
    pub fn child(&self, way: Way, position: P) -> Self {
        let [low, middle, high] = self.trail;
        let trail = [low << 2 | way as u64, middle << 2 | low >> 62, high << 2 | middle >> 62];
        Self { position, trail, depth: self.depth + 1 }
    }

    /// Whether a move would take the latest one back.
    #[inline]
    pub fn is_undone_by(&self, way: Way) -> bool {
        (self.depth > 0) & (self.trail[0] % 4 == way.opposite() as u64)
    }

    fn moves(&self) -> Vec<Way> {
        let way = |age: usize| Way::ALL[(self.trail[age / 32] >> (age % 32 * 2)) as usize % 4];
        (0..self.depth.into()).rev().map(way).collect()
    }
}

/// The Manhattan distance, which needs no table and suits every size.
pub(super) struct Manhattan;

impl Estimate for Manhattan {
    type Position = (Board, usize);

    fn position(&self, board: &Board) -> Self::Position {
        (*board, board.manhattan())
    }

    fn at_least(&(_, distance): &Self::Position) -> usize {
        distance
    }

    fn expand(
        &self,
        parents: &[Node<Self::Position>],
        limit: usize,
        children: &mut Vec<Node<Self::Position>>,
    ) {
        for parent in parents {
            let (board, distance) = &parent.position;
            for way in Way::ALL.into_iter().filter(|&way| !parent.is_undone_by(way)) {
                let Some(from) = board.source(way) else { continue };
                let home = usize::from(board.tiles()[from]) - 1;
                let distance = distance + board.span(board.gap(), home) - board.span(from, home);
                if usize::from(parent.depth) + distance < limit {
                    children.extend(board.after(&[way]).map(|board| parent.child(way, (board, distance))));
                }
            }
        }
    }
}

/// A search that can stop after any batch.
pub(super) struct Deepening<E: Estimate> {
    estimate: E,
    root: Node<E::Position>,
    /// The length being tried. Every shorter one is ruled out.
    limit: usize,
    /// The boards still to expand.
    stack: Vec<Node<E::Position>>,
    /// Boards met lately, with the moves that were left. To meet one again with no more left is no use.
    met: Vec<(u64, usize)>,
}

impl<E: Estimate> Deepening<E> {
    /// A search of a board that is known to need `at_least` so many moves.
    pub fn new(estimate: E, board: &Board, at_least: usize) -> Self {
        let position = estimate.position(board);
        let bound = E::at_least(&position);
        let limit = bound + at_least.saturating_sub(bound).next_multiple_of(2);
        let met = E::key(&position).map_or_else(Vec::new, |_| vec![(0, 0); 1 << MET_BITS]);
        let root = Node { position, trail: [0; LONGEST / 32], depth: 0 };
        Self { estimate, root, limit, stack: vec![root], met }
    }

    /// No solution is shorter than this.
    pub fn at_least(&self) -> usize {
        self.limit
    }

    /// Expands about `nodes` boards, or works until the limit rises. Returns a shortest solution if it meets one.
    pub fn advance(&mut self, nodes: u32) -> Option<Vec<Way>> {
        let (mut expanded, mut batch) = (0, Vec::with_capacity(BATCH));
        while expanded < nodes as usize && self.limit <= LONGEST {
            if self.stack.is_empty() {
                self.limit += 2;
                self.stack.push(self.root);
                break;
            }
            batch.clear();
            for node in self.stack.drain(self.stack.len().saturating_sub(BATCH)..) {
                if E::at_least(&node.position) == 0 {
                    return Some(node.moves());
                }
                let left = self.limit - usize::from(node.depth);
                if E::key(&node.position).is_none_or(|key| is_new(&mut self.met, key, left)) {
                    batch.push(node);
                }
            }
            self.estimate.expand(&batch, self.limit, &mut self.stack);
            expanded += batch.len();
        }
        None
    }
}

/// Notes a board, unless it was met before with as many moves `left`.
#[inline]
fn is_new(met: &mut [(u64, usize)], key: u64, left: usize) -> bool {
    let slot = &mut met[(key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - MET_BITS)) as usize];
    let is_new = slot.0 != key || slot.1 < left;
    if is_new {
        *slot = (key, left);
    }
    is_new
}
