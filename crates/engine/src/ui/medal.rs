//! Medals, struck at whatever size is asked for.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f32::consts::TAU;

use crate::Medal;
use crate::gfx::{Canvas, Color, Rect, Sprite, palette};

/// A smaller medal has no room for its ribbon.
const LEAST_RIBBONED: i32 = 22;
const LARGEST: i32 = 128;

thread_local! {
    static STRUCK: RefCell<BTreeMap<(i32, Medal, bool), Sprite>> = RefCell::default();
}

/// A medal's dark, middle and light shade.
pub(crate) fn metal(medal: Medal) -> [Color; 3] {
    match medal {
        Medal::Bronze => [
            palette::DARK_WOOD.mix(palette::DARK_ORANGE, 130),
            palette::WOOD.mix(palette::ORANGE, 120),
            palette::LIGHT_ORANGE,
        ],
        Medal::Silver => [palette::STEEL.darker(30), palette::MIST.lighter(50), palette::WHITE],
        Medal::Gold => {
            [palette::DARK_YELLOW.mix(palette::DARK_ORANGE, 80), palette::YELLOW, palette::LIGHT_YELLOW]
        }
    }
}

/// A medal's name.
pub(crate) fn metal_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "Bronze",
        Medal::Silver => "Silver",
        Medal::Gold => "Gold",
    }
}

/// Draws a medal in the middle of `area`, as large as fits. One that is not earned is an empty mould.
pub fn draw_medal(canvas: &mut Canvas, area: Rect, medal: Medal, is_earned: bool) {
    let size = area.w.min(area.h).clamp(6, LARGEST);
    STRUCK.with_borrow_mut(|struck| {
        let sprite = struck.entry((size, medal, is_earned)).or_insert_with(|| strike(size, medal, is_earned));
        canvas.sprite(sprite, sprite.centered_on(area.center()));
    });
}

fn strike(size: i32, medal: Medal, is_earned: bool) -> Sprite {
    let side = size as f32;
    let radius = if size < LEAST_RIBBONED { side / 2.0 } else { (side * 0.37).round() };
    let (mut shades, mut ribbon) = (metal(medal), ribbon_colors(medal));
    if !is_earned {
        shades = [palette::INK, palette::DUSK.mix(shades[0], 90), palette::DUSK.mix(shades[1], 120)];
        ribbon = ribbon.map(|color| palette::DUSK.mix(color, 70));
    }
    Sprite::from_fn(size, size, |x, y| {
        let (x, y) = (x as f32 + 0.5 - side / 2.0, y as f32 + 0.5);
        let (down, distance) = (y - (side - radius), x.hypot(y - (side - radius)));
        if distance <= radius {
            disc(x, down, radius, shades, medal)
        } else if down < 0.0 && size >= LEAST_RIBBONED {
            band(x, y, side, ribbon)
        } else {
            Color::CLEAR
        }
    })
}

/// Each medal has a ribbon and a sign of its own too, so that none is known by its metal alone.
fn ribbon_colors(medal: Medal) -> [Color; 2] {
    match medal {
        Medal::Bronze => [palette::DARK_GREEN, palette::LIGHT_GREEN],
        Medal::Silver => [palette::BLUE, palette::WHITE],
        Medal::Gold => [palette::RED, palette::LIGHT_YELLOW],
    }
}

/// The ribbon: two bands that run together behind the disc.
fn band(x: f32, y: f32, side: f32, [cloth, stripe]: [Color; 2]) -> Color {
    let (middle, half) = (side * 0.22 - y * 0.45, side * 0.13);
    for (offset, shade) in [(x + middle, 0), (x - middle, 70)] {
        if offset.abs() < half {
            let color = if offset.abs() < half / 3.0 { stripe } else { cloth };
            return if offset.abs() > half - 1.0 { cloth.darker(150) } else { color.darker(shade) };
        }
    }
    Color::CLEAR
}

/// The disc at `x`, `y` from its middle, lit from the upper left.
fn disc(x: f32, y: f32, radius: f32, [dark, middle, light]: [Color; 3], medal: Medal) -> Color {
    let (distance, rim) = (x.hypot(y), (radius * 0.2).max(1.0));
    let lit = -(x + y) / distance.max(1.0);
    let is_sign = |shift: f32| is_in_sign((x + shift) / radius, (y + shift) / radius, medal);
    match radius - distance {
        depth if depth < 1.0 => dark.darker(140),
        depth if depth < 1.0 + rim && lit > 0.5 => light,
        depth if depth < 1.0 + rim => middle.mix(dark, if lit < -0.6 { 130 } else { 0 }),
        depth if depth < 2.0 + rim && radius > 8.0 => middle.mix(dark, if lit > 0.0 { 255 } else { 60 }),
        _ if is_sign(0.0) => light.mix(middle, if x + y > 0.0 { 110 } else { 0 }),
        _ if is_sign(-1.0) => dark,
        _ => middle.mix(dark, (70.0 + 60.0 * (x + y) / radius) as u8 & !15),
    }
}

/// Bronze has a diamond, silver a four-pointed spark, and gold a star.
fn is_in_sign(x: f32, y: f32, medal: Medal) -> bool {
    let (points, outer, inner) = match medal {
        Medal::Bronze => (4.0, 0.45, 0.32),
        Medal::Silver => (4.0, 0.68, 0.24),
        Medal::Gold => (5.0, 0.68, 0.28),
    };
    // Folded into half of one point, the outline is a straight line from the tip to the notch.
    let half = TAU / points / 2.0;
    let angle = ((x.atan2(-y) + half).rem_euclid(2.0 * half) - half).abs();
    let (along, across) = (x.hypot(y) * angle.cos(), x.hypot(y) * angle.sin());
    across * (outer - inner * half.cos()) <= (outer - along) * inner * half.sin()
}
