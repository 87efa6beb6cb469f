//! The three rule sets, and what they share: commands, phases and rectangles.

pub mod arcade;
pub mod battle;
pub mod campaign;
mod checked;
mod controls;
mod geometry;
pub mod panel;
mod phase;
#[cfg(test)]
mod properties;
mod setup;
mod stored;
#[cfg(test)]
mod testing;

pub use controls::{Command, Controls, Keys};
pub use geometry::Rect;
pub use phase::{Clock, GAME_OVER_TICKS, Phase};
pub use setup::{LAST_START_LEVEL, Pilot, Refusal, Solo};

/// The game's name in records, folders and links.
pub const GAME: &str = "invaders";

/// Hits in a hundred shots.
fn accuracy(hits: u32, shots: u32) -> u32 {
    (u64::from(hits) * 100).checked_div(shots.into()).unwrap_or(0) as u32
}
