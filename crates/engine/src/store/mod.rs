//! Everything that is kept between runs of the program.

pub(crate) mod archive;
pub(crate) mod daily;
pub(crate) mod disk;
mod files;
pub(crate) mod history;
mod mend;
pub(crate) mod online;
pub(crate) mod profile;
pub(crate) mod saves;
pub(crate) mod scores;
mod settings;
mod storage;

pub(crate) use files::{Store, parse_versioned};
pub use scores::{Score, Scoreboard, Table};
pub use settings::Options;
pub(crate) use settings::{MOST_NAME_CHARACTERS, Settings, or_unnamed};
pub(crate) use storage::Storage;
