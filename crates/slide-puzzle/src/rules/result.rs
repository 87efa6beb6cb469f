//! What a game came to: its mode, its scores and its figures.

use sim::{Rules, RunResult, Unit};

use super::Puzzle;

/// The stored name of a size's table of times.
pub fn time_table(size: usize) -> String {
    format!("time-{size}")
}

/// The stored name of a size's table of moves.
pub fn moves_table(size: usize) -> String {
    format!("moves-{size}")
}

/// Only a solved deal is ranked: a board that was brought may be as easy as one likes.
pub(super) fn result(puzzle: &Puzzle) -> RunResult {
    let (board, size) = (puzzle.board(), puzzle.board().size());
    let mode = if puzzle.is_given() { "set-board".into() } else { format!("{size}x{size}") };
    let result = RunResult::new(mode, puzzle.outcome())
        .with_figure("width", size as u64)
        .with_figure("height", size as u64)
        .with_figure("time", puzzle.ticks())
        .with_figure("moves", puzzle.moves())
        .with_figure("slides", puzzle.steps())
        .with_figure("boards", board.is_solved())
        .with_figure("rows", board.rows_done() as u64)
        .with_figure("tiles-home", board.tiles_home() as u64);
    if puzzle.is_given() || !board.is_solved() {
        return result;
    }
    result.with_score(time_table(size), Unit::Time, puzzle.ticks().into()).with_score(
        moves_table(size),
        Unit::Moves,
        puzzle.moves().into(),
    )
}
