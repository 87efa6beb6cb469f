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

pub(crate) use average::trimmed_average;
pub(crate) use board::{Board, BoardError, MOST_CELLS, SIZES};
pub(crate) use notation::{read_slides, write_moves};
pub(crate) use puzzle::{Config, Event, Puzzle};
pub(crate) use result::{moves_table, time_table};
pub(crate) use slide::{Slide, Way};
