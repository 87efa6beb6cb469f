//! Drawing the enemy's attacks: first the warning, then the harm. Whatever can hurt is pink or aflame.

use std::sync::OnceLock;

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Sprite, Style, wave};

use super::camera::Camera;
use crate::rules::battle::{
    Attack, BLAZE_SIZE, BREACH_Y, Battle, Burn, FINE, Flight, Missile, MissileKind, WIDTH, Warning, WindUp,
};
use crate::view::art::fire::{self, Size};
use crate::view::art::scenery;
use crate::view::art::shading::clouds;
use crate::view::art::sprites::SPRITES;

/// How near a formation comes to the line that it must not cross before that line is shown.
const BREACH_NOTICE: i32 = 90;
const FLAME_FRAMES: usize = 4;

/// Draws what announces an attack. It lies under the enemies.
pub(super) fn draw_warnings(canvas: &mut Canvas, camera: Camera, battle: &Battle, clock: u32) {
    for wind_up in &battle.wind_ups {
        let urgency = urgency(wind_up);
        for warning in wind_up.warnings() {
            match warning {
                Warning::Line { from, to } => {
                    draw_aim(canvas, camera.at(from), camera.at(to), wind_up.attack != Attack::Drop, urgency);
                }
                Warning::Lane(lane) => draw_lane(canvas, camera.area(lane), urgency, clock),
            }
        }
    }
    for landing in battle.missiles.iter().filter_map(Missile::landing) {
        draw_lane(canvas, camera.area(landing), u8::MAX, clock);
    }
    let posted =
        battle.enemies.iter().filter(|enemy| enemy.flight == Flight::AtPost && battle.boss.is_none());
    let nearness = posted.map(|enemy| enemy.rect().bottom() + BREACH_NOTICE - BREACH_Y).max().unwrap_or(0);
    for x in (2..WIDTH).step_by(10).filter(|_| nearness > 0) {
        let at = camera.at((x, BREACH_Y));
        canvas.fill(Rect::new(at.x, at.y, 6, 1), RED.alpha((70 + 2 * nearness).min(255) as u8));
    }
}

/// Draws gathering charges, missiles, beams and blazes. They lie over everything else.
pub(super) fn draw_harm(canvas: &mut Canvas, camera: Camera, battle: &Battle, clock: u32) {
    for wind_up in battle.wind_ups.iter().filter(|wind_up| wind_up.source.is_some()) {
        draw_charge(canvas, camera.at(wind_up.from.pixels()), wind_up);
    }
    for burn in &battle.burns {
        draw_burn(canvas, camera, burn, clock);
    }
    for missile in &battle.missiles {
        draw_missile(canvas, camera, missile);
    }
}

/// How near an attack is, from 0 to 255.
fn urgency(wind_up: &WindUp) -> u8 {
    (255 - 255 * wind_up.left.min(wind_up.total) / wind_up.total.max(1)) as u8
}

/// A dotted line of fire. One that is aimed ends in a sight.
pub(in crate::view) fn draw_aim(canvas: &mut Canvas, from: Point, to: Point, is_aimed: bool, urgency: u8) {
    let color = PINK.lighter(urgency / 3).alpha(if is_aimed { 110 } else { 50 } + urgency / 2);
    let dots = ((to.y - from.y).abs().max((to.x - from.x).abs()) / 7).max(1);
    for dot in 0..dots {
        let at = from.towards(to, (dot * 255 / dots) as u8);
        canvas.fill(Rect::around(at, 1 + i32::from(is_aimed), 2), color);
    }
    if is_aimed {
        let reach = 9 - i32::from(urgency) / 50;
        for side in [-reach, reach] {
            canvas.fill(Rect::around(to + Point::new(side, 0), 3, 1), color);
            canvas.fill(Rect::around(to + Point::new(0, side), 1, 3), color);
        }
    }
}

/// An area to keep out of: tinted and edged, with hazard stripes and a sign at its foot.
fn draw_lane(canvas: &mut Canvas, lane: Rect, urgency: u8, clock: u32) {
    static STRIPES: OnceLock<Sprite> = OnceLock::new();
    let stripes = STRIPES.get_or_init(|| {
        Sprite::from_fn(64, 8, |x, y| if (x + y) % 8 < 4 { PINK.alpha(210) } else { INK.alpha(170) })
    });
    canvas.fill(lane, PINK.alpha(16 + urgency / 8));
    canvas.outline(lane, PINK.alpha(90 + urgency / 2));
    let foot = Rect { y: lane.bottom() - 5, h: 5, ..lane };
    canvas.tile(stripes, foot, Point::new((clock / 2 % 8) as i32, 0));
    canvas.lettering("!", Rect { y: foot.y - 13, h: 12, ..foot }, Style::bold(WHITE).shadowed().centered());
}

/// Sparks that close in on a muzzle while it brightens.
fn draw_charge(canvas: &mut Canvas, muzzle: Point, wind_up: &WindUp) {
    let is_large = matches!(wind_up.attack, Attack::Beam | Attack::Sweep | Attack::Curtain | Attack::Summon);
    let (size, span) = if is_large { (Size::Medium, 26) } else { (Size::Small, 12) };
    let urgency = urgency(wind_up);
    fire::glow(canvas, muzzle, size, PINK.alpha(80 + urgency / 3 * 2));
    let (reach, side) = (span * i32::from(!urgency) / 255, 1 + i32::from(urgency) * span / 1000);
    for spark in 0..6 {
        let angle = spark * 16 + wind_up.left;
        let at = muzzle + Point::new(wave(angle + 24, 96, reach), wave(angle, 96, reach));
        canvas.fill(Rect::around(at, 2, 2), LIGHT_PINK);
    }
    canvas.rounded(Rect::around(muzzle, side, side), side / 2, WHITE);
}

fn draw_missile(canvas: &mut Canvas, camera: Camera, missile: &Missile) {
    static METEOR: OnceLock<Sprite> = OnceLock::new();
    let center = camera.at(missile.at.pixels());
    let behind = |ticks| center - Point::new(missile.step.x * ticks / FINE, missile.step.y * ticks / FINE);
    let (sprite, size, color) = match missile.kind {
        MissileKind::Bolt => (SPRITES.get("bolt"), Size::Small, PINK),
        MissileKind::Orb => (SPRITES.get("orb"), Size::Small, PINK),
        MissileKind::Shell => (SPRITES.get("shell"), Size::Small, ORANGE),
        MissileKind::Meteor => {
            let bake = || scenery::rock(13, 5, &[DARK_WOOD, DARK_RED, DARK_ORANGE, ORANGE, LIGHT_YELLOW]);
            for ticks in (6..12).step_by(2) {
                fire::glow(canvas, behind(ticks), Size::Small, RED);
            }
            (METEOR.get_or_init(bake), Size::Medium, ORANGE)
        }
    };
    if missile.kind != MissileKind::Bolt {
        fire::glow(canvas, behind(3), size, color.alpha(170));
    }
    fire::glow(canvas, center, size, color.alpha(220));
    canvas.sprite(sprite, sprite.centered_on(center));
}

fn draw_burn(canvas: &mut Canvas, camera: Camera, burn: &Burn, clock: u32) {
    let area = camera.area(burn.rect);
    let foot = Point::new(area.center().x, area.bottom() - 4);
    if burn.source.is_none() {
        let flames = blaze(clock as usize / 4);
        fire::glow(canvas, foot, Size::Large, ORANGE.alpha(90));
        let corner = Point::new(area.x, area.bottom() - flames.height());
        return canvas.sprite_faded(flames, corner, (120 + burn.left * 16).min(255) as u8);
    }
    let throb = wave(clock, 8, 1);
    for (inset, color) in
        [(-4, PINK.alpha(50)), (0, PINK.alpha(220)), (3 + throb, LIGHT_PINK), (5 + throb, WHITE)]
    {
        canvas.rounded(area.inset_by(inset, 0), 4, color);
    }
    for end in [Point::new(foot.x, area.y), foot] {
        fire::glow(canvas, end, Size::Medium, LIGHT_PINK);
    }
}

/// A frame of burning ground.
fn blaze(frame: usize) -> &'static Sprite {
    static BAKED: [OnceLock<Sprite>; FLAME_FRAMES] = [const { OnceLock::new() }; _];
    let (width, height, frame) = (BLAZE_SIZE.0, BLAZE_SIZE.1 + 10, frame % FLAME_FRAMES);
    BAKED[frame].get_or_init(|| {
        Sprite::from_fn(width, height, |x, y| {
            let (rise, flank) =
                (y as f32 / height as f32, (x.min(width - 1 - x) as f32 / 5.0 + 0.4).min(1.0));
            let tongue = clouds(x * 2, y + frame as i32 * 8, 8, 13);
            fire::flame((rise * 1.2 + tongue * 0.9 - 0.75) * flank * 0.8, x, y)
        })
    })
}
