//! How fast blocks fall.

use sim::TICKS_PER_SECOND;

/// The milliseconds that a row takes at each level: (0.8 − 0.007(L−1))^(L−1) seconds.
const ROW_MILLISECONDS: [i32; 15] = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];
/// A tick, in sixtieths of a millisecond: the unit in which both ticks and rows are whole numbers.
const TICK: i32 = 1000;
/// More rows than any well has.
const WHOLE_WELL: i32 = 64;

/// A speed of fall: each tick adds `per_tick` to a block's progress, and each `per_row` of it is a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gravity {
    pub per_tick: i32,
    pub per_row: i32,
}

impl Gravity {
    /// No fall at all, except with Down, which works as on the first level.
    pub const NONE: Self = Self { per_tick: 0, ..Self::at(1) };

    /// All the way down, whenever the block has room.
    pub const INSTANT: Self = Self { per_tick: WHOLE_WELL, per_row: 1 };

    /// The speed of a level. It stops rising at level 15.
    pub const fn at(level: u32) -> Self {
        let last = ROW_MILLISECONDS.len() as u32;
        let index = if level > last { last } else { level }.saturating_sub(1);
        Self { per_tick: TICK, per_row: ROW_MILLISECONDS[index as usize] * TICKS_PER_SECOND as i32 }
    }

    /// The speed with Down held: `factor` times as fast, or all the way at once for 0.
    pub fn soft_drop(self, factor: u8) -> Self {
        let per_tick = if factor == 0 { self.per_row * WHOLE_WELL } else { TICK * i32::from(factor) };
        Self { per_tick, ..self }
    }

    /// The whole ticks that a row takes.
    pub fn ticks_per_row(self) -> u32 {
        self.per_row.checked_div(self.per_tick).map_or(u32::MAX, i32::unsigned_abs)
    }
}
