//! A ship's guns: when they fire, and the shots that leave them.

use sim::Seat;

use super::{Boost, FINE, Origin, Point, SHIP_Y, Ship, Shot, Upgrade, WIDTH, Weapon};

/// How long fire must be held back, once the gun is ready, to charge a shot.
pub const CHARGE_TICKS: u32 = 24;
const CHARGED_DAMAGE: u16 = 6;
/// The wingman flies ahead of the ship, so that the two can pass.
pub const WINGMAN_Y: i32 = SHIP_Y - 20;
/// How far each twin barrel is from the ship's middle.
const TWIN_REACH: i32 = 4;
const SIDE_GUN_REACH: i32 = 9;
/// A shot that seeks or bounces fades after so many ticks.
const ROAMING_TICKS: u8 = 110;

impl Ship {
    /// Where its wingman is, if it has one.
    pub fn wingman_x(&self) -> Option<i32> {
        self.has(Upgrade::Wingman).then_some(WIDTH - self.x)
    }

    pub const fn is_charged(&self) -> bool {
        self.charge >= CHARGE_TICKS
    }

    /// Whether its next shot gets through a raised shield.
    pub const fn breaks_shields(&self) -> bool {
        self.weapon.breaks_shields() || self.has(Upgrade::Heavy) || self.is_charged()
    }

    /// Ticks from one shot to the next.
    pub fn reload_ticks(&self) -> u32 {
        let mut ticks = self.weapon.reload();
        if self.has(Upgrade::Rapid) {
            ticks = ticks * 3 / 5;
        }
        if self.has(Upgrade::Heavy) {
            ticks = ticks * 9 / 8;
        }
        ticks
    }

    /// What its upgrades add to a shot of `weapon`.
    pub(super) fn boost(&self, weapon: Weapon, origin: Origin) -> Boost {
        let roams = self.has(Upgrade::Seekers) || self.has(Upgrade::Ricochet);
        Boost {
            origin,
            extra_damage: if self.has(Upgrade::Heavy) { weapon.damage() } else { 0 },
            is_heavy: self.has(Upgrade::Heavy),
            is_charged: false,
            seeks: self.has(Upgrade::Seekers),
            pierces: if self.has(Upgrade::Pierce) { 2 } else { 0 },
            bounces: if self.has(Upgrade::Ricochet) { 2 } else { 0 },
            life: roams.then_some(ROAMING_TICKS),
        }
    }

    /// Fires if it is asked to and can. Returns whether it did.
    pub(super) fn fire(&mut self, owner: Seat, shots: &mut Vec<Shot>) -> bool {
        self.queued = self.down == 0 && (self.queued || self.controls.pressed_fire());
        if self.has(Upgrade::Afterburner) && self.drift != 0 {
            self.reload = self.reload.saturating_sub(1);
        }
        if self.down > 0 || self.reload > 0 {
            return false;
        }
        if !self.queued && !self.controls.keys.fire {
            self.charge = if self.has(Upgrade::Charge) { CHARGE_TICKS.min(self.charge + 1) } else { 0 };
            return false;
        }
        let first = shots.len();
        self.add_volley(owner, (self.x, self.rect().y), shots);
        if let Some(x) = self.wingman_x() {
            self.add_volley(owner, (x, WINGMAN_Y - 6), shots);
        }
        // A wide shot is aimed as a whole. Whatever upgrades add to it is not.
        let aimed = if self.weapon == Weapon::Wide { 3 } else { 1 };
        for shot in &mut shots[first + aimed..] {
            shot.go_astray();
        }
        (self.reload, self.queued, self.charge) = (self.reload_ticks(), false, 0);
        true
    }

    /// Adds the shots of one craft, those of its first barrel first.
    fn add_volley(&self, owner: Seat, (x, y): (i32, i32), shots: &mut Vec<Shot>) {
        let weapon = self.weapon;
        let barrels: &[i32] = if self.has(Upgrade::Twin) { &[-TWIN_REACH, TWIN_REACH] } else { &[0] };
        let slants: &[i32] = if weapon == Weapon::Wide { &[0, -1, 1] } else { &[0] };
        let mut boost = self.boost(weapon, Origin::MainGun);
        if self.is_charged() {
            boost.is_charged = true;
            boost.extra_damage += CHARGED_DAMAGE;
            boost.pierces = u8::MAX;
        }
        for barrel in barrels {
            for slant in slants {
                let at = Point::from_pixels(x + barrel + 6 * slant, y);
                let step = Point { x: slant * FINE * 5 / 8, y: -weapon.speed() * FINE };
                shots.push(Shot { owner, weapon, at, step, pierced: Vec::new(), boost });
            }
        }
        if self.has(Upgrade::SideGuns) {
            let weapon = Weapon::Cannon;
            let boost = self.boost(weapon, Origin::Stray);
            for side in [-1, 1] {
                let at = Point::from_pixels(x + side * SIDE_GUN_REACH, y + 6);
                let step = Point { x: side * FINE, y: -weapon.speed() * FINE };
                shots.push(Shot { owner, weapon, at, step, pierced: Vec::new(), boost });
            }
        }
    }
}
