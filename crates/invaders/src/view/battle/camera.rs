//! Where the field's pixels land on the canvas.

use engine::gfx::{Point, Rect};

use crate::rules;
use crate::rules::battle::{HEIGHT, WIDTH};

/// The rows between the formations and the ships, which are mostly empty.
const OPEN_SPACE: (i32, i32) = (110, 310);
/// The rows above the formations, which a card leaves out.
const HEADROOM: i32 = 24;

/// A view of the field: all of it, or a card's window with the open space squeezed together.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub origin: Point,
    /// How many rows the open space loses.
    squeeze: i32,
}

impl Camera {
    /// The whole field, from this top left corner.
    pub const fn whole(origin: Point) -> Self {
        Self { origin, squeeze: 0 }
    }

    /// A window that fills `area`, and pans so that a ship at `x` stays inside it.
    pub const fn card(area: Rect, x: i32) -> Self {
        let origin = Point::new(area.x - x * (WIDTH - area.w) / WIDTH, area.y - HEADROOM);
        Self { origin, squeeze: HEIGHT - HEADROOM - area.h }
    }

    pub fn at(self, (x, y): (i32, i32)) -> Point {
        let (top, bottom) = OPEN_SPACE;
        self.origin + Point::new(x, y - self.squeeze * (y.clamp(top, bottom) - top) / (bottom - top))
    }

    pub fn area(self, rect: rules::Rect) -> Rect {
        let corner = self.at((rect.x, rect.y));
        Rect::new(corner.x, corner.y, rect.w, self.at((rect.x, rect.bottom())).y - corner.y)
    }
}
