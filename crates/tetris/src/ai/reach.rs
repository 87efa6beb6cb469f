//! Every place where a block can come to rest, by moves, soft drops and quarter turns, with no gravity.
//!
//! For each facing and column one word holds all the rows at once, so the search is a flood fill on bits.

use crate::rules::{Block, Column, Facing, Field, MOST_COLUMNS, Piece, Spin, Turn, Twist, kicks, row_bit};

/// A set of pieces of one block: for each facing and `x`, the bits of their `y`.
type Places = [[Column; MOST_COLUMNS]; 4];

/// The places that a block can reach. One value serves many searches, to spare clearing it.
#[derive(Clone)]
pub(crate) struct Reach {
    block: Block,
    width: usize,
    free: Places,
    reached: Places,
}

impl Default for Reach {
    fn default() -> Self {
        let none = [[0; MOST_COLUMNS]; 4];
        Self { block: Block::O, width: 0, free: none, reached: none }
    }
}

impl Reach {
    /// Finds where a new block can go.
    pub fn of_new(&mut self, block: Block, field: &Field) {
        // With four clear rows under the place where it enters, it can turn and slide over any column.
        if field.stack_height() + 4 <= field.height() {
            self.survey(block, field, |free| sink(free & row_bit(field.height()), free));
            self.flood();
        } else if let Some(piece) = Piece::entering(block, field) {
            self.of_falling(piece, field);
        } else {
            self.survey(block, field, |_| 0);
        }
    }

    /// Finds where a piece that fits can go from where it is.
    pub fn of_falling(&mut self, piece: Piece, field: &Field) {
        self.survey(piece.block, field, |_| 0);
        let (facing, x) = (piece.facing as usize, piece.x as usize);
        self.reached[facing][x] = sink(row_bit(piece.y), self.free[facing][x]);
        self.flood();
    }

    /// How many different sets of cells the block can rest on.
    pub fn count(&self) -> u32 {
        let looks = 0..self.block.looks();
        looks.flat_map(|look| (0..self.width).map(move |x| self.resting(look, x).count_ones())).sum()
    }

    /// Visits each different set of cells that the block can rest on.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Piece)) {
        for look in 0..self.block.looks() {
            for x in 0..self.width {
                let mut rows = self.resting(look, x);
                while rows != 0 {
                    let y = 63 - rows.trailing_zeros() as i8;
                    visit(Piece { block: self.block, facing: Facing::ALL[look], x: x as i8, y });
                    rows &= rows - 1;
                }
            }
        }
    }

    /// Whether the block can rest on these cells.
    pub fn has(&self, piece: Piece) -> bool {
        self.resting(piece.plain().facing as usize, piece.x as usize) & row_bit(piece.y) != 0
    }

    /// The best T-spin that a turn into a resting place gives.
    pub fn spin(&self, piece: Piece, field: &Field) -> Spin {
        if Spin::of(piece, Twist::Turned, field) == Spin::None {
            return Spin::None;
        }
        let mut best = Spin::None;
        for (turn, back) in [(Turn::Clockwise, Turn::Anticlockwise), (Turn::Anticlockwise, Turn::Clockwise)] {
            let facing = back.of(piece.facing);
            for (kick, &(x, y)) in kicks(piece.block, facing, turn).iter().enumerate() {
                let before = Piece { facing, ..piece.moved(-x, -y) };
                if field.fits(before)
                    && self.reached[facing as usize][before.x as usize] & row_bit(before.y) != 0
                    && before.turned(turn, field) == Some((piece, kick))
                {
                    best = best.max(Spin::of(piece, Twist::by(kick), field));
                }
            }
        }
        best
    }

    #[inline]
    fn resting(&self, look: usize, x: usize) -> Column {
        let facings = (look..4).step_by(self.block.looks());
        facings.fold(0, |rows, facing| rows | self.reached[facing][x]) & supported(self.free[look][x])
    }

    fn survey(&mut self, block: Block, field: &Field, seed: impl Fn(Column) -> Column) {
        let columns = field.columns();
        (self.block, self.width) = (block, columns.len());
        for facing in Facing::ALL {
            let shape = block.shape(facing);
            let inside = !(row_bit(field.ceiling() - shape.height) - 1);
            for x in 0..columns.len() {
                let clash = |(right, up): (i8, i8)| columns.get(x + right as usize).map_or(!0, |c| c << up);
                let free = inside & !shape.squares.map(clash).iter().fold(0, |a, b| a | b);
                self.free[facing as usize][x] = free;
                self.reached[facing as usize][x] = seed(free);
            }
        }
    }

    fn flood(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for facing in Facing::ALL {
                let (free, reached) = (&self.free[facing as usize], &mut self.reached[facing as usize]);
                for (x, from) in (1..self.width).zip(0..).chain((0..self.width - 1).map(|x| (x, x + 1)).rev())
                {
                    let new = reached[from] & free[x] & !reached[x];
                    reached[x] |= sink(new, free[x]);
                    changed |= new != 0;
                }
                for &turn in Turn::allowed(false) {
                    let to = turn.of(facing) as usize;
                    for x in 0..self.width {
                        let mut waiting = self.reached[facing as usize][x];
                        for &(right, up) in kicks(self.block, facing, turn) {
                            let x = x.wrapping_add_signed(right.into());
                            if x < self.width {
                                let fits = lift(waiting, up) & self.free[to][x];
                                waiting &= !lift(fits, -up);
                                changed |= fits & !self.reached[to][x] != 0;
                                self.reached[to][x] |= sink(fits, self.free[to][x]);
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The free rows from which a block can fall no further.
#[inline]
fn supported(free: Column) -> Column {
    free & !(free >> 1)
}

/// Some free rows, and all that a block can fall to from them.
#[inline]
fn sink(rows: Column, free: Column) -> Column {
    (free.wrapping_add(rows) ^ free | rows) & free
}

#[inline]
fn lift(rows: Column, up: i8) -> Column {
    if up < 0 { rows << -up } else { rows >> up }
}
