//! American checkers and four other kinds of draughts, with an opponent, a coach and PDN files.

#[doc(hidden)]
pub mod ai;
#[cfg(all(feature = "view", not(target_arch = "wasm32")))]
mod bot;
#[cfg(all(feature = "view", not(target_arch = "wasm32")))]
pub mod cli;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod openings;
#[doc(hidden)]
pub mod pdn;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "view")]
mod view;

#[doc(hidden)]
pub use rules::online::{is_daily, online_modes};
#[cfg(feature = "view")]
pub use view::Checkers;

/// The game's rule sets, for [`sim::judge`].
pub fn rule_sets() -> Vec<sim::RuleSet> {
    vec![sim::RuleSet::of::<rules::Game>(), sim::RuleSet::of::<rules::Draughts>()]
}
