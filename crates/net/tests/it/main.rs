//! The netcode with the real games, and a network that is only a queue.

#![allow(clippy::unwrap_used, reason = "the helpers of tests")]

mod dropping;
mod feel;
mod fuzz;
mod hearing;
mod links;
mod party;
mod protocol;
mod refusals;
mod soak;
