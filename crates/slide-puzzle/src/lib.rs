//! A sliding puzzle that knows the shortest solution.

mod ai;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod rules;
mod view;

pub use view::SlidePuzzle;
