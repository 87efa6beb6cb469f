//! The campaign's autopilot with a person's handicaps, by which the stages are tuned.

use std::collections::VecDeque;

use engine::{Bot, Rng, Searches, Seat, TICKS_PER_SECOND};

use super::Field;
use crate::ai::{Decision, Mode, Sight};
use crate::rules::Command;
use crate::rules::campaign::Campaign;

const REACTION_TICKS: usize = TICKS_PER_SECOND as usize / 4;
/// Its error is the sum of three draws within so many pixels: a bell with a deviation of about five.
const ERROR_DRAW: i32 = 5;
/// How long one error lasts, on average.
const ERROR_TICKS: u32 = 30;

/// Acts on the field as it was a quarter of a second ago, and misjudges where its own ship is.
pub(crate) struct Humanlike {
    /// What it has seen and not yet acted on, oldest first.
    glances: VecDeque<Field>,
    /// In pixels.
    error: i32,
    rng: Rng,
}

impl Humanlike {
    /// The seed is for its own errors, and has nothing to do with the game's.
    pub fn new(seed: u64) -> Self {
        Self { glances: VecDeque::new(), error: 0, rng: Rng::new(!seed) }
    }

    fn decide(&mut self, now: Option<Field>) -> Option<Decision> {
        let Some(now) = now else {
            self.glances.clear();
            return None;
        };
        // It knows what its own hands have done, so the ship and the shots are not delayed.
        let (mut ship, shots) = (now.ship, now.shots.clone());
        self.glances.push_back(now);
        if self.glances.len() <= REACTION_TICKS {
            return None;
        }
        if self.rng.below(ERROR_TICKS) == 0 {
            self.error = (0..3).map(|_| self.rng.between(-ERROR_DRAW, ERROR_DRAW)).sum();
        }
        ship.x += self.error;
        Some(Field { ship, shots, age: REACTION_TICKS as i32, ..self.glances.pop_front()? }.decide())
    }
}

impl Bot<Campaign> for Humanlike {
    type Advice = i32;

    fn advise(&mut self, rules: &Campaign, seat: Seat, _: &Searches) -> Option<i32> {
        self.decide(rules.sight(seat))?.aim
    }

    fn play(&mut self, rules: &Campaign, seat: Seat, _: &Searches, commands: &mut Vec<Command>) {
        let decision = self.decide(rules.sight(seat)).unwrap_or_default();
        if let Some(controls) = rules.controls(seat) {
            controls.change_to(decision.keys, commands);
        }
    }
}
