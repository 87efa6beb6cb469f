//! The game's own pages, and its parts of the shared ones.

mod configure;
mod credits;
mod handling;
mod help;
mod modes;
mod title;
mod versus;

pub(super) use configure::Configure;
pub(super) use credits::Credits;
pub(super) use help::HELP;
pub(super) use modes::Modes;
pub(super) use title::draw_title;
pub(super) use versus::VersusSetup;
