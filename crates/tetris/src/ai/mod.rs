//! The AI. It reads the rules and answers with a player's commands.
//!
//! [`AiPlayer`] plays and coaches: `route` finds where the falling block can go in time, `beam` looks through
//! the previews with `reach`, and `features` and `weights` judge the fields that result. [`Solver`] proves
//! drills and finds perfect clears, and [`Review`] looks back over a game.

pub mod beam;
mod combo;
mod console;
pub mod features;
mod perft;
mod plane;
mod planner;
mod player;
mod ponderer;
mod reach;
pub mod research;
mod review;
mod route;
mod solver;
mod style;
#[cfg(test)]
pub(crate) mod tests;
pub mod weights;

pub use perft::perft;
pub use planner::Advice;
pub use player::{AiPlayer, Guest};
pub use ponderer::Ponderer;
pub use reach::for_each_place;
pub use review::{Findings, MOST_MISTAKES, Mistake, Review};
pub use solver::{Answer, MOST_CLEAR_BLOCKS, Solver};
