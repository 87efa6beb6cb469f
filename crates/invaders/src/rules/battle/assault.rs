//! The enemy's side of a tick: winding attacks up, letting them go, and moving what they sent.

use super::*;

/// A sweep leaves this much room at the wall, and is at most this long.
const SWEEP_REFUGE: i32 = 56;
const SWEEP_LENGTH: i32 = 130;
/// How far from a ship a curtain's gap may open.
const GAP_STRAY: i32 = 110;
/// How far from a ship a meteor may fall.
const METEOR_STRAY: i32 = 90;
/// An enemy below this row holds its fire, because nobody could dodge it.
const CEASEFIRE_Y: i32 = 250;
/// More shells and blazes at once than this could herd a ship into a corner.
const MOST_SHELLS: usize = 2;

impl Battle {
    /// Has one enemy, picked by chance from those that are free and for which `attack_of` has one, wind up.
    pub(super) fn order_attack(
        &mut self,
        attack_of: impl Fn(Kind) -> Option<Attack>,
        events: &mut Vec<Event>,
    ) {
        let is_free = |enemy: &&Enemy| {
            enemy.flight == Flight::AtPost
                && enemy.at.y < CEASEFIRE_Y * FINE
                && self.wind_ups.iter().all(|wind_up| wind_up.source != Some(enemy.id))
        };
        let may_shell = self.shells() < MOST_SHELLS;
        let attack_of = |kind| attack_of(kind).filter(|&attack| may_shell || attack != Attack::Mortar);
        let ready = || self.enemies.iter().filter(is_free).filter_map(|&e| Some((e, attack_of(e.kind)?)));
        let pick = self.rng.below(ready().count() as u32);
        let picked = ready().nth(pick as usize);
        if let Some((enemy, attack)) = picked {
            self.wind_up(attack, Some(enemy), events);
        }
    }

    /// The shells that are announced, in flight or burning.
    fn shells(&self) -> usize {
        self.wind_ups.iter().filter(|wind_up| wind_up.attack == Attack::Mortar).count()
            + self.missiles.iter().filter(|missile| missile.kind == MissileKind::Shell).count()
            + self.burns.iter().filter(|burn| burn.source.is_none()).count()
    }

    pub(super) fn wind_up(&mut self, attack: Attack, source: Option<Enemy>, events: &mut Vec<Event>) {
        let seat = self.rng.below(self.ships.len() as u32);
        let ship = self.ships.get(seat as usize).map_or(WIDTH / 2, |ship| ship.x);
        let muzzle = source.map(|enemy| enemy.muzzle()).unwrap_or_default();
        let (x, _) = muzzle.pixels();
        let mut near_ship = |stray: i32, margin: i32| {
            self.rng.between((ship - stray).max(margin), (ship + stray).min(WIDTH - margin))
        };
        let target = match attack {
            Attack::Drop | Attack::Beam | Attack::Summon => x,
            Attack::Meteor => near_ship(METEOR_STRAY, SHIP_RANGE.0),
            Attack::Curtain => near_ship(GAP_STRAY, CURTAIN_GAP),
            Attack::Sweep => {
                let end = if ship < x { x - SWEEP_LENGTH } else { x + SWEEP_LENGTH };
                end.clamp(SWEEP_REFUGE, WIDTH - SWEEP_REFUGE)
            }
            Attack::Aim | Attack::Fan | Attack::Barrage | Attack::Dive | Attack::Mortar => ship,
        };
        let total = self.tempo.warning(attack.warning_ticks());
        let from = if source.is_some() { muzzle } else { Point::from_pixels(target, -OFF_SCREEN) };
        let source = source.map(|enemy| enemy.id);
        // These attackers stand still, so that the lane or the line that they show stays true.
        if matches!(attack, Attack::Dive | Attack::Beam | Attack::Sweep) {
            self.steer(source, Flight::Holding(total), Point::default());
        }
        self.wind_ups.push(WindUp { attack, source, from, target, left: total, total });
        events.push(Event::WoundUp(attack));
    }

    fn steer(&mut self, id: Option<u16>, flight: Flight, step: Point) {
        if let Some(enemy) = self.enemies.iter_mut().find(|enemy| Some(enemy.id) == id) {
            (enemy.flight, enemy.step) = (flight, step);
        }
    }

    pub(super) fn advance_wind_ups(&mut self, events: &mut Vec<Event>) {
        let mut wind_ups = std::mem::take(&mut self.wind_ups);
        wind_ups.retain_mut(|wind_up| {
            if let Some(id) = wind_up.source {
                let Some(enemy) = self.enemy(id) else { return false };
                wind_up.from = enemy.muzzle();
            }
            if wind_up.attack == Attack::Drop {
                wind_up.target = wind_up.from.pixels().0;
            }
            wind_up.left = wind_up.left.saturating_sub(1);
            if wind_up.left == 0 {
                self.strike(wind_up);
                events.push(Event::Attacked { attack: wind_up.attack, at: wind_up.from.pixels() });
            }
            wind_up.left > 0
        });
        self.wind_ups = wind_ups;
    }

    fn strike(&mut self, wind_up: &WindUp) {
        let (&WindUp { attack, source, from, target, .. }, tempo) = (wind_up, self.tempo);
        self.missiles.extend(wind_up.missiles(tempo));
        match attack {
            Attack::Dive => self.steer(source, Flight::Diving, wind_up.step(tempo)),
            Attack::Beam | Attack::Sweep => {
                let left = wind_up.beam_ticks(tempo);
                let way = if attack == Attack::Sweep { target * FINE - from.x } else { 0 };
                self.steer(source, Flight::Holding(left), Point { x: way / left as i32, y: 0 });
                self.burns.push(Burn { source, rect: beam_from(from), left });
            }
            Attack::Summon => {
                let colour = Colour::ALL[self.rng.below(Colour::ALL.len() as u32) as usize];
                for slant in [-3, -1, 1, 3] {
                    let step = Point { x: slant * FINE / 4, y: tempo.speed(attack.speed()) };
                    self.release(Kind::Mite, colour, from, step);
                }
            }
            _ => {}
        }
    }

    pub(super) fn move_missiles(&mut self, events: &mut Vec<Event>) {
        let enemies = &self.enemies;
        self.burns.retain_mut(|burn| {
            if let Some(id) = burn.source {
                let Some(enemy) = enemies.iter().find(|enemy| enemy.id == id) else { return false };
                burn.rect = beam_from(enemy.muzzle());
            }
            burn.left = burn.left.saturating_sub(1);
            burn.left > 0
        });
        self.missiles.retain_mut(|missile| {
            missile.at = missile.at + missile.step;
            let (x, y) = missile.at.pixels();
            match missile.kind {
                MissileKind::Shell if y >= SHIP_Y => {
                    self.burns.push(Burn { source: None, rect: blaze_at(x), left: BLAZE_TICKS });
                    events.push(Event::ShellBurst { at: (x, y) });
                    false
                }
                MissileKind::Meteor if y >= HEIGHT => {
                    events.push(Event::GroundStruck { at: (x, HEIGHT) });
                    false
                }
                _ => missile.rect().y < HEIGHT,
            }
        });
    }

    /// Calls off every attack, announced or under way.
    pub(super) fn clear_the_air(&mut self) {
        self.wind_ups.clear();
        self.missiles.clear();
        self.burns.clear();
    }
}
