//! The `solve` tool.

use std::time::{Duration, Instant};

use engine::cli::{Failure, input_lines, print};
use engine::{Cache, FileError, Progress, Search};
use indicatif::{ProgressBar, ProgressStyle};

use crate::ai::{Budget, Effort, Solution, Solver, tutor};
use crate::rules::{Board, SIDES, write_moves};

/// The nodes between two looks at the clock: about a fifth of a millisecond.
const SLICE: u32 = 2_000;
/// The share of the time that the search plans to use. The rest allows for its pace changing.
const PLANNED_SHARE: f64 = 0.97;

/// A way to solve.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Method {
    /// As few moves as can be found
    #[default]
    Shortest,
    /// Row by row, as the tutor teaches; the answer says "tutor"
    Tutor,
}

/// Answers each line of standard input as it arrives. The first bad one, if any, is the failure.
pub(super) fn run(method: Method, milliseconds: Option<u64>, cache: &Cache) -> Result<(), Failure> {
    let limit = milliseconds.map(Duration::from_millis);
    let mut first_error = None;
    for line in input_lines() {
        let (number, text) = line?;
        match text.parse::<Board>() {
            Ok(board) => {
                let (moves, claim) = match method {
                    Method::Tutor => (tutor::solve(&board), "tutor"),
                    Method::Shortest => {
                        let solution = solve(board, limit, cache);
                        (
                            solution.moves.to_vec(),
                            if solution.is_optimal() { "optimal" } else { "best-found" },
                        )
                    }
                };
                print(format_args!("{}\t{claim}\t{}\n", moves.len(), write_moves(&moves)))?;
            }
            Err(error) => {
                let advice = if looks_like_row(&text) {
                    "; if this is a row, put the whole board on one line, like 8 6 7/2 5 4/3 0 1"
                } else {
                    ""
                };
                let error = format!("{error}{advice}");
                print(format_args!("error: {error}\n"))?;
                first_error.get_or_insert(FileError::new("standard input", error).at_line(number));
            }
        }
    }
    first_error.map_or(Ok(()), |error| Err(error.into()))
}

/// Whether a line could be one row of a board.
fn looks_like_row(text: &str) -> bool {
    let numbers = text.split(|character: char| !character.is_ascii_digit()).filter(|word| !word.is_empty());
    !text.trim_end_matches('/').contains(['/', ':']) && (1..=*SIDES.end()).contains(&numbers.count())
}

/// The best solution that is found within the limit.
fn solve(board: Board, limit: Option<Duration>, cache: &Cache) -> Solution {
    let start = Instant::now();
    let effort = if limit.is_some() { Effort::Timed } else { Effort::Utmost };
    let mut solver = Solver::new(board, None, Budget::new(effort, cache));
    let (mut bar, mut nodes) = (None, 0);
    loop {
        let done = solver.advance(SLICE) == Progress::Done;
        let Some(solution) = solver.best() else { continue };
        match solution.building {
            Some(percent) => bar.get_or_insert_with(table_bar).set_position(percent.into()),
            None => bar = None,
        }
        let elapsed = start.elapsed();
        if done || limit.is_some_and(|limit| elapsed >= limit) {
            return solution;
        }
        nodes += u64::from(SLICE);
        if let Some(limit) = limit {
            let left = (limit.mul_f64(PLANNED_SHARE).saturating_sub(elapsed)).div_duration_f64(elapsed);
            solver.expect((nodes as f64 * left) as u64);
        }
    }
}

/// A bar on standard error, if that is a terminal. It clears itself when it is dropped.
fn table_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("Building tables {wide_bar} {percent:>3}%");
    ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
