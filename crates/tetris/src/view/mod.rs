//! The screens, pictures and sounds. `game` fills in the shared screens, `pages` are the game's own, `play`
//! is the one view of all rule sets, and `art` is what they all draw with.

mod actions;
mod art;
mod editor;
mod game;
pub(crate) mod guest;
mod lesson;
mod looks;
mod online;
mod pages;
mod play;
mod preferences;
mod review;
pub(crate) mod start;
mod tables;

pub use game::Tetris;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use preferences::Overrides;

/// The game's name in folders, records and links.
const GAME: &str = <crate::rules::Classic as sim::Rules>::GAME;
