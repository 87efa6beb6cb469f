//! The saucer that crosses the top of the field, and what it is worth.

use serde::{Deserialize, Serialize};

use super::{WIDTH, standing};
use crate::rules::Rect;

pub const SAUCER_SIZE: (i32, i32) = (16, 7);
pub(super) const SAUCER_TICKS: u32 = 1536;
/// The saucer stays away from a smaller rack.
pub(super) const SAUCER_ESCORT: usize = 8;
const HEIGHT: i32 = 208;
const MARGIN: i32 = 8;
const STRIDE: i32 = 2;
const STEP_TICKS: u32 = 3;
const POINTS: [u32; 15] = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];

/// The saucer in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saucer {
    pub rect: Rect,
    pub heading_right: bool,
    pub age: u32,
}

impl Saucer {
    /// It comes from the right after an even number of the wave's shots.
    pub(super) fn enter(shots: u32) -> Self {
        let heading_right = !shots.is_multiple_of(2);
        let x = if heading_right { MARGIN } else { WIDTH - MARGIN - SAUCER_SIZE.0 };
        Self { rect: standing(x, HEIGHT, SAUCER_SIZE), heading_right, age: 0 }
    }

    /// The saucer a tick later, unless it has left.
    pub fn advanced(mut self) -> Option<Self> {
        self.age += 1;
        if self.age.is_multiple_of(STEP_TICKS) {
            self.rect.x += if self.heading_right { STRIDE } else { -STRIDE };
        }
        (self.rect.x >= MARGIN && self.rect.right() <= WIDTH - MARGIN).then_some(self)
    }

    /// Its worth to the wave's shot of this number, counted from 1.
    pub(super) fn points(shots: u32) -> u32 {
        POINTS[shots as usize % POINTS.len()]
    }
}
