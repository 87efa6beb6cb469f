//! The benchmarks and trainings of `arcade`.

use crate::job::Jobs;

pub const JOBS: Jobs = Jobs { benches: &[], trainings: &[] };
