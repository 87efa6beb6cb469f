//! The model: boards, their notation, and the games on them. Nothing here draws, sounds or searches.
//!
//! There are two rule sets. A [`Puzzle`] is one board, and by itself the classic game on numbered squares. A
//! [`Series`] plays one or more of them in every other [`Mode`].

mod average;
mod board;
mod easy;
mod goals;
mod notation;
pub(crate) mod online;
mod puzzle;
mod reading;
mod result;
mod series;
mod setup;
mod size;
mod slide;
mod stored;
#[cfg(test)]
pub(crate) mod tests;

pub use average::{Time, average, best_average};
pub use board::{Board, BoardError};
pub use easy::{LEVELS, Level, daily};
pub use goals::GOALS;
pub use notation::{read_slides, write_moves};
pub use puzzle::{Config, Event, Line, Puzzle, Refusal, Split};
pub use result::{splits, tile_rate};
pub use series::{Lap, Series};
pub use setup::{Mode, Picture, Setup};
pub use size::{MOST_CELLS, SIDES, Size};
pub use slide::{Slide, Way};

/// What the screens and the guide need of either rule set.
pub trait Sliding: sim::Rules<Command = Slide, Event = Event, Refusal = Refusal> {
    /// What was chosen.
    fn setup(&self) -> Setup;

    /// The board in play, with the slides made on it.
    fn puzzle(&self) -> &Puzzle;

    /// The boards that were solved before it.
    fn laps(&self) -> &[Lap];

    /// The ticks since the first move, until the last.
    fn time(&self) -> u32;

    /// The single-tile moves on all boards.
    fn total_moves(&self) -> u32 {
        self.laps().last().map_or(0, |lap| lap.moves).saturating_add(self.puzzle().moves())
    }

    /// How many boards are solved.
    fn boards_solved(&self) -> usize {
        self.laps().len() + usize::from(self.puzzle().board().is_solved())
    }
}
