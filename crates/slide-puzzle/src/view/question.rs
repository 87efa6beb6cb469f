//! Leaving a game for another, and the question that guards one with work in it.

use engine::TICKS_PER_SECOND;
use engine::ui::Confirm;

use crate::rules::{Board, Puzzle};

/// A game with less than this on its clock is left at once: speed solvers throw many bad starts away.
const GUARDED_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// What the player wants to play instead.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// A fresh deal of the same size.
    Deal,
    /// A pasted board.
    Board(Board),
}

/// Asks whether to give an unfinished game up.
pub(super) struct Question {
    pub next: Next,
    pub dialog: Confirm,
}

impl Question {
    /// The question to ask before this game is left, if there is enough to lose.
    pub fn before_leaving(puzzle: &Puzzle, next: Next) -> Option<Self> {
        (puzzle.ticks() >= GUARDED_TICKS && !puzzle.board().is_solved()).then(|| {
            let title = match next {
                Next::Deal => "Start again?",
                Next::Board(_) => "Change board?",
            };
            Self { next, dialog: Confirm::new(title, "The game so far will not count.") }
        })
    }
}
