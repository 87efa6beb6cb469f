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
            let fired = ship.fire(seat, &mut self.shots);
            if fired > 0 {
                // Only the cannon counts towards accuracy, so that a wide shot is never a penalty.
                self.tally.shots += u32::from(ship.weapon == Weapon::Cannon);
                events.push(Event::Fired { seat, weapon: ship.weapon });
            }
        }
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.at = shot.at + shot.step;
            shot.rect().overlaps(FIELD) && self.try_shot(shot, events)
        });
        self.shots = shots;
    }

    /// Lets a shot hit the lowest enemy that it overlaps. Returns whether it flies on.
    fn try_shot(&mut self, shot: &mut Shot, events: &mut Vec<Event>) -> bool {
        let area = shot.rect();
        let is_struck = |enemy: &&Enemy| {
            enemy.rect().overlaps(area) && enemy.rect().overlaps(FIELD) && !shot.pierced.contains(&enemy.id)
        };
        let Some(&enemy) = self.enemies.iter().filter(is_struck).max_by_key(|enemy| enemy.at.y) else {
            return true;
        };
        self.tally.hits += u32::from(shot.weapon == Weapon::Cannon);
        if shot.weapon == Weapon::Bomb {
            let (x, y) = enemy.at.pixels();
            let at = if enemy.kind.is_boss_part() { shot.at.pixels() } else { (x, y) };
            events.push(Event::Blast { at });
            let caught: Vec<_> =
                self.enemies.iter().filter(|e| in_blast(at, e.rect())).map(|e| e.id).collect();
            for id in caught {
                self.hurt(id, shot, events);
            }
            return false;
        }
        self.hurt(enemy.id, shot, events);
        let flies_on = shot.weapon == Weapon::Laser && !enemy.kind.is_boss_part();
        if flies_on {
            shot.pierced.push(enemy.id);
        }
        flies_on
    }

    fn hurt(&mut self, id: u16, shot: &Shot, events: &mut Vec<Event>) {
        let Some(index) = self.enemies.iter().position(|enemy| enemy.id == id) else { return };
        let enemy = &mut self.enemies[index];
        let at = (shot.rect().middle_x(), shot.rect().y);
        if enemy.guard == LASTING_GUARD || (enemy.guard > 0 && !shot.weapon.breaks_shields()) {
            return events.push(Event::Deflected { at });
        }
        enemy.health = enemy.health.saturating_sub(shot.weapon.damage());
        enemy.flash = FLASH_TICKS;
        if enemy.health > 0 {
            return events.push(Event::Hurt { kind: enemy.kind, at });
        }
        let enemy = self.enemies.remove(index);
        self.reward(shot.owner, &enemy, events);
        if enemy.kind == Kind::Splitter {
            let y = self.tempo.speed(Attack::Summon.speed());
            for x in [-MITE_SLANT, MITE_SLANT] {
                self.release(Kind::Mite, enemy.colour, enemy.at, Point { x, y });
            }
        } else if enemy.kind.is_boss_core() {
            events.extend(self.enemies.drain(..).map(|enemy| Event::Destroyed { enemy, points: 0 }));
            self.clear_the_air();
            self.wreck = Some(enemy);
            events.push(Event::BossFell { at: enemy.at.pixels() });
        }
    }

    fn reward(&mut self, seat: Seat, enemy: &Enemy, events: &mut Vec<Event>) {
        let points = enemy.kind.stats().points * u32::from(self.multiplier.factor);
        self.score = self.score.saturating_add(points);
        self.tally.kills += 1;
        self.multiplier.sustain();
        events.push(Event::Destroyed { enemy: *enemy, points });
        let Some(ship) = self.ships.get_mut(seat.index()).filter(|ship| ship.down == 0) else { return };
        if enemy.kind == Kind::Courier || ship.link(enemy.colour) {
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

fn in_blast((x, y): (i32, i32), rect: Rect) -> bool {
    let (across, down) = (x.clamp(rect.x, rect.right()) - x, y.clamp(rect.y, rect.bottom()) - y);
    rect.overlaps(FIELD) && across * across + down * down <= BLAST_RADIUS * BLAST_RADIUS
}
