//! The benchmarks and trainings of `invaders`.

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs { benches: &[], trainings: &[] };
