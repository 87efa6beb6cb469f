//! The modes against the clock, which may open on a countdown.

use serde::{Deserialize, Serialize};
use sim::{RunResult, Seat};

use super::command::{Refusal, check};
use super::field::Field;
use super::game::Control;
use super::handling::Handling;
use super::mode::{MOST_RISING_ROWS, Mode};
use super::modern::ModernConfig;
use super::player::{Player, Setup};
use super::solo::{Solo, SoloConfig};

/// What is chosen before a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceConfig {
    /// One of [`Mode::RACES`].
    pub mode: Mode,
    /// Whether the AI plays.
    pub ai: bool,
    pub handling: Handling,
    pub countdown: bool,
    /// The level throughout. Above 1, or with `rows`, the race is a daily one and has no place in a table.
    pub level: u8,
    /// The garbage rows that lie in the well at the start.
    pub rows: u8,
}

/// The rule set of the three Sprints, Ultra and Dig.
pub type Race = Solo<RaceConfig>;

impl RaceConfig {
    /// A person's race on an empty well at level 1, with no countdown.
    pub fn new(mode: Mode) -> Self {
        Self { mode, ai: false, handling: Handling::default(), countdown: false, level: 1, rows: 0 }
    }

    /// Whether its result has a place in its mode's table.
    pub fn is_ranked(&self) -> bool {
        self.level == 1 && self.rows == 0
    }
}

impl SoloConfig for RaceConfig {
    const RULES: &'static str = "race-1";

    fn is_ai(&self) -> bool {
        self.ai
    }

    fn player(&self, seed: u64) -> Result<Player, Refusal> {
        let Self { mode, ai, handling, countdown, level, rows } = *self;
        check("level", level, ModernConfig::LEVELS)?;
        check("number of rows", rows, 0..=if mode == Mode::Dig { 0 } else { MOST_RISING_ROWS as u8 })?;
        if !Mode::RACES.contains(&mode) {
            return Err(Refusal::WrongMode);
        }
        let setup = Setup { seat: Seat::FIRST, mode, control: Control::solo(ai), handling, level };
        let mut player = Player::new(setup, Field::STANDARD, false, seed)?;
        player.add_garbage(rows.into());
        Ok(player.started(countdown))
    }

    fn result(&self, _: &Player, mut result: RunResult) -> RunResult {
        if !self.is_ranked() {
            result.mode = "daily".into();
            result.scores.clear();
        }
        result
    }
}
