//! A small retro engine in which a game is a pure function of its seed and its commands.
//!
//! A game supplies four things:
//!
//! - [`Rules`], the model: one serialisable value that commands and ticks change.
//! - A [`Bot`], which plays, coaches and drives attract mode.
//! - A [`View`], which turns input into commands, and events into pictures and sound.
//! - A [`Game`], which names the above and fills in the shared screens.
//!
//! In return it gets pause, saving and resuming, undo, score tables, replays, settings, touch and gamepad
//! input, a window, a browser build and scripts. `docs/adding-a-game.md` walks through a whole one.

// The browser and a build without sound each leave some of the shared code unused.
#![cfg_attr(any(target_arch = "wasm32", silent), allow(dead_code))]

mod app;
mod audio;
mod context;
pub mod gfx;
pub mod input;
mod platform;
mod play;
pub mod screens;
mod store;
#[cfg(not(target_arch = "wasm32"))]
pub mod testing;
pub mod ui;

pub use app::Program;
pub use audio::{Sound, Sounds, Tune};
pub use context::{Context, Scene, Transition};
#[cfg(not(target_arch = "wasm32"))]
pub use platform::native::cli;
#[cfg(target_arch = "wasm32")]
pub use platform::web::run_in_browser;
pub use play::{
    Advice, Config, Demo, Ending, Entry, Event, Game, Help, Launch, Lesson, MenuPlace, Mode, Play, Role,
    Stage, Summary, Thumb, Thumbs, View,
};
pub use play::{Challenge, Figure, Look, Now, Step, Tutorial};
pub use play::{PastRun, Restoring};
#[doc(hidden)]
pub use play::{RoomOffer, Rooms};
pub use sim::{
    Bot, Cache, Controller, FileError, FileErrorKind, Outcome, Pace, Position, Progress, Report, Rng, Rules,
    Run, RunResult, Search, Searches, Seat, TICKS_PER_SECOND, Task, Unit, asset, decode_text, parse_ron,
};
pub use sim::{Bout, Day, Goal, Ladder, Medal, Rating, Target, Trophies};
pub use store::{Options, Score, Scoreboard, Table};
