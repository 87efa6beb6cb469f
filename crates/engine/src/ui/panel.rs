//! Frames: a page's title and controls, panels, and labelled figures.

use super::hints::{BACK, draw_menu_hints};
use crate::Context;
use crate::gfx::{Canvas, Color, Rect, Style, palette};

/// Draws what every page has: the game's backdrop, a title, and the menu's controls at the foot. The rest
/// goes in [`Screen::body`](super::Screen::body).
pub fn draw_page(canvas: &mut Canvas, title: &str, context: &Context) {
    match context.place().theme() {
        Some(theme) => (theme.backdrop)(canvas, context),
        None => super::draw_backdrop(canvas, context),
    }
    let screen = context.screen();
    let [back, _, _, sound] = screen.corners();
    let between = Rect::new(back.right() + 4, 4, sound.x - back.right() - 8, screen.bar_height() - 2);
    canvas.text(title, between, Style::heading(context.accent(), 2));
    draw_menu_hints(canvas, if context.place().has_back() { BACK } else { &[] }, context);
}

/// Draws a dark, bevelled plate for text to stand on.
pub fn draw_panel(canvas: &mut Canvas, area: Rect) {
    const RIM: Color = palette::DUSK.mix(palette::SLATE, 150);
    // The border is painted only where the face will not hide it: at the two ends, and down the sides.
    let mut sides = area;
    for end in [sides.cut_top(6), sides.cut_bottom(6)] {
        canvas.clipped(end, |canvas| {
            canvas.rounded(area, 5, palette::INK);
            canvas.rounded(area.inset(1), 4, palette::SLATE.lighter(24));
            canvas.rounded(Rect { y: area.y + 2, h: area.h - 3, ..area.inset(1) }, 4, RIM);
        });
    }
    for color in [palette::INK, RIM] {
        canvas.fill(sides.cut_left(1), color);
        canvas.fill(sides.cut_right(1), color);
    }
    canvas.rounded(area.inset(2), 3, palette::NIGHT);
}

/// Draws a figure with its label on a panel: the label above it if the area is 34 high, else beside it.
pub fn draw_stat(canvas: &mut Canvas, area: Rect, label: &str, value: &str, color: Color) {
    draw_panel(canvas, area);
    let (mut inside, caption) = (area.inset_by(6, 3), Style::small(palette::MIST));
    let figure = Style::heading(color, if inside.h >= 16 { 2 } else { 1 });
    if area.h >= 34 {
        inside = inside.centered(inside.w, 28);
        canvas.text(label, inside.cut_top(11), caption.centered());
        canvas.text(value, inside, figure);
    } else {
        canvas.text(label, inside.cut_left(caption.width(label) + 4), caption);
        canvas.text(value, inside, figure.right());
    }
}
