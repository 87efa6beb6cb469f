//! The model: boards, their notation, and a game on one. Nothing here draws, sounds or searches.

mod average;
mod board;
mod notation;
mod puzzle;
mod result;
mod slide;
mod stored;
#[cfg(test)]
pub(crate) mod tests;

pub use average::trimmed_average;
pub use board::{Board, BoardError, MOST_CELLS, SIZES};
pub use notation::{read_slides, write_moves};
pub use puzzle::{Config, Event, Puzzle, Refusal};
pub use result::{moves_table, time_table};
pub use slide::{Slide, Way};
