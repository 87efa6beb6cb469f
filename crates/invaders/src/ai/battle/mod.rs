//! A battle's tactics: read the warnings, keep a way out, and build chains.

mod human;
mod targets;
mod threats;

pub use human::Humanlike;
use sim::Seat;

use super::{Decision, Playable, Sight};
use crate::rules::battle::*;
use crate::rules::campaign::Campaign;
use crate::rules::{Controls, Keys, Phase};

const MARGIN: usize = 2;

/// The field as one player sees it.
pub struct Field {
    /// A player learns how fast things fly.
    tempo: Tempo,
    ship: Ship,
    enemies: Vec<Enemy>,
    /// Both players' shots that keep a straight course upwards.
    shots: Vec<Shot>,
    wind_ups: Vec<WindUp>,
    missiles: Vec<Missile>,
    burns: Vec<Burn>,
    /// The other ship's x.
    partner: Option<i32>,
    /// Ticks since all but the ship and the shots were seen.
    age: i32,
    /// The strides by which this player likes to miss a threat.
    margin: usize,
    /// The pixels by which `ship` is misplaced. The walls are felt, so they seem misplaced with it.
    error: i32,
}

impl Playable for Campaign {
    type Sight = Field;

    fn sight(&self, seat: Seat) -> Option<Field> {
        Field::of(&self.battle, seat)
    }

    fn controls(&self, seat: Seat) -> Option<&Controls> {
        self.battle.ships.get(seat.index()).map(|ship| &ship.controls)
    }
}

impl Field {
    /// What a seat's player sees of a battle, or `None` unless it is being fought.
    pub(super) fn of(battle: &Battle, seat: Seat) -> Option<Self> {
        if battle.clock.phase != Phase::Play {
            return None;
        }
        let is_straight = |shot: &&Shot| shot.step.y == -shot.weapon.speed() * FINE;
        Some(Self {
            tempo: battle.tempo,
            ship: *battle.ships.get(seat.index())?,
            enemies: battle.enemies.iter().copied().filter(|enemy| enemy.is_on_field()).collect(),
            shots: battle.shots.iter().filter(is_straight).cloned().collect(),
            wind_ups: battle.wind_ups.clone(),
            missiles: battle.missiles.clone(),
            burns: battle.burns.clone(),
            partner: battle.ships.get(seat.index() ^ 1).map(|partner| partner.x),
            age: 0,
            margin: MARGIN,
            error: 0,
        })
    }
}

impl Sight for Field {
    fn decide(&self) -> Decision {
        let targets = self.targets();
        let choice = targets.choose();
        let step = self.dodge().steer(choice.map_or(WIDTH / 2, |choice| choice.x), self.margin);
        let fire =
            self.ship.reload <= 1 && targets.is_worth_a_shot(self.ship.x + step * self.ship.speed(), choice);
        Decision::new(choice.map(|choice| choice.x), Keys::steering(step, fire))
    }
}
