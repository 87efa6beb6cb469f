//! Frames: a page's title and controls, panels, and labelled figures.

use super::Icon;
use super::hints::{BACK, draw_menu_hints};
use crate::Context;
use crate::gfx::{Canvas, Color, Point, Rect, Role, Style, palette};

/// Draws what every page has: the game's backdrop, a title, and the menu's controls at the foot. The rest
/// goes in [`Screen::body`](super::Screen::body).
pub fn draw_page(canvas: &mut Canvas, title: &str, context: &Context) {
    match context.place().theme() {
        Some(theme) => (theme.backdrop)(canvas, context),
        None => super::draw_backdrop(canvas, context),
    }
    let screen = context.screen();
    let [back, _, _, sound] = screen.corners();
    if !title.is_empty() {
        let between =
            Rect::new(back.right() + 4, 3, sound.x - back.right() - 8, screen.tool_height().max(24));
        canvas.note(Role::Title, between, title);
        canvas.unspoken(|canvas| draw_ribbon(canvas, between, title, context.accent()));
    }
    draw_menu_hints(canvas, if context.place().has_back() { BACK } else { &[] }, context);
}

/// Draws a title on a ribbon with forked ends, in the middle of `room`, which is at least 24 high.
pub(super) fn draw_ribbon(canvas: &mut Canvas, room: Rect, title: &str, accent: Color) {
    const TAIL: i32 = 16;
    let large = Style::heading(accent, 2);
    let style = if large.width(title) + 12 <= room.w { large } else { Style::heading(accent, 1) };
    let band = room.centered((style.width(title) + 28).min(room.w), 24);
    let tail = TAIL.min((room.w - band.w) / 2);
    for y in 0..18 {
        let fork = 8 - (2 * y - 17_i32).abs() / 2;
        let color = if y == 0 || y == 17 { palette::INK } else { accent.darker(70 + 5 * y as u8) };
        let length = if tail > 8 { tail - fork / 2 } else { 0 };
        canvas.fill(Rect::new(band.x - length, band.y + 5 + y, length, 1), color);
        canvas.fill(Rect::new(band.right(), band.y + 5 + y, length, 1), color);
    }
    canvas.rounded(band, 3, palette::INK);
    canvas.rounded_gradient(band.inset(1), 2, accent.lighter(50), accent.darker(70));
    canvas.rounded_gradient(band.inset(2), 1, palette::NIGHT.mix(accent, 44), palette::INK);
    canvas.text(title, band.inset_by(6, 0), style);
}

/// Draws a framed board with bright corners: the ground of a dialog, or of the main part of a page.
pub fn draw_board(canvas: &mut Canvas, area: Rect, accent: Color) {
    const CORNER: i32 = 11;
    canvas.rounded_frame(area, 6, 2, palette::INK);
    canvas.rounded_frame(area.inset(1), 5, 3, palette::SLATE.mix(accent, 60).darker(30));
    for x in [area.x, area.right() - CORNER] {
        for y in [area.y, area.bottom() - CORNER] {
            canvas.clipped(Rect::new(x, y, CORNER, CORNER), |canvas| {
                canvas.rounded_frame(area.inset(1), 5, 3, accent)
            });
        }
    }
    canvas.rounded_frame(area.inset(3), 3, 2, palette::INK);
    canvas.rounded_gradient(
        area.inset(4),
        2,
        palette::NIGHT.mix(palette::DUSK, 130).mix(accent, 10),
        palette::NIGHT,
    );
}

/// Draws what a table or list shows while it is empty, in the middle of `area`: a picture, a heading, and a
/// sentence on `how` to fill it. The area is at least 240×90.
pub fn draw_empty(canvas: &mut Canvas, area: Rect, icon: Icon, heading: &str, how: &str, context: &Context) {
    let (accent, style) = (context.accent(), Style::body(palette::CLOUD).centered());
    let width = area.w.min(340);
    let words = 20 + 14 * style.wrap(how, width - 28).len() as i32;
    let scale = ((area.h - words - 36) / Icon::SIDE).min(3);
    let art = if scale > 0 { scale * Icon::SIDE + 16 } else { 0 };
    let board = area.centered(width, (words + art + 24).min(area.h));
    draw_board(canvas, board, accent);
    let mut inside = board.centered(width - 28, words + art);
    let middle = inside.cut_top(art).center() - Point::new(0, 1);
    if scale > 0 {
        canvas.rounded(Rect::around(middle, art, art), art / 2, accent.alpha(26));
        canvas.rounded(Rect::around(middle, art - 12, art - 12), art / 2, accent.alpha(36));
        for (x, y, arm) in [(-54, -8, 5), (-40, 12, 3), (46, -14, 3), (58, 6, 5), (-76, 6, 3), (80, -6, 3)] {
            canvas.fill(Rect::around(middle + Point::new(x, y), arm, 1), accent.lighter(90));
            canvas.fill(Rect::around(middle + Point::new(x, y), 1, arm), accent.lighter(90));
        }
        icon.draw(canvas, middle, scale);
    }
    canvas.text(heading, inside.cut_top(20), Style::bold(accent.lighter(70)).centered());
    canvas.paragraph(how, inside, style);
}

/// Draws a bar that is `percent` full, in an area at least 4 high.
pub fn draw_meter(canvas: &mut Canvas, area: Rect, percent: u32, color: Color) {
    canvas.rounded(area, 2, palette::INK);
    let track = area.inset(1);
    canvas.fill(track, palette::DUSK);
    canvas.gradient(
        Rect { w: track.w * percent.min(100) as i32 / 100, ..track },
        color.lighter(90),
        color.darker(30),
    );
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
