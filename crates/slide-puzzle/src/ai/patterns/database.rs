//! The lower bound from tables: three groups' distances added, for the board and at 4×4 also for its mirror image.

use std::cmp::Reverse;
use std::sync::Arc;

use super::groups::GROUPS;
use super::pattern::{Pattern, Placement};
use super::shapes::CELLS;
use crate::ai::deepening::{BATCH, Estimate, Node};
use crate::rules::{Board, Size, Way};

const MOST_MOVES: usize = Way::ALL.len() * BATCH;

/// The tables of groups that share no tile and leave none out. Each counts only its own tiles' moves, so
/// their distances add up to a lower bound.
pub struct Database {
    tables: [Pattern; GROUPS],
    /// Each tile's group, on the board and on its mirror image.
    group_of: [[u8; CELLS]; 2],
    /// For each cell of the gap and each way, the cell of the tile that moves, or the gap's if none can.
    sources: [[u8; 4]; CELLS],
    /// Only a square's mirror image has the same tables. Without one, the second side stays at zero.
    has_mirror: bool,
}

/// A board, with its groups looked up.
#[derive(Clone, Copy)]
pub struct Position {
    /// Four bits a cell.
    tiles: u64,
    gap: u8,
    /// The sum of the distances of each of `sides`.
    sums: [u8; 2],
    /// The groups on the board, and on its mirror image.
    sides: [[Placement; GROUPS]; 2],
}

/// A 4×4 cell's image in the diagonal through the gap's home. A board and its image have solutions of the
/// same length, but their groups differ, so each gives a bound of its own.
#[inline]
const fn mirror(cell: usize) -> usize {
    cell % 4 * 4 + cell / 4
}

const fn mirror_tile(tile: usize) -> usize {
    if tile == 0 { 0 } else { mirror(tile - 1) + 1 }
}

impl Database {
    pub(super) fn new(size: Size, tables: [Pattern; GROUPS]) -> Self {
        let group = |tile: usize| {
            let holds = |table: &Pattern| tile > 0 && table.homes >> (tile - 1) & 1 == 1;
            tables.iter().position(holds).unwrap_or_default() as u8
        };
        let group_of = [std::array::from_fn(group), std::array::from_fn(|tile| group(mirror_tile(tile)))];
        let sources =
            std::array::from_fn(|gap| Way::ALL.map(|way| way.source(gap, size).unwrap_or(gap) as u8));
        Self { tables, group_of, sources, has_mirror: size.is_square() }
    }

    /// Looks each move up on one side of the mirror, and keeps those that stay within the limit.
    ///
    /// No branch here depends on a lookup, so the processor can run ahead and fetch many at once.
    #[inline]
    fn sift<const SIDE: usize>(&self, parents: &[Node<Position>], moves: &mut [Move]) -> usize {
        let seen = |cell: u8| if SIDE == 0 { cell.into() } else { mirror(cell.into()) };
        let mut entries = [(0, 0); MOST_MOVES];
        for (step, entry) in moves.iter_mut().zip(&mut entries) {
            let position = &parents[usize::from(step.parent)].position;
            let group = self.group_of[SIDE][usize::from(step.tile) % CELLS];
            let before = position.sides[SIDE][usize::from(group)];
            let (moved, index) =
                self.tables[usize::from(group)].aim(before, seen(step.from), seen(position.gap));
            (step.placements[SIDE], *entry) = (moved, (group, index));
            (step.groups[SIDE], step.sums[SIDE]) = (group, position.sums[SIDE]);
        }
        let mut bits = [0; MOST_MOVES];
        for (bit, &(group, index)) in bits.iter_mut().zip(&entries[..moves.len()]) {
            *bit = self.tables[usize::from(group)].bit(index);
        }
        for (step, bit) in moves.iter_mut().zip(bits) {
            let before = step.placements[SIDE].distance;
            step.placements[SIDE].settle(bit);
            step.sums[SIDE] = step.sums[SIDE] + step.placements[SIDE].distance - before;
        }
        let mut kept = 0;
        for index in 0..moves.len() {
            let step = moves[index];
            moves[kept] = step;
            kept += usize::from(step.sums[SIDE] < step.left);
        }
        kept
    }
}

/// A move from one board of a batch, on its way through the lookups.
#[derive(Clone, Copy, Default)]
struct Move {
    parent: u8,
    way: u8,
    tile: u8,
    from: u8,
    /// The moves that the limit leaves, this one included.
    left: u8,
    /// On each side of the mirror: the tile's group, that group's new placement, and the new sum.
    groups: [u8; 2],
    placements: [Placement; 2],
    sums: [u8; 2],
}

impl Estimate for Arc<Database> {
    type Position = Position;

    fn position(&self, board: &Board) -> Position {
        let plain = board.tiles();
        let place = |tiles: &[u8]| self.tables.each_ref().map(|table| table.place(tiles));
        let mut sides = [place(plain), [Placement::default(); GROUPS]];
        if self.has_mirror {
            let image: [u8; CELLS] =
                std::array::from_fn(|cell| mirror_tile(plain[mirror(cell)].into()) as u8);
            sides[1] = place(&image);
        }
        Position {
            tiles: plain.iter().rfold(0, |tiles, &tile| tiles << 4 | u64::from(tile)),
            gap: board.gap() as u8,
            sums: sides.map(|groups| groups.iter().map(|group| group.distance).sum()),
            sides,
        }
    }

    #[inline]
    fn at_least(position: &Position) -> usize {
        position.sums[0].max(position.sums[1]).into()
    }

    fn expand(&self, parents: &[Node<Position>], limit: usize, children: &mut Vec<Node<Position>>) {
        let (mut moves, mut count) = ([Move::default(); MOST_MOVES], 0);
        for (parent, node) in (0..).zip(parents) {
            for (way, from) in Way::ALL.into_iter().zip(self.sources[usize::from(node.position.gap) % CELLS])
            {
                let tile = (node.position.tiles >> (4 * from)) as u8 % 16;
                let step = &mut moves[count];
                (step.parent, step.way, step.tile, step.from) = (parent, way as u8, tile, from);
                step.left = limit as u8 - node.depth;
                count += usize::from((tile != 0) & !node.is_undone_by(way));
            }
        }
        let count = self.sift::<0>(parents, &mut moves[..count]);
        let count = if self.has_mirror { self.sift::<1>(parents, &mut moves[..count]) } else { count };
        for step in &moves[..count] {
            let (parent, tile) = (&parents[usize::from(step.parent)], u64::from(step.tile));
            let tiles = parent.position.tiles ^ tile << (4 * step.from) ^ tile << (4 * parent.position.gap);
            let position = Position { tiles, gap: step.from, sums: step.sums, sides: parent.position.sides };
            let child = children.push_mut(parent.child(Way::ALL[usize::from(step.way) % 4], position));
            for (side, groups) in child.position.sides.iter_mut().enumerate() {
                groups[usize::from(step.groups[side])] = step.placements[side];
            }
        }
        // The next batch is taken from the end. With the nearest boards in it, the last round meets a solution sooner.
        if count > BATCH {
            let first = children.len() - count;
            let nearness = |child: &Node<Position>| Reverse(child.position.sums[0] + child.position.sums[1]);
            children[first..].select_nth_unstable_by_key(count - BATCH, nearness);
        }
    }

    #[inline]
    fn key(position: &Position) -> Option<u64> {
        Some(position.tiles)
    }
}
