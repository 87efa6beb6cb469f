//! Space Invaders: what the autopilot can do, how hard each stage is, and what a tick and a frame cost.

mod cost;
mod endless;
mod strength;

use crate::job::Jobs;

/// The seeds start here, above any that `invaders stage` flies.
const FIRST_SEED: u64 = 1000;

/// Nothing is trained: stages are tuned in their files.
pub const JOBS: Jobs = Jobs {
    benches: &[
        ("autopilot", strength::autopilot),
        ("curve", strength::curve),
        ("endless", endless::reach),
        ("upgrades", endless::upgrades),
        ("week", endless::week),
        ("cost", cost::ticks),
        ("frames", cost::frames),
    ],
    trainings: &[],
};
