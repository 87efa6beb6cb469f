//! A pattern database: how many moves of its own a group of tiles needs, from every placement.
//!
//! A move changes that distance by exactly one, so the search, which knows the distance before the move,
//! needs only to tell one more from one less. Those differ in their second-lowest bit, and that bit is all
//! that a table keeps. A table of six tiles then fits in the processor's cache.

use super::shapes::{Cells, Shapes, Step, members, rank};
use crate::rules::Size;

/// A multiple of four that is more than any group's distance.
const ABOVE_ALL: u8 = 128;

/// The distances of one group.
pub(super) struct Pattern {
    pub shapes: &'static Shapes,
    /// The home cells of the group's tiles.
    pub homes: Cells,
    /// The words that one shape takes.
    pub stride: usize,
    /// A bit for each order of each shape.
    pub bits: Vec<u64>,
}

/// Where a group stands, and its distance from home.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    taken: Cells,
    order: u16,
    pub distance: u8,
}

impl Placement {
    /// Brings the distance up to date after a move, by the table's bit for the new placement.
    #[inline]
    pub fn settle(&mut self, bit: u8) {
        let farther = self.distance + 1;
        self.distance = farther - 2 * (bit ^ (farther >> 1 & 1));
    }
}

impl Pattern {
    /// A table with no bits yet.
    pub fn empty(size: Size, homes: Cells) -> Self {
        let shapes = Shapes::of(size, homes.count_ones() as usize);
        Self { shapes, homes, stride: shapes.orders.div_ceil(64), bits: Vec::new() }
    }

    /// The words of the whole table.
    pub fn words(&self) -> usize {
        self.shapes.all.len() * self.stride
    }

    /// The shape of the solved board.
    pub fn home_shape(&self) -> usize {
        self.shapes.shape(self.homes, self.shapes.size.cells() - 1)
    }

    #[inline]
    fn entry(&self, shape: usize, order: u16) -> u32 {
        (64 * shape * self.stride) as u32 + u32::from(order)
    }

    /// The second-lowest bit of an entry's distance.
    #[inline]
    pub fn bit(&self, entry: u32) -> u8 {
        (self.bits[entry as usize / 64] >> (entry % 64)) as u8 & 1
    }

    #[inline(always)]
    fn follow(&self, placement: Placement, step: &Step) -> (Placement, u32) {
        let order = self.shapes.turned(step, placement.order);
        (Placement { taken: step.taken, order, ..placement }, self.entry(step.shape, order))
    }

    /// The placement after the tile in `from` moves to the gap at `to`, still
    /// with its old distance, and the entry that holds its new one.
    #[inline(always)]
    pub fn aim(&self, placement: Placement, from: usize, to: usize) -> (Placement, u32) {
        self.follow(placement, &self.shapes.step(placement.taken, from, to))
    }

    /// The group's placement on a board. Its distance is counted by walking downhill until it is home.
    pub fn place(&self, tiles: &[u8]) -> Placement {
        let in_group = |tile: u8| tile != 0 && self.homes >> (tile - 1) & 1 == 1;
        let taken =
            (0..tiles.len()).filter(|&cell| in_group(tiles[cell])).fold(0, |set, cell| set | 1 << cell);
        let order = rank(&members(Cells::into(taken)).map(|cell| tiles[cell]).collect::<Vec<_>>()) as u16;
        let shape = self.shapes.shape(taken, tiles.iter().take_while(|&&tile| tile != 0).count());

        // Only the two lowest bits of the height matter on the way; the rest keep it above zero.
        let height =
            ABOVE_ALL + 2 * self.bit(self.entry(shape, order)) + self.shapes.colour(taken ^ self.homes);
        let downhill = |&(shape, here): &(usize, Placement)| {
            let mut next = self.shapes.steps(shape).map(|step| {
                let (mut moved, entry) = self.follow(here, &step);
                moved.settle(self.bit(entry));
                (step.shape, moved)
            });
            next.find(|(_, next)| next.distance < here.distance)
        };
        let walk =
            std::iter::successors(Some((shape, Placement { taken, order, distance: height })), downhill);
        let distance = walk.skip(1).take((ABOVE_ALL - 1).into()).count() as u8;
        Placement { taken, order, distance }
    }
}
