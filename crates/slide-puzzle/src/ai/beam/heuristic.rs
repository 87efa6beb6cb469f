//! The beam search's judgement of a board, as the change that each move makes to it.

use super::Weights;
use super::detour::Detours;
use crate::rules::{Board, Size, Way};

/// The length of a row of a table that is indexed by tile: a power of two above the highest number.
const TILES: usize = 128;
/// What one move of one tile is worth.
const MOVE: f32 = 100.0;

/// Tables of the terms of [`Weights`] for one size.
pub(super) struct Heuristic {
    size: Size,
    /// The row and the column of each tile's home. The gap has none.
    homes: [[u8; 2]; TILES],
    /// Each tile's cost in each cell.
    alone: Vec<[i16; TILES]>,
    /// For each tile and each side of it, the cost of having each other tile there.
    beside: Vec<[[i16; TILES]; 4]>,
    /// For each cell of the gap, each way's move.
    moves: Vec<[Option<Move>; 4]>,
    conflict: i32,
    pub detours: Detours,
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
    pub fn new(board: &Board, weights: &Weights) -> Self {
        let (size, cells) = (board.size(), board.tiles().len());
        let point = |cell: usize| [size.row(cell) as i32, size.column(cell) as i32];
        let points: Vec<_> = (0..cells).map(point).collect();
        let by_tile = |cost: &dyn Fn([i32; 2]) -> f32| {
            std::array::from_fn(
                |tile| if (1..cells).contains(&tile) { cost(points[tile - 1]) as i16 } else { 0 },
            )
        };
        let last = point(cells - 1);
        let alone = points.iter().map(|&cell| by_tile(&|home| alone(weights, last, home, cell))).collect();
        // In the order of `Way::ALL`, the side from which a tile would come.
        let sides = [[1, 0], [-1, 0], [0, 1], [0, -1]];
        let beside = (0..cells)
            .map(|tile| points[tile.saturating_sub(1)])
            .map(|home| sides.map(|side| by_tile(&|other| beside(weights, last, home, other, side))))
            .collect();
        let homes = std::array::from_fn(|tile| match tile.checked_sub(1) {
            Some(home) => point(home).map(|line| line as u8),
            None => [u8::MAX; 2],
        });
        let moves = (0..cells).map(|gap| Way::ALL.map(|way| Move::new(size, gap, way))).collect();
        Self {
            size,
            homes,
            alone,
            beside,
            moves,
            conflict: weights.conflict as i32,
            detours: Detours::new(board, weights),
        }
    }

    /// For each way, the move of a tile into the gap, if there is such a tile.
    #[inline]
    pub fn moves(&self, gap: usize) -> &[Option<Move>; 4] {
        &self.moves[gap]
    }

    /// Whether the move takes its tile towards home.
    #[inline]
    pub fn is_homeward(&self, tiles: &[u8], step: &Move) -> bool {
        let home = self.homes[usize::from(tiles[usize::from(step.from)]) % TILES][usize::from(step.axis) % 2];
        home.abs_diff(step.lines[1]) < home.abs_diff(step.lines[0])
    }

    /// How much untidier the move makes the board.
    #[inline]
    pub fn change(&self, tiles: &[u8], step: &Move) -> i32 {
        let tile_in = |cell: u8| usize::from(tiles[usize::from(cell)]) % TILES;
        let tile = tile_in(step.from);
        let alone = |cell: u8| self.alone[usize::from(cell)][tile];
        let mut change = i32::from(alone(step.to) - alone(step.from));
        for (side, cost) in self.beside[tile].iter().enumerate() {
            change += i32::from(cost[tile_in(step.sides[1][side])] - cost[tile_in(step.sides[0][side])]);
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
