//! Drawing the enemy: formations, shields, and the bosses with their wings, limbs and wrecks.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Sprite, wave};

use super::camera::Camera;
use crate::rules::battle::{
    BOSS_FALL_TICKS, Battle, BossKind, Colour, Enemy, FINE, Flight, Kind, LASTING_GUARD,
};
use crate::view::art::fire::{self, BLAST_FRAMES, Size};
use crate::view::art::shading::hash;
use crate::view::art::sprites::{self, BOSSES};

/// A shield flickers for this long before it drops.
const FLICKER_TICKS: u8 = 24;
/// The last part of a boss's fall, in which its wreck is gone and one large explosion burns out.
const AFTERMATH_TICKS: u32 = 40;

/// Draws every enemy. `clock` stands still under reduced motion.
pub(super) fn draw(canvas: &mut Canvas, camera: Camera, battle: &Battle, clock: u32) {
    if let Some(core) = battle.enemies.first().filter(|core| core.kind.is_boss_core()) {
        draw_frame(canvas, camera, core, &battle.enemies, clock);
    }
    // The core comes first in the list, and belongs on top.
    for enemy in battle.enemies.iter().rev() {
        draw_enemy(canvas, camera, enemy, battle, clock);
    }
    if let Some(wreck) = &battle.wreck {
        draw_wreck(canvas, camera, wreck, battle.lull, clock);
    }
}

fn draw_enemy(canvas: &mut Canvas, camera: Camera, enemy: &Enemy, battle: &Battle, clock: u32) {
    let center = camera.at(enemy.at.pixels());
    let beat = if enemy.flight == Flight::AtPost { 22 } else { 7 };
    let pose = (clock / beat).wrapping_add(enemy.post.column.into()) % 2 == 1;
    let sprite = sprites::enemy(enemy.kind, enemy.colour, pose);
    let (corner, [_, color, _]) = (sprite.centered_on(center), sprites::shades(enemy.colour));
    if enemy.flight == Flight::Diving {
        for (back, strength) in [(6, 40), (3, 90)] {
            let trail = Point::new(enemy.step.x * back / FINE, enemy.step.y * back / FINE);
            canvas.silhouette(sprite, corner - trail, color.alpha(strength));
        }
    }
    if enemy.kind == Kind::Courier {
        fire::glow(canvas, center, Size::Medium, color.alpha(170));
    }
    canvas.sprite(sprite, corner);
    if enemy.kind.is_boss_core() {
        draw_gaze(canvas, center, enemy, battle);
    }
    draw_damage(canvas, center, enemy, battle.full_health(enemy.kind), clock);
    if enemy.embers > 0 {
        draw_flames(canvas, center, clock.wrapping_add(enemy.id.into()));
    }
    if let Some(wind_up) = battle.wind_ups.iter().find(|wind_up| wind_up.source == Some(enemy.id)) {
        let most = if enemy.kind.is_boss_core() { 60 } else { 150 };
        canvas.silhouette(
            sprite,
            corner,
            WHITE.alpha((most - most * wind_up.left / wind_up.total.max(1)) as u8),
        );
    }
    if enemy.flash > 0 {
        let strength = if enemy.kind.is_boss_core() { 20 } else { 40 };
        canvas.silhouette(sprite, corner, WHITE.alpha(enemy.flash.saturating_mul(strength)));
    }
    draw_guard(canvas, center, enemy, clock);
}

/// The pupil of a boss that watches the first ship. It reddens from phase to phase.
fn draw_gaze(canvas: &mut Canvas, center: Point, core: &Enemy, battle: &Battle) {
    let glance = battle.ships.first().map_or(0, |ship| (ship.x - core.at.pixels().0) / 20);
    let phase = battle.boss.map_or(0, |boss| usize::from(boss.phase));
    draw_eye(canvas, center, core.kind, glance, phase);
}

fn draw_eye(canvas: &mut Canvas, center: Point, kind: Kind, glance: i32, phase: usize) {
    let (eye, side) = match kind {
        Kind::Warden => (center + Point::new(glance.clamp(-3, 3), 1), 8),
        Kind::Queen => (center + Point::new(glance.clamp(-6, 6), 3), 14),
        _ => return,
    };
    let iris = [GREEN, ORANGE, RED][phase.min(2)];
    canvas.rounded(Rect::around(eye, side, side), side / 2, iris.darker(130));
    canvas.rounded(Rect::around(eye, side - 2, side - 2), side / 2, iris);
    canvas.rounded(Rect::around(eye, side / 4 * 2 - 2, side - 4), 2, INK);
    canvas.fill(Rect::new(eye.x - side / 3, eye.y - side / 3, 2, 2), WHITE);
}

/// Cracks for lost health, and flames on a boss's part that has lost half.
fn draw_damage(canvas: &mut Canvas, center: Point, enemy: &Enemy, full_health: u16, clock: u32) {
    let stats = enemy.kind.stats();
    let cracks = (full_health.saturating_sub(enemy.health) * 4).div_ceil(full_health);
    for crack in 0..i32::from(cracks) {
        let side = if crack % 2 == 0 { -1 } else { 1 };
        let start = center + Point::new(side * stats.size.0 / 3, stats.size.1 * (crack - 2) / 7);
        let bend = start + Point::new(-side * 2, 3);
        canvas.line(start, bend, 1, INK);
        canvas.line(bend, bend + Point::new(side, 3), 1, INK);
        canvas.fill(Rect::around(bend, 1, 1), LIGHT_ORANGE);
        if enemy.kind.is_boss_part() && cracks > 2 {
            let flicker = wave(clock.wrapping_add(crack as u32 * 5), 17, 50);
            fire::glow(canvas, bend, Size::Small, ORANGE.alpha((170 + flicker) as u8));
        }
    }
}

fn draw_flames(canvas: &mut Canvas, center: Point, clock: u32) {
    fire::glow(canvas, center, Size::Small, ORANGE.alpha((190 + wave(clock, 9, 50)) as u8));
    for (x, phase) in [(-5, 0), (0, 4), (4, 7)] {
        let height = 7 + wave(clock.wrapping_add(phase), 11, 3);
        canvas.gradient(
            Rect::new(center.x + x, center.y - height, 2, height),
            ORANGE.alpha(120),
            LIGHT_YELLOW,
        );
    }
}

fn draw_guard(canvas: &mut Canvas, center: Point, enemy: &Enemy, clock: u32) {
    let size = match enemy.kind {
        Kind::Warden | Kind::Queen => Size::Large,
        Kind::Serpent | Kind::Claw => Size::Medium,
        _ => Size::Small,
    };
    let strength = match enemy.guard {
        0 => return,
        LASTING_GUARD => 140 + wave(clock, 50, 30),
        1..FLICKER_TICKS => 70 + i32::from(enemy.guard / 4 % 2) * 80,
        _ => 230,
    };
    fire::bubble(canvas, center, size, LIGHT_AQUA.alpha(strength as u8));
}

/// What holds a boss together, and cannot be hit: wings, a hood, arms or a spine.
fn draw_frame(canvas: &mut Canvas, camera: Camera, core: &Enemy, parts: &[Enemy], clock: u32) {
    let center = camera.at(core.at.pixels());
    let aura = if core.kind == Kind::Queen { PURPLE } else { sprites::shades(core.colour)[1] };
    fire::glow(canvas, center, Size::Large, aura.alpha((130 + wave(clock, 90, 40)) as u8));
    let mut joint = center;
    for part in parts {
        let end = camera.at(part.at.pixels());
        match part.kind {
            Kind::Claw => draw_limb(canvas, center, end, 10),
            Kind::Segment => draw_limb(canvas, std::mem::replace(&mut joint, end), end, 4),
            _ => {}
        }
    }
    if core.kind == Kind::Warden {
        for x in [-17, 17] {
            fire::glow(
                canvas,
                center + Point::new(x, -20),
                Size::Small,
                AQUA.alpha((210 + wave(clock, 9, 40)) as u8),
            );
        }
    }
    if let Some(wings) = wings(core.kind, clock) {
        canvas.sprite(wings, wings.centered_on(center));
    }
}

/// Draws a boss's core with its wings, for a page.
pub(in crate::view) fn draw_portrait(canvas: &mut Canvas, center: Point, boss: BossKind, clock: u32) {
    let (kind, colour, aura) = match boss {
        BossKind::Warden => (Kind::Warden, Colour::Red, RED),
        BossKind::Serpent => (Kind::Serpent, Colour::Green, GREEN),
        BossKind::Queen => (Kind::Queen, Colour::Yellow, PURPLE),
    };
    fire::glow(canvas, center, Size::Large, aura.alpha((130 + wave(clock, 90, 40)) as u8));
    for sprite in wings(kind, clock).into_iter().chain([sprites::enemy(kind, colour, clock / 22 % 2 == 1)]) {
        canvas.sprite(sprite, sprite.centered_on(center));
    }
    draw_eye(canvas, center, kind, wave(clock, 240, 6), 0);
}

fn wings(kind: Kind, clock: u32) -> Option<&'static Sprite> {
    match kind {
        Kind::Warden => Some(BOSSES.get("warden-wings")),
        Kind::Serpent => Some(BOSSES.get(["serpent-hood-0", "serpent-hood-1"][(clock / 22 % 2) as usize])),
        Kind::Queen => Some(BOSSES.get(["queen-wings-0", "queen-wings-1"][(clock / 12 % 2) as usize])),
        _ => None,
    }
}

/// A string of vertebrae.
fn draw_limb(canvas: &mut Canvas, from: Point, to: Point, links: i32) {
    for link in 1..links {
        let bead = Rect::around(from.towards(to, (link * 255 / links) as u8), 8, 8);
        canvas.rounded(bead, 4, INK);
        canvas.rounded(bead.inset(1), 3, SLATE);
        canvas.fill(Rect::new(bead.x + 2, bead.y + 2, 3, 2), MIST);
    }
}

/// A fallen boss shudders, sinks and burns while the lull runs out, and then bursts.
fn draw_wreck(canvas: &mut Canvas, camera: Camera, wreck: &Enemy, lull: u32, clock: u32) {
    let age = BOSS_FALL_TICKS.saturating_sub(lull);
    let center = camera.at(wreck.at.pixels()) + Point::new(wave(clock, 6, 2), age as i32 / 5);
    if lull > AFTERMATH_TICKS {
        for sprite in
            wings(wreck.kind, 0).into_iter().chain([sprites::enemy(wreck.kind, wreck.colour, false)])
        {
            canvas.sprite(sprite, sprite.centered_on(center));
            canvas.silhouette(
                sprite,
                sprite.centered_on(center),
                LIGHT_ORANGE.alpha((age * 2).min(255) as u8),
            );
        }
    }
    let reach = wings(wreck.kind, 0).map_or(40, Sprite::width) * 2 / 3;
    for burst in 0..18 {
        let offset =
            Point::new(hash(burst, 0, 6) as i32 % reach - reach / 2, hash(burst, 1, 6) as i32 % 40 - 20);
        if let Some(burning) = age.checked_sub(burst as u32 * 6) {
            let size = if burst % 3 == 2 { Size::Medium } else { Size::Small };
            fire::blast(canvas, center + offset, size, burning as usize / 2);
        }
    }
    if let Some(burning) = AFTERMATH_TICKS.checked_sub(lull) {
        fire::blast(canvas, center, Size::Large, burning as usize * BLAST_FRAMES / AFTERMATH_TICKS as usize);
    }
}
