//! Leaving a game for another, and the question that guards one with work in it.

use engine::TICKS_PER_SECOND;
use engine::ui::Confirm;

use crate::rules::{Board, Sliding};

/// A game with less than this on its clock is left at once: speed solvers throw many bad starts away.
const GUARDED_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// What the player wants to play instead.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// A fresh deal of the same kind.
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
    pub fn before_leaving(game: &impl Sliding, next: Next) -> Option<Self> {
        if game.time() < GUARDED_TICKS || game.outcome().is_some() {
            return None;
        }
        let dialog = match next {
            Next::Deal => Confirm::new("Start again?", "This game will count as unfinished."),
            Next::Board(_) => Confirm::new("Change board?", "You will leave this game for the pasted board."),
        };
        Some(Self { next, dialog })
    }
}
