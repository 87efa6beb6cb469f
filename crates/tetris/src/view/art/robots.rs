//! The faces of the AI's five strengths.

use engine::gfx::{Canvas, Color, Point, Rect, Sheet, palette};

static FACES: Sheet = Sheet::new(engine::asset!("tetris/robots.ron"));

pub(in crate::view) fn robot_tint(strength: u8) -> Color {
    [palette::GREEN, palette::AQUA, palette::YELLOW, palette::PINK, palette::RED]
        [usize::from(strength.clamp(1, 5) - 1)]
}

/// Draws a face, which is 20 pixels square at scale 1, round a point.
pub(in crate::view) fn draw_robot(canvas: &mut Canvas, center: Point, strength: u8, scale: i32) {
    let face = FACES.get(["1", "2", "3", "4", "5"][usize::from(strength.clamp(1, 5) - 1)]);
    let corner = Rect::around(center, face.width() * scale, face.height() * scale).corner();
    for y in 0..face.height() {
        for x in 0..face.width() {
            canvas
                .fill(Rect::new(corner.x + x * scale, corner.y + y * scale, scale, scale), face.pixel(x, y));
        }
    }
}
