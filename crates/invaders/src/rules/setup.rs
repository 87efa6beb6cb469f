//! What is chosen before a run, and why a choice or a command may be refused.

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Seat};

/// The highest level at which a mode without an end may start.
pub const LAST_START_LEVEL: u32 = 9999;

/// Who plays a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pilot {
    #[default]
    Person,
    Autopilot,
}

impl Pilot {
    pub fn controller(self) -> Controller {
        Controller::person_or_bot(self == Self::Person)
    }
}

/// The configuration of the panel and of the arcade mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    /// The first level or wave, from 1.
    pub level: u32,
    pub pilot: Pilot,
}

impl Default for Solo {
    fn default() -> Self {
        Self { level: 1, pilot: Pilot::Person }
    }
}

/// Why a configuration or a command is turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no level {level}: choose one from 1 to {last}")]
    NoSuchLevel { level: u32, last: u32 },
    #[error("nobody plays in that seat")]
    NoSuchSeat,
    #[error("the game is over")]
    Over,
    #[error("no such upgrade is on offer")]
    NotOnOffer,
}

impl Refusal {
    pub(super) fn check_level(level: u32, last: u32) -> Result<(), Self> {
        if (1..=last).contains(&level) { Ok(()) } else { Err(Self::NoSuchLevel { level, last }) }
    }

    /// Whether a run of so many seats takes a command from `seat`.
    pub(super) fn check_command(outcome: Option<Outcome>, seat: Seat, seats: usize) -> Result<(), Self> {
        match outcome {
            Some(_) => Err(Self::Over),
            None if seat.index() >= seats => Err(Self::NoSuchSeat),
            None => Ok(()),
        }
    }
}
