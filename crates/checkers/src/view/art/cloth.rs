//! The backdrop of a board in play: the table from above, under a tartan cloth.

use engine::gfx::{Canvas, Color, Point, Sprite, palette};

use super::{Subject, baked, lamplit, shade};

/// The threads in one repeat of the pattern.
const SETT: i32 = 72;

/// Paints the whole canvas.
pub(crate) fn draw_cloth(canvas: &mut Canvas) {
    let bounds = canvas.bounds();
    let cloth = baked(Subject::Cloth { width: bounds.w, height: bounds.h }, || {
        Sprite::from_fn(bounds.w, bounds.h, |x, y| {
            let (warp, weft) = (thread(x - bounds.w / 2), thread(y - bounds.h / 2));
            // In a twill each thread passes over two and under two, which makes diagonal ribs.
            let woven = if (x + y) % 4 < 2 { warp.mix(weft, 70) } else { shade(weft.mix(warp, 70), -20) };
            lamplit(woven, Point::new(x, y), bounds.center(), bounds)
        })
    });
    canvas.sprite(&cloth, Point::default());
}

fn thread(index: i32) -> Color {
    match (index.rem_euclid(SETT) - SETT / 2).abs() {
        0 => palette::DARK_YELLOW,
        1..=13 => palette::DARK_GREEN,
        14..=18 | 31..=32 => palette::NIGHT,
        19..=30 => palette::DARK_AQUA.darker(90),
        _ => palette::DARK_RED,
    }
}
