//! The board: inlaid squares in a bevelled frame.

use std::rc::Rc;

use engine::gfx::{Color, Sprite, palette, wave};

use super::{Look, Material, Subject, baked, noise, shade, wood};

/// A board of `size` rows, with squares of `cell` pixels in a frame of `rim`. It looks the same from either side.
pub(crate) fn board(size: i32, cell: i32, rim: i32, look: Look) -> Rc<Sprite> {
    let side = size * cell + 2 * rim;
    baked(Subject::Board { size, cell, rim, look }, || {
        Sprite::from_fn(side, side, |x, y| {
            let depth = x.min(y).min(side - 1 - x).min(side - 1 - y);
            if depth >= rim {
                return square(x - rim, y - rim, cell, look);
            }
            let is_side = depth == x || depth == side - 1 - x;
            let grain = if is_side { (y, x) } else { (x, y) };
            let color = wood(look.frame(), grain.0, grain.1, is_side.into());
            let faces_light = x + y < side;
            match depth {
                0 => palette::INK,
                1 => shade(color, if faces_light { 60 } else { -70 }),
                _ if depth == rim - 1 => palette::DARK_YELLOW.darker(if faces_light { 60 } else { 0 }),
                _ => color,
            }
        })
    })
}

/// The colour at a point of the playing surface.
pub(super) fn square(x: i32, y: i32, cell: i32, look: Look) -> Color {
    let (column, row) = (x / cell, y / cell);
    let is_light = (column + row) % 2 == 0;
    let color = look.squares()[usize::from(is_light)];
    // As in real inlay, the grain of one wood runs across that of the other.
    let (along, across) = if is_light { (x, y) } else { (y, x) };
    let grained = wood(color, along, across, row * 8 + column);
    let color = match look.material {
        _ if look.is_green => color.mix(grained, 90),
        Material::Wood => grained,
        Material::Marble => veined(color, along, across, row * 8 + column),
        Material::Frost => shade(color, if (x + y) % cell < cell / 5 { 22 } else { noise(x, y) / 250 * 70 }),
        Material::Gilded => shade(color, 18 - (x % cell + y % cell) * 18 / cell + noise(x / 3, y / 3) / 40),
    };
    let bevel = match (x % cell, y % cell) {
        _ if x.min(y) < cell / 12 => -60,
        (0, _) | (_, 0) => 22,
        (x, y) if x.max(y) == cell - 1 => -34,
        _ => 0,
    };
    shade(color, bevel)
}

/// Stone with a few wandering veins. Each `slab` has its own.
fn veined(color: Color, along: i32, across: i32, slab: i32) -> Color {
    let wander = wave((along + noise(slab, 1)).unsigned_abs(), 47, 4) + wave(along.unsigned_abs(), 13, 1);
    match (across + along / 2 + wander + noise(slab, 2)).rem_euclid(29) {
        0 => shade(color, -34),
        1 | 28 => shade(color, -14),
        _ => shade(color, noise(along / 4, across / 4) / 40 - 3),
    }
}
