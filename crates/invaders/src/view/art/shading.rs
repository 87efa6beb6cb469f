//! Noise, dithered colour ramps and lit spheres, from which the backdrops are baked.

use std::sync::OnceLock;

use engine::gfx::{Color, Sprite};

/// A 4×4 ordered dither, which keeps a ramp to its own colours.
const BAYER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/// The size of the largest billow in the clouds' tile, which is four of them across.
const BILLOW: i32 = 32;
const TILE_SIDE: usize = 4 * BILLOW as usize;

/// A well-mixed value that depends on its arguments alone.
pub(in crate::view) const fn hash(x: i32, y: i32, seed: u32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    let mixed = mixed.wrapping_add(seed.wrapping_mul(0xC2B2_AE3D));
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    (mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39) >> 8
}

/// Billows from 0 to 1, the largest about `size` pixels across. They repeat every four of those.
///
/// All are read from one small tile, which is several times faster than working out each pixel's octaves.
#[inline]
pub(in crate::view) fn clouds(x: i32, y: i32, size: i32, seed: u32) -> f32 {
    static TILE: OnceLock<[[u8; TILE_SIDE]; TILE_SIDE]> = OnceLock::new();
    let tile =
        TILE.get_or_init(|| std::array::from_fn(|y| std::array::from_fn(|x| octaves(x as i32, y as i32))));
    // In 256ths of the tile's pixels.
    let place = |along: i32, axis| (along * BILLOW * 256).div_euclid(size) + hash(axis, 0, seed) as i32;
    let (x, y) = (place(x, 0), place(y, 1));
    let at =
        |dx, dy| i32::from(tile[((y >> 8) + dy) as usize % TILE_SIDE][((x >> 8) + dx) as usize % TILE_SIDE]);
    let across = |dy| at(0, dy) * (256 - (x & 255)) + at(1, dy) * (x & 255);
    (across(0) * (256 - (y & 255)) + across(1) * (y & 255)) as f32 / (255 << 16) as f32
}

/// A pixel of the clouds' tile: three octaves of smooth noise.
fn octaves(x: i32, y: i32) -> u8 {
    let octave = |level: i32| {
        let (x, y, wrap) = (x << level, y << level, (4 << level) - 1);
        let eased = |along: i32| {
            let part = (along % BILLOW) as f32 / BILLOW as f32;
            part * part * (3.0 - 2.0 * part)
        };
        let corner = |dx: i32, dy: i32| {
            (hash((x / BILLOW + dx) & wrap, (y / BILLOW + dy) & wrap, 21 + level as u32) & 255) as f32
        };
        let across = |dy| corner(0, dy) + (corner(1, dy) - corner(0, dy)) * eased(x);
        across(0) + (across(1) - across(0)) * eased(y)
    };
    (octave(0) * 0.56 + octave(1) * 0.28 + octave(2) * 0.16) as u8
}

/// The colour at `level`, from 0 to 1, of a ramp, dithered for the pixel at `x`, `y`.
#[inline]
pub(in crate::view) fn ramp(colors: &[Color], level: f32, x: i32, y: i32) -> Color {
    let grain = f32::from(BAYER[((y & 3) * 4 + (x & 3)) as usize]) / 16.0;
    let last = colors.len() - 1;
    colors[((level * last as f32 + grain) as usize).min(last)]
}

/// How brightly, from 0 to 1, the sun at the upper left lights a unit sphere at `x`, `y`, if that is on it.
pub(in crate::view) fn sunlight(x: f32, y: f32) -> Option<f32> {
    let depth = 1.0 - x * x - y * y;
    (depth >= 0.0).then(|| (-0.52 * x - 0.62 * y + 0.59 * depth.sqrt()).max(0.0))
}

/// A sphere, whose `surface` gives the colour of each pixel from its place and its sunlight.
pub(in crate::view) fn globe(radius: i32, surface: impl Fn(i32, i32, f32) -> Color) -> Sprite {
    let unit = |along: i32| (along as f32 + 0.5) / radius as f32 - 1.0;
    Sprite::from_fn(2 * radius, 2 * radius, |x, y| {
        sunlight(unit(x), unit(y)).map_or(Color::CLEAR, |light| surface(x, y, light))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clouds_repeat_downwards_so_that_a_scrolling_layer_has_no_seam() {
        for (x, y) in [(0, 0), (17, 5), (300, 85), (-9, 343)] {
            assert_eq!(clouds(x, y, 86, 3), clouds(x, y + 4 * 86, 86, 3));
        }
    }
}
