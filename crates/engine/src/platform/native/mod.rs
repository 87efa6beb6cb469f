//! The desktop's side of the platform.

pub mod cli;
mod folder;
