//! Sets of cells that move and combine all at once, for the flood fill of `reach`.
//!
//! Both kinds keep a column's cells together with the floor at the high end, as [`Column`] does.

use std::array::from_fn;

use crate::rules::{Cell, Column, Field, MOST_COLUMNS, row_bit};

/// A set of cells.
pub(super) trait Plane: Copy + PartialEq {
    const EMPTY: Self;

    /// A field's filled cells.
    fn filled(field: &Field) -> Self;
    /// The cells of the first `columns` columns and the first `rows` rows, or as many rows as it holds.
    fn rectangle(columns: i8, rows: i8) -> Self;
    /// The same cells further right and up, less those that leave the plane.
    fn moved(self, right: i8, up: i8) -> Self;
    /// These cells of `free`, and all that they can fall to within it: a carry runs through each stretch.
    fn sunk(self, free: Self) -> Self;
    /// Where the cells end if each takes the first of some moves that brings it into `free`.
    fn kicked(self, kicks: &[(i8, i8); 5], free: &Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn count(self) -> u32;
    fn visit(self, visit: impl FnMut(Cell));

    /// The set of one cell.
    fn cell((x, y): Cell) -> Self {
        Self::rectangle(1, 1).moved(x, y)
    }
}

/// The bottom 12 rows of up to 10 columns, in two machine words. Its top row must be open sky.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Low(u128);

impl Low {
    pub const COLUMNS: i8 = 10;
    pub const ROWS: i8 = 12;
    const COLUMN: u128 = (1 << Self::ROWS) - 1;
    /// Multiplying by this copies one column into all.
    const EVERY_COLUMN: u128 = ((1 << (Self::COLUMNS * Self::ROWS)) - 1) / Self::COLUMN;

    /// Whether a row is filled in all ten columns.
    #[inline(always)]
    pub fn has_full_row(self) -> bool {
        let five = self.0 as u64 & (self.0 >> (5 * Self::ROWS)) as u64;
        (0..5).fold(Self::COLUMN as u64, |full, x| full & five >> (x * Self::ROWS)) != 0
    }

    /// Moves cells that are known to stay within the rows.
    #[inline(always)]
    pub fn shifted(self, right: i8, up: i8) -> Self {
        let shift = right * Self::ROWS - up;
        Self(if shift < 0 { self.0 >> -shift } else { self.0 << shift })
    }
}

impl Plane for Low {
    const EMPTY: Self = Self(0);

    #[inline(always)]
    fn filled(field: &Field) -> Self {
        let half = |columns: &[Column]| {
            columns.iter().rfold(0, |all, cells| all << Self::ROWS | cells >> (64 - Self::ROWS))
        };
        let columns = field.padded();
        Self(u128::from(half(&columns[..5])) | u128::from(half(&columns[5..10])) << (5 * Self::ROWS))
    }

    #[inline(always)]
    fn rectangle(columns: i8, rows: i8) -> Self {
        let column = Self::COLUMN & !(Self::COLUMN >> rows.min(Self::ROWS));
        Self((column * Self::EVERY_COLUMN) & ((1 << (columns * Self::ROWS)) - 1))
    }

    #[inline(always)]
    fn moved(self, right: i8, up: i8) -> Self {
        let staying = if up < 0 { Self::COLUMN >> -up } else { Self::COLUMN << up & Self::COLUMN };
        if up == 0 { self } else { Self(self.0 & (staying * Self::EVERY_COLUMN)) }.shifted(right, up)
    }

    #[inline(always)]
    fn kicked(self, kicks: &[(i8, i8); 5], free: &Self) -> Self {
        // The waiting cells go on from each try to the next. Rotating them loses none on the way.
        let (mut waiting, mut arrived, mut last) = (self.0, 0, 0);
        for &(right, up) in kicks {
            let shift = i32::from(right * Self::ROWS - up);
            waiting = waiting.rotate_left((shift - last).cast_unsigned());
            let fitting = waiting & free.0 & Self::rectangle(Self::COLUMNS, Self::ROWS).moved(right, up).0;
            (waiting, arrived, last) = (waiting ^ fitting, arrived | fitting, shift);
        }
        Self(arrived)
    }

    #[inline(always)]
    fn sunk(self, free: Self) -> Self {
        // A carry through the floor enters the next column's sky, which it would have filled anyway.
        Self(free.0 & !free.0.wrapping_add(self.0) | self.0)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    fn visit(self, mut visit: impl FnMut(Cell)) {
        let mut cells = self.0;
        while cells != 0 {
            let bit = cells.trailing_zeros() as i8;
            visit((bit / Self::ROWS, Self::ROWS - 1 - bit % Self::ROWS));
            cells &= cells - 1;
        }
    }
}

fn lift(cells: Column, up: i8) -> Column {
    if up < 0 { cells << -up } else { cells >> up }
}

/// A whole field of any size.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Whole([Column; MOST_COLUMNS]);

impl Plane for Whole {
    const EMPTY: Self = Self([0; MOST_COLUMNS]);

    fn filled(field: &Field) -> Self {
        Self(*field.padded())
    }

    fn rectangle(columns: i8, rows: i8) -> Self {
        Self(from_fn(|x| if (x as i8) < columns { !(row_bit(rows - 1) - 1) } else { 0 }))
    }

    fn moved(self, right: i8, up: i8) -> Self {
        let source = |x: usize| self.0.get(x.wrapping_add_signed((-right).into())).unwrap_or(&0);
        Self(from_fn(|x| lift(*source(x), up)))
    }

    #[inline(never)]
    fn kicked(mut self, kicks: &[(i8, i8); 5], free: &Self) -> Self {
        let mut arrived = Self::EMPTY;
        for &(right, up) in kicks {
            let (from, to) = (-right.min(0) as usize, right.max(0) as usize);
            let targets = free.0[to..].iter().zip(&mut arrived.0[to..]);
            for (waiting, (free, arrived)) in self.0[from..].iter_mut().zip(targets) {
                let fitting = lift(*waiting, up) & free;
                *arrived |= fitting;
                *waiting ^= lift(fitting, -up);
            }
        }
        arrived
    }

    fn sunk(self, free: Self) -> Self {
        Self(from_fn(|x| free.0[x] & !free.0[x].wrapping_add(self.0[x]) | self.0[x]))
    }

    fn and(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] & other.0[x]))
    }

    fn or(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] | other.0[x]))
    }

    fn without(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] & !other.0[x]))
    }

    fn count(self) -> u32 {
        self.0.iter().map(|cells| cells.count_ones()).sum()
    }

    fn visit(self, mut visit: impl FnMut(Cell)) {
        for (x, mut cells) in (0..).zip(self.0) {
            while cells != 0 {
                visit((x, 63 - cells.trailing_zeros() as i8));
                cells &= cells - 1;
            }
        }
    }
}
