//! Running a solver as its users do, and reading what it cost.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use engine::testing::peak_megabytes;

use super::Result;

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
    let seconds = cpu_seconds(child.id()).unwrap_or_else(|| start.elapsed().as_secs_f64());
    let megabytes = peak_megabytes(child.id());
    drop(input);
    if !child.wait()?.success() || answers.len() != boards.len() {
        return Err(format!("{solver:?} failed after {} answers", answers.len()).into());
    }
    Ok(Session { answers, seconds, megabytes })
}

/// The time that another process's main thread has spent on a processor, on Linux.
fn cpu_seconds(process: u32) -> Option<f64> {
    let accounts = std::fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    Some(accounts.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}
