//! Running a solver as its users do, and reading what it cost.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Result;

/// What a solver printed, and what that took.
pub struct Session {
    pub answers: Vec<String>,
    /// CPU time where the system tells it, and otherwise time on the clock.
    pub seconds: f64,
    pub megabytes: Option<f64>,
}

/// Gives a solver a board a line, and reads an answer for each.
pub fn ask(solver: &mut Command, boards: &[String]) -> Result<Session> {
    let start = Instant::now();
    let mut child = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("the solver has no pipes")?;
    let answers = std::thread::scope(|scope| {
        scope.spawn(|| input.write_all((boards.join("\n") + "\n").as_bytes()));
        BufReader::new(output).lines().take(boards.len()).collect::<std::io::Result<Vec<_>>>()
    })?;
    // The solver is still waiting for input, so its accounts are there to read.
    let process = child.id().to_string();
    let seconds = cpu_seconds(&process).unwrap_or_else(|| start.elapsed().as_secs_f64());
    let megabytes = peak_megabytes(&process);
    drop(input);
    if !child.wait()?.success() || answers.len() != boards.len() {
        return Err(format!("{solver:?} failed after {} answers", answers.len()).into());
    }
    Ok(Session { answers, seconds, megabytes })
}

/// The time that a process's main thread has spent on a processor, on Linux.
pub fn cpu_seconds(process: &str) -> Option<f64> {
    let accounts = std::fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    Some(accounts.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}

/// The most memory that a process has held, on Linux.
pub fn peak_megabytes(process: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
