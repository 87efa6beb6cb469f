//! Drawing the players' ships, with what their upgrades add.

use engine::Seat;
use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Style, wave};

use super::camera::Camera;
use crate::rules::Phase;
use crate::rules::battle::{Battle, CHARGE_TICKS, DEFLECTOR_TICKS, SHIP_Y, Ship, Upgrade, WINGMAN_Y};
use crate::view::art::fire::{self, Size};
use crate::view::art::sprites::{self, Design};

/// For how long the muzzle is lit after a shot.
const FLASH_TICKS: u32 = 4;

pub(super) fn draw(canvas: &mut Canvas, camera: Camera, battle: &Battle, design: Design, clock: u32) {
    for (ship, seat) in battle.ships.iter().zip((0..).map(Seat)).filter(|(ship, _)| ship.down == 0) {
        // A victorious ship speeds off the top of the field.
        let flown = if battle.clock.phase == Phase::Victory { battle.clock.ticks.min(200) as i32 } else { 0 };
        let center = camera.at((ship.x, SHIP_Y - flown * flown / 40));
        if let Some(x) = ship.wingman_x() {
            draw_wingman(canvas, center + Point::new(x - ship.x, WINGMAN_Y - SHIP_Y), seat, clock);
        }
        draw_ship(canvas, center, ship, seat, design, clock);
        if battle.ships.len() > 1 {
            let tag = Rect::around(center + Point::new(-16, 8), 8, 10);
            let style = Style::small(sprites::ship_color(seat)).shadowed();
            canvas.lettering(&(seat.0 + 1).to_string(), tag, style);
        }
    }
}

/// Draws a seat's ship with its engines burning.
pub(in crate::view) fn draw_hull(
    canvas: &mut Canvas,
    center: Point,
    design: Design,
    seat: Seat,
    opacity: u8,
    clock: u32,
) {
    let (sprite, color) = (sprites::ship(design, seat), sprites::ship_color(seat));
    fire::glow(canvas, center + Point::new(0, 9), Size::Small, color.alpha(150));
    for x in [-4, 2] {
        canvas.gradient(
            Rect::new(center.x + x, center.y + 8, 2, 5 + wave(clock, 5, 2)),
            WHITE,
            color.alpha(90),
        );
    }
    canvas.sprite_faded(sprite, sprite.centered_on(center), opacity);
}

fn draw_wingman(canvas: &mut Canvas, center: Point, seat: Seat, clock: u32) {
    let (sprite, center) = (sprites::wingman(seat), center + Point::new(0, wave(clock, 50, 1)));
    fire::glow(canvas, center + Point::new(0, 4), Size::Small, sprites::ship_color(seat).alpha(130));
    canvas.sprite(sprite, sprite.centered_on(center));
}

fn draw_ship(canvas: &mut Canvas, center: Point, ship: &Ship, seat: Seat, design: Design, clock: u32) {
    let since_shot = ship.reload_ticks().saturating_sub(ship.reload);
    let is_firing = ship.reload > 0 && since_shot < FLASH_TICKS;
    let opacity = if ship.grace > 0 { 140 + wave(clock, 16, 70) } else { 255 };
    draw_fittings(canvas, center, ship, clock);
    draw_hull(canvas, center + Point::new(0, is_firing.into()), design, seat, opacity as u8, clock);
    let muzzle = center - Point::new(0, 10);
    if is_firing {
        fire::glow(canvas, muzzle, Size::Small, WHITE.alpha(255 - 50 * since_shot as u8));
    }
    if ship.charge > 0 {
        let side = 2 + (ship.charge * 4 / CHARGE_TICKS) as i32;
        let size = if ship.is_charged() { Size::Medium } else { Size::Small };
        fire::glow(canvas, muzzle, size, YELLOW.alpha((190 + wave(clock, 10, 50)) as u8));
        canvas.rounded(Rect::around(muzzle, side, side), side, WHITE);
    }
    if ship.shield {
        fire::bubble(canvas, center, Size::Small, YELLOW.alpha((215 + wave(clock, 40, 40)) as u8));
    } else if ship.regrowth > 0 {
        // A growing shield rises from below, in another colour, so that nobody counts on it yet.
        let grown = (28 * ship.regrowth / DEFLECTOR_TICKS) as i32;
        canvas.clipped(Rect::new(center.x - 14, center.y + 14 - grown, 28, grown), |canvas| {
            fire::bubble(canvas, center, Size::Small, GREEN.alpha(130));
        });
    }
    // The chain is repeated under the ship, where the player's eyes are.
    let Some(chain) = ship.chain else { return };
    let left = center.x + 1 - 5 * i32::from(ship.chain_length()) / 2;
    for link in 0..ship.chain_length() {
        let pip = Rect::new(left + 5 * i32::from(link), center.y + 14, 4, 3);
        canvas.fill(pip, if link < chain.length { sprites::shades(chain.colour)[1] } else { SLATE });
    }
}

/// The barrels and flames that upgrades add. They lie under the hull.
fn draw_fittings(canvas: &mut Canvas, center: Point, ship: &Ship, clock: u32) {
    for side in [-1, 1] {
        let at = |x, y| center + Point::new(side * x - i32::from(side < 0), y);
        if ship.has(Upgrade::Twin) {
            canvas.line(at(3, -9), at(3, 0), 1, CLOUD);
            canvas.line(at(4, -8), at(4, 0), 1, ORANGE);
        }
        if ship.has(Upgrade::SideGuns) {
            canvas.line(at(12, -4), at(10, 4), 2, ORANGE);
            canvas.fill(Rect::around(at(12, -4), 2, 2), WHITE);
        }
    }
    if ship.has(Upgrade::Afterburner) {
        let root = center + Point::new(0, 9);
        let tip = root + Point::new(-3 * ship.drift, 6 + wave(clock, 4, 2));
        fire::glow(canvas, tip, Size::Small, GREEN.alpha(if ship.drift == 0 { 110 } else { 230 }));
        canvas.line(root, tip, 2, LIGHT_GREEN);
    }
}
