//! What upgrades set off after a hit, a kill, a prize or a near miss.

use super::*;

/// How far lightning and fire jump, in pixels, and how often lightning does.
const ARC_RANGE: i32 = 56;
const ARC_JUMPS: usize = 2;
const FIRE_RANGE: i32 = 40;
/// A fire hurts on every so many ticks, and so often.
const EMBER_TICKS: u32 = 24;
pub(super) const EMBERS: u8 = 2;
const SHARD_TICKS: u8 = 12;
/// No more shards are thrown while so many shots fly, which bounds the work of a tick.
const MOST_SHOTS: usize = 120;
pub const NOVA_RADIUS: i32 = 170;
const NOVA_DAMAGE: u16 = 4;
/// A missile that passes within so many pixels of a ship's middle is a near miss.
const NEAR_MISS: i32 = 26;
const COUNTER_DAMAGE: u16 = 4;

impl Battle {
    /// Whether a seat's ship has an upgrade.
    pub(super) fn has(&self, seat: Seat, upgrade: Upgrade) -> bool {
        self.ships.get(seat.index()).is_some_and(|ship| ship.has(upgrade))
    }

    /// The index of the enemy nearest to `at`, within `range` pixels, of those that are `wanted`.
    fn nearest_enemy(&self, at: Point, range: i32, wanted: impl Fn(&Enemy) -> bool) -> Option<usize> {
        let distance = |&index: &usize| self.enemies[index].at.rough_distance(at);
        let is_fit = |enemy: &Enemy| enemy.is_on_field() && enemy.guard != LASTING_GUARD && wanted(enemy);
        let fit = (0..self.enemies.len()).filter(|&index| is_fit(&self.enemies[index]));
        fit.min_by_key(distance).filter(|index| distance(index) <= range)
    }

    /// Lets lightning jump from an enemy that was hit to others of its colour.
    pub(super) fn arc(&mut self, mut from: Enemy, hit: Hit, events: &mut Vec<Event>) {
        let origin = if hit.origin == Origin::Shard { Origin::Shard } else { Origin::Stray };
        let mut struck = vec![from.id];
        for _ in 0..ARC_JUMPS {
            let is_next = |enemy: &Enemy| enemy.colour == from.colour && !struck.contains(&enemy.id);
            let Some(index) = self.nearest_enemy(from.at, ARC_RANGE, is_next) else { return };
            let to = self.enemies[index];
            events.push(Event::Arced { from: from.at.pixels(), to: to.at.pixels() });
            self.hurt(
                to.id,
                Hit { origin, damage: hit.damage.div_ceil(2), at: to.at.pixels(), ..hit },
                events,
            );
            struck.push(to.id);
            from = to;
        }
    }

    /// Throws shards from a wreck, and passes its fire on.
    pub(super) fn scatter(&mut self, wreck: &Enemy, hit: Hit) {
        if wreck.embers > 0
            && let Some(index) = self.nearest_enemy(wreck.at, FIRE_RANGE, |enemy| enemy.embers == 0)
        {
            self.enemies[index].embers = wreck.embers;
        }
        let Some(ship) = self.ships.get(hit.owner.index()) else { return };
        if !ship.has(Upgrade::Shrapnel) || hit.origin == Origin::Shard || self.shots.len() >= MOST_SHOTS {
            return;
        }
        let weapon = Weapon::Cannon;
        let mut boost = ship.boost(weapon, Origin::Shard);
        boost.life = Some(if boost.life.is_some() { 3 * SHARD_TICKS } else { SHARD_TICKS });
        for side in [-1, 1] {
            let step = Point { x: side * weapon.speed() * FINE, y: 0 };
            self.shots.push(Shot {
                owner: hit.owner,
                weapon,
                at: wreck.at,
                step,
                pierced: Vec::new(),
                boost,
            });
        }
    }

    /// Lets the fires on enemies burn.
    pub(super) fn burn_embers(&mut self, events: &mut Vec<Event>) {
        if !self.tally.ticks.is_multiple_of(EMBER_TICKS) {
            return;
        }
        let mut burning = Vec::new();
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.embers > 0) {
            enemy.embers -= 1;
            burning.push((enemy.id, enemy.at.pixels()));
        }
        // Only the endless mode has upgrades, and it has one seat.
        let owner = Seat::FIRST;
        let damage = if self.has(owner, Upgrade::Heavy) { 2 } else { 1 };
        for (id, at) in burning {
            let hit = Hit { owner, origin: Origin::Stray, damage, breaks_shields: true, ignites: false, at };
            self.hurt(id, hit, events);
        }
    }

    /// Destroys the missiles that a shot touches.
    pub(super) fn intercept(&mut self, shot: &Shot, events: &mut Vec<Event>) {
        let reach = Rect::around(shot.rect().middle_x(), shot.rect().middle_y(), (18, 22));
        for missile in self.missiles.extract_if(.., |missile| missile.rect().overlaps(reach)) {
            events.push(Event::Intercepted { at: missile.at.pixels() });
        }
    }

    /// Sets off the nova of each ship that has won a prize or been hit since `first_event`.
    pub(super) fn set_off_novas(&mut self, first_event: usize, events: &mut Vec<Event>) {
        for index in 0..self.ships.len() {
            let (owner, at) = (Seat(index as u8), (self.ships[index].x, SHIP_Y));
            let is_trigger = |event: &Event| matches!(*event, Event::PrizeWon { seat, .. } | Event::ShieldBroke(seat) | Event::ShipLost { seat, .. } if seat == owner);
            if !self.has(owner, Upgrade::Nova) || !events[first_event..].iter().any(is_trigger) {
                continue;
            }
            events.push(Event::Nova { at });
            for missile in self.missiles.drain(..) {
                events.push(Event::Intercepted { at: missile.at.pixels() });
            }
            self.burns.retain(|burn| burn.source.is_some());
            for id in self.enemies_within(at, NOVA_RADIUS) {
                let Some(at) = self.enemy(id).map(|enemy| enemy.at.pixels()) else { continue };
                let (origin, damage) = (Origin::Stray, NOVA_DAMAGE);
                self.hurt(id, Hit { owner, origin, damage, breaks_shields: true, ignites: true, at }, events);
            }
        }
    }

    /// Rewards each daring ship that a missile has just passed closely.
    pub(super) fn reward_near_misses(&mut self, events: &mut Vec<Event>) {
        for (ship, owner) in self.ships.iter().zip((0..).map(Seat)) {
            let is_near_miss = |missile: &Missile| {
                let has_just_passed = (0..missile.step.y).contains(&(missile.at.y - SHIP_Y * FINE));
                has_just_passed && (missile.at.pixels().0 - ship.x).abs() <= NEAR_MISS
            };
            if !ship.has(Upgrade::Daredevil) || ship.grace > 0 || !self.missiles.iter().any(is_near_miss) {
                continue;
            }
            self.multiplier.raise();
            self.multiplier.sustain();
            let weapon = Weapon::Bomb;
            let plain = ship.boost(weapon, Origin::Stray);
            let extra_damage = plain.extra_damage + COUNTER_DAMAGE - weapon.damage();
            let boost = Boost { seeks: true, extra_damage, life: Some(u8::MAX), ..plain };
            let (at, step) =
                (Point::from_pixels(ship.x, ship.rect().y), Point { x: 0, y: -weapon.speed() * FINE });
            self.shots.push(Shot { owner, weapon, at, step, pierced: Vec::new(), boost });
            events.push(Event::NearMiss(owner));
        }
    }
}
