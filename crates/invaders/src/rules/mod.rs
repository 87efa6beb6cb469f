//! The three rule sets, and what they share: commands, phases and rectangles.

pub(crate) mod arcade;
pub(crate) mod campaign;
mod controls;
mod geometry;
pub(crate) mod panel;
mod phase;
#[cfg(test)]
mod properties;
mod setup;
#[cfg(test)]
mod testing;

pub(crate) use controls::{Command, Controls, Keys};
pub(crate) use geometry::Rect;
pub(crate) use phase::{Clock, GAME_OVER_TICKS, Phase};
pub(crate) use setup::{LAST_START_LEVEL, Pilot, Refusal, Solo};

/// The game's name in records, folders and links.
pub(crate) const GAME: &str = "invaders";
