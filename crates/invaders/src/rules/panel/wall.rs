//! The panel's two rows of invaders: their shape, their strengths and their descent.

use serde::{Deserialize, Serialize};
use sim::Rng;

/// Invaders in a row.
pub const ROW_LENGTH: usize = 8;
/// An invader's width and height in lights.
pub const INVADER_SIZE: i32 = 4;
pub const GREATEST_STRENGTH: u8 = 7;

/// What one of an invader's sixteen lights shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Dark,
    Body,
    Eye,
}

/// An invader's lights, by row and then column.
pub const SHAPE: [[Light; 4]; 4] = {
    use Light::{Body, Dark, Eye};
    [[Dark, Body, Body, Dark], [Body, Eye, Eye, Body], [Body, Body, Body, Body], [Body, Dark, Dark, Body]]
};

const DESIGNED_LEVELS: [[u8; 16]; 4] = [
    [1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0],
    [1, 2, 1, 2, 1, 2, 1, 2, 2, 1, 2, 1, 2, 1, 2, 1],
    [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1],
    [5, 4, 5, 4, 5, 4, 5, 4, 2, 3, 2, 3, 2, 3, 2, 3],
];

/// Both rows of invaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall {
    /// The top row and then the lower one, each from the left. A dead invader has strength 0.
    pub strengths: [u8; 16],
    /// The panel row of the top row's first lights.
    pub top: i32,
}

impl Wall {
    pub(super) fn deal(level: u32, rng: &mut Rng) -> Self {
        let designed = DESIGNED_LEVELS.get((level as usize).wrapping_sub(1)).copied();
        let random = || std::array::from_fn(|_| 1 + rng.below(GREATEST_STRENGTH.into()) as u8);
        Self { strengths: designed.unwrap_or_else(random), top: 0 }
    }

    /// The column and row of an invader's upper left corner.
    pub fn corner(&self, invader: usize) -> (i32, i32) {
        let (column, row) = ((invader % ROW_LENGTH) as i32, (invader / ROW_LENGTH) as i32);
        (column * INVADER_SIZE, self.top + row * INVADER_SIZE)
    }

    /// The living invader that lights a cell, and how.
    pub fn light_at(&self, x: i32, y: i32) -> Option<(usize, Light)> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y - self.top).ok()?);
        let size = SHAPE.len();
        let invader = y / size * ROW_LENGTH + x / size;
        let light = SHAPE[y % size][x % size];
        let alive = x / size < ROW_LENGTH && *self.strengths.get(invader)? > 0;
        (alive && light != Light::Dark).then_some((invader, light))
    }

    /// The lowest row that a living invader lights, or `None` once all are dead.
    pub fn lowest_row(&self) -> Option<i32> {
        let last = self.strengths.iter().rposition(|&strength| strength > 0)?;
        Some(self.corner(last).1 + INVADER_SIZE - 1)
    }
}
