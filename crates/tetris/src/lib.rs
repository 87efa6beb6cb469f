//! Falling blocks, with an AI that plays and coaches.

mod ai;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod rules;
mod view;

pub use view::Tetris;
