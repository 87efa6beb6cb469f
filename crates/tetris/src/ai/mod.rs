//! The AI. It reads the rules and answers with a player's commands.
//!
//! [`Pilot`] plays and coaches: `route` finds where the falling block can go in time, `beam` looks through
//! the previews with `reach`, and `features` and `weights` judge the fields that result.

pub(crate) mod beam;
pub(crate) mod features;
#[cfg(not(target_arch = "wasm32"))]
mod perft;
mod pilot;
mod plane;
mod reach;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod research;
mod route;
mod style;
#[cfg(not(target_arch = "wasm32"))]
mod table;
#[cfg(test)]
mod tests;
mod thought;
pub(crate) mod weights;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use perft::perft;
pub(crate) use pilot::Pilot;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use table::Table;
pub(crate) use thought::Advice;
