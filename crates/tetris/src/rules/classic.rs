//! The Classic game: any size, one preview, and only cleared lines score.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sim::Seat;

use super::command::{Refusal, check};
use super::field::{Field, HEIGHTS, WIDTHS};
use super::game::Control;
use super::handling::Handling;
use super::mode::Mode;
use super::player::{Player, Setup};
use super::solo::{Solo, SoloConfig};

/// What the Configure page chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassicConfig {
    pub width: u8,
    pub height: u8,
    /// The starting level.
    pub level: u8,
    /// Whether the blocks of three squares are dealt too.
    pub extended: bool,
    /// Whether the AI plays.
    pub ai: bool,
    pub handling: Handling,
}

impl Default for ClassicConfig {
    fn default() -> Self {
        Self { width: 10, height: 20, level: 1, extended: false, ai: false, handling: Handling::default() }
    }
}

impl ClassicConfig {
    /// The starting levels.
    pub const LEVELS: RangeInclusive<u8> = 1..=10;

    /// The empty field of the chosen size.
    pub fn field(&self) -> Result<Field, Refusal> {
        check("width", self.width, WIDTHS)?;
        let refusal = Refusal::OutOfRange { setting: "height", value: self.height, range: HEIGHTS };
        Field::new(self.width, self.height).ok_or(refusal)
    }
}

/// The Classic rule set.
pub type Classic = Solo<ClassicConfig>;

impl SoloConfig for ClassicConfig {
    const RULES: &'static str = "classic-1";

    fn is_ai(&self) -> bool {
        self.ai
    }

    fn player(&self, seed: u64) -> Result<Player, Refusal> {
        let Self { level, extended, ai, handling, .. } = *self;
        check("level", level, Self::LEVELS)?;
        let setup =
            Setup { seat: Seat::FIRST, mode: Mode::Classic, control: Control::solo(ai), handling, level };
        Ok(Player::new(setup, self.field()?, extended, seed)?.started(false))
    }
}
