//! A sliding puzzle that knows the shortest solution.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod rules;
mod solver;
