//! What the benchmarks and the tuning need from inside the crate. None of it is promised to last.

use std::sync::Arc;

use sim::{Cache, Progress, Rng, Rules, Search, Searches, Seat};

pub use crate::ai::beam::Weights;
use crate::ai::par::Preparation;
use crate::ai::{Budget, Effort, Reviewer, Solver};
use crate::rules::{Board, Config, Puzzle, Slide, read_slides};

/// The nodes that the platform gives a search at a time.
const SLICE: u32 = 10_000;

fn boards(size: usize, seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(seed);
    (0..count).filter_map(move |_| Board::deal(size, &mut rng).ok())
}

/// The first deals of a seed.
pub fn deals(size: usize, seed: u64, count: usize) -> Vec<String> {
    boards(size, seed, count).map(String::from).collect()
}

/// Whether the text is a solvable board.
pub fn is_board(text: &str) -> bool {
    text.parse::<Board>().is_ok()
}

/// The number of single-tile moves in `moves`, if they solve the board.
pub fn replay(board: &str, moves: &str) -> Option<usize> {
    let moves: Vec<_> = read_slides(moves)?.into_iter().flat_map(Slide::moves).collect();
    board.parse::<Board>().ok()?.after(&moves)?.is_solved().then_some(moves.len())
}

/// The mean length that beam searches of one width reach on the first deals of a seed.
pub fn mean_beam_length(weights: &Weights, size: usize, width: usize, seed: u64, count: usize) -> f64 {
    let boards: Vec<Board> = boards(size, seed, count).collect();
    crate::ai::beam::total_length(&boards, weights, width) as f64 / count as f64
}

/// Finds the par of a seed's deal as a first visit on one core does: with no tables, and taking turns
/// with their preparation. Calls `after_slice` after each slice of work. Returns whether par was proved.
pub fn first_par(size: usize, seed: u64, frugal: bool, mut after_slice: impl FnMut()) -> bool {
    let effort = if frugal { Effort::Frugal } else { Effort::Full };
    let budget = Budget { effort, library: Arc::default(), cache: Cache::in_memory() };
    boards(size, seed, 1).any(|board| {
        let mut solver = Solver::new(board, None, budget.clone());
        let mut preparation = Preparation::new(&board, budget.clone());
        while solver.advance(SLICE) == Progress::Working {
            after_slice();
            preparation.take_if(|search| (search.advance(SLICE), after_slice()).0 == Progress::Done);
        }
        solver.best().is_some_and(|par| par.is_optimal())
    })
}

/// Runs the most that a game ever has at once: par, a hint and the building of tables, taking turns. The review
/// starts only when par and hints have ended. Returns whether both searches answered.
pub fn search_as_in_play(size: usize, seed: u64) -> bool {
    let budget = Budget::new(Effort::Full, &Cache::none());
    boards(size, seed, 1).any(|board| {
        let mut solvers = [(); 2].map(|()| Solver::new(board, None, budget.clone()));
        let mut preparation = Preparation::new(&board, budget.clone());
        while solvers.each_mut().map(|solver| solver.advance(SLICE)).contains(&Progress::Working)
            || preparation.is_some()
        {
            preparation.take_if(|search| search.advance(SLICE) == Progress::Done);
        }
        solvers.iter().all(|solver| solver.best().is_some())
    })
}

/// Reviews a game in which a seed's deal is solved row by row. Returns its moves and those that lost ground.
pub fn review_a_game(size: u8, seed: u64) -> Option<(u32, usize)> {
    let mut puzzle = Puzzle::new(&Config::Size(size), seed).ok()?;
    let searches = Searches::at_once(Cache::none());
    let mut first = Solver::new(*puzzle.board(), None, Budget::new(Effort::Light, searches.cache()));
    first.advance(1);
    for &way in first.best()?.moves.iter() {
        puzzle.apply(Seat::FIRST, Slide::one(way), &mut Vec::new()).ok()?;
    }
    Some((puzzle.moves(), searches.start(Reviewer::new(&puzzle, None, &searches)).best()?.losses()))
}
