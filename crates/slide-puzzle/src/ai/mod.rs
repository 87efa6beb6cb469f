//! Solving boards: par, hints and the review of a game. It reads the rules and answers with moves.
//!
//! [`Solver`] does the work for all three. It answers at once row by row, shortens that by beam searches,
//! and proves the shortest by IDA*, which at 4×4 is guided by pattern databases.

mod anytime;
pub mod beam;
mod deepening;
mod effort;
mod guide;
pub mod par;
mod patterns;
mod proof;
mod review;
mod route;
pub mod rows;
mod solution;
#[cfg(test)]
mod tests;

pub use anytime::Solver;
pub use effort::{Budget, Effort};
pub use guide::Guide;
pub use par::Par;
pub use patterns::Library;
pub use review::{Review, Reviewer};
pub use solution::Solution;
