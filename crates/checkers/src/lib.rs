//! American checkers, with an opponent, a coach and PDN files.

mod ai;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod pdn;
mod puzzles;
mod rules;
mod view;

pub use view::Checkers;
