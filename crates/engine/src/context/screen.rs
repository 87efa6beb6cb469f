//! The shape of the screen, and the measures that follow from it.

use crate::gfx::Rect;

const LONG_SIDE: i32 = 640;
const SHORT_SIDE: i32 = 360;
/// The space between neighbouring buttons.
pub(crate) const GAP: i32 = 4;
/// The width of a corner button. Two fit beside a 360-pixel field.
const CORNER_WIDTH: i32 = 66;
const FOOTER_HEIGHT: i32 = 20;

/// The canvas's orientation, and whether fingers use it. Every layout is a function of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub(crate) upright: bool,
    pub(crate) touch: bool,
}

impl Screen {
    /// The least width and height of a button under a finger: 44 CSS pixels on a screen 340 high.
    pub const FINGER: i32 = 47;

    /// The whole canvas: 640×360, or 360×640 upright.
    pub fn bounds(self) -> Rect {
        if self.upright {
            Rect::new(0, 0, SHORT_SIDE, LONG_SIDE)
        } else {
            Rect::new(0, 0, LONG_SIDE, SHORT_SIDE)
        }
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
