//! Solving boards: par, hints and the review of a game. It reads the rules and answers with moves.
//!
//! [`Solver`] does the work for all three. It answers at once row by row, shortens that by beam searches,
//! and proves the shortest by IDA*, which at 4×4 is guided by pattern databases.

mod anytime;
pub(crate) mod beam;
mod deepening;
mod effort;
mod guide;
pub(crate) mod par;
mod patterns;
mod proof;
mod review;
mod route;
mod rows;
mod solution;
#[cfg(test)]
mod tests;

pub(crate) use anytime::Solver;
pub(crate) use effort::{Budget, Effort};
pub(crate) use guide::Guide;
pub(crate) use par::Par;
pub(crate) use review::{Review, Reviewer};
pub(crate) use solution::Solution;
