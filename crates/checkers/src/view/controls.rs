//! The game's actions. None has a digit or a letter from a to h, since those start a typed move.

use engine::input::{Action, Button, Controls, Key};
use engine::ui::Hint;

pub(super) const COACH: Action = Action::new("checkers.hint", "Hint", &[Key::Char('?')], &[]);
pub(super) const PUT_BACK: Action =
    Action::new("checkers.put-back", "Put a piece back", &[Key::Backspace], &[Button::B]);
pub(super) const RESIGN: Action = Action::new("checkers.resign", "Resign", &[Key::Char('R')], &[]);
pub(super) const DRAW: Action = Action::new("checkers.draw", "Offer a draw", &[Key::Char('O')], &[]);
pub(super) const MORE: Action = Action::new("checkers.more", "More", &[Key::Char('T')], &[Button::X]);
pub(super) const PREVIOUS: Action =
    Action::new("checkers.previous", "Previous", &[Key::PageUp], &[Button::L1]);
pub(super) const NEXT: Action = Action::new("checkers.next", "Next", &[Key::PageDown], &[Button::R1]);
pub(super) const FIRST: Action = Action::new("checkers.first", "First", &[Key::Home], &[Button::L2]);
pub(super) const LAST: Action = Action::new("checkers.last", "Last", &[Key::End], &[Button::R2]);

pub(super) const BRANCH: Action =
    Action::new("checkers.branch", "Other branch", &[Key::Char('V')], &[Button::X]);
pub(super) const NOTES: Action = Action::new("checkers.notes", "Notes", &[Key::Char('N')], &[Button::Y]);

pub(super) const ARROWS: &[Action] = &[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT];

/// The keys of a game, the important ones first.
pub(super) const HINTS: &[Hint] = &[
    (ARROWS, "Cursor"),
    (&[Action::CONFIRM], "Lift, place"),
    (&[COACH], "Hint"),
    (&[MORE], "More"),
    (&[Action::UNDO, Action::REDO], "Undo, redo"),
    (&[RESIGN], "Resign"),
    (&[DRAW], "Offer a draw"),
    (&[Action::NEW_GAME], "New game"),
    (&[Action::REVIEW], "Study"),
    (&[Action::PAUSE], "Pause"),
];

/// The keys that start a typed move.
const TYPED: &str = "ABCDEFGH0123456789";

/// What can be rebound.
pub(super) fn groups() -> Vec<Controls> {
    const PLAY: &[Action] = &[
        Action::LEFT,
        Action::RIGHT,
        Action::UP,
        Action::DOWN,
        PUT_BACK,
        Action::UNDO,
        Action::REDO,
        COACH,
        RESIGN,
        DRAW,
        Action::NEW_GAME,
        Action::REVIEW,
        Action::REPLAY,
        MORE,
    ];
    vec![
        Controls::new("Checkers", PLAY).typing(TYPED),
        Controls::new("Checkers study", &[PREVIOUS, NEXT, FIRST, LAST, BRANCH, NOTES]).typing(TYPED),
    ]
}
