//! The screens, pictures and sounds. `game` fills in the shared screens, `pages` are the game's own, `play`
//! is the one view of all three rule sets, and `art` is what they all draw with.

mod actions;
mod art;
mod game;
mod pages;
mod play;
mod preferences;
mod tables;

pub use game::Tetris;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use preferences::Overrides;
