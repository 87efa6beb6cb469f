//! The benchmarks and trainings of `slide-puzzle`.

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs { benches: &[], trainings: &[] };
