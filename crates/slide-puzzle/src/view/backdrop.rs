//! The courtyard behind every page: a tiled wall whose arches open on a town at night.

use std::sync::LazyLock;

use engine::gfx::{Baked, Canvas, Color, Point, Rect, Sheet, Sprite, palette, wave};
use engine::{Context, asset};

use super::art::{speckle, star_distance};

/// The wall's pattern repeats after this many pixels.
const PERIOD: i32 = 32;
const STONE_WIDTH: i32 = 9;
const LAMPLIGHT: Color = palette::ORANGE;
const STONE: Color = palette::LIGHT_WOOD.mix(palette::DUSK, 130);

static SHEET: Sheet = Sheet::new(asset!("slide-puzzle/sprites.ron"));
static HALO: LazyLock<Sprite> = LazyLock::new(|| Sprite::halo(44, LAMPLIGHT));

/// A pointed arch.
#[derive(Clone, Copy)]
struct Arch {
    middle: i32,
    half_width: i32,
    /// The height at which the curve begins.
    spring: i32,
    sill: i32,
}

impl Arch {
    fn all(bounds: Rect) -> Vec<Self> {
        let arch = |middle, half_width, spring, sill| Self { middle, half_width, spring, sill };
        if bounds.w > bounds.h {
            // The side arches stand behind the panels, and widen with them.
            let (side, sill) = ((bounds.w - 352) / 4, bounds.h - 60);
            let half = (side - 20).min(84);
            vec![
                arch(side, half, 60 + half, sill),
                arch(bounds.w / 2, 136, 186, sill),
                arch(bounds.w - side, half, 60 + half, sill),
            ]
        } else {
            vec![arch(bounds.w / 2, bounds.w / 2 - 40, bounds.w / 2 + 16, bounds.h - 120)]
        }
    }

    /// The pixels from the opening's edge; negative inside it.
    fn distance(self, x: i32, y: i32) -> i32 {
        // Each side is an arc about a centre beyond the middle, which is what makes the point.
        let offset = self.half_width / 4;
        let (across, rise) = ((x - self.middle).abs() + offset, (self.spring - y).max(0));
        // A float's root is exact at these sizes, and several times as quick as `isqrt`.
        (((across * across + rise * rise) as f32).sqrt() as i32 - self.half_width - offset).max(y - self.sill)
    }

    fn apex(self) -> Point {
        let (offset, radius) = (self.half_width / 4, self.half_width + self.half_width / 4);
        Point::new(self.middle, self.spring - (radius * radius - offset * offset).isqrt())
    }
}

/// Paints the whole canvas.
pub(super) fn draw(canvas: &mut Canvas, context: &Context) {
    static COURTYARD: Baked = Baked::new();
    let (bounds, clock) = (context.screen().bounds(), context.clock());
    canvas.sprite(&COURTYARD.get(bounds, || bake(bounds)), Point::default());
    let arches = Arch::all(bounds);
    for index in 0..40 {
        let at =
            Point::new(i32::from(speckle(index, 1)) * bounds.w / 256, i32::from(speckle(index, 2)) * 2 / 3);
        if arches.iter().any(|arch| arch.distance(at.x, at.y) < -5) {
            let light =
                palette::WHITE.alpha((110 + wave(clock.wrapping_add(index as u32 * 47), 210, 100)) as u8);
            canvas.fill(Rect::around(at, 3, 1), light);
            canvas.fill(Rect::around(at, 1, 3), light);
        }
    }
    let hooks = match arches[..] {
        [left, _, right] => [left.apex(), right.apex()],
        _ => [Point::new(26, 0), Point::new(bounds.w - 27, 0)],
    };
    for (hook, phase) in hooks.into_iter().zip([0, 90]) {
        draw_lantern(canvas, hook, clock.wrapping_add(phase));
    }
}

/// Covers an area with the wall's pattern alone.
pub(super) fn draw_wall(canvas: &mut Canvas, area: Rect) {
    static WALL: LazyLock<Sprite> = LazyLock::new(|| Sprite::from_fn(2 * PERIOD, 2 * PERIOD, wall));
    canvas.tile(&WALL, area, Point::default());
}

fn draw_lantern(canvas: &mut Canvas, hook: Point, clock: u32) {
    let lantern = SHEET.get("lantern");
    let ring = hook + Point::new(wave(clock, 260, 2), 44);
    canvas.line(hook, ring, 1, palette::DARK_YELLOW.darker(90));
    let flame = ring + Point::new(0, lantern.height() / 2);
    canvas.glow(&HALO, HALO.centered_on(flame), (130 + wave(clock, 47, 10) + wave(clock, 113, 16)) as u8);
    canvas.sprite(lantern, lantern.centered_on(flame));
}

fn bake(bounds: Rect) -> Sprite {
    let arches = Arch::all(bounds);
    let sill = arches.first().map_or(bounds.h, |arch| arch.sill);
    let town = town(bounds, sill);
    Sprite::from_fn(bounds.w, bounds.h, |x, y| {
        let near = arches.iter().find(|arch| (x - arch.middle).abs() <= arch.half_width + STONE_WIDTH + 4);
        let color = match near.map(|arch| (arch, arch.distance(x, y))) {
            Some((_, ..0)) => return town.pixel(x, y),
            _ if y >= sill => ledge(x, y - sill),
            Some((arch, depth @ ..=STONE_WIDTH)) => stone(*arch, x, y, depth),
            Some((_, depth)) if depth <= STONE_WIDTH + 3 => wall(x, y).darker(120),
            _ => wall(x, y),
        };
        let (across, down) = ((2 * x - bounds.w) * 100 / bounds.w, (2 * y - bounds.h) * 100 / bounds.h);
        color.darker(((across * across + down * down) / 190) as u8)
    })
}

/// Stars and crosses, each glazed a little differently.
fn wall(x: i32, y: i32) -> Color {
    let (across, down) = (2 * (x % PERIOD) + 1 - PERIOD, 2 * (y % PERIOD) + 1 - PERIOD);
    let distance = star_distance(across, down);
    let star = || palette::DARK_AQUA.darker(110 + speckle(x / PERIOD, y / PERIOD) / 6);
    let cross =
        || palette::DARK_BLUE.darker(140 + speckle((x + PERIOD / 2) / PERIOD, (y + PERIOD / 2) / PERIOD) / 8);
    match distance - PERIOD {
        -1..=1 => palette::INK,
        -4..=-2 if across + down < 0 => star().lighter(30),
        -4..=-2 => star().darker(70),
        _ if distance < 7 => palette::DARK_YELLOW.darker(110),
        _ if (15..=17).contains(&distance) => star().darker(70),
        ..-4 => star(),
        2..=3 if across + down > 0 => cross().lighter(20),
        _ => cross(),
    }
}

/// The blocks round an arch, in two colours by turns.
fn stone(arch: Arch, x: i32, y: i32, depth: i32) -> Color {
    const BLOCK: i32 = 14;
    // Above the spring the joints point at the arch's middle; this ratio grows about as the angle does.
    let (across, rise) = ((x - arch.middle).abs(), arch.spring - y);
    let along = if rise > 0 { rise * arch.half_width * 3 / (2 * (rise + across)) } else { rise };
    let color =
        if along.div_euclid(BLOCK) % 2 == 0 { STONE } else { palette::DARK_ORANGE.mix(palette::DUSK, 130) };
    match depth {
        0 | STONE_WIDTH => palette::INK,
        _ if along.rem_euclid(BLOCK) == 0 => color.darker(130),
        1 => color.lighter(50),
        _ => color.darker(speckle(x, y) / 9),
    }
}

/// The sill, and the wall under it.
fn ledge(x: i32, below: i32) -> Color {
    match below {
        0 => STONE.lighter(70),
        1..=6 if x % 48 == 0 => STONE.darker(130),
        1..=6 => STONE.darker(speckle(x, below) / 9),
        7..=9 => palette::INK,
        _ => wall(x, below - 10).darker((130 - below * 5).max(20) as u8),
    }
}

/// The view: a sky that glows at the horizon, the moon, and two rows of roofs.
fn town(bounds: Rect, sill: i32) -> Sprite {
    let dusk = palette::DARK_PURPLE.mix(palette::DARK_PINK, 110);
    let sky = Sprite::from_fn(bounds.w, sill, |x, y| {
        let height = (y * 48 / sill + ((x + y) & 1)) / 2;
        let color = palette::NIGHT.darker(60).mix(dusk, (height * height * 255 / 576).min(255) as u8);
        let is_star = speckle(x, y) == 0 && speckle(y, x) < 130 && y < sill * 2 / 3;
        if is_star { color.lighter(60 + speckle(x + 1, y) / 2) } else { color }
    });
    Sprite::paint(bounds.w, sill, |canvas| {
        canvas.sprite(&sky, Point::default());
        let moon = if bounds.w > bounds.h {
            Point::new(bounds.w / 2 + 4, 122)
        } else {
            Point::new(bounds.w - 57, 190)
        };
        let halo = Sprite::halo(46, palette::LIGHT_BLUE);
        canvas.glow(&halo, halo.centered_on(moon), 60);
        canvas.sprite(SHEET.get("moon"), SHEET.get("moon").centered_on(moon));
        draw_roofs(canvas, sill - 46, palette::DUSK.mix(dusk, 70), 3);
        draw_roofs(canvas, sill - 14, palette::NIGHT, 8);
    })
}

fn draw_roofs(canvas: &mut Canvas, level: i32, color: Color, seed: i32) {
    let bounds = canvas.bounds();
    let mut x = -seed;
    while x < bounds.w {
        let chance = |salt| i32::from(speckle(x + salt, seed));
        let is_tower = chance(1) < 45;
        let (width, height) =
            if is_tower { (9, 44 + chance(2) / 10) } else { (20 + chance(2) / 12, chance(3) / 10) };
        let house = Rect::new(x, level - height, width, bounds.h);
        if is_tower || chance(4) < 110 {
            let dome = Rect::around(Point::new(house.center().x, house.y), width - 4, width - 2);
            canvas.rounded(dome, width, color);
            canvas.fill(Rect::new(dome.center().x, dome.y - 5, 1, 5), color);
        }
        canvas.fill(house, color);
        canvas.fill(Rect::new(x - 1, house.y + 2, width + 2, 2), color.lighter(12));
        for (column, row) in (0..width / 7).flat_map(|column| (0..3).map(move |row| (column, row))) {
            if chance(9 + column + 7 * row) < 70 {
                let window = Rect::new(x + 3 + 7 * column, house.y + 8 + 9 * row, 2, 4);
                canvas.fill(window, color.mix(palette::LIGHT_ORANGE, (60 + 20 * seed) as u8));
            }
        }
        x += width;
    }
}
