//! Additive pattern databases for boards of 10 to 16 cells: building, caching and looking up.

mod builder;
mod database;
mod groups;
mod library;
mod loading;
mod pattern;
mod shapes;

pub use database::Database;
pub use groups::{Grade, has_tables};
pub use library::Library;
