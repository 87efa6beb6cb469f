//! The four rule sets, and what they share: commands, phases and rectangles.

pub mod arcade;
pub mod battle;
pub mod campaign;
mod checked;
mod controls;
pub mod endless;
mod geometry;
mod goals;
pub(crate) mod online;
pub mod panel;
mod phase;
#[cfg(test)]
mod properties;
mod setup;
mod splits;
mod stored;
#[cfg(test)]
mod testing;

pub use controls::{Command, Controls, Keys};
pub use geometry::Rect;
pub use goals::GOALS;
pub use phase::{Clock, GAME_OVER_TICKS, Phase};
pub use setup::{LAST_START_LEVEL, Pilot, Refusal, Solo};
use sim::{Outcome, RunResult, Unit};
pub use splits::Splits;

/// The game's name in records, folders and links.
pub const GAME: &str = "invaders";

/// Hits in a hundred shots.
fn accuracy(hits: u32, shots: u32) -> u32 {
    (u64::from(hits) * 100).checked_div(shots.into()).unwrap_or(0) as u32
}

/// The stored name of a mode and its table. A run that skips the first level is ranked apart.
pub fn table_name(mode: &str, first_level: u32) -> String {
    if first_level > 1 { format!("{mode}-late") } else { mode.into() }
}

/// The result of a run with a score in the table of its mode.
fn ranked(mode: &str, first_level: u32, score: u32, outcome: Option<Outcome>) -> RunResult {
    let name = table_name(mode, first_level);
    RunResult::new(&name, outcome).with_score(name, Unit::Points, score.into())
}
