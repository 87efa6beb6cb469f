//! Solving boards: par, hints and the review of a game. It reads the rules and answers with moves.
//!
//! [`Solver`] does the work for all three. It answers at once row by row, shortens that by beam searches,
//! and proves the shortest by IDA*, which from 10 to 16 cells is guided by pattern databases. The
//! [`tutor`] teaches a longer way, which people can follow.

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
pub mod tutor;

pub use anytime::Solver;
pub use effort::{Budget, Effort};
pub use guide::{Advice, Guide, Hint};
pub use par::Par;
pub use patterns::Library;
pub use review::{Review, Reviewer};
pub use solution::Solution;

use crate::rules::Size;

/// Whether the shortest solution of any deal of this size can be proved: up to 12 cells, and at 3×5 and 4×4.
pub fn is_provable(size: Size) -> bool {
    size.cells() < 10 || patterns::has_tables(size)
}
