//! The model: a game is a pure function of its seed and its commands. Nothing here draws, sounds, reads a
//! clock or opens a file, so a tool or a server runs and scores a game exactly as the screen does.
//!
//! - [`Rules`] is the contract of a rule set, and [`RunResult`] is what a run of it came to.
//! - A [`Run`] records the commands that the rules accept. [`judge`] gives the result of such a record.
//! - Each seat has a [`Controller`]. A [`Bot`] is one, and does its long thinking in a [`Search`].
//! - [`Goal`]s and the [`Rating`]s of a [`Ladder`] follow from results alone.

mod bot;
mod cache;
mod day;
mod file;
mod goal;
mod judge;
mod link;
mod rating;
mod record;
mod result;
mod rng;
mod rules;
mod run;
mod search;
mod seat;
mod timeline;

pub use bot::Bot;
pub use cache::Cache;
pub use day::Day;
pub use file::{FileError, FileErrorKind, decode_text, parse_ron};
pub use goal::{Goal, Medal, Target, Trophies};
pub use judge::{Judgement, RuleSet, judge};
pub use link::Position;
pub use rating::{Bout, Ladder, Rating, place_by_matches};
pub use result::{Outcome, RunResult, Split, TableScore, Unit};
pub use rng::Rng;
pub use rules::{Pace, Report, Rules, TICKS_PER_SECOND};
pub use run::Run;
pub use search::{Progress, Search, Searches, Task};
pub use seat::{Controller, Rejection, Seat, Seats};

/// What only the workspace's own crates need. None of it is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::cache::CacheStorage;
    pub use crate::file::{Header, checksum, parse_stored, to_pretty_ron, to_ron};
    pub use crate::link::{Deal, LinkError, LogLine, MOST_LINK_CHARACTERS, SharedRun, find_code};
    pub use crate::record::{MOST_RECORD_BYTES, identify};
    pub use crate::run::{MOST_LOG_BYTES, MOST_TICKS, Moment};
    pub use crate::search::{Job, SLICE};
    pub use crate::timeline::Undone;
}
