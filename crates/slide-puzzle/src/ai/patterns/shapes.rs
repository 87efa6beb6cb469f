//! Where a group of tiles can stand on a board, and how a move changes that.
//!
//! A placement has two parts. Its *shape* is the cells that the group takes, with the area of free cells
//! that holds the gap. Its *order* is the sequence in which the tiles are met in reading order. A move
//! changes the shape whatever the order is, and the order whatever the shape is, so two small tables
//! stand in for ranking a placement.

use std::sync::{Mutex, PoisonError};

use crate::rules::{Size, Way};

/// The most cells of a board that has tables.
pub(super) const CELLS: usize = 16;
/// The largest group. Its orders and its shapes can each be counted in 16 bits.
pub(super) const MOST_TILES: usize = 7;

/// A set of cells, one bit each.
pub(super) type Cells = u16;

/// The shapes and orders of a group of some number of tiles.
pub(super) struct Shapes {
    pub size: Size,
    grid: Grid,
    tiles: usize,
    /// The number of orders.
    pub orders: usize,
    /// The taken cells and the gap's area of each shape.
    pub all: Vec<(Cells, Cells)>,
    /// The row of `rows` for each set of taken cells.
    row_of: Vec<u16>,
    /// For a taken cell, how many taken cells come before it. For a free one, the shape with the gap there.
    rows: Vec<[u16; CELLS]>,
    /// The order that follows each order, for each [`Step::turn`].
    turns: Vec<u16>,
}

/// What one move does to a placement.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub taken: Cells,
    pub shape: usize,
    /// The moved tile's place in the order, before and after.
    turn: (usize, usize),
}

impl Step {
    /// Whether the tile passes no other of its group, in reading order.
    pub fn keeps_order(&self) -> bool {
        self.turn.0 == self.turn.1
    }

    /// The step with its change of order reversed.
    pub fn back(self) -> Self {
        Self { turn: (self.turn.1, self.turn.0), ..self }
    }
}

impl Shapes {
    /// The shapes of a group of `tiles`, worked out on first use.
    pub fn of(size: Size, tiles: usize) -> &'static Self {
        static KNOWN: Mutex<Vec<&'static Shapes>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        match known.iter().find(|shapes| (shapes.size, shapes.tiles) == (size, tiles)) {
            Some(shapes) => shapes,
            None => known.push_mut(Box::leak(Box::new(Self::new(size, tiles)))),
        }
    }

    fn new(size: Size, tiles: usize) -> Self {
        let grid = Grid::new(size);
        let mut all = Vec::new();
        let mut rows = Vec::new();
        let mut row_of = vec![0; 1 << CELLS];
        for taken in (0..=grid.all).filter(|taken| taken.count_ones() as usize == tiles) {
            let mut row = [0; CELLS];
            for (cell, before) in members(taken.into()).zip(0..) {
                row[cell] = before;
            }
            let mut free = grid.all & !taken;
            while free != 0 {
                let area = grid.flood(1 << free.trailing_zeros(), free);
                for cell in members(area.into()) {
                    row[cell] = all.len() as u16;
                }
                all.push((taken, area));
                free &= !area;
            }
            row_of[usize::from(taken)] = rows.len() as u16;
            rows.push(row);
        }
        let orders = (1..=tiles).product();
        Self { size, grid, tiles, orders, all, row_of, rows, turns: turns(tiles, orders) }
    }

    #[inline]
    fn row(&self, taken: Cells) -> &[u16; CELLS] {
        &self.rows[usize::from(self.row_of[usize::from(taken)])]
    }

    /// The shape with these cells taken and the gap in a free one.
    pub fn shape(&self, taken: Cells, gap: usize) -> usize {
        self.row(taken)[gap].into()
    }

    /// The move of the tile in `from` to the gap beside it.
    #[inline]
    pub fn step(&self, taken: Cells, from: usize, to: usize) -> Step {
        let (from, to) = (from % CELLS, to % CELLS);
        let moved = taken ^ (1 << from) ^ (1 << to);
        let (before, after) = (self.row(taken), self.row(moved));
        Step { taken: moved, shape: after[from].into(), turn: (before[from].into(), after[to].into()) }
    }

    /// Every move of one of the group's tiles. The gap crosses its own area for nothing.
    pub fn steps(&self, shape: usize) -> impl Iterator<Item = Step> {
        let (taken, area) = self.all[shape];
        members((area & self.grid.spread(taken)).into()).flat_map(move |to| {
            let sources = Way::ALL.into_iter().filter_map(move |way| way.source(to, self.size));
            sources.filter(move |from| taken >> from & 1 == 1).map(move |from| self.step(taken, from, to))
        })
    }

    /// The colour of a set of cells on a chessboard. Every move changes it.
    pub fn colour(&self, taken: Cells) -> u8 {
        (taken & self.grid.dark).count_ones() as u8 % 2
    }

    /// The order after a step.
    #[inline]
    pub fn turned(&self, step: &Step, order: u16) -> u16 {
        self.turns[(step.turn.0 * self.tiles + step.turn.1) * self.orders + usize::from(order)]
    }

    /// The order after a step, for each order before it.
    #[inline]
    pub fn turn(&self, step: &Step) -> &[u16] {
        &self.turns[(step.turn.0 * self.tiles + step.turn.1) * self.orders..][..self.orders]
    }
}

/// The positions of a word's set bits.
#[inline]
pub(super) fn members(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The sets of cells that follow from a board's size.
struct Grid {
    width: usize,
    all: Cells,
    /// The dark squares of a chessboard.
    dark: Cells,
    left_edge: Cells,
    right_edge: Cells,
}

impl Grid {
    fn new(size: Size) -> Self {
        let cells = |is_in: &dyn Fn(usize) -> bool| {
            (0..size.cells()).filter(|&cell| is_in(cell)).map(|cell| 1 << cell).sum()
        };
        Self {
            width: size.width(),
            all: cells(&|_| true),
            dark: cells(&|cell| size.span(0, cell) % 2 == 1),
            left_edge: cells(&|cell| size.column(cell) == 0),
            right_edge: cells(&|cell| size.column(cell) == size.width() - 1),
        }
    }

    /// The cells and their neighbours.
    fn spread(&self, cells: Cells) -> Cells {
        let sideways = (cells & !self.right_edge) << 1 | (cells & !self.left_edge) >> 1;
        (cells | cells << self.width | cells >> self.width | sideways) & self.all
    }

    /// The `free` cells that can be reached from `area`.
    fn flood(&self, mut area: Cells, free: Cells) -> Cells {
        while self.spread(area) & free != area {
            area = self.spread(area) & free;
        }
        area
    }
}

/// An order's number: its place among all arrangements of the same tiles, sorted. Ascending order is 0.
pub(super) fn rank(tiles: &[u8]) -> usize {
    let smaller_after = |index: usize| tiles[index..].iter().filter(|&&tile| tile < tiles[index]).count();
    (0..tiles.len()).fold(0, |rank, index| rank * (tiles.len() - index) + smaller_after(index))
}

fn turns(tiles: usize, orders: usize) -> Vec<u16> {
    // Passing several tiles is passing one at a time, so only swaps of neighbours need ranking.
    let mut swapped = vec![[0; MOST_TILES]; orders];
    for (order, swapped) in swapped.iter_mut().enumerate() {
        let mut sequence: Vec<u8> = (0..tiles as u8).collect();
        let mut block = orders;
        for index in 0..tiles {
            block /= tiles - index;
            sequence[index..=index + order / block % (tiles - index)].rotate_right(1);
        }
        for (index, swapped) in swapped.iter_mut().enumerate().take(tiles - 1) {
            sequence.swap(index, index + 1);
            *swapped = rank(&sequence) as u16;
            sequence.swap(index, index + 1);
        }
    }
    let swap = |order: u16, index: usize| swapped[usize::from(order)][index];
    let mut turns = Vec::with_capacity(tiles * tiles * orders);
    for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
        turns.extend((0..orders as u16).map(|order| (to..from).rfold((from..to).fold(order, swap), swap)));
    }
    turns
}
