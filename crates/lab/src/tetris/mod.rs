//! The benchmarks and trainings of `tetris`.

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs { benches: &[], trainings: &[] };
