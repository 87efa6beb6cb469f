//! The beam search's judgement of a board, as the change that each move makes to it.

use std::sync::{Mutex, PoisonError};

use super::detour::Detours;
use super::{Corrections, Weights};
use crate::rules::{Size, Way};

/// The length of a row of a table that is indexed by tile: a power of two above the highest number.
const TILES: usize = 128;
/// What one move of one tile is worth.
const MOVE: f32 = 100.0;

/// Tables of the terms of [`Weights`] for one size.
pub struct Heuristic {
    size: Size,
    /// The row and the column of each tile's home. The gap has none.
    homes: [[u8; 2]; TILES],
    /// Each tile's cost in each cell.
    alone: Vec<[i16; TILES]>,
    /// For each cell, each tile in it and each other tile, the cost of having that one on each side.
    beside: Vec<[i16; 4]>,
    /// The entries of `beside` from one cell to the next. Without corrections all cells share theirs.
    cell_stride: usize,
    /// For each cell of the gap, each way's move.
    moves: Vec<[Option<Move>; 4]>,
    conflict: i32,
    pub(super) detours: Detours,
}

/// The geometry of a move.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub from: u8,
    to: u8,
    /// 0 if the tile changes row, 1 if it changes column.
    axis: u8,
    /// The row or column that it leaves, and the one that it enters.
    lines: [u8; 2],
    /// Its place along those.
    along: u8,
    /// The cells on each side of it before and after. Where there is no tile, the gap stands in.
    sides: [[u8; 4]; 2],
}

impl Heuristic {
    /// The fitted heuristic for a size, worked out on first use.
    pub(in crate::ai) fn of(size: Size) -> &'static Self {
        static KNOWN: Mutex<Vec<&'static Heuristic>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(heuristic) = known.iter().find(|heuristic| heuristic.size == size) {
            return heuristic;
        }
        let heuristic = Self::new(size, &Weights::for_size(size), Corrections::for_size(size).as_ref());
        known.push_mut(Box::leak(Box::new(heuristic)))
    }

    pub fn new(size: Size, weights: &Weights, corrections: Option<&Corrections>) -> Self {
        let cells = size.cells();
        let point = |cell: usize| [size.row(cell) as i32, size.column(cell) as i32];
        let last = point(cells - 1);
        // In the order of `Way::ALL`, the side from which a tile would come.
        let sides = [[1, 0], [-1, 0], [0, 1], [0, -1]];
        let mut by_cell = vec![[0; TILES]; cells];
        let mut pairs = vec![[0; 4]; cells * cells];
        for home in 0..cells - 1 {
            for (cell, costs) in by_cell.iter_mut().enumerate() {
                costs[home + 1] = alone(weights, last, point(home), point(cell)) as i16
                    + corrections.map_or(0, |corrections| corrections.alone([cell, home]));
            }
            for other in 0..cells - 1 {
                pairs[(home + 1) * cells + other + 1] =
                    sides.map(|side| beside(weights, last, point(home), point(other), side) as i16);
            }
        }
        let homes = std::array::from_fn(|tile| match tile.checked_sub(1) {
            Some(home) => point(home).map(|line| line as u8),
            None => [u8::MAX; 2],
        });
        let moves = (0..cells).map(|gap| Way::ALL.map(|way| Move::new(size, gap, way))).collect();
        Self {
            size,
            homes,
            alone: by_cell,
            cell_stride: corrections.map_or(0, |_| pairs.len()),
            beside: match corrections {
                Some(corrections) => corrected(size, &pairs, corrections),
                None => pairs,
            },
            moves,
            conflict: weights.conflict as i32,
            detours: Detours::new(size, weights),
        }
    }

    /// For each way, the move of a tile into the gap, if there is such a tile.
    #[inline]
    pub(super) fn moves(&self, gap: usize) -> &[Option<Move>; 4] {
        &self.moves[gap]
    }

    /// Whether the move takes its tile towards home.
    #[inline]
    pub(super) fn is_homeward(&self, tiles: &[u8], step: &Move) -> bool {
        let home = self.homes[usize::from(tiles[usize::from(step.from)]) % TILES][usize::from(step.axis) % 2];
        home.abs_diff(step.lines[1]) < home.abs_diff(step.lines[0])
    }

    /// How much untidier the move makes the board.
    #[inline]
    pub(super) fn change(&self, tiles: &[u8], step: &Move) -> i32 {
        let tile_in = |cell: u8| usize::from(tiles[usize::from(cell)]) % TILES;
        let tile = tile_in(step.from);
        let alone = |cell: u8| self.alone[usize::from(cell)][tile];
        let mut change = i32::from(alone(step.to) - alone(step.from));
        let row = |cell: u8| usize::from(cell) * self.cell_stride + tile * tiles.len();
        let (before, after) = (row(step.from), row(step.to));
        for side in 0..4 {
            let cost = |row: usize, cell: u8| self.beside[row + tile_in(cell)][side];
            change += i32::from(cost(after, step.sides[1][side]) - cost(before, step.sides[0][side]));
        }
        let home_line = self.homes[tile][usize::from(step.axis) % 2];
        if step.lines.contains(&home_line) {
            let cost = self.conflict * self.conflicts(tiles, tile, step);
            change += if home_line == step.lines[1] { cost } else { -cost };
        }
        change
    }

    /// How many tiles of its home line the moving tile is on the wrong side of, when it is in that line.
    #[inline]
    fn conflicts(&self, tiles: &[u8], tile: usize, step: &Move) -> i32 {
        let axis = usize::from(step.axis) % 2;
        let line = self.homes[tile][axis];
        let (width, height) = (self.size.width(), self.size.height());
        let (first, stride, length) =
            if axis == 0 { (usize::from(line) * width, 1, width) } else { (line.into(), width, height) };
        let conflicts = (0..length).map(|along| {
            let other = usize::from(tiles[first + along * stride]) % TILES;
            i32::from((self.homes[other][axis] == line) & ((along < step.along.into()) != (other < tile)))
        });
        conflicts.sum()
    }
}

impl Move {
    fn new(size: Size, to: usize, way: Way) -> Option<Self> {
        let from = way.source(to, size)?;
        let axis = usize::from(size.row(from) == size.row(to));
        let point = |cell: usize| [size.row(cell) as u8, size.column(cell) as u8];
        let sides =
            |cell| Way::ALL.map(|side| side.source(cell, size).filter(|&c| c != from).unwrap_or(to) as u8);
        Some(Self {
            from: from as u8,
            to: to as u8,
            axis: axis as u8,
            lines: [point(from)[axis], point(to)[axis]],
            along: point(to)[1 - axis],
            sides: [sides(from), sides(to)],
        })
    }
}

/// A copy of the costs of `pairs` for each cell, with the corrections for that cell.
fn corrected(size: Size, pairs: &[[i16; 4]], corrections: &Corrections) -> Vec<[i16; 4]> {
    let cells = size.cells();
    let mut table = pairs.repeat(cells);
    for cell in 0..cells {
        for (side, way) in Way::ALL.into_iter().enumerate() {
            let Some(neighbour) = way.source(cell, size) else { continue };
            for home in 0..cells - 1 {
                for other in 0..cells - 1 {
                    table[(cell * cells + home + 1) * cells + other + 1][side] +=
                        corrections.pair([cell, home], [neighbour, other]);
                }
            }
        }
    }
    table
}

/// How far a home is from the gap's, from 0 to 1.
fn remoteness(last: [i32; 2], [row, column]: [i32; 2]) -> f32 {
    1.0 - (row + column) as f32 / (last[0] + last[1]) as f32
}

/// The cost of a tile in a cell. Those far from the gap's home count more, so that the board is finished
/// towards that corner and the gap need not come back for stragglers.
fn alone(weights: &Weights, last: [i32; 2], home: [i32; 2], cell: [i32; 2]) -> f32 {
    if home == cell {
        return 0.0;
    }
    let [down, across] = [0, 1].map(|axis| home[axis].abs_diff(cell[axis]) as f32);
    let outwardness = 1.0 - (home[0] as f32 / last[0] as f32).min(home[1] as f32 / last[1] as f32);
    let percent = 100.0 + weights.corner * remoteness(last, home) + weights.edge * outwardness * outwardness;
    let cost = weights.away
        + MOVE * (down + across)
        + weights.far * (down * down + across * across)
        + weights.diagonal * down.min(across);
    cost * percent / 100.0 + weights.straggler * remoteness(last, home)
}

/// The cost of a tile having another on one `side`. Tiles that go the same way travel cheaply in a train.
fn beside(weights: &Weights, last: [i32; 2], home: [i32; 2], other: [i32; 2], side: [i32; 2]) -> f32 {
    let apart = [0, 1].map(|axis| other[axis] - home[axis]);
    if apart == side {
        return 0.0;
    }
    let miss = apart[0].abs_diff(side[0]) + apart[1].abs_diff(side[1]);
    let crossing = if apart[0] * side[0] + apart[1] * side[1] < 0 { weights.crossing } else { 0.0 };
    let percent = 100.0 + weights.pair_corner * (remoteness(last, home) + remoteness(last, other)) / 2.0;
    (weights.strangers + weights.strain * (miss as f32).sqrt() + crossing) * percent / 100.0
}
