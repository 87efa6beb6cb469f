//! The layout that the pages with a diagram share.

use engine::gfx::Rect;
use engine::ui::Screen;

pub(super) const GAP: i32 = 4;

/// A page's body: a square picture, and beside or below it the rest, over a row for buttons.
pub(super) struct PicturedPage {
    pub picture: Rect,
    pub rest: Rect,
    pub foot: Rect,
}

impl PicturedPage {
    pub fn new(screen: Screen) -> Self {
        let mut rest = screen.body();
        let picture = if screen.is_upright() {
            rest.cut_top((rest.h * 9 / 20).min(rest.w))
        } else {
            rest.cut_left(rest.h.min(rest.w * 12 / 25))
        };
        let foot = rest.cut_bottom(screen.button_height());
        rest.cut_bottom(GAP);
        if !screen.is_upright() {
            rest = rest.centered(rest.w.min(420), rest.h);
        }
        Self { picture: picture.inset(GAP), rest, foot: Rect { x: rest.x, w: rest.w, ..foot } }
    }
}
