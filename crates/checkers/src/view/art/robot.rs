//! The computer as a character: a monitor with a face, which blinks and glances at the board.

use engine::gfx::{Canvas, Point, Rect, palette, wave};

use super::SHEET;

/// Draws it as large as fits in the middle of an area.
pub(crate) fn draw_robot(canvas: &mut Canvas, area: Rect, clock: u32) {
    let sprite = SHEET.get("robot");
    let scale = ((area.h - 4) / sprite.height()).clamp(1, 4);
    let sprite = sprite.scaled(scale);
    let corner = sprite.centered_on(area.center() + Point::new(0, wave(clock, 160, 1)));
    canvas.silhouette(&sprite, corner + Point::new(scale, 2 * scale), palette::INK.alpha(120));
    canvas.sprite(&sprite, corner);
    let (glance, is_blinking) = (wave(clock, 300, 1), clock % 200 > 192);
    for x in [9, 17] {
        let (y, height) = if is_blinking { (12, 1) } else { (9, 4) };
        let eye = Rect::new(corner.x + (x + glance) * scale, corner.y + y * scale, 2 * scale, height * scale);
        canvas.fill(eye, palette::LIGHT_GREEN);
    }
}
