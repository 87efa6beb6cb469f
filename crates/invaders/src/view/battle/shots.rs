//! Drawing the players' shots. None is pink or orange, which are the colours of harm.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Rect};

use super::camera::Camera;
use crate::rules::Phase;
use crate::rules::battle::{Battle, FINE, Origin, Shot, Weapon};
use crate::view::art::fire::{self, Size};
use crate::view::art::sprites::SPRITES;

pub(super) fn draw(canvas: &mut Canvas, camera: Camera, battle: &Battle) {
    if battle.clock.phase != Phase::Play {
        return;
    }
    for shot in &battle.shots {
        draw_shot(canvas, camera.at(shot.at.pixels()), shot);
    }
}

fn draw_shot(canvas: &mut Canvas, center: Point, shot: &Shot) {
    let color = match shot.weapon {
        _ if shot.boost.is_charged => YELLOW,
        Weapon::Laser => BLUE,
        Weapon::Wide => GREEN,
        _ if shot.boost.origin == Origin::Shard => LIGHT_YELLOW,
        _ if shot.boost.pierces > 0 => LIGHT_BLUE,
        Weapon::Cannon | Weapon::Bomb => AQUA,
    };
    let is_upright = shot.step.y < 0 && shot.step.x.abs() <= FINE * 5 / 8;
    let is_plain = is_upright && !shot.boost.is_heavy && matches!(color, AQUA | GREEN);
    let sprite = match shot.weapon {
        _ if shot.boost.is_charged => return draw_charged(canvas, center, shot),
        Weapon::Laser if is_upright => return draw_laser(canvas, center),
        Weapon::Bomb => SPRITES.get("bomb"),
        Weapon::Cannon if is_plain => SPRITES.get("shot"),
        Weapon::Wide if is_plain => SPRITES.get("wide"),
        _ => return draw_streak(canvas, center, shot, color),
    };
    fire::glow(canvas, center, Size::Small, color.alpha(150));
    canvas.sprite(sprite, sprite.centered_on(center));
}

/// Where a shot was so many half ticks ago.
fn behind(center: Point, shot: &Shot, half_ticks: i32) -> Point {
    center - Point::new(shot.step.x * half_ticks / (2 * FINE), shot.step.y * half_ticks / (2 * FINE))
}

/// A shot as a line along its course, which suits any direction.
fn draw_streak(canvas: &mut Canvas, center: Point, shot: &Shot, color: Color) {
    let width = if shot.boost.is_heavy { 4 } else { 2 };
    let (head, tail) = (behind(center, shot, -1), behind(center, shot, 1));
    if shot.boost.origin != Origin::Shard {
        fire::glow(canvas, center, Size::Small, color.alpha(150));
        canvas.line(tail, behind(center, shot, if shot.boost.seeks { 4 } else { 2 }), 1, color.darker(70));
    }
    canvas.line(head, tail, width, color);
    canvas.line(head, center, width / 2, WHITE);
}

fn draw_laser(canvas: &mut Canvas, center: Point) {
    let (w, h) = Weapon::Laser.size();
    let beam = Rect::around(center, w, h);
    canvas.gradient(Rect { h: 3 * h, ..beam }, BLUE, BLUE.alpha(0));
    canvas.rounded(beam.inset(-2), 4, BLUE.alpha(110));
    canvas.rounded(beam.inset_by(1, 0), 2, LIGHT_BLUE);
    canvas.fill(beam.inset(2), WHITE);
}

fn draw_charged(canvas: &mut Canvas, center: Point, shot: &Shot) {
    fire::glow(canvas, center, Size::Medium, YELLOW.alpha(200));
    for (half_ticks, side, color) in
        [(5, 4, ORANGE.alpha(110)), (3, 7, ORANGE), (1, 11, YELLOW), (0, 8, WHITE)]
    {
        canvas.rounded(Rect::around(behind(center, shot, half_ticks), side, side), side, color);
    }
}
