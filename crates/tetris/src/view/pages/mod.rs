//! The game's own pages, and its parts of the shared ones.

mod configure;
mod credits;
mod drills;
mod handling;
mod help;
mod modes;
mod problems;
mod title;
mod versus;

pub(super) use configure::Configure;
pub(super) use credits::Credits;
pub(super) use drills::Drills;
pub(super) use handling::HandlingPage;
pub(super) use help::help;
pub(super) use modes::{Modes, mode_card};
pub(super) use title::draw_title;
pub(super) use versus::VersusSetup;
