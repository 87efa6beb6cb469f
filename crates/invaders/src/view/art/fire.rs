//! Light and flame: glows, bubbles and the frames of an explosion.

use std::sync::OnceLock;

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Sprite};

use super::shading::{clouds, ramp};

pub(in crate::view) const BLAST_FRAMES: usize = 10;
const FLAME: [Color; 7] = [Color::CLEAR, DARK_PINK.alpha(150), RED, ORANGE, YELLOW, LIGHT_YELLOW, WHITE];

/// The three sizes in which lights and explosions are baked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::view) enum Size {
    Small,
    Medium,
    Large,
}

/// Lays a soft pool of coloured light over the picture.
pub(in crate::view) fn glow(canvas: &mut Canvas, center: Point, size: Size, color: Color) {
    static BAKED: OnceLock<[Sprite; 3]> = OnceLock::new();
    let halo = &BAKED.get_or_init(|| [10, 20, 48].map(|radius| Sprite::halo(radius, WHITE)))[size as usize];
    canvas.silhouette(halo, halo.centered_on(center), color);
}

/// Draws a force field: a bright rim round a faint middle.
pub(in crate::view) fn bubble(canvas: &mut Canvas, center: Point, size: Size, color: Color) {
    static BAKED: [OnceLock<Sprite>; 3] = [const { OnceLock::new() }; _];
    let sprite = BAKED[size as usize].get_or_init(|| {
        let radius = [14, 22, 36][size as usize];
        Sprite::from_fn(2 * radius, 2 * radius, |x, y| match reach(x, y, radius) {
            1.0.. => Color::CLEAR,
            part if (1.0 - part) * (radius as f32) < 1.2 => WHITE,
            part => WHITE.alpha((14.0 + part.powi(6) * 130.0) as u8),
        })
    });
    canvas.silhouette(sprite, sprite.centered_on(center), color);
}

/// Draws one frame of an explosion: a fireball that swells and burns hollow inside a ring of shock.
pub(in crate::view) fn blast(canvas: &mut Canvas, center: Point, size: Size, frame: usize) {
    static BAKED: [[OnceLock<Sprite>; BLAST_FRAMES]; 3] = [const { [const { OnceLock::new() }; _] }; _];
    let Some(slot) = BAKED[size as usize].get(frame) else { return };
    let sprite = slot.get_or_init(|| {
        let (radius, time) = ([16, 36, 56][size as usize], (frame as f32 + 0.6) / BLAST_FRAMES as f32);
        let (front, shock) = (0.3 + 0.55 * time.sqrt(), 0.25 + 0.72 * time.sqrt());
        Sprite::from_fn(2 * radius, 2 * radius, |x, y| {
            let part = reach(x, y, radius);
            if (part - shock).abs() * (radius as f32) < 0.6 {
                return LIGHT_YELLOW.alpha(((1.0 - time) * 200.0) as u8);
            }
            if part > shock {
                return Color::CLEAR;
            }
            let billow = clouds(x, y, radius / 3 + 2, 11);
            let depth = 1.0 - part / front + (billow - 0.5) * 0.9;
            let heat = (depth * 3.0).min(0.5 + billow) * (1.25 - time) - time * time * (1.0 - part);
            ramp(&FLAME, heat, x, y)
        })
    });
    canvas.sprite(sprite, sprite.centered_on(center));
}

/// The colour of a flame at a heat from 0 to 1.
pub(in crate::view) fn flame(heat: f32, x: i32, y: i32) -> Color {
    ramp(&FLAME, heat, x, y)
}

/// How far a pixel is from the middle of a square of twice `radius`, in radii.
fn reach(x: i32, y: i32, radius: i32) -> f32 {
    let (x, y) = ((x - radius) as f32 + 0.5, (y - radius) as f32 + 0.5);
    (x * x + y * y).sqrt() / radius as f32
}
