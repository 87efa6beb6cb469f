//! Space Invaders on an LED panel, as in 1978, as a campaign and without end.
//!
//! Without the default feature `view` it has only its rules and its autopilot, and needs no engine.

#[doc(hidden)]
pub mod ai;
#[cfg(all(feature = "view", not(target_arch = "wasm32")))]
pub mod cli;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "view")]
#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub use rules::online::{is_daily, online_modes};
use sim::RuleSet;
#[cfg(feature = "view")]
pub use view::Invaders;

/// Every rule set of the game, for [`sim::judge`].
pub fn rule_sets() -> Vec<RuleSet> {
    vec![
        RuleSet::of::<rules::panel::Panel>(),
        RuleSet::of::<rules::arcade::Arcade>(),
        RuleSet::of::<rules::campaign::Campaign>(),
        RuleSet::of::<rules::endless::Endless>(),
    ]
}
