//! The benchmarks and trainings of `slide-puzzle`.

mod learn;
mod photo;
mod play;
mod process;
mod shared;
mod tool;
mod tune;

use engine::cli::{Failure, print};
use sim::Rng;
use slide_puzzle::rules::{Board, Size};

use crate::job::Jobs;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub const JOBS: Jobs = Jobs {
    benches: &[
        // Memory comes first, while this process's peak is still its own.
        ("memory", |_| finish(play::memory())),
        ("par", |_| finish(play::par())),
        ("review", |_| finish(play::review())),
        ("rectangles", |_| finish(play::rectangles())),
        ("tutor", |_| finish(play::tutor())),
        ("photo", |_| finish(photo::open())),
        ("3x3", |_| finish(tool::every_three_by_three())),
        ("4x4", |_| finish(tool::korf())),
        ("5x5", |_| finish(tool::korf_and_felner())),
        ("large", |_| finish(tool::large())),
        ("first", |_| finish(tool::first_answer())),
        ("hardest", |_| finish(tool::hardest())),
    ],
    trainings: &[
        ("5x5", |_| finish(tune::run(tune::Plan { size: 5, width: 1500, deals: 5, generations: 36 }))),
        ("7x7", |_| finish(tune::run(tune::Plan { size: 7, width: 1000, deals: 2, generations: 24 }))),
        ("10x10", |_| finish(tune::run(tune::Plan { size: 10, width: 400, deals: 2, generations: 24 }))),
        ("corrections-5x5", |_| print(learn::run(learn::Plan { size: 5, width: 500, batches: 1000 }))),
    ],
};

fn finish(result: Result) -> std::result::Result<(), Failure> {
    result.map_err(|error| Failure::Input(error.to_string()))
}

/// The first deals of a seed.
fn deals(size: Size, seed: u64, count: usize) -> Vec<Board> {
    let mut rng = Rng::new(seed);
    (0..count).map(|_| Board::deal(size, &mut rng)).collect()
}
