//! The cabinet around the tube: its marquee, its painted bezel and its control deck.

use std::sync::OnceLock;

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Rect, Sprite, Style};
use engine::ui::Screen;

use super::tube::{Shape, Tube};
use crate::rules::Keys;
use crate::rules::arcade::{HEIGHT, Species, WIDTH};
use crate::view::art::shading::{clouds, globe, ramp};
use crate::view::art::sky;

const SIDE: i32 = 360;
const SCREEN: Rect = Rect::new((SIDE - WIDTH) / 2, 54, WIDTH, HEIGHT);
const MARQUEE: Rect = Rect::new(10, 4, SIDE - 20, 38);
const DECK: Rect = Rect::new(2, 322, SIDE - 4, 38);

/// Where the tube is in a cabinet that fills `field`.
pub(super) fn tube(field: Rect) -> Tube {
    Tube { origin: field.corner() + SCREEN.corner(), is_large: false }
}

/// The key that a press at a point of the deck holds: a side of the stick, or the button.
pub(super) fn key_at(field: Rect, at: Point) -> Option<Keys> {
    let deck = DECK.moved(field.x, field.y);
    let reach = Rect { y: deck.bottom() - Screen::FINGER, h: Screen::FINGER, ..deck };
    match at.x - deck.center().x {
        _ if !reach.contains(at) => None,
        -106..-56 => Some(Keys::steering(-1, false)),
        -56..-6 => Some(Keys::steering(1, false)),
        0..90 => Some(Keys::steering(0, true)),
        _ => None,
    }
}

/// Draws the cabinet, with its stick and button as the player holds them.
pub(super) fn draw(canvas: &mut Canvas, field: Rect, keys: Keys) {
    static BAKED: OnceLock<[Sprite; 2]> = OnceLock::new();
    let [cabinet, knob] = BAKED.get_or_init(|| {
        [bake(), globe(7, |x, y, light| ramp(&[DARK_RED, RED, RED, LIGHT_RED], light, x, y))]
    });
    canvas.sprite(cabinet, field.corner());
    let deck = DECK.moved(field.x, field.y).center();
    let (socket, lean) = (deck + Point::new(-56, 7), 7 * (i32::from(keys.right) - i32::from(keys.left)));
    let top = socket + Point::new(lean, lean.abs() / 3 - 14);
    canvas.line(socket, top, 3, MIST);
    canvas.sprite(knob, knob.centered_on(top));
    let button = Rect::around(deck + Point::new(56, 2), 24, 12);
    canvas.rounded(button.moved(0, 3), 6, DARK_RED);
    let cap = button.moved(0, if keys.fire { 2 } else { -1 });
    canvas.rounded(cap, 6, if keys.fire { LIGHT_RED } else { RED });
    canvas.fill(Rect::new(cap.x + 6, cap.y + 2, 8, 1), LIGHT_RED.lighter(90));
}

/// A shape of the tube as paint: enlarged, in one colour, with a shadow.
pub(super) fn paint(canvas: &mut Canvas, shape: Shape, center: Point, scale: i32, color: Color) {
    let tint = |grey: Color| color.darker(255 - grey.channels()[1]).alpha(grey.channels()[3]);
    let sprite = shape.sprite(false).recolored(tint).scaled(scale);
    canvas.silhouette(&sprite, sprite.centered_on(center) + Point::new(1, scale.min(2)), INK);
    canvas.sprite(&sprite, sprite.centered_on(center));
}

fn bake() -> Sprite {
    let dusk = [NIGHT, DARK_BLUE.darker(90), DARK_BLUE, DARK_PURPLE, DARK_PINK, DARK_ORANGE, ORANGE];
    let painted = Sprite::from_fn(SIDE, SIDE, |x, y| {
        if SCREEN.contains(Point::new(x, y)) {
            return INK;
        }
        let ridge = y - 296 + (clouds(x, 0, 30, 9) * 40.0) as i32;
        if ridge >= 0 {
            return ramp(
                &[INK, DARK_WOOD, WOOD],
                0.9 - ridge as f32 / 24.0 + clouds(x, y * 2, 16, 3) * 0.4,
                x,
                y,
            );
        }
        ramp(&dusk, (y as f32 / 290.0).powi(3) + clouds(x, y * 3, 70, 4) * 0.2, x, y)
    });
    Sprite::paint(SIDE, SIDE, |canvas| {
        canvas.sprite(&painted, Point::default());
        sky::draw_stars(canvas, Rect::new(0, 0, SIDE, 200), 120, 0);
        paint_sides(canvas);
        for (reach, color) in [(8, INK), (7, STEEL), (6, SLATE), (4, DUSK), (2, INK)] {
            canvas.rounded(SCREEN.inset(-reach), reach + 3, color);
        }
        for x in [0, SIDE - 5] {
            canvas.fill(Rect::new(x, 0, 5, SIDE), INK);
            canvas.fill(Rect::new(x + 1, 0, 3, SIDE), STEEL);
            canvas.fill(Rect::new(x + 1, 0, 1, SIDE), CLOUD);
        }
        paint_marquee(canvas);
        paint_deck(canvas);
    })
}

/// What each target is worth, with the colour that it is painted in.
pub(super) fn worths() -> [(Shape, String, Color); 4] {
    let worth = |species: Species, color| (Shape::Alien(species), species.points().to_string(), color);
    [
        (Shape::Saucer, "?".into(), LIGHT_RED),
        worth(Species::Small, LIGHT_PINK),
        worth(Species::Medium, LIGHT_AQUA),
        worth(Species::Large, YELLOW),
    ]
}

/// The table of points on the left, and an invader that looms over a cannon on the right.
fn paint_sides(canvas: &mut Canvas) {
    for ((shape, points, color), y) in worths().into_iter().zip((72..).step_by(46)) {
        paint(canvas, shape, Point::new(32, y), 2, color);
        canvas.lettering(&points, Rect::new(6, y + 13, 52, 8), Style::title(WHITE, 1).shadowed().centered());
    }
    let x = SIDE - 33;
    canvas.sprite(&sky::moon(16, &[DARK_BLUE, STEEL, MIST, LIGHT_YELLOW]), Point::new(x - 10, 54));
    canvas.glow(&Sprite::halo(40, PINK), Point::new(x - 40, 92), 150);
    paint(canvas, Shape::Alien(Species::Large), Point::new(x, 132), 4, YELLOW);
    paint(canvas, Shape::Alien(Species::Small), Point::new(x - 12, 92), 2, LIGHT_PINK);
    for (width, color) in [(6, AQUA.alpha(90)), (2, WHITE)] {
        canvas.gradient(Rect::new(x - width / 2, 160, width, 110), color, color.alpha(30));
    }
    paint(canvas, Shape::Cannon, Point::new(x, 282), 3, LIGHT_GREEN);
}

pub(super) fn paint_marquee(canvas: &mut Canvas) {
    canvas.rounded(MARQUEE, 4, INK);
    canvas.rounded(MARQUEE.inset(1), 3, YELLOW);
    canvas.gradient(MARQUEE.inset(3), DARK_BLUE.darker(120), DARK_PURPLE);
    let letters = Style::title(LIGHT_YELLOW, 2).fading_to(ORANGE).shadowed().centered();
    canvas.lettering("Space Invaders", MARQUEE.moved(0, -1), letters);
    for x in [MARQUEE.x + 30, MARQUEE.right() - 30] {
        paint(canvas, Shape::Alien(Species::Medium), Point::new(x, MARQUEE.center().y), 2, LIGHT_AQUA);
    }
}

fn paint_deck(canvas: &mut Canvas) {
    canvas.rounded(DECK, 4, INK);
    canvas.gradient(DECK.inset(2), SLATE, NIGHT);
    canvas.fill(Rect { h: 1, ..DECK.inset(2) }, MIST);
    for (color, y) in [RED, ORANGE, YELLOW].into_iter().zip((DECK.y + 14..).step_by(4)) {
        for x in [DECK.x + 2, DECK.right() - 72] {
            canvas.fill(Rect::new(x, y, 70, 3), color);
        }
    }
    let (middle, print) = (DECK.center(), Style::title(CLOUD, 1).centered());
    canvas.rounded(Rect::around(middle + Point::new(-56, 7), 22, 9), 4, INK);
    canvas.rounded(Rect::around(middle + Point::new(56, 5), 30, 16), 8, INK);
    for (sign, x) in [("◀", -80), ("▶", -32), ("Fire", 20)] {
        canvas.lettering(sign, Rect::around(middle + Point::new(x, 5), 40, 8), print);
    }
}
