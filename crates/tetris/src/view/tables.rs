//! The score tables and the history's figures, and the words that they share with the screens.

use engine::{Context, Figure, Table, Unit};

use super::{GAME, guest};
use crate::rules::{Control, Mode};

/// A mode's table. Those of drills ask for no name, so that the next try is one key away.
pub(super) fn table(mode: Mode) -> Table {
    let table = Table::new(mode.word(), mode.name(), mode.unit().unwrap_or(Unit::Points));
    if matches!(mode, Mode::Finesse | Mode::FourWide) { table.anonymous() } else { table }
}

/// The best result of a mode, if it has one.
pub(super) fn best(mode: Mode, context: &Context) -> Option<String> {
    Some(mode.unit()?.format(context.scoreboard(GAME).best(&table(mode))?))
}

/// What the history charts for a mode, by its stored name.
pub(super) fn figures(mode: &str) -> Vec<Figure> {
    let lines = Figure::new("lines", "Lines").added_up();
    let pace = Figure::new("pace", "Pieces a second").hundredths();
    let keys = Figure::new("keys-a-piece", "Keys a piece").hundredths().fewer_is_better();
    let wasted = Figure::new("wasted", "Wasted presses").fewer_is_better();
    let tetrises = Figure::new("tetrises", "Tetrises").added_up();
    let spins = Figure::new("spins", "T-spins").added_up();
    let time = Figure::new("ticks", "Time").timed().fewer_is_better();
    match mode {
        "classic" => vec![lines, tetrises, pace, wasted],
        "marathon" | "ultra" | "practice" | "position" => vec![lines, tetrises, spins, pace, wasted],
        "master" => vec![lines, tetrises, spins, pace],
        "retro" => vec![
            lines,
            Figure::new("tetris-rate", "Tetris rate").percent(),
            Figure::new("level", "Level"),
            tetrises,
        ],
        "dig" => vec![
            Figure::new("pieces", "Pieces").fewer_is_better(),
            pace,
            Figure::new("dug", "Rows dug").added_up(),
        ],
        "versus" => vec![
            Figure::new("attack-a-minute", "Attack a minute").hundredths(),
            Figure::new("attack", "Rows sent").added_up(),
            pace,
            spins,
        ],
        "finesse" => vec![Figure::new("misses", "Misses").fewer_is_better(), keys, pace],
        "four-wide" => vec![lines, pace],
        "opener" | "problem" | "retry" => vec![time, keys],
        "daily" => vec![time, pace, keys, wasted],
        _ => vec![pace, keys, wasted, lines],
    }
}

pub(super) fn block_set(is_extended: bool) -> &'static str {
    if is_extended { "Extended" } else { "Normal" }
}

pub(super) fn played_by(is_ai: bool) -> &'static str {
    if is_ai { "AI" } else { "Player" }
}

/// What Versus calls whoever has a seat.
pub(super) fn rival(seat: usize, control: Control) -> String {
    match control {
        Control::Person => format!("Player {}", seat + 1),
        Control::Ai(strength) => format!("AI {strength}"),
        Control::Guest => guest::name(),
    }
}
