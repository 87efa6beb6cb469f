//! Everything that is kept between runs of the program.

mod cache;
pub(crate) mod daily;
pub(crate) mod disk;
mod files;
pub(crate) mod scores;
mod settings;

pub use cache::Cache;
pub(crate) use files::Store;
pub use scores::{Score, Scoreboard, Table, Unit};
pub use settings::Options;
pub(crate) use settings::Settings;
