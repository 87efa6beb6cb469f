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
    /// A set of taken cells is numbered by the sum of what these give for its low byte and its high one.
    set_numbers: [[u16; 256]; 2],
    /// The areas that each set leaves free.
    areas: Vec<Areas>,
    /// The order that follows each order, for each [`Step::turn`].
    turns: Vec<u16>,
    /// The same in so little room that a search can keep it in the processor's fastest cache.
    shifts: Vec<Shift>,
}

/// The number of a set's first shape in 16 bits, and then three bits for each cell, which say which area it is in.
/// A search reads one for every move, so they are packed to stay in the processor's cache.
#[derive(Clone, Copy)]
struct Areas(u64);

/// What a turn adds to an order's number. That number has a digit for each place, which counts the smaller tiles
/// after it, and a turn reads and changes only the digits from the tile's old place to its new one.
struct Shift {
    /// The worth of the lowest of those digits.
    unit: u16,
    /// The change for each value that they can have together.
    changes: Vec<u16>,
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
        let mut areas = Vec::new();
        let mut set_numbers = [[0; 256]; 2];
        let mut last_high = None;
        for taken in (0..=grid.all).filter(|taken| taken.count_ones() as usize == tiles) {
            let [low, high] = taken.to_le_bytes().map(usize::from);
            if last_high.replace(high) != Some(high) {
                set_numbers[1][high] = areas.len() as u16;
            }
            set_numbers[0][low] = areas.len() as u16 - set_numbers[1][high];
            let (first, mut free) = (all.len(), grid.all & !taken);
            let mut of_cells = 0;
            while free != 0 {
                let area = grid.flood(1 << free.trailing_zeros(), free);
                for cell in members(area.into()) {
                    of_cells |= ((all.len() - first) as u64) << (3 * cell);
                }
                all.push((taken, area));
                free &= !area;
            }
            areas.push(Areas(of_cells << 16 | first as u64));
        }
        let orders = (1..=tiles).product();
        let turns = turns(tiles, orders);
        Self { size, grid, tiles, orders, all, set_numbers, areas, shifts: shifts(tiles, &turns), turns }
    }

    /// The shape with these cells taken and the gap in a free one.
    #[inline]
    pub fn shape(&self, taken: Cells, gap: usize) -> usize {
        let [low, high] = taken.to_le_bytes().map(usize::from);
        let Areas(bits) = self.areas[usize::from(self.set_numbers[0][low] + self.set_numbers[1][high])];
        usize::from(bits as u16) + (bits >> (16 + 3 * gap)) as usize % 8
    }

    /// The move of the tile in `from` to the gap beside it.
    #[inline]
    pub fn step(&self, taken: Cells, from: usize, to: usize) -> Step {
        let (from, to) = (from % CELLS, to % CELLS);
        let moved = taken ^ (1 << from) ^ (1 << to);
        Step { taken: moved, shape: self.shape(moved, from), turn: (place(taken, from), place(moved, to)) }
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
        let Shift { unit, changes } = &self.shifts[step.turn.0 * self.tiles + step.turn.1];
        order.wrapping_add(changes[usize::from(order / unit % changes.len() as u16)])
    }

    /// The order after a step, for each order before it.
    #[inline]
    pub fn turn(&self, step: &Step) -> &[u16] {
        &self.turns[(step.turn.0 * self.tiles + step.turn.1) * self.orders..][..self.orders]
    }
}

/// How many taken cells come before a cell.
#[inline]
fn place(taken: Cells, cell: usize) -> usize {
    (taken & ((1 << cell) - 1)).count_ones() as usize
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

fn shifts(tiles: usize, turns: &[u16]) -> Vec<Shift> {
    let orders_from = |place: usize| (1..=(tiles - place) as u16).product::<u16>();
    let mut shifts = Vec::new();
    for (index, turn) in turns.chunks(orders_from(0).into()).enumerate() {
        let (from, to) = (index / tiles, index % tiles);
        let unit = orders_from(from.max(to) + 1);
        let samples = (0..orders_from(from.min(to))).step_by(unit.into());
        let changes = samples.map(|order| turn[usize::from(order)].wrapping_sub(order)).collect();
        shifts.push(Shift { unit, changes });
    }
    shifts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_is_found_from_each_cell_of_its_area() {
        for size in [Size::square(4), Size::of(5, 3), Size::of(2, 6)] {
            for shapes in (1..=MOST_TILES).map(|tiles| Shapes::new(size, tiles)) {
                for (shape, &(taken, area)) in shapes.all.iter().enumerate() {
                    assert!(members(area.into()).all(|gap| shapes.shape(taken, gap) == shape), "{size}");
                }
            }
        }
    }

    #[test]
    fn a_search_and_a_build_turn_every_order_alike() {
        for tiles in 1..=MOST_TILES {
            let shapes = Shapes::new(Size::of(4, 2), tiles);
            for turn in (0..tiles * tiles).map(|index| (index / tiles, index % tiles)) {
                let step = Step { taken: 0, shape: 0, turn };
                let turned: Vec<_> =
                    (0..shapes.orders as u16).map(|order| shapes.turned(&step, order)).collect();
                assert_eq!(turned, shapes.turn(&step), "{tiles} tiles, {turn:?}");
            }
        }
    }
}
