//! The model's side of the engine: rules, runs, records, bots and searches. Nothing here draws or sounds.

mod bot;
pub(crate) mod record;
mod rng;
mod rules;
pub(crate) mod run;
mod search;

pub use bot::Bot;
pub use rng::Rng;
pub use rules::{Outcome, Pace, Report, Rules, Seat, TICKS_PER_SECOND};
pub use run::Run;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use search::{Job, SLICE};
pub use search::{Progress, Search, Searches, Task};
