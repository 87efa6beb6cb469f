//! Measurements of the searches that run during a game.

use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::testing::{peak_megabytes, timed};
use sim::internal::SLICE;
use sim::{Cache, Progress, Rules, Search, Searches, Seat};
use slide_puzzle::ai::par::Preparation;
use slide_puzzle::ai::{Budget, Effort, Reviewer, Solver, rows, tutor};
use slide_puzzle::rules::{Board, Config, Puzzle, Size, Slide};

use super::{Result, deals};
use crate::table::{figure, row};

const PAR_DEALS: u64 = 21;

/// The growth of this process over games of the sizes that need the most.
pub fn memory() -> Result {
    let before = peak_megabytes(std::process::id());
    for size in [4, 5, 10] {
        search_as_in_play(deals(Size::square(size), 1, 1)[0]);
    }
    match peak_megabytes(std::process::id()).zip(before).map(|(after, before)| after - before) {
        Some(grown) => {
            row("Tables, par and a hint at once", format!("{grown:.0} MB"), "35 MB", grown <= 35.0)
        }
        None => println!("skipped memory, which only Linux tells"),
    }
    Ok(())
}

/// Runs the most that a game ever has at once: par, a hint and the building of tables, taking turns. The review
/// starts only when par and hints have ended.
fn search_as_in_play(board: Board) {
    let budget = Budget::new(Effort::Full, &Cache::none());
    let mut par = Solver::new(board, None, budget.clone());
    let mut hint = Solver::new(board, None, budget.clone());
    let mut preparation = Preparation::new(&board, budget);
    loop {
        let tables = preparation.as_mut().map_or(Progress::Done, |search| search.advance(SLICE));
        if [par.advance(SLICE), hint.advance(SLICE), tables] == [Progress::Done; 3] {
            return;
        }
    }
}

/// Par on a first visit. The browser runs the same slices between its frames.
pub fn par() -> Result {
    let mut slices = Vec::new();
    for (work, effort) in
        [("Par of a 4x4 deal, no tables yet", Effort::Full), ("  with small tables only", Effort::Frugal)]
    {
        first_pars(work, Size::square(4), effort, 5.0, &mut slices)?;
    }
    slices.sort();
    let at = |percent: usize| slices[slices.len() * percent / 100];
    figure("  one slice, by the clock", format!("median {:.1?}, 99th percentile {:.1?}", at(50), at(99)));
    Ok(())
}

/// Par on a first visit, at the rectangles that have tables.
pub fn rectangles() -> Result {
    for (width, height) in [(3, 5), (5, 3), (4, 3), (2, 6), (2, 5)] {
        let size = Size::of(width, height);
        first_pars(
            &format!("Par of a {size} deal, no tables yet"),
            size,
            Effort::Full,
            2.0,
            &mut Vec::new(),
        )?;
    }
    Ok(())
}

/// The tutor's solutions, beside the moves that following the hints of Simon Tatham's Fifteen takes.
pub fn tutor() -> Result {
    const DEALS: usize = 1000;
    for (side, fifteen) in [(4, 109), (5, 237), (6, 432), (7, 734)] {
        let boards = deals(Size::square(side), 1, DEALS);
        let mean = boards.iter().map(|board| tutor::solve(board).len()).sum::<usize>() as f64 / DEALS as f64;
        let (work, result) = (
            format!("The tutor on {DEALS} deals of {side}x{side}"),
            format!("{mean:.1} moves; Fifteen {fifteen}"),
        );
        if side == 4 { row(work, result, "110 moves", mean <= 110.0) } else { figure(work, result) }
    }
    let mut board = deals(Size::square(10), 1, 1)[0];
    let mut longest = 0.0_f64;
    while let (Some(step), seconds) = timed(|| tutor::step(&board)) {
        longest = longest.max(seconds);
        board.shift(step.way);
    }
    figure("  its slowest step at 10x10", format!("{:.1} ms", 1e3 * longest));
    Ok(())
}

/// Prints how long it takes to prove the par of a deal, each time from no tables.
fn first_pars(work: &str, size: Size, effort: Effort, target: f64, slices: &mut Vec<Duration>) -> Result {
    let mut seconds = Vec::new();
    for seed in 0..PAR_DEALS {
        let (is_proved, spent) = timed(|| first_par(deals(size, seed, 1)[0], effort, slices));
        if !is_proved {
            return Err(format!("the par of {size}, seed {seed}, is not proved").into());
        }
        seconds.push(spent);
    }
    seconds.sort_by(f64::total_cmp);
    let (median, slowest) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
    row(
        work,
        format!("median {median:.2} s, slowest {slowest:.2} s"),
        format!("{target} s"),
        median <= target,
    );
    Ok(())
}

/// Finds par as a first visit on one core does: with no tables, and taking turns with their preparation.
/// Notes how long each slice of work took. Returns whether par was proved.
fn first_par(board: Board, effort: Effort, slices: &mut Vec<Duration>) -> bool {
    let budget = Budget { effort, library: Arc::default(), cache: Cache::in_memory() };
    let mut solver = Solver::new(board, None, budget.clone());
    let mut preparation = Preparation::new(&board, budget);
    while timed_slice(&mut solver, slices) == Progress::Working {
        if let Some(search) = &mut preparation
            && timed_slice(search, slices) == Progress::Done
        {
            preparation = None;
        }
    }
    solver.best().is_some_and(|par| par.is_optimal())
}

fn timed_slice(search: &mut impl Search, slices: &mut Vec<Duration>) -> Progress {
    let start = Instant::now();
    let progress = search.advance(SLICE);
    slices.push(start.elapsed());
    progress
}

/// The review of games that are played row by row, much as a person plays.
pub fn review() -> Result {
    for (size, seed) in [(4, 1), (4, 2), (4, 3), (5, 1), (10, 1)] {
        let mut puzzle = Puzzle::new(&Config::Size(size), seed)?;
        for way in rows::solve(puzzle.board()) {
            puzzle.apply(Seat::FIRST, Slide::one(way), &mut Vec::new())?;
        }
        let searches = Searches::at_once(Cache::none());
        let (review, seconds) = timed(|| searches.start(Reviewer::new(&puzzle, None, &searches)).best());
        let losses = review.ok_or("the review gave no answer")?.losses();
        let result = format!("{seconds:.1} s; {losses} of {} moves lost ground", puzzle.moves());
        figure(format!("Review of a {size}x{size} game"), result);
    }
    Ok(())
}
