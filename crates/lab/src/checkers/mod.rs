//! The benchmarks and trainings of `checkers`.

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs { benches: &[], trainings: &[] };
