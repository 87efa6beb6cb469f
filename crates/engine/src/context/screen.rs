//! The shape of the screen, and the measures that follow from it.

use crate::gfx::Rect;

const LONG_SIDE: i32 = 640;
const SHORT_SIDE: i32 = 360;
/// A canvas grows with a phone's screen up to 8:3, and with a tablet's up to 4:3.
const LONGEST_SIDE: i32 = 960;
const WIDEST_SHORT_SIDE: i32 = 480;
/// The space between neighbouring buttons.
pub(crate) const GAP: i32 = 4;
/// The width of a corner button. Two fit beside a 360-pixel field.
const CORNER_WIDTH: i32 = 66;
const FOOTER_HEIGHT: i32 = 20;

/// The canvas's shape, and whether fingers use it. Every layout is a function of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub(crate) upright: bool,
    pub(crate) touch: bool,
    /// The pixels by which the long side and the short one exceed 640 and 360. One of them is 0.
    pub(crate) extra: (i32, i32),
}

impl Screen {
    /// The least width and height of a button under a finger: 44 CSS pixels on a screen 340 high.
    pub const FINGER: i32 = 47;

    /// The same, in the shape of a window of this size.
    pub(crate) fn shaped(self, width: i32, height: i32) -> Self {
        let (long, short) = (width.max(height).max(1), width.min(height).max(1));
        let scaled = |side: i32, to: i32, from: i32| (side * to + from / 2) / from;
        let extra = (
            scaled(SHORT_SIDE, long, short).clamp(LONG_SIDE, LONGEST_SIDE) - LONG_SIDE,
            scaled(LONG_SIDE, short, long).clamp(SHORT_SIDE, WIDEST_SHORT_SIDE) - SHORT_SIDE,
        );
        Self { upright: height > width, extra, ..self }
    }

    /// The same at 16:9.
    pub(crate) fn standard(self) -> Self {
        Self { extra: (0, 0), ..self }
    }

    /// The whole canvas: 640×360, or 360×640 upright. On a phone or a tablet, a game that
    /// [fills the screen](crate::Game::fills_screen) gets a long side of up to 960, or a short one of up to 480.
    pub fn bounds(self) -> Rect {
        let (long, short) = (LONG_SIDE + self.extra.0, SHORT_SIDE + self.extra.1);
        if self.upright { Rect::new(0, 0, short, long) } else { Rect::new(0, 0, long, short) }
    }

    /// Whether it is higher than wide.
    pub fn is_upright(self) -> bool {
        self.upright
    }

    /// Whether buttons must be [`FINGER`](Self::FINGER) across, and keys need no mention.
    pub fn is_touch(self) -> bool {
        self.touch
    }

    /// The height of a menu's button.
    pub fn button_height(self) -> i32 {
        if self.touch { Self::FINGER } else { 28 }
    }

    /// The part of a page between its title and its line of controls. It is at least 620×300 or 340×580.
    pub fn body(self) -> Rect {
        let mut body = self.bounds().inset_by(10, 0);
        body.cut_top(self.bar_height() + if self.touch { 1 } else { 8 });
        body.cut_bottom(if self.touch { 6 } else { FOOTER_HEIGHT + GAP });
        body
    }

    /// The height of a column of `count` buttons.
    pub fn stack_height(self, count: usize) -> i32 {
        (count as i32 * (self.button_height() + GAP) - GAP).max(0)
    }

    /// The height of a small button.
    pub(crate) fn tool_height(self) -> i32 {
        if self.touch { Self::FINGER } else { 20 }
    }

    /// The height of the strip that holds the corner buttons.
    pub(crate) fn bar_height(self) -> i32 {
        self.tool_height() + 6
    }

    /// The places of Back, Pause, Hint and Sound.
    pub(crate) fn corners(self) -> [Rect; 4] {
        let (first, second) = (3, 5 + CORNER_WIDTH);
        let mirrored = |x| self.bounds().w - x - CORNER_WIDTH;
        [first, second, mirrored(second), mirrored(first)]
            .map(|x| Rect::new(x, 3, CORNER_WIDTH, self.tool_height()))
    }

    pub(crate) fn footer(self) -> Rect {
        self.bounds().cut_bottom(FOOTER_HEIGHT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_canvas_takes_the_shape_of_the_window_and_never_shrinks() {
        let sizes = [
            ((390, 844), (360, 779)),
            ((844, 390), (779, 360)),
            ((1280, 720), (640, 360)),
            ((390, 664), (376, 640)),
            ((1024, 768), (640, 480)),
            ((500, 500), (640, 480)),
            ((9000, 1), (960, 360)),
            ((0, 0), (640, 480)),
        ];
        for ((width, height), (w, h)) in sizes {
            assert_eq!(Screen::default().shaped(width, height).bounds(), Rect::new(0, 0, w, h));
        }
    }
}
