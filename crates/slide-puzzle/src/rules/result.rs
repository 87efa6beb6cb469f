//! What a game came to: its mode, its scores and its figures.

use sim::{Position, RunResult, TICKS_PER_SECOND, Unit};

use super::{Line, Mode, Sliding};

/// Tiles a second, in hundredths.
pub fn tile_rate(moves: u32, ticks: u32) -> u64 {
    (u64::from(moves) * u64::from(100 * TICKS_PER_SECOND)).checked_div(ticks.into()).unwrap_or(0)
}

/// The points that a game has passed, with their times: its rows and columns, or its boards if it has several.
pub fn splits(game: &impl Sliding) -> Vec<(String, u32)> {
    let ends = game.laps().iter().map(|lap| lap.ticks).chain(game.outcome().map(|_| game.time()));
    match game.setup().mode {
        Mode::Relay(size) => {
            (2..=size.width()).rev().map(|side| format!("{side}x{side}")).zip(ends).collect()
        }
        Mode::Marathon(_) => (1..).map(|number| format!("Board {number}")).zip(ends).collect(),
        // A split would tell a blindfolded player how they are doing, and the other modes are no race.
        Mode::Blindfold(_) if game.outcome().is_none() => Vec::new(),
        Mode::Level(_) | Mode::Tutor(_) => Vec::new(),
        _ => {
            let label = |line| match line {
                Line::Row(number) => format!("Row {number}"),
                Line::Column(number) => format!("Column {number}"),
            };
            game.puzzle().splits().iter().map(|split| (label(split.line), split.ticks)).collect()
        }
    }
}

/// How far a game is in a race: the tiles that are home, on all its boards.
pub(super) fn position(game: &impl Sliding) -> Option<Position> {
    let mode = game.setup().mode;
    // The lead would tell a blindfolded player how they are doing.
    if matches!(mode, Mode::Tutor(_) | Mode::Blindfold(_)) {
        return None;
    }
    let before = mode.tiles_in(game.laps().len());
    Some(Position::new((before + game.puzzle().board().tiles_home()) as u64, "tile").on_clock(game.time()))
}

pub(super) fn result(game: &impl Sliding) -> RunResult {
    let (setup, board, size) = (game.setup(), game.puzzle().board(), game.setup().mode.size());
    let mut result = RunResult::new(setup.name(), game.outcome())
        .with_figure("width", size.width() as u64)
        .with_figure("height", size.height() as u64)
        .with_figure("time", game.time())
        .with_figure("moves", game.total_moves())
        .with_figure("slides", game.steps())
        .with_figure("tile-rate", tile_rate(game.total_moves(), game.time()))
        .with_figure("boards", game.boards_solved() as u64)
        .with_figure("rows", board.rows_done() as u64)
        .with_figure("tiles-home", board.tiles_home() as u64);
    for (label, ticks) in splits(game) {
        result = result.with_split(label, Unit::Time, ticks.into());
    }
    if let Some(level) = setup.mode.level() {
        let stars = if board.is_solved() { level.stars(game.total_moves()) } else { 0 };
        result = result
            .with_figure("level", level.number)
            .with_figure("par", level.par)
            .with_figure("stars", stars);
    }
    if board.is_solved() {
        if let Some(table) = setup.time_table() {
            result = result.with_score(table, Unit::Time, game.time().into());
        }
        if let Some(table) = setup.moves_table() {
            result = result.with_score(table, Unit::Moves, game.total_moves().into());
        }
    }
    result
}
