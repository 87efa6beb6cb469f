//! Master: instant gravity, and less time to lock with every level.

use serde::{Deserialize, Serialize};
use sim::Seat;

use super::command::Refusal;
use super::field::Field;
use super::game::Control;
use super::handling::Handling;
use super::mode::Mode;
use super::player::{Player, Setup};
use super::solo::{Solo, SoloConfig};

/// What is chosen before a Master game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MasterConfig {
    /// Whether the AI plays.
    pub ai: bool,
    pub handling: Handling,
    pub countdown: bool,
}

/// The Master rule set.
pub type Master = Solo<MasterConfig>;

impl SoloConfig for MasterConfig {
    const RULES: &'static str = "master-1";

    fn is_ai(&self) -> bool {
        self.ai
    }

    fn player(&self, seed: u64) -> Result<Player, Refusal> {
        let Self { ai, handling, countdown } = *self;
        let setup =
            Setup { seat: Seat::FIRST, mode: Mode::Master, control: Control::solo(ai), handling, level: 1 };
        Ok(Player::new(setup, Field::STANDARD, false, seed)?.started(countdown))
    }
}
