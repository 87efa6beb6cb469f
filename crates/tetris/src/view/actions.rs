//! The actions, with their default keys and gamepad buttons.

use engine::Context;
use engine::input::Key::Char;
use engine::input::{Action, Button, Controls, Key};
use engine::ui::Hint;

use crate::rules::Mechanics;

pub(super) const TURN: Action = Action::new("tetris.turn", "Turn", &[Key::Up, Char('X')], &[Button::A]);
pub(super) const REVERSE: Action = Action::new("tetris.reverse", "Reverse", &[Char('Z')], &[Button::B]);
pub(super) const HALF_TURN: Action = Action::new("tetris.half-turn", "Turn 180°", &[Char('A')], &[Button::X]);
pub(super) const DROP: Action = Action::new("tetris.drop", "Drop", &[Key::Space], &[Button::Up]);
pub(super) const HOLD: Action =
    Action::new("tetris.hold", "Hold", &[Char('C'), Key::Shift], &[Button::L1, Button::R1]);
pub(super) const RESTART: Action = Action::new("tetris.restart", "Restart", &[Char('R')], &[]);
/// Ends a Practice game, which has no goal, on its result.
pub(super) const RESULT: Action = Action::new("tetris.result", "Result", &[Char('E')], &[]);
pub(super) const EDIT: Action = Action::new("tetris.edit", "Edit", &[Char('B')], &[]);
pub(super) const SOLUTION: Action = Action::new("tetris.solution", "Solution", &[Char('V')], &[]);
pub(super) const NEXT: Action = Action::new("tetris.next", "Next", &[Char('N')], &[]);
/// These two are buttons of menus.
pub(super) const HANDLING: Action = Action::new("tetris.handling", "Handling", &[], &[]);
pub(super) const COPY: Action = Action::new("tetris.copy", "Copy fumen", &[], &[]);
pub(super) const SLOWER: Action = Action::new("tetris.slower", "Slower", &[Char('-')], &[Button::L1]);
pub(super) const FASTER: Action =
    Action::new("tetris.faster", "Faster", &[Char('+'), Char('=')], &[Button::R1]);

/// The actions that steer one block.
pub(super) struct KeySet {
    /// Left, right and down, as [`rules::Key::ALL`](crate::rules::Key::ALL); then turn, reverse, half turn,
    /// drop and hold.
    pub actions: [Action; 8],
    /// The same for the screen: move, turn, reverse, down, drop, hold and half turn.
    pub hints: [Hint; 7],
}

impl KeySet {
    /// The hints for the moves that a mode has.
    pub fn hints_for(&self, mechanics: &Mechanics) -> Vec<Hint> {
        let is_there = [
            true,
            true,
            true,
            true,
            mechanics.has_hard_drop(),
            mechanics.has_hold,
            mechanics.has_half_turn(),
        ];
        self.hints.into_iter().zip(is_there).filter(|&(_, is_there)| is_there).map(|(hint, _)| hint).collect()
    }
}

/// Whether the player has chosen keys of their own for the solo modes. Against the AI those then count alone,
/// so that none of them can mean what it does to player one.
pub(super) fn has_own_solo_keys(context: &Context) -> bool {
    SOLO.actions.iter().any(|&action| context.is_rebound(action))
}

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
    static ALONE: [Action; 16] = joined(
        &SOLO.actions,
        &[RESTART, Action::UNDO, Action::REDO, RESULT, Action::HINT, EDIT, SOLUTION, NEXT],
    );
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
