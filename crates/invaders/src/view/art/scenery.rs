//! The campaign's three backdrops. Each is a far layer, things that drift past it, and specks in front.

use std::sync::OnceLock;

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Rect, Sprite};

use super::shading::{clouds, globe, hash, ramp, sunlight};
use super::sky;
use crate::rules::battle::Backdrop;
use crate::rules::battle::{HEIGHT, WIDTH};

/// Clouds of this size repeat exactly once in the field's height.
const BILLOW: i32 = HEIGHT / 4;
/// Speeds are in this many parts of a pixel a tick.
const FINE: i64 = 64;

struct Scenery {
    far: Sprite,
    far_speed: i64,
    /// From the farthest to the nearest.
    props: Vec<Prop>,
    speck: Color,
}

/// Something that drifts down the field and comes round again.
struct Prop {
    sprite: Sprite,
    start: Point,
    speed: i64,
}

impl Prop {
    fn new(sprite: Sprite, x: i32, y: i32, speed: i64) -> Self {
        Self { sprite, start: Point::new(x, y), speed }
    }
}

/// Draws a backdrop whose top left corner is at `origin`, as it is after `clock` ticks.
pub(in crate::view) fn draw(canvas: &mut Canvas, backdrop: Backdrop, origin: Point, clock: u32) {
    static BAKED: [OnceLock<Scenery>; 3] = [const { OnceLock::new() }; _];
    let scenery = BAKED[backdrop as usize].get_or_init(match backdrop {
        Backdrop::Orbit => orbit,
        Backdrop::Belt => belt,
        Backdrop::Hive => hive,
    });
    let travelled = |speed: i64, lap: i32| (i64::from(clock) * speed / FINE % i64::from(lap)) as i32;
    let field = Rect::new(origin.x, origin.y, WIDTH, HEIGHT);
    canvas.tile(&scenery.far, field, Point::new(0, travelled(scenery.far_speed, HEIGHT)));
    for Prop { sprite, start, speed } in &scenery.props {
        let (height, lap) = (sprite.height(), HEIGHT + sprite.height());
        if height == HEIGHT {
            let wall = sprite.bounds().moved(origin.x + start.x, origin.y);
            canvas.tile(sprite, wall, Point::new(0, start.y + travelled(*speed, HEIGHT)));
        } else {
            let y = (start.y + height + travelled(*speed, lap)) % lap - height;
            canvas.sprite(sprite, origin + Point::new(start.x, y));
        }
    }
    for speck in 0..36 {
        let depth = 1 + speck % 3;
        let y =
            (hash(speck, 1, 2) as i32 + travelled(i64::from(depth * depth * 14 + speck), HEIGHT)) % HEIGHT;
        let streak = Rect::new(origin.x + hash(speck, 0, 2) as i32 % WIDTH, origin.y + y, 1, 2 * depth - 1);
        canvas.fill(streak, scenery.speck.alpha(110));
    }
}

/// A starry nebula that repeats downwards.
fn nebula(colors: &[Color], seed: u32) -> Sprite {
    Sprite::from_fn(WIDTH, HEIGHT, |x, y| {
        let gas = ramp(colors, clouds(x, y, BILLOW, seed) * 1.8 - 0.5, x, y);
        match hash(x, y, seed) % 5000 {
            star @ ..12 => gas.mix(CLOUD, 40 + star as u8 * 12),
            _ => gas,
        }
    })
}

fn orbit() -> Scenery {
    const RADIUS: i32 = 104;
    let sea = [INK, NIGHT, DARK_BLUE.darker(130), DARK_BLUE.darker(60), DARK_AQUA.darker(50)];
    let land = [INK, NIGHT, DARK_GREEN.darker(150), DARK_GREEN.darker(80), DARK_GREEN.darker(10)];
    let weather = [INK, NIGHT, DUSK, SLATE, STEEL.darker(30)];
    let home = globe(RADIUS, |x, y, light| {
        let is_cloudy = clouds(x + y, y * 3, 48, 5) > 0.63;
        let colors =
            [&sea, &land, &weather][if is_cloudy { 2 } else { usize::from(clouds(x, y, 52, 3) > 0.54) }];
        let rim = ((x - RADIUS).pow(2) + (y - RADIUS).pow(2)) as f32 / (RADIUS * RADIUS) as f32;
        // Dimmed, so that green and blue invaders stand out in front of it.
        ramp(colors, light + 0.06, x, y).darker(85).mix(AQUA, (rim.powi(12) * (light + 0.12) * 220.0) as u8)
    });
    Scenery {
        far: nebula(
            &[INK, INK.mix(NIGHT, 140), NIGHT, NIGHT.mix(DARK_BLUE, 60), NIGHT.mix(DARK_AQUA, 80)],
            21,
        ),
        far_speed: 2,
        props: vec![
            Prop::new(sky::moon(18, &[INK, NIGHT, DUSK, SLATE, STEEL]), 34, 40, 3),
            Prop::new(home, 170, 110, 4),
            Prop::new(satellite(), 40, 190, 15),
        ],
        speck: LIGHT_BLUE,
    }
}

fn satellite() -> Sprite {
    Sprite::paint(58, 30, |canvas| {
        canvas.fill(Rect::new(4, 14, 50, 2), SLATE);
        for x in [0, 10, 39, 49] {
            canvas.fill(Rect::new(x, 3, 9, 24), DUSK);
            for cell in 0..4 {
                canvas.fill(Rect::new(x + 1, 4 + cell * 6, 7, 4), DARK_BLUE.darker(70));
            }
        }
        canvas.rounded(Rect::new(24, 6, 10, 19), 3, DUSK);
        canvas.rounded(Rect::new(24, 6, 6, 18), 2, SLATE);
        canvas.fill(Rect::new(28, 0, 1, 6), STEEL);
    })
}

fn belt() -> Scenery {
    let distant = [INK, INK.mix(DARK_WOOD, 110), DARK_WOOD.darker(60), DARK_WOOD];
    let near = [INK, INK.mix(DARK_WOOD, 130), DARK_WOOD, DARK_WOOD.mix(WOOD, 90), WOOD.darker(40)];
    let mut props = vec![Prop::new(ringed_giant(), -36, 120, 4)];
    props.extend((0..12).map(|n| {
        let (x, y) = (hash(n, 0, 3) as i32 % WIDTH, n * 29);
        Prop::new(rock(3 + n / 2, n as u32, &distant), x - 6, y, (10 + n).into())
    }));
    // The large ones keep to the edges, where they cannot be taken for meteors.
    let edges = [(26, -22, 20, 34), (20, 292, 130, 38), (34, 282, 270, 46), (18, -8, 230, 52)];
    props.extend(edges.map(|(radius, x, y, speed)| Prop::new(rock(radius, y as u32, &near), x, y, speed)));
    let dust = [
        INK,
        INK.mix(DARK_WOOD, 45),
        INK.mix(DARK_WOOD, 105),
        INK.mix(DARK_ORANGE, 66),
        INK.mix(DARK_YELLOW, 76),
    ];
    Scenery { far: nebula(&dust, 33), far_speed: 2, props, speck: LIGHT_ORANGE }
}

/// A lumpy, pitted rock.
pub(in crate::view) fn rock(radius: i32, seed: u32, colors: &[Color]) -> Sprite {
    Sprite::from_fn(2 * radius, 2 * radius, |x, y| {
        let girth = radius as f32 * (0.68 + 0.36 * clouds(x, y, radius, seed)).min(1.0);
        let relief = |shift| clouds(x + shift, y + shift, radius / 2 + 2, seed + 9);
        let light = sunlight(((x - radius) as f32 + 0.5) / girth, ((y - radius) as f32 + 0.5) / girth);
        light.map_or(Color::CLEAR, |light| {
            ramp(colors, 0.1 + light * 0.8 + (relief(1) - relief(0)) * 2.0, x, y)
        })
    })
}

fn ringed_giant() -> Sprite {
    const RADIUS: i32 = 54;
    let bands =
        [INK, INK.mix(DARK_RED, 90), DARK_RED.darker(80), DARK_ORANGE.darker(90), DARK_YELLOW.darker(80)];
    let planet =
        globe(RADIUS, |x, y, light| ramp(&bands, light * (0.45 + clouds(x / 4, y * 2 + x / 2, 22, 6)), x, y));
    Sprite::from_fn(220, 2 * RADIUS, |x, y| {
        let (across, down) = ((x - 110) as f32, (y - RADIUS) as f32 + (x - 110) as f32 * 0.25);
        let orbit = (across * across + down * down * 16.0).sqrt() as i32;
        let body = planet.pixel(x - 110 + RADIUS, y);
        let is_ring = matches!(orbit, 70..88 | 92..106) && (down > 0.0 || body == Color::CLEAR);
        if is_ring { WOOD.darker(90 + (hash(orbit / 3, 0, 1) % 80) as u8) } else { body }
    })
}

fn hive() -> Scenery {
    /// The distances between the comb's cells. Eight rows fill the field's height.
    const PITCH: (i32, i32) = (50, HEIGHT / 8);
    let wax = [INK, INK.mix(NIGHT, 150), NIGHT, NIGHT.mix(DARK_PURPLE, 50), NIGHT.mix(DARK_PURPLE, 105)];
    let brood = [INK, INK.mix(DARK_GREEN, 50), INK.mix(DARK_GREEN, 100), INK.mix(DARK_AQUA, 140)];
    let far = Sprite::from_fn(WIDTH, HEIGHT, |x, y| {
        let cells = [y / PITCH.1, y / PITCH.1 + 1].map(|row| {
            let shifted = x + (row & 1) * PITCH.0 / 2;
            let (across, down) = (shifted % PITCH.0 - PITCH.0 / 2, y - row * PITCH.1);
            (
                across.abs().max((across.abs() * 4 + down.abs() * 7) / 8),
                down,
                hash(shifted / PITCH.0, row % 8, 4),
            )
        });
        let (edge, down, cell) = if cells[0].0 < cells[1].0 { cells[0] } else { cells[1] };
        match edge {
            22.. => ramp(&wax, 0.4 + clouds(x, y, BILLOW, 8) * 0.7, x, y),
            19.. => ramp(&wax, if down > 0 { 0.55 } else { 0.0 }, x, y),
            _ if cell.is_multiple_of(5) => ramp(&brood, 1.05 - edge as f32 / 19.0, x, y),
            _ => ramp(&wax, 0.2 + down as f32 / 90.0, x, y),
        }
    });
    let ribs = [INK, NIGHT, DUSK.darker(40), DARK_AQUA.darker(140), DARK_AQUA.darker(80)];
    let flesh =
        [INK, DARK_AQUA.darker(180), DARK_GREEN.darker(80), DARK_GREEN.darker(10), DARK_GREEN.lighter(50)];
    let mut props = Vec::new();
    for (width, colors, speed) in [(54, &ribs, 20), (26, &flesh, 44)] {
        let left = wall(width, colors);
        let right = Sprite::from_fn(width, HEIGHT, |x, y| left.pixel(width - 1 - x, y));
        props.extend([Prop::new(left, 0, 0, speed), Prop::new(right, WIDTH - width, 150, speed)]);
    }
    Scenery { far, far_speed: 8, props, speck: LIGHT_GREEN }
}

/// The hive's left wall: a stack of ribs that taper to points.
fn wall(width: i32, colors: &[Color]) -> Sprite {
    const RIB: i32 = HEIGHT / 8;
    Sprite::from_fn(width, HEIGHT, |x, y| {
        let bent = (y - x * x / (width * 3)).rem_euclid(HEIGHT);
        let across = (bent % RIB) as f32 / RIB as f32 * 2.0 - 1.0;
        let length = 0.55 + (hash(bent / RIB, width, 7) % 46) as f32 / 100.0;
        let reach = width as f32 * (0.22 + (length - 0.22) * (1.0 - across.abs()).powi(2));
        let light = 0.5 - across * 0.45 - across.powi(4) * 0.6 + (clouds(x, y * 4, 8, 2) - 0.5) * 0.3;
        match reach - x as f32 {
            ..0.0 => Color::CLEAR,
            ..1.2 => INK,
            _ => ramp(colors, light + x as f32 / width as f32 * 0.4, x, y),
        }
    })
}
