//! Measuring and training the Tetris AI.

mod evolve;
mod fit;
mod peer;
mod play;
mod problems;
mod research;
mod solving;
mod tune;

use engine::cli::Failure;
use engine::testing::timed;
use tetris::rules::Block;

use crate::job::Jobs;
use crate::table;

pub const JOBS: Jobs = Jobs {
    benches: &[
        ("perft", |_| perft()),
        ("frames", |_| play::frames()),
        ("attack", |_| play::attack()),
        ("ladder", |_| play::ladder()),
        ("survival", |_| play::survival()),
        ("retro", |_| play::retro()),
        ("master", |_| play::master()),
        ("perfect-clear", |_| solving::perfect_clear()),
        ("review", |_| solving::review()),
        ("protocol", peer::protocol),
        ("research", |_| research::play()),
        ("referee", |_| research::referee()),
    ],
    trainings: &[
        ("survival", |_| tune::survival()),
        ("attack", |_| tune::attack()),
        ("research", |_| tune::research()),
        ("problems", |_| tune::problems()),
    ],
};

fn perft() -> Result<(), Failure> {
    const LEAVES: u64 = 67_002_200;
    let mut fastest = f64::MAX;
    for _ in 0..3 {
        let (leaves, seconds) =
            timed(|| tetris::ai::perft(&[Block::I, Block::O, Block::L, Block::J, Block::S, Block::Z]));
        fastest = fastest.min(seconds);
        if leaves != LEAVES {
            return Err(Failure::Input(format!("perft IOLJSZ is {leaves}, not {LEAVES}")));
        }
    }
    let speed = LEAVES as f64 / fastest / 1e6;
    table::row(
        "perft IOLJSZ",
        format!("exact, {speed:.0} million leaves a second"),
        "100 million",
        speed >= 100.0,
    );
    Ok(())
}
