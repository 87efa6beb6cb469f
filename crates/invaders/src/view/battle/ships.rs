//! Drawing the players' ships and their shots.

use engine::Seat;
use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Style, wave};

use super::camera::Camera;
use crate::rules::Phase;
use crate::rules::battle::{Battle, CHAIN_LENGTH, SHIP_Y, Ship, Shot, Weapon};
use crate::view::art::fire::{self, Size};
use crate::view::art::sprites::{self, SPRITES};

/// For how long the muzzle is lit after a shot.
const FLASH_TICKS: u32 = 4;

pub(super) fn draw(canvas: &mut Canvas, camera: Camera, battle: &Battle, clock: u32) {
    if battle.clock.phase == Phase::Play {
        for shot in &battle.shots {
            draw_shot(canvas, camera, shot);
        }
    }
    for (ship, seat) in battle.ships.iter().zip((0..).map(Seat)).filter(|(ship, _)| ship.down == 0) {
        // A victorious ship speeds off the top of the field.
        let flown = if battle.clock.phase == Phase::Victory { battle.clock.ticks.min(200) as i32 } else { 0 };
        let center = camera.at((ship.x, SHIP_Y - flown * flown / 40));
        draw_ship(canvas, center, ship, seat, clock);
        if battle.ships.len() > 1 {
            let tag = Rect::around(center + Point::new(-16, 8), 8, 10);
            canvas.lettering(
                &(seat.0 + 1).to_string(),
                tag,
                Style::small(sprites::ship_color(seat)).shadowed(),
            );
        }
    }
}

/// Draws a seat's ship with its engines burning.
pub(in crate::view) fn draw_hull(canvas: &mut Canvas, center: Point, seat: Seat, opacity: u8, clock: u32) {
    let (sprite, length) = (sprites::ship(seat), 5 + wave(clock, 5, 2));
    fire::glow(canvas, center + Point::new(0, 9), Size::Small, sprites::ship_color(seat).alpha(150));
    for x in [-4, 2] {
        canvas.gradient(
            Rect::new(center.x + x, center.y + 8, 2, length),
            WHITE,
            sprites::ship_color(seat).alpha(90),
        );
    }
    canvas.sprite_faded(sprite, sprite.centered_on(center), opacity);
}

fn draw_ship(canvas: &mut Canvas, center: Point, ship: &Ship, seat: Seat, clock: u32) {
    let since_shot = ship.weapon.reload().saturating_sub(ship.reload);
    let is_firing = ship.reload > 0 && since_shot < FLASH_TICKS;
    let opacity = if ship.grace > 0 { 140 + wave(clock, 16, 70) } else { 255 };
    draw_hull(canvas, center + Point::new(0, is_firing.into()), seat, opacity as u8, clock);
    if is_firing {
        fire::glow(canvas, center - Point::new(0, 10), Size::Small, WHITE.alpha(255 - 50 * since_shot as u8));
    }
    if ship.shield {
        fire::bubble(canvas, center, Size::Small, YELLOW.alpha((215 + wave(clock, 40, 40)) as u8));
    }
    // The chain is repeated under the ship, where the player's eyes are.
    for (chain, link) in ship.chain.into_iter().flat_map(|chain| (0..CHAIN_LENGTH).map(move |n| (chain, n))) {
        let pip = Rect::new(center.x - 9 + 5 * i32::from(link), center.y + 14, 4, 3);
        canvas.fill(pip, if link < chain.length { sprites::shades(chain.colour)[1] } else { SLATE });
    }
}

fn draw_shot(canvas: &mut Canvas, camera: Camera, shot: &Shot) {
    let center = camera.at(shot.at.pixels());
    let (name, color) = match shot.weapon {
        Weapon::Cannon => ("shot", AQUA),
        Weapon::Wide => ("wide", GREEN),
        Weapon::Bomb => ("bomb", AQUA),
        Weapon::Laser => {
            let (w, h) = shot.weapon.size();
            let beam = Rect::around(center, w, h);
            canvas.gradient(Rect { h: 3 * h, ..beam }, BLUE, BLUE.alpha(0));
            canvas.rounded(beam.inset(-2), 4, BLUE.alpha(110));
            canvas.rounded(beam.inset_by(1, 0), 2, LIGHT_BLUE);
            return canvas.fill(beam.inset(2), WHITE);
        }
    };
    fire::glow(canvas, center, Size::Small, color.alpha(150));
    canvas.sprite(SPRITES.get(name), SPRITES.get(name).centered_on(center));
}
