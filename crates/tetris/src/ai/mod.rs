//! The AI. It reads the rules and answers with a player's commands.
//!
//! [`Pilot`] plays and coaches: `route` finds where the falling block can go in time, `beam` looks through
//! the previews with `reach`, and `features` and `weights` judge the fields that result.

mod beam;
mod features;
#[cfg(not(target_arch = "wasm32"))]
mod perft;
mod pilot;
mod reach;
mod route;
mod style;
mod thought;
mod weights;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use perft::perft;
pub(crate) use pilot::Pilot;
pub(crate) use thought::Advice;
