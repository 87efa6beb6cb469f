//! A small retro engine in which a game is a pure function of its seed and its commands.

#![allow(dead_code)]

mod file;
mod model;
mod platform;
mod store;

pub use file::{FileError, decode_text, parse_ron};
pub use model::{
    Bot, Outcome, Pace, Progress, Report, Rng, Rules, Run, Search, Searches, Seat, TICKS_PER_SECOND, Task,
};
#[cfg(not(target_arch = "wasm32"))]
pub use platform::native::cli;
pub use store::Cache;
