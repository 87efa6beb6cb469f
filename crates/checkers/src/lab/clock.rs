//! Timing by the processor's time, which other work on the machine does not lengthen.

use std::time::Instant;

/// Runs `work`, and gives the seconds that this thread spent on it; or that passed, where that is not known.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let (started, before) = (Instant::now(), thread_seconds());
    let result = work();
    let spent = thread_seconds().zip(before).map(|(after, before)| after - before);
    (result, spent.filter(|&seconds| seconds > 0.0).unwrap_or_else(|| started.elapsed().as_secs_f64()))
}

fn thread_seconds() -> Option<f64> {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(statistics.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}
