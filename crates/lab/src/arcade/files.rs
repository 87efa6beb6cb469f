//! The memory in which the largest script and the largest record are read.

use std::process::Command;

use engine::cli::Failure;
use sim::internal::{MOST_LOG_BYTES, MOST_RECORD_BYTES, MOST_TICKS};
use sim::{Rng, Run, Seat};
use slide_puzzle::rules::{Config, Puzzle, Slide, Way};

use super::arcade_binary;
use crate::accounts::{failure, memory_under};
use crate::job::Options;

const SCRIPT_BYTES: usize = 32 << 20;
/// More than any command of the puzzle adds to the log.
const LONGEST_LINE: usize = 100;

pub fn measure(_: &Options) -> Result<(), Failure> {
    let folder = tempfile::tempdir().map_err(failure)?;
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).map_err(failure);
    let arcade = |arguments: &str| {
        let mut command = Command::new(arcade_binary());
        command.current_dir(folder.path()).args(["--data-dir", "data"]).args(arguments.split(' '));
        command
    };
    write("comments.txt", &"#\n".repeat(SCRIPT_BYTES / 2))?;
    memory_under("A script of 32 MB", &mut arcade("script comments.txt"), 30.0)?;
    let record = longest_record()?;
    write("run.ron", &record)?;
    write("open.txt", "open run.ron\nkey End\nstate\n")?;
    memory_under("A record of 24 hours and 30 MB, checked", &mut arcade("replay run.ron --check"), 150.0)?;
    memory_under("The same, dropped on the launcher", &mut arcade("script open.txt"), 200.0)?;
    let blank_lines = "\n".repeat(MOST_RECORD_BYTES - record.len());
    write("run.ron", &(record + &blank_lines))?;
    memory_under("The same, padded to 64 MB and checked", &mut arcade("replay run.ron --check"), 200.0)
}

/// The puzzle has the shortest commands, and so the most, and its state lists them all.
fn longest_record() -> Result<String, Failure> {
    let (mut run, mut rng) = (Run::<Puzzle>::new(Config::Size(5), 1).map_err(failure)?, Rng::new(1));
    let mut events = Vec::new();
    while run.ticks() < MOST_TICKS {
        let elapsed = f64::from(run.ticks()) / f64::from(MOST_TICKS);
        if (run.now().log_bytes() + LONGEST_LINE) as f64 <= elapsed * MOST_LOG_BYTES as f64 {
            // A slide that is blocked is not recorded.
            let _ = run.apply(Seat::FIRST, Slide::one(Way::ALL[rng.below(4) as usize]), &mut events);
            events.clear();
        } else {
            run.tick(&mut events);
        }
    }
    run.record().ok_or_else(|| failure("the run has outgrown a record"))
}
