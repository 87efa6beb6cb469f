//! The Classic game: any size, one preview, and only cleared lines score.

use std::ops::RangeInclusive;

use engine::{Outcome, Pace, Report, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::command::{Command, Refusal, check};
use super::event::Event;
use super::field::{Field, HEIGHTS, WIDTHS};
use super::game::{Control, Game};
use super::handling::Handling;
use super::mode::Mode;
use super::player::{Player, Setup};

/// What the Configure page chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ClassicConfig {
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Classic {
    pub(super) player: Player,
}

#[cfg(test)]
impl Classic {
    /// Sets the scene for a test, as [`Player::arrange`] does.
    pub fn arrange(&mut self, rows: &[&str], block: super::Block) {
        self.player.arrange(rows, block);
    }
}

impl Rules for Classic {
    const GAME: &'static str = "tetris";
    const NAME: &'static str = "classic-1";
    const PACE: Pace = Pace::RealTime;

    type Config = ClassicConfig;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &ClassicConfig, seed: u64) -> Result<Self, Refusal> {
        let ClassicConfig { level, extended, ai, handling, .. } = *config;
        check("level", level, ClassicConfig::LEVELS)?;
        let (field, control) = (config.field()?, Control::solo(ai));
        let setup = Setup { seat: Seat::FIRST, mode: Mode::Classic, control, handling, level };
        Ok(Self { player: Player::new(setup, field, extended, seed)? })
    }

    fn apply(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.player.apply(seat, command, events)
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.player.tick(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.player.solo_outcome()
    }

    fn report(&self) -> Report {
        self.player.report()
    }

    fn steps(&self) -> u32 {
        self.player.stats().pieces
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }
}

impl Game for Classic {
    fn players(&self) -> &[Player] {
        std::slice::from_ref(&self.player)
    }
}
