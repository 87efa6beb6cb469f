//! A wave under way: its squads fly in, move and get their orders.

use super::squad::Formation;
use super::*;

/// The lull after a wave.
const LULL_TICKS: u32 = 45;
/// Ticks between two enemies of a squad that flies in.
const ENTRY_GAP: usize = 2;
const FIRST_ATTACK_TICKS: u32 = 70;
const COURIER_TICK: u32 = 200;
const COURIER_Y: i32 = 14;
const COURIER_SPEED: i32 = FINE;
/// A shield is up for the first part of each cycle, and each column is a little behind its neighbour.
const SHIELD_CYCLE: u32 = 200;
const SHIELD_UP: u32 = 110;
const SHIELD_LAG: u32 = 16;

impl Battle {
    /// Moves the enemies, and gives the orders that are due.
    pub(super) fn advance_enemies(&mut self, wave: Option<&Wave>, events: &mut Vec<Event>) {
        if let Some(boss) = self.boss {
            self.advance_boss(boss, events);
        } else if let Some(wave) = wave {
            self.wave_ticks = self.wave_ticks.saturating_add(1);
            self.move_squads(wave, events);
            if self.lull == 0 {
                self.give_orders(wave, events);
            }
        }
        self.enemies.retain(|enemy| !enemy.has_left());
    }

    /// Starts a lull once the field is clear, and counts it down. Returns whether it has just run out.
    pub(super) fn advance_lull(&mut self) -> bool {
        if self.lull > 0 {
            self.lull -= 1;
            return self.lull == 0;
        }
        if self.enemies.iter().all(|enemy| enemy.kind == Kind::Courier) {
            self.lull = if self.boss.take().is_some() { BOSS_FALL_TICKS } else { LULL_TICKS };
            self.wind_ups.clear();
        }
        false
    }

    /// Sends in a wave, which is announced by its `number`.
    pub(in crate::rules) fn start_wave(&mut self, wave: &Wave, number: u32, events: &mut Vec<Event>) {
        for (squad, index) in wave.squads().iter().zip(0..) {
            for (order, (post, kind, colour)) in squad.members(index).enumerate() {
                let flight = Flight::Waiting((order * ENTRY_GAP) as u32);
                let enemy = self.new_enemy(kind, colour, squad.entrance(post), flight);
                self.enemies.push(Enemy { post, ..enemy });
            }
        }
        self.formations = vec![Formation::default(); wave.squads().len()];
        (self.wave_ticks, self.attack_wait) = (0, FIRST_ATTACK_TICKS);
        events.push(Event::WaveArrived(number));
    }

    fn move_squads(&mut self, wave: &Wave, events: &mut Vec<Event>) {
        for ((formation, squad), index) in self.formations.iter_mut().zip(wave.squads()).zip(0..) {
            let members = self.enemies.iter().filter(|e| e.post.squad == index && e.flight != Flight::Loose);
            formation.advance(squad, members.map(|enemy| enemy.post));
        }
        let mut breach = None;
        for enemy in &mut self.enemies {
            let index = usize::from(enemy.post.squad);
            let Some((formation, squad)) = self.formations.get(index).zip(wave.squads().get(index)) else {
                continue;
            };
            let home = formation.home(squad, enemy.post);
            enemy.fly(home);
            if enemy.kind == Kind::Shielded {
                let moment = self.wave_ticks.wrapping_add(u32::from(enemy.post.column) * SHIELD_LAG);
                enemy.guard = SHIELD_UP.saturating_sub(moment % SHIELD_CYCLE) as u8;
            }
            // The post counts, because an enemy may never catch up with a very fast one.
            let in_formation = matches!(enemy.flight, Flight::AtPost | Flight::Homing);
            if in_formation && home.rect(enemy.kind.stats().size).bottom() >= BREACH_Y {
                breach = Some(enemy.muzzle().pixels());
            }
        }
        if let Some(at) = breach {
            for formation in &mut self.formations {
                formation.withdraw();
            }
            events.push(Event::Breached { at });
            self.lose_life(events);
        }
    }

    fn give_orders(&mut self, wave: &Wave, events: &mut Vec<Event>) {
        let tempo = self.tempo;
        self.attack_wait = self.attack_wait.saturating_sub(1);
        if self.attack_wait == 0 {
            self.attack_wait = tempo.interval(wave.attack_every.0.unsigned_abs());
            self.order_attack(|kind| kind.stats().attack, events);
        }
        let meteor_every = wave.meteor_every.map(|ticks| tempo.interval(ticks.0.unsigned_abs()));
        if meteor_every.is_some_and(|ticks| self.wave_ticks.is_multiple_of(ticks)) {
            self.wind_up(Attack::Meteor, None, events);
        }
        if let Some(colour) = wave.courier.filter(|_| self.wave_ticks == COURIER_TICK) {
            let (x, way) = if self.rng.below(2) == 0 { (-OFF_SCREEN, 1) } else { (WIDTH + OFF_SCREEN, -1) };
            let step = Point { x: way * COURIER_SPEED, y: 0 };
            self.release(Kind::Courier, colour, Point::from_pixels(x, COURIER_Y), step);
            events.push(Event::CourierEntered);
        }
    }

    /// Adds an enemy that has no post.
    pub(super) fn release(&mut self, kind: Kind, colour: Colour, at: Point, step: Point) {
        let enemy = self.new_enemy(kind, colour, at, Flight::Loose);
        self.enemies.push(Enemy { step, ..enemy });
    }
}
