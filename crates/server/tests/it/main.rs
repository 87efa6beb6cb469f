//! The real server, over real sockets on loopback. With `ARCADE_DATABASE`, the tests of leaderboards that are
//! otherwise ignored use that PostgreSQL.

#![allow(clippy::unwrap_used, reason = "the helpers of tests")]

mod crashes;
mod harness;
mod records;
mod rooms;
mod running;
