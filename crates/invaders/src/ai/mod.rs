//! The autopilot of all modes, which is also their coach.
//!
//! A mode's tactics are a pure function of its [`Sight`]: a copy of what is on the screen, which holds no
//! generator, no timer of the enemy's next move and no wave to come.

mod arcade;
mod battle;
mod dodge;
mod endless;
mod panel;
#[cfg(test)]
mod tests;
pub mod trials;

pub use battle::Humanlike;
use sim::{Bot, Rules, Searches, Seat};

use crate::rules::{Command, Controls, Keys};

/// What the autopilot makes of one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// The x from which it means to fire next, if there is anything to fire at.
    aim: Option<i32>,
    keys: Keys,
    /// The place in an offer of the upgrade that it takes now.
    pick: Option<u8>,
}

impl Decision {
    fn new(aim: Option<i32>, keys: Keys) -> Self {
        Self { aim, keys, pick: None }
    }

    /// Adds the commands that carry it out.
    fn command(self, rules: &impl Playable, seat: Seat, commands: &mut Vec<Command>) {
        if let Some(controls) = rules.controls(seat) {
            controls.change_to(self.keys, commands);
        }
        commands.extend(self.pick.map(Command::Pick));
    }
}

/// All that a player sees of a mode at one moment.
pub trait Sight {
    fn decide(&self) -> Decision;
}

/// A rule set that the autopilot can fly.
pub trait Playable: Rules<Command = Command> {
    type Sight: Sight;

    /// What this seat's player sees, or `None` while there is nothing to do.
    fn sight(&self, seat: Seat) -> Option<Self::Sight>;

    fn controls(&self, seat: Seat) -> Option<&Controls>;
}

/// Plays any mode by the arrow keys and fire. It remembers nothing, so it can take over at any moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Autopilot;

impl<M: Playable> Bot<M> for Autopilot {
    /// The barrel's x to aim for, in the mode's own columns or pixels; or the place of an upgrade to pick.
    type Advice = i32;

    fn advise(&mut self, rules: &M, seat: Seat, _: &Searches) -> Option<i32> {
        rules.sight(seat)?.decide().aim
    }

    fn play(&mut self, rules: &M, seat: Seat, _: &Searches, commands: &mut Vec<Command>) {
        let decision = rules.sight(seat).map(|sight| sight.decide()).unwrap_or_default();
        decision.command(rules, seat, commands);
    }
}
