//! Measuring processor time and memory, for benchmarks.

use std::sync::LazyLock;
use std::time::Instant;

/// Does some work, and returns its result with the seconds that it took.
///
/// On Linux that is this thread's processor time, which other programs hardly disturb; elsewhere it is the
/// time that passed.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let before = seconds();
    (work(), seconds() - before)
}

#[cfg_attr(target_os = "linux", expect(unsafe_code, reason = "the standard library has no processor clock"))]
fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    #[cfg(target_os = "linux")]
    {
        let mut time = libc::timespec::default();
        // SAFETY: the pointer is to a `timespec` that outlives the call.
        if unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) } == 0 {
            return time.tv_sec as f64 + time.tv_nsec as f64 / 1e9;
        }
    }
    START.elapsed().as_secs_f64()
}

/// The most memory that a running process has held, where the system tells.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
