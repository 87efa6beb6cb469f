//! The solo modes with hold, five previews and modern scoring, on the standard field.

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

/// What is chosen before a solo mode starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModernConfig {
    /// One of [`Mode::MODERN`].
    pub mode: Mode,
    /// Marathon's starting level. The other modes stay at level 1, so that their results compare.
    pub level: u8,
    /// Whether the AI plays.
    pub ai: bool,
    pub handling: Handling,
}

impl Default for ModernConfig {
    fn default() -> Self {
        Self { mode: Mode::Marathon, level: 1, ai: false, handling: Handling::default() }
    }
}

impl ModernConfig {
    /// The starting levels.
    pub const LEVELS: RangeInclusive<u8> = 1..=15;
}

/// The rule set of Marathon and Practice, and of the Sprints, Ultras and Digs that have no countdown.
pub type Modern = Solo<ModernConfig>;

impl SoloConfig for ModernConfig {
    const RULES: &'static str = "modern-1";

    fn is_ai(&self) -> bool {
        self.ai
    }

    fn player(&self, seed: u64) -> Result<Player, Refusal> {
        let Self { mode, level, ai, handling } = *self;
        check("level", level, Self::LEVELS)?;
        if !Mode::MODERN.contains(&mode) {
            return Err(Refusal::WrongMode);
        }
        let level = if mode == Mode::Marathon { level } else { 1 };
        let setup = Setup { seat: Seat::FIRST, mode, control: Control::solo(ai), handling, level };
        Ok(Player::new(setup, Field::STANDARD, false, seed)?.started(false))
    }
}

/// One side of Versus with nobody on the other, played by the best AI: to measure its attack.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Unopposed;

impl SoloConfig for Unopposed {
    const RULES: &'static str = "unopposed";

    fn is_ai(&self) -> bool {
        true
    }

    fn player(&self, seed: u64) -> Result<Player, Refusal> {
        let (control, handling) = (Control::solo(true), Handling::default());
        let setup = Setup { seat: Seat::FIRST, mode: Mode::Versus, control, handling, level: 1 };
        Ok(Player::new(setup, Field::STANDARD, false, seed)?.started(false))
    }
}
