//! A sliding puzzle that knows the shortest solution.
//!
//! The rules and the solver need only `sim`. The screens and the command line are behind the feature `view`.

// Hints, the review and most of what the rules can tell are read only by the screens.
#![cfg_attr(not(feature = "view"), allow(dead_code, unused_imports))]

mod ai;
#[cfg(all(feature = "view", not(target_arch = "wasm32")))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod lab;
mod rules;
#[cfg(feature = "view")]
mod view;

#[cfg(feature = "view")]
pub use view::SlidePuzzle;

/// Every rule set that the puzzle's records may name.
pub fn rule_sets() -> Vec<sim::RuleSet> {
    vec![sim::RuleSet::of::<rules::Puzzle>()]
}
