//! The backdrop of the game's pages: the night side of the home planet, under a nebula.

use engine::gfx::palette::*;
use engine::gfx::{Baked, Canvas, Color, Point, Rect, Sprite, wave};

use super::shading::{clouds, globe, hash, ramp};

/// How much of the planet shows above the bottom edge, and its radius.
const PLANET_RISE: i32 = 84;
const PLANET_RADIUS: i32 = 760;
const STARS: i32 = 80;
const METEOR_PERIOD: u32 = 420;

/// Paints the whole canvas.
pub(in crate::view) fn draw(canvas: &mut Canvas, clock: u32) {
    static BAKED: Baked = Baked::new();
    let bounds = canvas.bounds();
    canvas.sprite(&BAKED.get(bounds, || bake(bounds)), Point::default());
    let sky = Rect { h: bounds.h - PLANET_RISE - 6, ..bounds };
    draw_stars(canvas, sky, STARS, clock);
    let (round, age) = ((clock / METEOR_PERIOD) as i32, (clock % METEOR_PERIOD) as i32 - 200);
    if (0..24).contains(&age) {
        let head = Point::new(hash(round, 0, 5) as i32 % sky.w - 6 * age, 20 + 3 * age);
        for tail in 0..16 {
            canvas
                .fill(Rect::new(head.x + 2 * tail, head.y - tail, 2, 1), CLOUD.alpha(255 - 16 * tail as u8));
        }
    }
}

/// Scatters twinkling stars over an area.
pub(in crate::view) fn draw_stars(canvas: &mut Canvas, area: Rect, count: i32, clock: u32) {
    for star in 0..count {
        let x = area.x + hash(star, 0, 1) as i32 % area.w.max(1);
        let at = Point::new(x, area.y + hash(star, 1, 1) as i32 % area.h.max(1));
        let twinkle = wave(clock.wrapping_add(hash(star, 2, 1)), 140 + star as u32, 90);
        let light = [CLOUD, LIGHT_BLUE, LIGHT_YELLOW][star as usize % 3].alpha((130 + twinkle) as u8);
        let reach = if star % 11 == 0 { 3 } else { 1 };
        canvas.fill(Rect::around(at, reach, 1), light);
        canvas.fill(Rect::around(at, 1, reach), light);
    }
}

/// A cratered moon.
pub(in crate::view) fn moon(radius: i32, colors: &[Color]) -> Sprite {
    globe(radius, |x, y, light| {
        let seas = if clouds(x, y, radius * 2 / 3, 8) > 0.55 { 0.72 } else { 1.0 };
        ramp(colors, light * seas, x, y)
    })
}

fn bake(bounds: Rect) -> Sprite {
    let nebula = [INK, INK.mix(NIGHT, 130), NIGHT, NIGHT.mix(DARK_BLUE, 60), NIGHT.mix(DARK_PURPLE, 130)];
    let air = [DARK_BLUE.darker(130), DARK_BLUE.darker(40), DARK_AQUA, AQUA.darker(40), LIGHT_AQUA];
    let sea = [INK, NIGHT, NIGHT.mix(DARK_BLUE, 90), DARK_BLUE.darker(50), DARK_AQUA];
    let land = [INK, INK.mix(DARK_GREEN, 50), NIGHT.mix(DARK_GREEN, 90), DARK_GREEN.darker(50), DARK_GREEN];
    let middle = Point::new(bounds.w / 2, bounds.h - PLANET_RISE + PLANET_RADIUS);
    let scene = Sprite::from_fn(bounds.w, bounds.h, |x, y| {
        let distance = (((x - middle.x).pow(2) + (y - middle.y).pow(2)) as f32).sqrt();
        let height = distance - PLANET_RADIUS as f32;
        if height < 0.0 {
            let (light, ground) = ((1.0 + height / 80.0).max(0.0).powi(2), clouds(x, y * 4, 64, 2));
            return match ground > 0.54 {
                true if light < 0.5 && hash(x, y, 4).is_multiple_of(47) => ORANGE.darker(70),
                true => ramp(&land, light + 0.12, x, y),
                false => ramp(&sea, light + 0.08, x, y),
            };
        }
        let haze = (1.0 - height / 14.0).max(0.0).powi(2);
        if ramp(&[INK, WHITE], haze * 5.0, x, y) == WHITE {
            return ramp(&air, haze, x, y);
        }
        let dawn = (1.0 - height / 110.0).max(0.0) * 0.4;
        ramp(&nebula, clouds(x + y, y, 120, 1) * 1.7 - 0.55 + dawn, x, y)
    });
    Sprite::paint(bounds.w, bounds.h, |canvas| {
        canvas.sprite(&scene, Point::default());
        canvas.sprite(&moon(15, &[NIGHT, DUSK, SLATE, STEEL, MIST]), Point::new(bounds.w - 44, bounds.h / 3));
    })
}
