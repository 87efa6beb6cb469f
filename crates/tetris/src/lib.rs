//! Falling blocks, with an AI that plays and coaches.
//!
//! The rules and the AI need only `sim`. The screens and the command line come with the feature `view`.

#[doc(hidden)]
pub mod ai;
#[cfg(all(feature = "view", not(target_arch = "wasm32")))]
pub mod cli;
#[doc(hidden)]
pub mod drills;
#[doc(hidden)]
pub mod fumen;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "view")]
mod view;

#[doc(hidden)]
pub use rules::online::{is_daily, online_modes};
use sim::RuleSet;
#[cfg(feature = "view")]
pub use view::Tetris;

/// Every rule set that a record of Tetris may name, for [`sim::judge`].
pub fn rule_sets() -> Vec<RuleSet> {
    vec![
        RuleSet::of::<rules::Classic>(),
        RuleSet::of::<rules::Modern>(),
        RuleSet::of::<rules::Race>(),
        RuleSet::of::<rules::Retro>(),
        RuleSet::of::<rules::Master>(),
        RuleSet::of::<rules::Drill>(),
        RuleSet::of::<rules::Versus>(),
        RuleSet::of::<rules::Versus<true>>(),
        RuleSet::of::<rules::OnlineVersus>(),
    ]
}
