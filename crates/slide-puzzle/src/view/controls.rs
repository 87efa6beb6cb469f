//! The puzzle's actions, with their keys and buttons.

use engine::input::{Action, Button, Controls, Key};
use engine::ui::{Hint, Item};

use crate::rules::Way;

pub(super) const WHOLE_LINE: Action =
    Action::new("slide-puzzle.line", "Whole line", &[Key::Shift], &[Button::A]);
pub(super) const SOLVE: Action = Action::new("slide-puzzle.solve", "Solve", &[Key::Char('S')], &[Button::X]);
pub(super) const COPY: Action = Action::new("slide-puzzle.copy", "Copy board", &[Key::Char('C')], &[]);
pub(super) const COPY_MOVES: Action =
    Action::new("slide-puzzle.copy-moves", "Copy moves", &[Key::Char('X')], &[]);
pub(super) const PASTE: Action = Action::new("slide-puzzle.paste", "Paste", &[Key::Char('V')], &[]);
pub(super) const SCORES: Action = Action::new("slide-puzzle.scores", "Scores", &[Key::Char('B')], &[]);

/// Each direction, and the way that it moves a tile.
pub(super) const WAYS: [(Action, Way); 4] = [
    (Action::UP, Way::Up),
    (Action::DOWN, Way::Down),
    (Action::LEFT, Way::Left),
    (Action::RIGHT, Way::Right),
];

pub(super) const CONTROLS: Controls = Controls::new(
    "Sliding Puzzle",
    &[
        Action::LEFT,
        Action::RIGHT,
        Action::UP,
        Action::DOWN,
        WHOLE_LINE,
        Action::UNDO,
        Action::REDO,
        Action::HINT,
        SOLVE,
        Action::NEW_GAME,
        COPY,
        COPY_MOVES,
        PASTE,
        Action::REVIEW,
        Action::REPLAY,
        SCORES,
    ],
);

pub(super) const PLAYING_HINTS: &[Hint] = &[
    (&[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT], "Slide"),
    (&[Action::UNDO, Action::REDO], "Undo, redo"),
    (&[Action::HINT], "Hint"),
    (&[SOLVE], "Solve"),
    (&[Action::NEW_GAME], "New game"),
    (&[COPY, PASTE], "Copy, paste"),
    (&[Action::PAUSE], "Pause"),
];
pub(super) const WHOLE_LINE_HINT: Hint = (&[WHOLE_LINE], "Whole line");
pub(super) const SOLVED_HINTS: &[Hint] = &[
    (&[Action::NEW_GAME], "New game"),
    (&[Action::REVIEW], "Review"),
    (&[Action::REPLAY], "Replay"),
    (&[SCORES], "Scores"),
    (&[COPY], "Copy board"),
    (&[COPY_MOVES], "Copy moves"),
];

/// The buttons beside a game in progress.
pub(super) fn playing_tools(can_undo: bool, can_redo: bool, is_solving: bool) -> Vec<Item<Action>> {
    let solve = if is_solving {
        Item::tool(SOLVE, "⏸", "Stop").lit(true)
    } else {
        Item::tool(SOLVE, "▶", "Solve")
    };
    vec![
        Item::tool(Action::UNDO, "↺", "Undo").enabled(can_undo),
        Item::tool(Action::REDO, "↻", "Redo").enabled(can_redo),
        Item::tool(COPY, "⧉", "Copy"),
        Item::tool(PASTE, "📋", "Paste"),
        solve,
        Item::tool(Action::NEW_GAME, "+", "New game"),
    ]
}

/// The buttons beside a solved board. Those that stay keep their places.
pub(super) fn solved_tools(has_moves: bool) -> Vec<Item<Action>> {
    vec![
        Item::tool(Action::REVIEW, "✓", "Review").enabled(has_moves),
        Item::tool(Action::REPLAY, "▶", "Replay").enabled(has_moves),
        Item::tool(COPY, "⧉", "Copy"),
        Item::tool(PASTE, "📋", "Paste"),
        Item::tool(SCORES, "★", "Scores"),
        Item::tool(Action::NEW_GAME, "+", "New game").lit(true),
    ]
}
