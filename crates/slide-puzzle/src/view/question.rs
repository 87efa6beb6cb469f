//! Leaving a game for another, and the question that guards one with work in it.

use engine::gfx::Canvas;
use engine::input::{Action, Input, Key};
use engine::ui::{Dialog, Item};
use engine::{Context, TICKS_PER_SECOND};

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
    dialog: Dialog<bool>,
}

impl Question {
    /// The question to ask before this game is left, if there is enough to lose.
    pub fn before_leaving(puzzle: &Puzzle, next: Next) -> Option<Self> {
        (puzzle.ticks() >= GUARDED_TICKS && !puzzle.board().is_solved()).then(|| {
            let title = match next {
                Next::Deal => "Start again?",
                Next::Board(_) => "Change board?",
            };
            let items = vec![Item::button(true, "Yes"), Item::button(false, "No")];
            Self { next, dialog: Dialog::new(title, "The game so far will not count.", items).focused_on(1) }
        })
    }

    /// Whether the answer is yes, if this input gives one.
    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<bool> {
        match input.key().filter(|_| input.is_any_press()) {
            Some(Key::Char('Y')) => Some(true),
            Some(Key::Char('N')) => Some(false),
            _ if input.pressed(Action::CANCEL) => Some(false),
            _ => self.dialog.handle(input, context),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.dialog.draw(canvas, context);
    }
}
