//! Rectangles on a playfield.

use serde::{Deserialize, Serialize};

/// A rectangle in a field's pixels, with y growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The rectangle of this size whose middle is at `x`, `y`.
    pub const fn around(x: i32, y: i32, (w, h): (i32, i32)) -> Self {
        Self { x: x - w / 2, y: y - h / 2, w, h }
    }

    /// The first column beyond the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn middle_x(self) -> i32 {
        self.x + self.w / 2
    }

    pub const fn middle_y(self) -> i32 {
        self.y + self.h / 2
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}
