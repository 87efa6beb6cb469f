//! The gap's detour: it has to reach the most remote cell that is still wrong, and come home from there.
//!
//! Without this term a beam has no reason to go back for a few tiles that it left behind.

use super::Weights;
use crate::rules::Size;

/// The cost of the detour on boards of one size. A cell's *rank* is its place from the most remote on.
pub(super) struct Detours {
    /// The cell of each rank.
    cells: Vec<u8>,
    /// The rank of each cell.
    ranks: Vec<u8>,
    /// For each rank, the cost with the gap in each cell.
    costs: Vec<i16>,
}

impl Detours {
    pub fn new(size: Size, weights: &Weights) -> Self {
        let count = size.cells();
        let mut cells: Vec<u8> = (0..count as u8).collect();
        cells.sort_by_key(|&cell| size.span(0, cell.into()));
        let mut ranks = vec![0; count];
        for (&cell, rank) in cells.iter().zip(0..) {
            ranks[usize::from(cell)] = rank;
        }
        let cost = |cell: u8, gap| {
            let (there, back) = (size.span(gap, cell.into()), size.span(cell.into(), count - 1));
            (weights.there * there as f32 + weights.back * back as f32) as i16
        };
        let costs = cells.iter().flat_map(|&cell| (0..count).map(move |gap| cost(cell, gap))).collect();
        Self { cells, ranks, costs }
    }

    /// The first rank from `least` on whose cell is wrong. The gap's cell always is.
    #[inline]
    pub fn first_wrong(&self, tiles: &[u8], least: u8) -> u8 {
        let cells = self.cells[least.into()..].iter();
        least + cells.take_while(|&&cell| tiles[usize::from(cell)] == cell + 1).count() as u8
    }

    /// The first wrong rank after the tile in `from` moves to the gap at `to`, given the one before.
    #[inline]
    pub fn after(&self, rank: u8, tiles: &[u8], from: u8, to: u8) -> u8 {
        let is_mended = self.cells[usize::from(rank)] == to && tiles[usize::from(from)] == to + 1;
        let rank = if is_mended { self.first_wrong(tiles, rank + 1) } else { rank };
        rank.min(self.ranks[usize::from(from)])
    }

    #[inline]
    pub fn cost(&self, rank: u8, gap: u8) -> i32 {
        self.costs[usize::from(rank) * self.cells.len() + usize::from(gap)].into()
    }
}
