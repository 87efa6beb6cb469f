//! The move generator's speed, alone or in turn with `--peer`: a program that is given the queue.

use std::process::{Command, Stdio};
use std::time::Instant;

use engine::cli::Failure;

use crate::job::{self, Options};
use crate::{accounts, table};

const QUEUE: &str = "IOLJSZ";
const LEAVES: u32 = 67_002_200;
/// The fastest of so many runs counts.
const RUNS: u32 = 10;

pub(super) fn perft(options: &Options) -> Result<(), Failure> {
    let command = job::binary("tetris");
    let (mut ours, mut theirs) = (0.0_f64, options.peer.as_ref().map(|peer| (peer, 0.0)));
    for _ in 0..RUNS {
        let wrong = || Failure::Input(format!("perft {QUEUE} is not {LEAVES}"));
        ours = ours.max(speed(Command::new(&command).arg("perft")).ok_or_else(wrong)?);
        theirs =
            theirs.and_then(|(peer, fastest)| Some((peer, speed(&mut Command::new(peer))?.max(fastest))));
    }
    let words = |speed: f64| format!("exact, {speed:.0} million leaves a second");
    table::row(format!("perft {QUEUE}"), words(ours), "100 million", ours >= 100.0);
    match theirs {
        Some((_, theirs)) => table::row("The same by the peer", words(theirs), "below ours", theirs < ours),
        None if options.peer.is_some() => {
            table::figure("The same by the peer", "it does not print the count")
        }
        None => {}
    }
    Ok(())
}

/// The millions of leaves for each second of a program's processor time, if it prints the right count.
fn speed(command: &mut Command) -> Option<f64> {
    let start = Instant::now();
    let mut child =
        command.arg(QUEUE).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
    let printed = child.stdout.take().map(std::io::read_to_string);
    // Its accounts are there until it has been waited for.
    let seconds = accounts::processor_seconds(child.id()).unwrap_or(start.elapsed().as_secs_f64());
    child.wait().ok()?;
    printed?.ok()?.contains(&LEAVES.to_string()).then_some(f64::from(LEAVES) / seconds / 1e6)
}
