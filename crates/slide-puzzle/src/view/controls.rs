//! The puzzle's actions, with their keys and buttons.

use engine::input::{Action, Button, Controls, Key};
use engine::ui::{Hint, Item};

use crate::rules::{Mode, Setup, Way};

pub(super) const WHOLE_LINE: Action =
    Action::new("slide-puzzle.line", "Whole line", &[Key::Shift], &[Button::A]);
pub(super) const SOLVE: Action = Action::new("slide-puzzle.solve", "Solve", &[Key::Char('S')], &[Button::X]);
pub(super) const COPY: Action = Action::new("slide-puzzle.copy", "Copy board", &[Key::Char('C')], &[]);
pub(super) const COPY_MOVES: Action =
    Action::new("slide-puzzle.copy-moves", "Copy moves", &[Key::Char('X')], &[]);
pub(super) const PASTE: Action = Action::new("slide-puzzle.paste", "Paste", &[Key::Char('V')], &[]);
pub(super) const SCORES: Action = Action::new("slide-puzzle.scores", "Scores", &[Key::Char('B')], &[]);
pub(super) const TUTOR: Action =
    Action::new("slide-puzzle.tutor", "Tutor or shortest way", &[Key::Char('T')], &[Button::L1]);
pub(super) const PEEK: Action =
    Action::new("slide-puzzle.peek", "Peek at picture", &[Key::Space], &[Button::R1]);
pub(super) const NUMBERS: Action =
    Action::new("slide-puzzle.numbers", "Picture numbers", &[Key::Char('O')], &[]);
pub(super) const TIMES: Action = Action::new("slide-puzzle.times", "Today's times", &[Key::Char('A')], &[]);
pub(super) const NEXT_LEVEL: Action = Action::new("slide-puzzle.next", "Next level", &[Key::Enter], &[]);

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
        TUTOR,
        SOLVE,
        PEEK,
        NUMBERS,
        NEXT_LEVEL,
        Action::NEW_GAME,
        COPY,
        COPY_MOVES,
        PASTE,
        Action::REVIEW,
        Action::REPLAY,
        SCORES,
        TIMES,
    ],
);

pub(super) const PLAYING_HINTS: &[Hint] = &[
    (&[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT], "Slide"),
    (&[Action::UNDO, Action::REDO], "Undo, redo"),
    (&[Action::HINT], "Hint"),
    (&[TUTOR], "Tutor"),
    (&[SOLVE], "Solve"),
    (&[Action::NEW_GAME], "New game"),
    (&[COPY, PASTE], "Copy, paste"),
    (&[Action::PAUSE], "Pause"),
];

/// The keys to list beside a game in progress.
pub(super) fn playing_hints(setup: Setup, has_whole_lines: bool) -> Vec<Hint> {
    let mut hints = PLAYING_HINTS.to_vec();
    if setup.picture.is_some() {
        hints.retain(|(actions, _)| !actions.contains(&COPY));
        hints.splice(1..1, [(&[PEEK][..], "Peek"), (&[NUMBERS], "Numbers")]);
    }
    if has_whole_lines {
        hints.insert(1, (&[WHOLE_LINE], "Whole line"));
    }
    hints
}

/// The keys to list beside a solved board: those of its tools that work.
pub(super) fn solved_hints(setup: Setup, has_moves: bool) -> Vec<Hint> {
    let all: [(Hint, bool); 8] = [
        ((&[NEXT_LEVEL], "Next level"), next_level(setup).is_some()),
        ((&[Action::NEW_GAME], "New game"), true),
        ((&[Action::REVIEW], "Review"), has_moves && setup.mode.boards() == 1),
        ((&[Action::REPLAY], "Replay"), has_moves),
        ((&[SCORES], "Scores"), true),
        ((&[TIMES], "Today's times"), setup.time_table().is_some()),
        ((&[COPY], "Copy board"), true),
        ((&[COPY_MOVES], "Copy moves"), has_moves),
    ];
    all.into_iter().filter(|(_, works)| *works).map(|(hint, _)| hint).collect()
}

/// The level after this one, if it is one and not the last.
pub(super) fn next_level(setup: Setup) -> Option<Mode> {
    Some(Mode::Level(setup.mode.level()?.number + 1)).filter(|next| next.level().is_some())
}

/// Which of a game's switches are on, and what can be done in it.
pub(super) struct Switches {
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_solving: bool,
    pub is_teaching: bool,
    pub is_peeking: bool,
    pub has_numbers: bool,
}

/// The buttons that help to read a picture. They are no help with the moves, so a race has them too.
pub(super) fn picture_tools(is_peeking: bool, has_numbers: bool) -> [Item<Action>; 2] {
    [Item::tool(PEEK, "●", "Peek").lit(is_peeking), Item::tool(NUMBERS, "#", "Numbers").lit(has_numbers)]
}

/// The buttons beside a game in progress. Only a plain numbered board has all six: the other modes are for
/// children, pupils and racers, who are better served by few large ones. The keys work everywhere.
pub(super) fn playing_tools(setup: Setup, switches: &Switches) -> Vec<Item<Action>> {
    let tutor = Item::tool(TUTOR, "♥", "Tutor").lit(switches.is_teaching);
    let mut tools = vec![Item::tool(Action::UNDO, "↺", "Undo").enabled(switches.can_undo)];
    match setup.mode {
        _ if setup.picture.is_some() => {
            tools.extend(picture_tools(switches.is_peeking, switches.has_numbers))
        }
        Mode::Deal(_) | Mode::Board(_) => tools.extend([
            Item::tool(Action::REDO, "↻", "Redo").enabled(switches.can_redo),
            Item::tool(COPY, "⧉", "Copy"),
            if switches.is_teaching { tutor } else { Item::tool(PASTE, "📋", "Paste") },
        ]),
        _ => tools.push(tutor),
    }
    let solve = if switches.is_solving {
        Item::tool(SOLVE, "⏸", "Stop").lit(true)
    } else {
        Item::tool(SOLVE, "▶", "Solve")
    };
    tools.extend([solve, Item::tool(Action::NEW_GAME, "+", "New game")]);
    tools
}

/// The buttons beside a solved board. The way to the next game is always the last.
pub(super) fn solved_tools(setup: Setup, has_moves: bool) -> Vec<Item<Action>> {
    let review = Item::tool(Action::REVIEW, "✓", "Review").enabled(has_moves && setup.mode.boards() == 1);
    let replay = Item::tool(Action::REPLAY, "▶", "Replay").enabled(has_moves);
    let (copy, scores) = (Item::tool(COPY, "⧉", "Copy"), Item::tool(SCORES, "★", "Scores"));
    let again = Item::tool(Action::NEW_GAME, "+", "New game").lit(true);
    let times = Item::tool(TIMES, "○", "Times");
    match setup.mode {
        Mode::Level(_) => {
            let next =
                Item::tool(NEXT_LEVEL, "▶", "Next level").lit(true).enabled(next_level(setup).is_some());
            vec![review, replay, Item::tool(Action::NEW_GAME, "↺", "Try again"), next]
        }
        Mode::Relay(_) | Mode::Marathon(_) => vec![times, replay, scores, again],
        Mode::Blindfold(_) => vec![times, review, replay, again],
        Mode::Tutor(_) => vec![review, replay, again],
        _ if setup.picture.is_some() => vec![review, replay, scores, again],
        _ => vec![review, replay, copy, Item::tool(PASTE, "📋", "Paste"), scores, again],
    }
}
