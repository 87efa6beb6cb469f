//! A sliding puzzle that knows the shortest solution.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod rules;
mod solver;
mod view;

pub use view::SlidePuzzle;
