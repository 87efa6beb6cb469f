//! The AI. It reads the rules and answers with a player's commands.
//!
//! [`AiPlayer`] plays and coaches: `route` finds where the falling block can go in time, `beam` looks through
//! the previews with `reach`, and `features` and `weights` judge the fields that result.

pub mod beam;
pub mod features;
mod perft;
mod plane;
mod planner;
mod player;
mod reach;
pub mod research;
mod route;
mod style;
#[cfg(test)]
mod tests;
pub mod weights;

pub use perft::perft;
pub use planner::Advice;
pub use player::AiPlayer;
