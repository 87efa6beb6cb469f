//! The solo modes with hold, five previews and modern scoring, on the standard field.

use std::ops::RangeInclusive;

use engine::{Outcome, Pace, Report, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::command::{Command, Refusal, check};
use super::event::Event;
use super::field::Field;
use super::game::{Control, Game};
use super::handling::Handling;
use super::mode::Mode;
use super::player::{Player, Setup};

/// What is chosen before a solo mode starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ModernConfig {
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

/// The rule set of Marathon, Sprint, Ultra, Dig and Practice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Modern {
    pub(super) player: Player,
}

impl Modern {
    /// One side of Versus with nobody on the other, played by the best AI: to measure its attack.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn unopposed(seed: u64) -> Result<Self, Refusal> {
        let (control, handling) = (Control::solo(true), Handling::default());
        let setup = Setup { seat: Seat::FIRST, mode: Mode::Versus, control, handling, level: 1 };
        Ok(Self { player: Player::new(setup, Field::STANDARD, false, seed)? })
    }
}

impl Rules for Modern {
    const GAME: &'static str = "tetris";
    const NAME: &'static str = "modern-1";
    const PACE: Pace = Pace::RealTime;

    type Config = ModernConfig;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &ModernConfig, seed: u64) -> Result<Self, Refusal> {
        let ModernConfig { mode, level, ai, handling } = *config;
        check("level", level, ModernConfig::LEVELS)?;
        if !Mode::MODERN.contains(&mode) {
            return Err(Refusal::WrongMode);
        }
        let level = if mode == Mode::Marathon { level } else { 1 };
        let setup = Setup { seat: Seat::FIRST, mode, control: Control::solo(ai), handling, level };
        Ok(Self { player: Player::new(setup, Field::STANDARD, false, seed)? })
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

impl Game for Modern {
    fn players(&self) -> &[Player] {
        std::slice::from_ref(&self.player)
    }
}
