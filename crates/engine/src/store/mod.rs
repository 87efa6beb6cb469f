//! Everything that is kept between runs of the program.

mod cache;
pub(crate) mod disk;

pub use cache::Cache;
