//! The campaign's tactics: read the warnings, keep a way out, and build chains.

#[cfg(not(target_arch = "wasm32"))]
mod human;
mod targets;
mod threats;

use engine::Seat;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use human::Humanlike;

use super::{Decision, Mode, Sight};
use crate::rules::campaign::*;
use crate::rules::{Controls, Keys, Phase};

const BERTH: usize = 2;

/// The field as one player sees it.
pub(crate) struct Field {
    /// A player learns how fast things fly on the chosen difficulty.
    difficulty: Difficulty,
    ship: Ship,
    enemies: Vec<Enemy>,
    /// Both players' shots.
    shots: Vec<(Weapon, Point, Point)>,
    wind_ups: Vec<WindUp>,
    missiles: Vec<Missile>,
    burns: Vec<Burn>,
    /// The other ship's x.
    partner: Option<i32>,
    /// Ticks since all but the ship and the shots were seen.
    age: i32,
    /// The strides by which this player likes to miss a threat.
    berth: usize,
    /// The pixels by which `ship` is misplaced. The walls are felt, so they seem misplaced with it.
    error: i32,
}

impl Mode for Campaign {
    type Sight = Field;

    fn sight(&self, seat: Seat) -> Option<Field> {
        let ship = *self.ships.get(seat.index()).filter(|_| self.clock.phase == Phase::Play)?;
        Some(Field {
            difficulty: self.config.difficulty,
            ship,
            enemies: self.enemies.iter().copied().filter(|enemy| enemy.rect().overlaps(FIELD)).collect(),
            shots: self.shots.iter().map(|shot| (shot.weapon, shot.at, shot.step)).collect(),
            wind_ups: self.wind_ups.clone(),
            missiles: self.missiles.clone(),
            burns: self.burns.clone(),
            partner: self.ships.get(seat.index() ^ 1).map(|partner| partner.x),
            age: 0,
            berth: BERTH,
            error: 0,
        })
    }

    fn controls(&self, seat: Seat) -> Option<&Controls> {
        self.ships.get(seat.index()).map(|ship| &ship.controls)
    }
}

impl Sight for Field {
    fn decide(&self) -> Decision {
        let targets = self.targets();
        let choice = targets.choose();
        let step = self.dodge().steer(choice.map_or(WIDTH / 2, |choice| choice.x), self.berth);
        let fire = self.ship.reload <= 1 && targets.is_worth_a_shot(self.ship.x + step * SHIP_SPEED, choice);
        Decision { aim: choice.map(|choice| choice.x), keys: Keys::steering(step, fire) }
    }
}
