//! Additive pattern databases for the 4×4 board: building, caching and looking up.

mod builder;
mod database;
mod library;
mod loading;
mod pattern;
mod shapes;

pub use database::Database;
pub use library::{Grade, Library};

/// The size of the boards that the databases are for.
pub const SIZE: usize = shapes::SIZE;
