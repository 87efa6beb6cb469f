//! What Linux has counted for a process. Elsewhere there is no answer.

use std::process::{Command, Stdio};
use std::time::Duration;

use engine::cli::Failure;
use engine::testing::peak_megabytes;

use crate::table;

/// The processor time of all the threads that a process has had. It is counted in hundredths of a second.
pub fn processor_seconds(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let times = status.rsplit_once(')')?.1.split(' ').skip(12).take(2).map(|time| time.parse::<f64>().ok());
    Some(times.sum::<Option<f64>>()? / 100.0)
}

/// Runs a command, which must succeed, and prints its peak memory beside a limit in megabytes.
pub fn memory_under(work: &str, command: &mut Command, limit: f64) -> Result<(), Failure> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().map_err(failure)?;
    let (mut peak, mut seconds) = (None, None);
    let status = loop {
        // The accounts go with the process, so they are read while it runs.
        peak = peak_megabytes(child.id()).or(peak);
        seconds = processor_seconds(child.id()).or(seconds);
        if let Some(status) = child.try_wait().map_err(failure)? {
            break status;
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    match peak.zip(seconds) {
        _ if !status.success() => return Err(failure(format!("{command:?} ended with {status}"))),
        Some((peak, seconds)) => {
            table::row(
                work,
                format!("{peak:.0} MB, {seconds:.1} s"),
                format!("under {limit} MB"),
                peak < limit,
            );
        }
        None => table::figure(work, "measured on Linux only"),
    }
    Ok(())
}

/// Why a measurement could not be made.
pub fn failure(cause: impl ToString) -> Failure {
    Failure::Input(cause.to_string())
}
