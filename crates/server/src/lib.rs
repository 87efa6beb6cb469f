//! Serves the site, rooms and leaderboards from one port. `docs/server.md` is its manual.
//!
//! What happens in a room is `net`'s business. This crate gives rooms their sockets, clock and storage, and
//! keeps the leaderboards. It links the games' rules, and no engine.

mod announce;
pub mod cli;
#[doc(hidden)]
pub mod database;
mod desk;
#[doc(hidden)]
pub mod games;
mod guard;
mod http;
mod listen;
mod marks;
mod operator;
#[doc(hidden)]
pub mod ranking;
mod rooms;
mod server;
mod socket;
