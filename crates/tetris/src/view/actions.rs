//! The actions, with their default keys and gamepad buttons.

use engine::input::Key::Char;
use engine::input::{Action, Button, Controls, Key};
use engine::ui::Hint;

pub(super) const TURN: Action = Action::new("tetris.turn", "Turn", &[Key::Up, Char('X')], &[Button::A]);
pub(super) const REVERSE: Action = Action::new("tetris.reverse", "Reverse", &[Char('Z')], &[Button::B]);
pub(super) const HALF_TURN: Action = Action::new("tetris.half-turn", "Turn 180°", &[Char('A')], &[Button::X]);
pub(super) const DROP: Action = Action::new("tetris.drop", "Drop", &[Key::Space], &[Button::Up]);
pub(super) const HOLD: Action =
    Action::new("tetris.hold", "Hold", &[Char('C'), Key::Shift], &[Button::L1, Button::R1]);
pub(super) const RESTART: Action = Action::new("tetris.restart", "Restart", &[Char('R')], &[]);
/// Ends a Practice game, which has no goal, on its result.
pub(super) const RESULT: Action = Action::new("tetris.result", "Result", &[Char('E')], &[]);
pub(super) const SLOWER: Action = Action::new("tetris.slower", "Slower", &[Char('-')], &[Button::L1]);
pub(super) const FASTER: Action =
    Action::new("tetris.faster", "Faster", &[Char('+'), Char('=')], &[Button::R1]);

/// The actions that steer one block.
pub(super) struct KeySet {
    /// Left, right and down, as [`rules::Key::ALL`](crate::rules::Key::ALL); then turn, reverse, half turn,
    /// drop and hold.
    pub actions: [Action; 8],
    /// The same for the screen. Classic has the first [`CLASSIC_HINTS`].
    pub hints: [Hint; 7],
}

pub(super) const CLASSIC_HINTS: usize = 5;

macro_rules! key_set {
    ($actions:expr) => {{
        const ALL: [Action; 8] = $actions;
        KeySet {
            actions: ALL,
            hints: [
                (&[ALL[0], ALL[1]], "Move"),
                (&[ALL[3]], "Turn"),
                (&[ALL[4]], "Reverse"),
                (&[ALL[2]], "Down"),
                (&[ALL[6]], "Drop"),
                (&[ALL[7]], "Hold"),
                (&[ALL[5]], "Turn 180°"),
            ],
        }
    }};
}

/// One side's actions in Versus, which answer to that side's gamepad alone.
macro_rules! side {
    ($pad:literal, $side:literal, $($name:literal $label:literal $key:expr => [$($button:ident),*]),*) => {
        key_set!([$(
            Action::new(
                concat!("tetris.p", $side, ".", $name),
                concat!("P", $side, " ", $label),
                &[$key],
                &[$(Button::$button),*],
            )
            .on_pad($pad)
        ),*])
    };
}

pub(super) static SOLO: KeySet =
    key_set!([Action::LEFT, Action::RIGHT, Action::DOWN, TURN, REVERSE, HALF_TURN, DROP, HOLD]);

/// The two players of Versus, by seat.
pub(super) static SIDES: [KeySet; 2] = [
    side!(0, "1",
        "left" "left" Char('A') => [Left],
        "right" "right" Char('D') => [Right],
        "down" "down" Char('S') => [Down],
        "turn" "turn" Char('W') => [A],
        "reverse" "reverse" Char('Q') => [B],
        "half-turn" "180°" Char('F') => [X],
        "drop" "drop" Key::Space => [Up],
        "hold" "hold" Char('E') => [L1, R1]
    ),
    side!(1, "2",
        "left" "left" Key::Left => [Left],
        "right" "right" Key::Right => [Right],
        "down" "down" Key::Down => [Down],
        "turn" "turn" Key::Up => [A],
        "reverse" "reverse" Char(',') => [B],
        "half-turn" "180°" Char('/') => [X],
        "drop" "drop" Key::Enter => [Up],
        "hold" "hold" Char('.') => [L1, R1]
    ),
];

/// The groups of the Settings page.
pub(super) fn controls() -> Vec<Controls> {
    static ALONE: [Action; 13] =
        joined(&SOLO.actions, &[RESTART, Action::UNDO, Action::REDO, RESULT, Action::HINT]);
    static BOTH: [Action; 16] = joined(&SIDES[0].actions, &SIDES[1].actions);
    static VERSUS: [Action; 17] = joined(&BOTH, &[Action::HINT]);
    vec![
        Controls::new("Tetris", &ALONE),
        Controls::new("Tetris versus", &VERSUS),
        Controls::new("Tetris AI", &[SLOWER, FASTER]),
    ]
}

const fn joined<const N: usize>(first: &[Action], second: &[Action]) -> [Action; N] {
    let mut all = [Action::HINT; N];
    let (head, tail) = all.split_at_mut(first.len());
    head.copy_from_slice(first);
    tail.copy_from_slice(second);
    all
}
