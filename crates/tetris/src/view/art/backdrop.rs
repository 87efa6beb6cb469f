//! The backdrop: a winter sky over a town of onion domes, with falling snow.

use engine::gfx::{Baked, Canvas, Color, Point, Rect, Sprite, palette, wave};
use engine::{Context, Rng};

use crate::view::GAME;

const FLAKES: u32 = 46;
const SNOW_DEPTH: i32 = 26;
/// A dome's half-width in percent, from its tip to its neck.
const ONION: [i32; 17] = [0, 3, 6, 10, 16, 26, 40, 56, 72, 86, 95, 100, 100, 96, 88, 76, 62];
const STRIPES: [[Color; 2]; 5] = [
    [palette::YELLOW, palette::ORANGE],
    [palette::BLUE, palette::CLOUD],
    [palette::GREEN, palette::YELLOW],
    [palette::RED, palette::CLOUD],
    [palette::AQUA, palette::PURPLE],
];
/// The towers of a church, the hindmost first: how far from its middle, how high, and the dome's radius.
const TOWERS: [(i32, i32, i32); 5] = [(0, 104, 17), (-30, 70, 13), (32, 76, 13), (-54, 40, 11), (56, 44, 11)];

/// The time of day.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::view) enum Sky {
    /// With northern lights.
    Night,
    Dawn,
    Crimson,
}

impl Sky {
    /// The kind of look that it is.
    pub const KIND: &str = "Sky";

    pub const fn name(self) -> &'static str {
        ["Night", "Dawn", "Crimson"][self as usize]
    }

    fn of(context: &Context) -> Self {
        let name = context.look(GAME, Self::KIND);
        [Self::Dawn, Self::Crimson].into_iter().find(|sky| sky.name() == name).unwrap_or(Self::Night)
    }

    /// From the top of the sky to the horizon.
    fn colors(self) -> [Color; 3] {
        match self {
            Self::Night => [palette::INK, palette::DARK_BLUE.darker(110), palette::DARK_PINK],
            Self::Dawn => {
                [palette::DARK_BLUE.darker(90), palette::DARK_PINK.lighter(20), palette::LIGHT_ORANGE]
            }
            Self::Crimson => [palette::INK, palette::DARK_RED.darker(40), palette::ORANGE],
        }
    }

    /// Paints a small picture of it, for the trophy room.
    pub fn draw_sample(self, canvas: &mut Canvas, area: Rect) {
        let [top, middle, horizon] = self.colors();
        canvas.gradient(area.row(0, 2, 0).inset_by(0, -1), top, middle);
        canvas.gradient(area.row(1, 2, 0), middle, middle.mix(horizon, 170));
        canvas.clipped(area, |canvas| {
            for (index, (offset, height, radius)) in
                [(-20, 2, 7), (20, 4, 7), (0, 10, 10)].into_iter().enumerate()
            {
                draw_tower(
                    canvas,
                    Point::new(area.center().x + offset, area.bottom()),
                    height,
                    radius,
                    STRIPES[index],
                );
            }
        });
    }
}

/// Paints the whole canvas.
pub(in crate::view) fn draw_backdrop(canvas: &mut Canvas, context: &Context) {
    static BAKED: [Baked; 3] = [const { Baked::new() }; 3];
    let (bounds, sky) = (canvas.bounds(), Sky::of(context));
    canvas.sprite(&BAKED[sky as usize].get(bounds, || bake(bounds, sky)), Point::default());
    let mut rng = Rng::new(3);
    for flake in 0..FLAKES {
        let (size, clock) = (1 + (flake % 4 == 0) as i32, context.clock() % (1 << 20));
        let fallen = clock as i32 * (8 * size + (flake % 5) as i32) / 48;
        let x = rng.between(0, bounds.w) + wave(clock + flake * 41, 200 + flake * 3, 7);
        let y = (rng.between(0, bounds.h) + fallen) % bounds.h;
        canvas.fill(Rect::new(x, y, size, size), palette::CLOUD.alpha(70 + 50 * size as u8));
    }
}

/// Paints a small area with the left church and the sky over it.
pub(in crate::view) fn draw_corner(canvas: &mut Canvas, area: Rect) {
    static BAKED: Baked = Baked::new();
    const WHOLE: Rect = Rect::new(0, 0, 640, 360);
    let night = BAKED.get(WHOLE, || bake(WHOLE, Sky::Night));
    canvas.clipped(area, |canvas| canvas.sprite(&night, Point::new(area.x, area.bottom() - night.height())));
}

fn bake(bounds: Rect, sky: Sky) -> Sprite {
    let ground = bounds.h - SNOW_DEPTH;
    Sprite::paint(bounds.w, bounds.h, |canvas| {
        let mut rng = Rng::new(11);
        draw_sky(canvas, sky, ground, &mut rng);
        draw_houses(canvas, ground, 74, palette::DUSK.mix(palette::DARK_PURPLE, 70), &mut rng);
        draw_houses(canvas, ground, 40, palette::NIGHT.mix(palette::DUSK, 130), &mut rng);
        for (church, x) in [66, bounds.w - 68].into_iter().enumerate() {
            for (index, (offset, height, radius)) in TOWERS.into_iter().enumerate() {
                let foot = Point::new(x + offset * (1 - 2 * church as i32), ground + 6);
                draw_tower(canvas, foot, height, radius, STRIPES[(index + 3 * church) % STRIPES.len()]);
            }
        }
        for (depth, period, color) in
            [(0, 230, palette::SLATE), (11, 170, palette::SLATE.mix(palette::STEEL, 110))]
        {
            for x in 0..bounds.w {
                let top = ground + depth + wave(x as u32 + 60, period, 3) + wave(x as u32, 71, 1);
                canvas.gradient(Rect::new(x, top, 1, bounds.h - top), color, palette::DUSK);
                canvas.fill(Rect::new(x, top, 1, 1), color.lighter(60));
            }
        }
    })
}

fn draw_sky(canvas: &mut Canvas, sky: Sky, ground: i32, rng: &mut Rng) {
    let (bounds, [top, middle, horizon]) = (canvas.bounds(), sky.colors());
    // Two rows in a chequer between each pair of bands give the gradient its grain.
    let bands = Sprite::from_fn(2, bounds.h, |x, y| {
        let depth = ((y * 255 / ground + (x + y) % 2 * 5) / 12 * 12).min(255);
        top.mix(middle, depth as u8).mix(horizon, ((depth - 140).max(0) * 5 / 4) as u8)
    });
    canvas.tile(&bands, bounds, Point::default());
    for star in 0..130 {
        let at = Point::new(rng.between(0, bounds.w), rng.between(0, ground - 90));
        let (light, reach) =
            (palette::CLOUD.alpha(rng.between(40, 170) as u8), if star % 14 == 0 { 3 } else { 1 });
        canvas.fill(Rect::around(at, reach, 1), light);
        canvas.fill(Rect::around(at, 1, reach), light);
    }
    if sky != Sky::Night {
        let (sun, halo) = (Point::new(bounds.w / 2 + 40, ground - 64), Sprite::halo(130, horizon));
        canvas.glow(&halo, halo.centered_on(sun), 130);
        return canvas.rounded(Rect::around(sun, 64, 64), 32, horizon.lighter(120));
    }
    for (level, shift, color) in
        [(ground * 3 / 10, 0, palette::GREEN.mix(palette::AQUA, 130)), (ground * 9 / 20, 170, palette::BLUE)]
    {
        for x in (0..bounds.w).step_by(2) {
            let along = x as u32 + shift;
            let foot = level + wave(along, 390, 24) + wave(along, 130, 7);
            let height = 56 + wave(along, 90, 12) + rng.between(0, 14);
            let light = color.alpha((46 + wave(along, 210, 20) + rng.between(0, 9)) as u8);
            canvas.gradient(Rect::new(x, foot - height, 2, height), Color::CLEAR, light);
            canvas.gradient(Rect::new(x, foot, 2, 7), light, Color::CLEAR);
        }
    }
    let moon = Point::new(bounds.w - 28, 84);
    let halo = Sprite::halo(52, palette::LIGHT_BLUE);
    canvas.glow(&halo, halo.centered_on(moon), 80);
    canvas.rounded(Rect::around(moon, 28, 28), 14, palette::MIST);
    canvas.rounded(Rect::around(moon + Point::new(-1, -1), 24, 24), 12, palette::CLOUD);
    for (x, y, size) in [(-5, -4, 6), (4, 3, 7), (-4, 6, 4), (5, -7, 3)] {
        canvas.rounded(Rect::around(moon + Point::new(x, y), size, size), size / 2, palette::MIST);
    }
}

fn draw_houses(canvas: &mut Canvas, ground: i32, tallest: i32, color: Color, rng: &mut Rng) {
    let mut x = -8;
    while x < canvas.bounds().w {
        let (w, h) = (rng.between(9, 17) * 2, rng.between(tallest / 3, tallest));
        let house = Rect::new(x, ground - h, w, h + 8);
        canvas.fill(house, color);
        let pitch = rng.between(1, 3);
        for step in 0..=w / 2 {
            let training = Rect::new(x + step - 1, house.y - step * pitch / 2, w - 2 * step + 2, 2);
            canvas.fill(training, color.mix(palette::MIST, 60));
            canvas.fill(training.inset_by(2, 0), color);
        }
        for y in (house.y + 5..ground - 4).step_by(8) {
            for x in (x + 4..house.right() - 4).step_by(6).filter(|_| rng.below(4) == 0) {
                canvas.fill(Rect::new(x, y, 2, 3), palette::LIGHT_ORANGE.alpha(150));
            }
        }
        x += w + rng.between(0, 5);
    }
}

fn draw_tower(canvas: &mut Canvas, foot: Point, height: i32, radius: i32, stripes: [Color; 2]) {
    let brick = palette::DARK_RED.mix(palette::DUSK, 90);
    let mut storey = Rect::new(foot.x - radius * 3 / 5, foot.y - height, radius * 3 / 5 * 2, 24);
    let neck = Point::new(foot.x, storey.y);
    while storey.y < foot.y {
        canvas.fill(storey, brick);
        canvas.fill({ storey }.cut_left(3), brick.darker(80));
        canvas.fill({ storey }.cut_right(2), brick.lighter(26));
        canvas.fill(Rect { h: 2, ..storey.inset_by(-1, 0) }, palette::STEEL);
        canvas.fill(Rect { y: storey.y + 2, h: 1, ..storey }, brick.darker(130));
        let windows = (storey.w / 9).max(1) as usize;
        for index in 0..windows {
            let window = storey.inset_by(2, 0).column(index, windows, 0).centered(3, 8);
            canvas.rounded(window.inset(-1), 2, brick.darker(150));
            canvas.gradient(window, palette::LIGHT_ORANGE.darker(40), palette::DARK_ORANGE);
        }
        storey = storey.inset_by(-2, 0).moved(0, storey.h);
    }
    let rows = radius * 5 / 2;
    let dome = Sprite::from_fn(2 * radius, rows, |x, y| {
        let along = y * (ONION.len() as i32 - 1) * 16 / rows;
        let [above, below] = [0, 1].map(|next| ONION[(along / 16 + next) as usize]);
        let half = ((above * 16 + (below - above) * (along % 16)) * radius / 800).max(1);
        let across = (2 * (x - radius) + 1) * 100 / half;
        let paint = stripes[((across + 400 + y * 9).max(0) / 42 % 2) as usize];
        if across.abs() > 100 {
            Color::CLEAR
        } else {
            paint.darker((70 + (across - 35).abs() * 9 / 10) as u8)
        }
    });
    canvas.sprite(&dome, neck - Point::new(radius, rows));
    let tip = neck - Point::new(0, rows + 3);
    canvas.fill(Rect::around(tip, 2, 8), palette::DARK_YELLOW);
    canvas.rounded(Rect::around(tip, 4, 4), 2, palette::YELLOW.darker(50));
}
