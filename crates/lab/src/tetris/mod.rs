//! Measuring and training the Tetris AI.

mod evolve;
mod fit;
mod peer;
mod perft;
mod play;
mod problems;
mod research;
mod solving;
mod tune;

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs {
    benches: &[
        ("perft", perft::perft),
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
        ("combo", |_| tune::combo()),
        ("research", |_| tune::research()),
        ("problems", |_| tune::problems()),
    ],
};
