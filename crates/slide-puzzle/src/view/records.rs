//! Best results: a table of times and one of moves for each size, and what a game enters in them.

use engine::{Scoreboard, Summary, TICKS_PER_SECOND, Table, Unit};

use super::{count_moves, size_name};
use crate::ai::Solution;
use crate::rules::{Puzzle, SIZES, moves_table, time_table, trimmed_average};

/// The sizes that the first page offers.
pub(super) const USUAL_SIZES: [usize; 3] = [3, 4, 5];

pub(super) fn times(size: usize) -> Table {
    Table::new(time_table(size), format!("{} time", size_name(size)), Unit::Time).anonymous()
}

pub(super) fn moves(size: usize) -> Table {
    Table::new(moves_table(size), format!("{} moves", size_name(size)), Unit::Moves).anonymous()
}

/// Every size, the usual ones first.
fn sizes() -> impl Iterator<Item = usize> {
    USUAL_SIZES.into_iter().chain(SIZES.filter(|size| !USUAL_SIZES.contains(size)))
}

pub(super) fn tables() -> Vec<Table> {
    sizes().flat_map(|size| [times(size), moves(size)]).collect()
}

/// The launcher card's line: the best time at 4×4, or else at the first size that has one.
pub(super) fn best(scores: &Scoreboard) -> Option<String> {
    let line = |size| Some(format!("Best {} {}", size_name(size), clock(scores.best(&times(size))?)));
    line(4).or_else(|| sizes().find_map(line))
}

/// The mean of the last `count` times at a size, without the best and the worst.
pub(super) fn average(scores: &Scoreboard, size: usize, count: usize) -> Option<u64> {
    let recent = scores.recent(&times(size)).iter().map(|&ticks| u32::try_from(ticks).unwrap_or(u32::MAX));
    trimmed_average(&recent.collect::<Vec<_>>(), count).map(u64::from)
}

/// A time in at most eight characters: from an hour on it has no hundredths.
pub(super) fn clock(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) {
        ..3600 => Unit::Time.format(ticks),
        seconds => format!("{}:{:02}:{:02}", (seconds / 3600).min(99), seconds / 60 % 60, seconds % 60),
    }
}

/// The words for a game's result.
pub(super) fn summary(puzzle: &Puzzle, par: Option<&Solution>) -> Summary {
    let size = puzzle.board().size();
    let (made, time) = (count_moves(puzzle.moves() as usize), clock(puzzle.ticks().into()));
    if !puzzle.board().is_solved() {
        return Summary::new("Not solved", size_name(size), format!("stopped after {made}"));
    }
    let against = par.map_or(String::new(), |par| {
        format!(", {} {}", if par.is_optimal() { "par" } else { "best found" }, par.moves.len())
    });
    Summary::new("Solved", size_name(size), format!("{made} in {time}{against}"))
        .detail(time_table(size), made)
        .detail(moves_table(size), time)
}
