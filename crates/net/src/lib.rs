//! Online play with no socket and no clock: both come from outside, so a test can delay and cut at will.
//!
//! ```text
//! keys → command for tick t → predicted run → view            at once, as offline
//!               ↓
//!            Room: checks its date, sends it on, and applies it to the real run
//!               ↓
//!         confirmed run → cloned and run forward with the commands known so far → predicted run
//! ```
//!
//! Each seat sends a *stream*: its dated commands, and the tick *through* which there will be no others. The
//! server and every client merge the streams in one order, by tick and then by seat, so they hold one run.
//!
//! - A rule set comes online by implementing [`Online`].
//! - A server keeps a [`Room`] for each [`Code`].
//! - A [`Client`] keeps its place in a room, and a [`Prediction`] plays the game there.
//! - [`message`] and [`desk`] are all that is said, and [`wire`] is how.
//!
//! This crate serves the workspace alone, and none of it is promised to stay.

mod client;
mod code;
pub mod desk;
pub mod limits;
pub mod message;
mod online;
mod referee;
mod refusal;
mod room;
mod table;
pub mod testing;
pub mod wire;

pub use client::{Call, Client, Failure, Link, Network, Prediction, Socket, Update};
pub use code::Code;
pub use online::{Form, Online, Round};
pub use referee::Mode;
pub use refusal::Refusal;
pub use room::{Output, Peer, Player, Room};

/// Milliseconds on a steady clock, from any start.
pub type Millis = u64;

/// The configuration of a record, if it is a sound one of `R`.
pub fn config_of<R: sim::Rules>(record: &str) -> Option<R::Config> {
    sim::Run::<R>::from_record("", record).ok().map(|run| run.config().clone())
}

/// The ticks in a length of time.
fn ticks_in(time: Millis) -> u32 {
    u32::try_from(time.saturating_mul(sim::TICKS_PER_SECOND.into()) / 1000).unwrap_or(u32::MAX)
}
