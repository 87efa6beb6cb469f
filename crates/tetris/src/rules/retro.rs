//! Retro: the rules of the 1989 console game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sim::Seat;

use super::command::{Refusal, check};
use super::field::Field;
use super::game::Control;
use super::handling::Handling;
use super::mode::Mode;
use super::player::{Player, Setup};
use super::solo::{Solo, SoloConfig};

/// What is chosen before a Retro game. Its handling is the console's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RetroConfig {
    /// The starting level.
    pub level: u8,
    /// Whether the AI plays.
    pub ai: bool,
}

impl RetroConfig {
    /// The starting levels.
    pub const LEVELS: RangeInclusive<u8> = 0..=19;
}

/// The Retro rule set.
pub type Retro = Solo<RetroConfig>;

impl SoloConfig for RetroConfig {
    const RULES: &'static str = "retro-1";

    fn is_ai(&self) -> bool {
        self.ai
    }

    fn player(&self, seed: u64) -> Result<Player, Refusal> {
        check("level", self.level, Self::LEVELS)?;
        let (control, handling) = (Control::solo(self.ai), Handling::default());
        let setup = Setup { seat: Seat::FIRST, mode: Mode::Retro, control, handling, level: self.level };
        Ok(Player::new(setup, Field::STANDARD, false, seed)?.started(false))
    }
}
