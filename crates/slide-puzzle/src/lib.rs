//! A sliding puzzle that knows the shortest solution.
//!
//! The rules and the solver need only `sim`. The screens and the command line are behind the feature `view`.

#[doc(hidden)]
pub mod ai;
#[cfg(all(feature = "view", not(target_arch = "wasm32")))]
pub mod cli;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "view")]
mod view;

#[doc(hidden)]
pub use rules::online::{is_daily, online_modes};
#[cfg(feature = "view")]
pub use view::SlidePuzzle;

/// Every rule set that the puzzle's records may name.
pub fn rule_sets() -> Vec<sim::RuleSet> {
    vec![sim::RuleSet::of::<rules::Puzzle>(), sim::RuleSet::of::<rules::Series>()]
}
