//! A battle's autopilot with a person's handicaps, by which the stages and waves are tuned.

use std::collections::VecDeque;

use sim::{Bot, Rng, Searches, Seat, TICKS_PER_SECOND};

use super::Field;
use crate::ai::{Autopilot, Decision, Playable, Sight};
use crate::rules::Command;
use crate::rules::campaign::Campaign;
use crate::rules::endless::Endless;

const REACTION_TICKS: usize = TICKS_PER_SECOND as usize / 4;
/// Its hands change what they do only this often, so it overshoots.
const HOLD_TICKS: u32 = 3;
/// Its error drifts towards the sum of three draws within so many pixels: a bell with a deviation of 8.5.
const ERROR_DRAW: i32 = 8;
/// Knowing itself clumsy, it gives threats a wide margin.
const MARGIN: usize = 5;
/// How long it drifts towards one error, on average.
const ERROR_TICKS: u32 = 30;

/// Acts on the field as it was a quarter of a second ago, and misjudges where its own ship is.
pub struct Humanlike {
    /// What it has seen and not yet acted on, oldest first.
    delayed: VecDeque<Field>,
    decision: Decision,
    /// Ticks until it decides again.
    hold: u32,
    /// In pixels: the error now, and the one towards which it drifts.
    error: i32,
    next_error: i32,
    rng: Rng,
}

impl Humanlike {
    /// The seed is for its own errors, and has nothing to do with the game's.
    pub fn new(seed: u64) -> Self {
        let (delayed, decision) = (VecDeque::new(), Decision::default());
        Self { delayed, decision, hold: 0, error: 0, next_error: 0, rng: Rng::new(!seed) }
    }

    fn decide(&mut self, now: Option<Field>) -> Option<Decision> {
        let Some(now) = now else {
            self.delayed.clear();
            return None;
        };
        // It knows what its own hands have done, so the ship and the shots are not delayed.
        let (mut ship, shots) = (now.ship, now.shots.clone());
        self.delayed.push_back(now);
        if self.delayed.len() <= REACTION_TICKS {
            return None;
        }
        let seen = self.delayed.pop_front()?;
        if self.rng.below(ERROR_TICKS) == 0 {
            self.next_error = (0..3).map(|_| self.rng.between(-ERROR_DRAW, ERROR_DRAW)).sum();
        }
        self.hold = self.hold.saturating_sub(1);
        if self.hold == 0 {
            self.error += (self.next_error - self.error).signum();
            ship.x += self.error;
            self.decision =
                Field { ship, shots, age: REACTION_TICKS as i32, margin: MARGIN, error: self.error, ..seen }
                    .decide();
            self.hold = HOLD_TICKS;
        }
        Some(self.decision)
    }
}

impl Bot<Campaign> for Humanlike {
    type Advice = i32;

    fn advise(&mut self, rules: &Campaign, seat: Seat, _: &Searches) -> Option<i32> {
        self.decide(rules.sight(seat))?.aim
    }

    fn play(&mut self, rules: &Campaign, seat: Seat, _: &Searches, commands: &mut Vec<Command>) {
        let decision = self.decide(rules.sight(seat)).unwrap_or_default();
        decision.command(rules, seat, commands);
    }
}

impl Bot<Endless> for Humanlike {
    type Advice = i32;

    fn advise(&mut self, rules: &Endless, seat: Seat, _: &Searches) -> Option<i32> {
        self.decide(Field::of(&rules.battle, seat))?.aim
    }

    fn play(&mut self, rules: &Endless, seat: Seat, searches: &Searches, commands: &mut Vec<Command>) {
        let decision = self.decide(Field::of(&rules.battle, seat)).unwrap_or_default();
        if rules.offer.is_empty() {
            decision.command(rules, seat, commands);
        } else {
            Autopilot.play(rules, seat, searches, commands);
        }
    }
}
