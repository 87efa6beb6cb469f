//! The players' side of a tick: firing, what their shots do, and what hits their ships.

use super::*;

/// How long nothing can hurt a ship that has come back, or whose shield has just broken.
const RETURN_GRACE_TICKS: u32 = 100;
const SHIELD_GRACE_TICKS: u32 = 50;
const MITE_SLANT: i32 = FINE * 3 / 4;

impl Battle {
    pub(super) fn work_ships(&mut self, events: &mut Vec<Event>) {
        for (ship, seat) in self.ships.iter_mut().zip((0..).map(Seat)) {
            if ship.down == 1 {
                events.push(Event::ShipReturned(seat));
            }
            if ship.count_down() {
                events.push(Event::WeaponSpent(seat));
            }
            if ship.regrow_shield() {
                events.push(Event::ShieldGrew(seat));
            }
            let was_charged = ship.is_charged();
            if ship.fire(seat, &mut self.shots) {
                // Only the cannon counts towards accuracy, so that a wide shot is never a penalty.
                self.tally.shots += u32::from(ship.weapon == Weapon::Cannon);
                events.push(Event::Fired { seat, weapon: ship.weapon, is_charged: was_charged });
            } else if ship.is_charged() && !was_charged {
                events.push(Event::Charged(seat));
            }
        }
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        for mut shot in std::mem::take(&mut self.shots) {
            let chain = self.ships.get(shot.owner.index()).and_then(|ship| ship.chain);
            if !shot.fly(&self.enemies, chain.map(|chain| chain.colour)) {
                continue;
            }
            if self.has(shot.owner, Upgrade::Flak) {
                self.intercept(&shot, events);
            }
            if self.try_shot(&mut shot, events) {
                self.shots.push(shot);
            }
        }
    }

    /// Lets a shot hit the lowest enemy that it overlaps. Returns whether it flies on.
    fn try_shot(&mut self, shot: &mut Shot, events: &mut Vec<Event>) -> bool {
        let area = shot.rect();
        let is_struck = |enemy: &&Enemy| {
            enemy.rect().overlaps(area) && enemy.is_on_field() && !shot.pierced.contains(&enemy.id)
        };
        let Some(&enemy) = self.enemies.iter().filter(is_struck).max_by_key(|enemy| enemy.at.y) else {
            return true;
        };
        let hit = shot.hit();
        self.tally.hits += u32::from(shot.weapon == Weapon::Cannon && hit.origin == Origin::MainGun);
        if shot.weapon == Weapon::Bomb {
            let at = if enemy.kind.is_boss_part() { shot.at.pixels() } else { enemy.at.pixels() };
            events.push(Event::Blast { at });
            for id in self.enemies_within(at, BLAST_RADIUS) {
                self.hurt(id, hit, events);
            }
        } else {
            self.hurt(enemy.id, hit, events);
        }
        let has_hurt = !enemy.deflects(hit.breaks_shields);
        if has_hurt && self.has(shot.owner, Upgrade::Arc) {
            self.arc(enemy, hit, events);
        }
        shot.pierced.push(enemy.id);
        if shot.weapon == Weapon::Laser && !enemy.kind.is_boss_part() {
            return true;
        }
        if !has_hurt || shot.boost.pierces == 0 {
            return false;
        }
        shot.boost.pierces -= 1;
        shot.go_astray();
        true
    }

    /// The ids of the enemies on the field that a circle touches.
    pub(super) fn enemies_within(&self, (x, y): (i32, i32), radius: i32) -> Vec<u16> {
        let mut ids = Vec::new();
        for enemy in &self.enemies {
            let rect = enemy.rect();
            let (across, down) = (x.clamp(rect.x, rect.right()) - x, y.clamp(rect.y, rect.bottom()) - y);
            if enemy.is_on_field() && across * across + down * down <= radius * radius {
                ids.push(enemy.id);
            }
        }
        ids
    }

    pub(super) fn hurt(&mut self, id: u16, hit: Hit, events: &mut Vec<Event>) {
        let Some(index) = self.enemies.iter().position(|enemy| enemy.id == id) else { return };
        let ignites = hit.ignites && self.has(hit.owner, Upgrade::Embers);
        let enemy = &mut self.enemies[index];
        if enemy.deflects(hit.breaks_shields) {
            return events.push(Event::Deflected { at: hit.at });
        }
        enemy.health = enemy.health.saturating_sub(hit.damage);
        enemy.flash = FLASH_TICKS;
        if ignites {
            enemy.embers = aftermath::EMBERS;
        }
        if enemy.health > 0 {
            return events.push(Event::Hurt { kind: enemy.kind, at: hit.at });
        }
        let enemy = self.enemies.remove(index);
        self.reward(hit, &enemy, events);
        self.scatter(&enemy, hit);
        if enemy.kind == Kind::Splitter {
            let y = self.tempo.speed(Attack::Summon.speed());
            for x in [-MITE_SLANT, MITE_SLANT] {
                self.release(Kind::Mite, enemy.colour, enemy.at, Point { x, y });
            }
        } else if enemy.kind.is_boss_core() {
            events.extend(self.enemies.drain(..).map(|enemy| Event::Destroyed { enemy, points: 0 }));
            self.clear_the_air();
            self.wreck = Some(enemy);
            self.feats.bosses += 1;
            events.push(Event::BossFell { at: enemy.at.pixels() });
        }
    }

    fn reward(&mut self, hit: Hit, enemy: &Enemy, events: &mut Vec<Event>) {
        let points = enemy.kind.stats().points * u32::from(self.multiplier.factor);
        self.score = self.score.saturating_add(points);
        self.tally.kills += 1;
        self.multiplier.sustain();
        events.push(Event::Destroyed { enemy: *enemy, points });
        let seat = hit.owner;
        let Some(ship) = self.ships.get_mut(seat.index()).filter(|ship| ship.down == 0) else { return };
        // A kill that nobody aimed may lengthen a chain, but neither starts nor breaks one.
        let counts =
            hit.origin == Origin::MainGun || ship.chain.is_some_and(|chain| chain.colour == enemy.colour);
        if enemy.kind == Kind::Courier || (counts && ship.link(enemy.colour)) {
            ship.take(enemy.colour.prize());
            self.multiplier.raise();
            self.tally.chains += 1;
            events.push(Event::PrizeWon { seat, prize: enemy.colour.prize() });
        }
    }

    pub(super) fn hit_ships(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.ships.len() {
            let (seat, hull) = (Seat(index as u8), self.ships[index].hull());
            if self.ships[index].grace > 0 || self.clock.is_over() || !self.strikes(hull, events) {
                continue;
            }
            let ship = &mut self.ships[index];
            if std::mem::take(&mut ship.shield) {
                ship.grace = SHIELD_GRACE_TICKS;
                events.push(Event::ShieldBroke(seat));
            } else {
                ship.disarm();
                (ship.down, ship.grace) = (DOWN_TICKS, DOWN_TICKS + RETURN_GRACE_TICKS);
                events.push(Event::ShipLost { seat, at: (ship.x, SHIP_Y) });
                self.lose_life(events);
            }
        }
    }

    /// Whether anything harmful overlaps a hull. A missile or a small enemy is spent in doing so.
    fn strikes(&mut self, hull: Rect, events: &mut Vec<Event>) -> bool {
        if let Some(index) = self.missiles.iter().position(|missile| missile.rect().overlaps(hull)) {
            self.missiles.remove(index);
            return true;
        }
        if let Some(index) = self.enemies.iter().position(|enemy| enemy.rect().overlaps(hull)) {
            if !self.enemies[index].kind.is_boss_part() {
                events.push(Event::Destroyed { enemy: self.enemies.remove(index), points: 0 });
            }
            return true;
        }
        self.burns.iter().any(|burn| burn.rect.overlaps(hull))
    }
}
