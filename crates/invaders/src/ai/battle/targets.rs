//! Which enemy to shoot next, and from where.

use super::Field;
use crate::rules::battle::*;

// What a target is worth, each in ticks of travel that it would pay for it.
const A_LINK: i32 = 14;
const A_COURIER: i32 = 40;
const A_CALLED_OFF_ATTACK: i32 = 6;
/// The cost of a target that hides behind another, and of one that is nearer to the partner.
const HIDDEN: i32 = 60;
const PARTNERS: i32 = 20;
/// Every so many pixels further down are worth a tick.
const PIXELS_A_TICK: i32 = 3;
/// Only so many of the best targets are checked for a clear line.
const SHORTLIST: usize = 8;
/// A falling enemy below this row is to be dodged and no longer chased.
const CHASE_LIMIT_Y: i32 = 250;

/// An enemy to shoot, and the x from which to do it.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    id: u16,
    pub x: i32,
}

/// The enemies and the chain as they will be once the shots in flight have landed.
pub(super) struct Targets<'a> {
    field: &'a Field,
    enemies: Vec<Enemy>,
    chain: Option<Chain>,
}

impl Field {
    pub(super) fn targets(&self) -> Targets<'_> {
        let now = |enemy: &Enemy| Enemy { at: after(enemy, self.age), ..*enemy };
        let mut targets =
            Targets { field: self, enemies: self.enemies.iter().map(now).collect(), chain: self.ship.chain };
        for shot in &self.shots {
            let Some((index, ticks)) = targets.first_hit(shot.weapon, shot.at, shot.step.x, 0) else {
                continue;
            };
            if targets.is_open(&targets.enemies[index], shot.breaks_shields(), ticks) {
                targets.land(index, shot.damage());
            }
        }
        targets
    }
}

/// Where an enemy will be if it keeps its course, but for turning at the walls.
fn after(enemy: &Enemy, ticks: i32) -> Point {
    // One that flies to its post stops there, long before any shot arrives.
    let ticks = if enemy.flight == Flight::Homing { ticks.min(8) } else { ticks };
    let x = enemy.at.x + enemy.step.x * ticks;
    let x = if enemy.kind == Kind::Courier { x } else { x.clamp(SHIP_RANGE.0 * FINE, SHIP_RANGE.1 * FINE) };
    Point { x, y: enemy.at.y + enemy.step.y * ticks }
}

/// The ticks that a shot which is at row `y` after `delay` ticks then needs to reach an enemy.
fn flight(enemy: &Enemy, weapon: Weapon, y: i32, delay: i32) -> i32 {
    let gap = y - enemy.muzzle().y - enemy.step.y * delay;
    gap / (weapon.speed() * FINE + enemy.step.y).max(FINE)
}

const MUZZLE_Y: i32 = (SHIP_Y - SHIP_SIZE.1 / 2) * FINE;

impl Targets<'_> {
    fn land(&mut self, index: usize, damage: u16) {
        let enemy = &mut self.enemies[index];
        enemy.health = enemy.health.saturating_sub(damage);
        if enemy.health == 0 {
            let colour = self.enemies.swap_remove(index).colour;
            self.chain = Chain::extended(self.chain, colour, self.field.ship.chain_length());
        }
    }

    /// Whether a shot that arrives in so many ticks can hurt an enemy.
    fn is_open(&self, enemy: &Enemy, breaks_shields: bool, ticks: i32) -> bool {
        let drops = i32::from(enemy.guard) <= ticks + self.field.age;
        enemy.guard != LASTING_GUARD && (drops || breaks_shields)
    }

    /// The enemy that a shot from `at`, fired in `delay` ticks, meets first, and the ticks until then.
    fn first_hit(&self, weapon: Weapon, at: Point, slant: i32, delay: i32) -> Option<(usize, i32)> {
        let hits = self.enemies.iter().enumerate().filter_map(|(index, enemy)| {
            let flight = flight(enemy, weapon, at.y, delay);
            let miss = (after(enemy, delay + flight).x - at.x - slant * flight).abs();
            let reach = (enemy.kind.stats().size.0 + weapon.size().0) * FINE / 2;
            (flight >= 0 && miss < reach).then_some((index, delay + flight))
        });
        hits.min_by_key(|&(_, ticks)| ticks)
    }

    /// The target that is worth most for the time that it takes.
    pub fn choose(&self) -> Option<Choice> {
        let weapon = self.field.ship.weapon;
        let mut options: Vec<_> = self.enemies.iter().filter_map(|enemy| self.option(enemy)).collect();
        options.sort_unstable_by_key(|&(cost, choice, _)| (cost, choice.id));
        let with_line = options.into_iter().take(SHORTLIST).map(|(cost, choice, delay)| {
            let hit = self.first_hit(weapon, Point { x: choice.x * FINE, y: MUZZLE_Y }, 0, delay);
            let hidden = hit.is_some_and(|(index, _)| self.enemies[index].id != choice.id);
            (cost + if hidden { HIDDEN } else { 0 }, choice)
        });
        with_line.min_by_key(|&(cost, _)| cost).map(|(_, choice)| choice)
    }

    /// The cost of going for an enemy, where to fire from, and the ticks until then.
    fn option(&self, enemy: &Enemy) -> Option<(i32, Choice, i32)> {
        let Field { ship, partner, wind_ups, .. } = self.field;
        let (mut x, mut delay, mut ticks) = (ship.x, 0, 0);
        // Where to go and how long that takes depend on each other, and settle within two rounds.
        for _ in 0..3 {
            delay = ((x - ship.x).abs() / ship.speed()).max(ship.reload as i32);
            ticks = delay + flight(enemy, ship.weapon, MUZZLE_Y, delay);
            x = after(enemy, ticks).pixels().0;
        }
        let (_, y) = after(enemy, ticks).pixels();
        let is_falling = matches!(enemy.flight, Flight::Diving | Flight::Loose);
        let in_reach = (SHIP_RANGE.0..=SHIP_RANGE.1).contains(&x) && !(is_falling && y > CHASE_LIMIT_Y);
        if !in_reach || enemy.guard == LASTING_GUARD {
            return None;
        }
        let links = self.chain.filter(|chain| chain.colour == enemy.colour).map_or(0, |chain| chain.length);
        let wait = if self.is_open(enemy, ship.breaks_shields(), ticks) { 0 } else { i32::from(enemy.guard) };
        let is_partners = partner.is_some_and(|partner| (partner - x).abs() < (ship.x - x).abs());
        let is_winding_up = wind_ups.iter().any(|wind_up| wind_up.source == Some(enemy.id));
        let cost = (x - ship.x).abs() / ship.speed() + wait + i32::from(is_partners) * PARTNERS;
        let worth = y.min(if is_falling { CHASE_LIMIT_Y / 2 } else { HEIGHT }) / PIXELS_A_TICK
            + i32::from(links) * A_LINK
            + i32::from(enemy.kind == Kind::Courier) * A_COURIER
            + i32::from(is_winding_up) * A_CALLED_OFF_ATTACK;
        Some((cost - worth, Choice { id: enemy.id, x }, delay))
    }

    /// Whether a shot from `x` would hurt something without spoiling a good chain.
    pub fn is_worth_a_shot(&self, x: i32, choice: Option<Choice>) -> bool {
        let weapon = self.field.ship.weapon;
        let Some((index, ticks)) = self.first_hit(weapon, Point { x: x * FINE, y: MUZZLE_Y }, 0, 1) else {
            // Some shots find a target by themselves.
            let roaming = [Upgrade::SideGuns, Upgrade::Wingman, Upgrade::Seekers, Upgrade::Ricochet];
            return !self.enemies.is_empty()
                && roaming.into_iter().any(|upgrade| self.field.ship.has(upgrade));
        };
        let enemy = &self.enemies[index];
        let in_the_way = choice
            .is_none_or(|choice| choice.id == enemy.id || (choice.x - x).abs() <= self.field.ship.speed());
        let spoils = self.chain.is_some_and(|chain| chain.length >= 2 && chain.colour != enemy.colour);
        self.is_open(enemy, self.field.ship.breaks_shields(), ticks) && (in_the_way || !spoils)
    }
}
