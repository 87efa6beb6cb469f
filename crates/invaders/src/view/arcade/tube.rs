//! The cabinet's picture tube: white phosphor behind bands of coloured film, over a painted moon.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use engine::asset;
use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Rect, Sheet, Sprite};

use crate::rules::arcade::{self, Arcade, BombKind, GROUND_Y, HEIGHT, Species, WIDTH};
use crate::rules::{self, Phase};
use crate::view::art::shading::{clouds, ramp};
use crate::view::art::sky;

static SHEET: Sheet = Sheet::new(asset!("invaders/cabinet.ron"));

/// The row at which each band of film ends, and its colour.
const BANDS: [(i32, Color); 6] = [
    (arcade::CEILING_Y, WHITE),
    (60, RED.lighter(40)),
    (92, PINK.lighter(60)),
    (124, AQUA.lighter(40)),
    (184, YELLOW.lighter(50)),
    (HEIGHT, GREEN.lighter(30)),
];

/// The things on the tube that have two poses.
const POSES: [[&str; 2]; 10] = [
    ["large-0", "large-1"],
    ["medium-0", "medium-1"],
    ["small-0", "small-1"],
    ["aimed-0", "aimed-1"],
    ["dart-0", "dart-1"],
    ["zigzag-0", "zigzag-1"],
    ["saucer-0", "saucer-1"],
    ["wreck-0", "wreck-1"],
    ["cannon", "cannon"],
    ["pop", "pop"],
];

/// Something that the beam can draw.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Alien(Species),
    Bomb(BombKind),
    Saucer,
    Wreck,
    Cannon,
    Pop,
}

impl Shape {
    /// Its sprite in greys, at the size that the rules give it.
    pub fn sprite(self, pose: bool) -> &'static Sprite {
        SHEET.get(self.name(pose))
    }

    fn name(self, pose: bool) -> &'static str {
        let index = match self {
            Self::Alien(species) => species as usize,
            Self::Bomb(kind) => 3 + kind as usize,
            Self::Saucer => 6,
            Self::Wreck => 7,
            Self::Cannon => 8,
            Self::Pop => 9,
        };
        POSES[index][usize::from(pose)]
    }

    /// Its brightness as opacity, with bloom all round: a pixel of it, or three if it is large.
    fn phosphor(self, pose: bool, is_large: bool) -> &'static Sprite {
        static BAKED: OnceLock<BTreeMap<&str, [Sprite; 2]>> = OnceLock::new();
        let bake = |name| {
            let sprite = SHEET.get(name);
            [with_bloom(sprite, 1), enlarged(&with_bloom(sprite, 2))]
        };
        let baked =
            BAKED.get_or_init(|| POSES.as_flattened().iter().map(|&name| (name, bake(name))).collect());
        &baked[self.name(pose)][usize::from(is_large)]
    }
}

fn with_bloom(sprite: &Sprite, border: i32) -> Sprite {
    let green = |x, y| i32::from(sprite.pixel(x - border, y - border).channels()[1]);
    Sprite::from_fn(sprite.width() + 2 * border, sprite.height() + 2 * border, |x, y| {
        let bloom = (green(x - 1, y) + green(x + 1, y) + green(x, y - 1) + green(x, y + 1)) / 9;
        WHITE.alpha(if green(x, y) > 0 { 85 + green(x, y) * 2 / 3 } else { bloom.min(40) } as u8)
    })
}

/// Half as large again. Each two pixels get their blend between them, so that all stay equally wide.
fn enlarged(sprite: &Sprite) -> Sprite {
    let sources = |along: i32| (along * 2 / 3, (along * 2 + 1) / 3);
    Sprite::from_fn((sprite.width() * 3 + 1) / 2, (sprite.height() * 3 + 1) / 2, |x, y| {
        let ((left, right), (top, bottom)) = (sources(x), sources(y));
        let across = |y| sprite.pixel(left, y).mix(sprite.pixel(right, y), 128);
        across(top).mix(across(bottom), 128)
    })
}

/// The colour of the film over a row.
pub(super) fn band(y: i32) -> Color {
    BANDS.iter().find(|band| y < band.0).map_or(GREEN, |band| band.1)
}

/// The tube's place on the canvas.
#[derive(Clone, Copy)]
pub(super) struct Tube {
    pub origin: Point,
    /// Whether it is half as large again, to fill an upright screen.
    pub is_large: bool,
}

impl Tube {
    /// The halves of a canvas pixel in one of the field's.
    pub const fn half_pixels(self) -> i32 {
        if self.is_large { 3 } else { 2 }
    }

    pub fn area(self) -> Rect {
        self.place(rules::Rect::new(0, 0, WIDTH, HEIGHT))
    }

    /// How far a pixel of the field is from the tube's corner.
    pub fn offset(self, x: i32, y: i32) -> Point {
        Point::new((x * self.half_pixels()).div_euclid(2), (y * self.half_pixels()).div_euclid(2))
    }

    pub fn place(self, rect: rules::Rect) -> Rect {
        let (corner, end) = (self.offset(rect.x, rect.y), self.offset(rect.right(), rect.bottom()));
        Rect::new(self.origin.x + corner.x, self.origin.y + corner.y, end.x - corner.x, end.y - corner.y)
    }

    /// Draws a shape from its top left corner, in the colours of the bands that it lies behind.
    pub fn shape(self, canvas: &mut Canvas, shape: Shape, pose: bool, (x, y): (i32, i32)) {
        let sprite = shape.phosphor(pose, self.is_large);
        let bloom = if self.is_large { 3 } else { 1 };
        let corner = self.origin + self.offset(x, y) - Point::new(bloom, bloom);
        let mut top = 0;
        for (bottom, color) in BANDS {
            if y <= bottom && y + sprite.height() > top {
                canvas.clipped(self.place(rules::Rect::new(0, top, WIDTH, bottom - top)), |canvas| {
                    canvas.silhouette(sprite, corner, color);
                });
            }
            top = bottom;
        }
    }

    /// Draws the pixels whose bits are set, row by row from the top left corner.
    pub fn bits(self, canvas: &mut Canvas, rows: &[u32], (left, top): (i32, i32)) {
        for (mut row, y) in rows.iter().copied().zip(top..) {
            let color = band(y).darker(((y - top) * 6) as u8);
            while row != 0 {
                let start = row.trailing_zeros();
                let run = rules::Rect::new(left + start as i32, y, (row >> start).trailing_ones() as i32, 1);
                canvas.fill(self.place(run), color);
                row &= row.wrapping_add(1 << start);
            }
        }
    }

    /// Draws the painted scene and all that the rules hold.
    pub fn draw(self, canvas: &mut Canvas, game: &Arcade, is_still: bool) {
        self.draw_scenery(canvas);
        let corner = |rect: rules::Rect| (rect.x, rect.y);
        for shield in &game.shields {
            self.bits(canvas, &shield.rows, corner(shield.rect()));
        }
        // A new rack is switched on one alien at a time, in the order in which it moves.
        let shown = if game.clock.phase == Phase::Announce { game.clock.ticks as usize } else { usize::MAX };
        for alien in game.rack.aliens.iter().take(shown) {
            self.shape(canvas, Shape::Alien(alien.species()), alien.pose, corner(alien.rect()));
        }
        for bomb in &game.bombs {
            self.shape(canvas, Shape::Bomb(bomb.kind), bomb.steps % 2 == 1, corner(bomb.rect));
        }
        if let Some(saucer) = game.saucer {
            self.shape(canvas, Shape::Saucer, saucer.age / 6 % 2 == 1, corner(saucer.rect));
        }
        if let Some(shot) = game.shot {
            let streak = Rect { w: self.half_pixels() - 1, ..self.place(shot) };
            canvas.fill(streak.inset(-1), band(shot.y).alpha(70));
            canvas.fill(streak, WHITE);
        }
        let is_wrecked = matches!(game.clock.phase, Phase::Dying | Phase::GameOver);
        let (cannon, pose) =
            (if is_wrecked { Shape::Wreck } else { Shape::Cannon }, game.clock.ticks / 6 % 2);
        self.shape(canvas, cannon, pose == 1 && !is_still, corner(game.cannon_rect()));
        canvas.fill(self.place(rules::Rect::new(0, GROUND_Y, WIDTH, 1)), band(GROUND_Y));
        for spare in 0..i32::from(game.lives) - i32::from(!is_wrecked) {
            self.shape(canvas, Shape::Cannon, false, (10 + 17 * spare, GROUND_Y + 4));
        }
    }

    /// Draws the moonscape that a half-silvered mirror put behind the picture.
    pub fn draw_scenery(self, canvas: &mut Canvas) {
        static SMALL: OnceLock<Sprite> = OnceLock::new();
        static LARGE: OnceLock<Sprite> = OnceLock::new();
        let small = SMALL.get_or_init(bake_scenery);
        canvas.sprite(if self.is_large { LARGE.get_or_init(|| enlarged(small)) } else { small }, self.origin);
    }
}

fn bake_scenery() -> Sprite {
    let night = [INK, INK.mix(NIGHT, 120), NIGHT, NIGHT.mix(DARK_BLUE, 50)];
    let dust = [INK, INK.mix(NIGHT, 150), NIGHT, NIGHT.mix(DUSK, 150), DUSK];
    let horizon: Vec<_> = (0..WIDTH).map(|x| 196 - (clouds(x, 0, 56, 6) * 44.0) as i32).collect();
    let ground = Sprite::from_fn(WIDTH, HEIGHT, |x, y| {
        let relief = |x| clouds(x, y * 3, 36, 7);
        match y - horizon[x as usize] {
            ..0 => Color::CLEAR,
            depth => ramp(&dust, 0.75 - depth as f32 / 90.0 + (relief(x) - relief(x + 3)) * 4.0, x, y),
        }
    });
    Sprite::paint(WIDTH, HEIGHT, |canvas| {
        let glow = Sprite::from_fn(4, HEIGHT, |x, y| ramp(&night, (y as f32 / 190.0).powi(2), x, y));
        canvas.tile(&glow, canvas.bounds(), Point::default());
        sky::draw_stars(canvas, Rect::new(0, 0, WIDTH, 170), 30, 0);
        canvas.fill(canvas.bounds(), INK.alpha(90));
        canvas.sprite(&sky::moon(30, &[INK, NIGHT, NIGHT.mix(DARK_BLUE, 60), DUSK]), Point::new(146, 128));
        canvas.sprite(&ground, Point::default());
        let mut top = 0;
        for (bottom, color) in BANDS {
            canvas.fill(Rect::new(0, top, WIDTH, bottom - top), color.alpha(if top == 0 { 0 } else { 9 }));
            top = bottom;
        }
        for y in (0..HEIGHT).step_by(2) {
            canvas.fill(Rect::new(0, y, WIDTH, 1), INK.alpha(50));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_as_large_as_the_rules_say() {
        let aliens = [Species::Large, Species::Medium, Species::Small].map(|s| (Shape::Alien(s), s.size()));
        let bombs =
            [BombKind::Aimed, BombKind::Dart, BombKind::Zigzag].map(|k| (Shape::Bomb(k), arcade::BOMB_SIZE));
        let others = [(Shape::Saucer, arcade::SAUCER_SIZE), (Shape::Cannon, arcade::CANNON_SIZE)];
        for (shape, size) in aliens.into_iter().chain(bombs).chain(others) {
            for sprite in [shape.sprite(false), shape.sprite(true)] {
                assert_eq!((sprite.width(), sprite.height()), size, "{}", shape.name(false));
            }
        }
    }
}
