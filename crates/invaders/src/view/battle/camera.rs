//! Where the field's pixels land on the canvas.

use engine::gfx::{Point, Rect};

use crate::rules;
use crate::rules::battle::{HEIGHT, WIDTH};

/// A view of the field: all of it, or a small window with the open space squeezed together.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub origin: Point,
    /// The rows between the formations and the ships, which are mostly empty, and how many of them are lost.
    open_space: (i32, i32),
    squeeze: i32,
}

impl Camera {
    /// The whole field, from this top left corner.
    pub const fn whole(origin: Point) -> Self {
        Self { origin, open_space: (0, HEIGHT), squeeze: 0 }
    }

    /// A window that fills `area`, and pans so that a ship at `x` stays inside it.
    pub fn card(area: Rect, x: i32) -> Self {
        Self::window(area, x * (WIDTH - area.w) / WIDTH, 24, (110, 310))
    }

    /// A window on the middle of the field, for enemies that keep near the top.
    pub fn showcase(area: Rect) -> Self {
        Self::window(area, (WIDTH - area.w) / 2, 10, (80, 314))
    }

    /// A window that leaves out so many columns on the left and at least so many rows at the top.
    fn window(area: Rect, left: i32, top: i32, open_space: (i32, i32)) -> Self {
        let squeeze = (HEIGHT - top - area.h).clamp(0, open_space.1 - open_space.0 - 8);
        Self { origin: Point::new(area.x - left, area.bottom() - HEIGHT + squeeze), open_space, squeeze }
    }

    pub fn at(self, (x, y): (i32, i32)) -> Point {
        let (top, bottom) = self.open_space;
        self.origin + Point::new(x, y - self.squeeze * (y.clamp(top, bottom) - top) / (bottom - top))
    }

    pub fn area(self, rect: rules::Rect) -> Rect {
        let corner = self.at((rect.x, rect.y));
        Rect::new(corner.x, corner.y, rect.w, self.at((rect.x, rect.bottom())).y - corner.y)
    }
}
