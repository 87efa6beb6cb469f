//! A run in a form that is small enough for a link.

mod code;
mod commands;

use serde::{Deserialize, Serialize};

pub use code::{LinkError, MOST_LINK_CHARACTERS, find_code};
pub use commands::LogLine;

use crate::file::{parse_stored, to_ron};
use crate::run::{Entry, MOST_TICKS};
use crate::{Rules, Run, TableScore};

/// How far a solo run has come, for a race between two runs of one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// More is further ahead.
    pub done: u64,
    /// What that counts, as the word for one of them: `line`, `point`.
    pub unit: &'static str,
    /// The ticks on the race's clock, if that does not simply run from the run's start.
    pub clock: Option<u32>,
}

impl Position {
    /// So many lines, points or the like. `unit` is the word for one.
    pub fn new(done: impl Into<u64>, unit: &'static str) -> Self {
        Self { done: done.into(), unit, clock: None }
    }

    /// The same, at this time on a clock of the rule set's own.
    pub fn on_clock(self, ticks: u32) -> Self {
        Self { clock: Some(ticks), ..self }
    }
}

/// All of a shared run but its commands. The order of its fields is the format of released links.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// The game's name.
    pub game: String,
    /// The rule set's name.
    pub rules: String,
    /// Who played.
    pub name: String,
    /// The seed that dealt it.
    pub seed: u64,
    /// The configuration, as RON.
    pub config: String,
    /// How long it lasted.
    pub ticks: u32,
    /// The checksum of its last state.
    pub checksum: u32,
    /// Whether it had help.
    pub is_assisted: bool,
    /// Its main score. Commands prove one; without them it is only a claim.
    pub score: Option<TableScore>,
    /// Its last [`Position::done`].
    pub done: u64,
    /// Its last [`Position::clock`].
    pub clock: u32,
    /// What tells one game that is played by link from another; otherwise 0.
    pub identity: u64,
}

/// A run that someone has passed on.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedRun {
    /// Its deal and result.
    pub deal: Deal,
    /// Its log, unless that was too long to go along.
    pub commands: Option<String>,
}

impl SharedRun {
    /// A run as `name` has played it so far.
    pub fn of<R: Rules>(run: &Run<R>, name: &str) -> Self {
        let position = run.rules().position();
        let deal = Deal {
            game: R::GAME.into(),
            rules: R::NAME.into(),
            name: name.into(),
            seed: run.seed(),
            config: to_ron(run.config()),
            ticks: run.ticks(),
            checksum: run.checksum(),
            is_assisted: run.is_assisted(),
            score: run.result().scores.into_iter().next(),
            done: position.map_or(0, |position| position.done),
            clock: position.and_then(|position| position.clock).unwrap_or(run.ticks()),
            identity: 0,
        };
        Self { deal, commands: run.log().map(str::to_owned) }
    }

    /// Its configuration.
    pub fn config<R: Rules>(&self) -> Result<R::Config, LinkError> {
        parse_stored("", &self.deal.config).map_err(|_| LinkError::Edited)
    }

    /// Plays its commands, if it has them.
    pub fn run<R: Rules>(&self) -> Result<Option<Run<R>>, LinkError> {
        let Some(log) = &self.commands else { return Ok(None) };
        let commands: Vec<Entry<R::Command>> =
            parse_stored("", &format!("[{log}]")).map_err(|_| LinkError::Edited)?;
        let run = Run::<R>::replay(self.config::<R>()?, self.deal.seed, commands, self.deal.ticks);
        let mut run = run.ok().filter(|run| run.checksum() == self.deal.checksum).ok_or(LinkError::Edited)?;
        if self.deal.is_assisted {
            run.mark_assisted();
        }
        Ok(Some(run))
    }

    /// As letters, digits, `-` and `_`.
    pub fn code(&self) -> String {
        let packed = self.commands.as_deref().map(commands::pack);
        code::write(&self.deal, packed.as_ref())
    }

    /// The same in at most so many characters, which may leave room for the deal and the result alone.
    pub fn code_within(&self, characters: usize) -> String {
        let whole = self.code();
        if whole.len() <= characters { whole } else { code::write(&self.deal, None) }
    }

    /// Reads the code with which a text begins. Line breaks in it, and whatever follows it, are passed over.
    pub fn from_code(text: &str) -> Result<Self, LinkError> {
        let (deal, packed) = code::read(text)?;
        if deal.ticks > MOST_TICKS {
            return Err(LinkError::TooLong);
        }
        Ok(Self { deal, commands: packed.map(|packed| commands::unpack(&packed)).transpose()? })
    }
}
