//! Measuring and training the AI, for `cargo xtask bench tetris` and `cargo xtask tune tetris`.

mod evolve;
mod fit;
mod play;
mod research;
mod tune;

use std::fmt::Display;
use std::process::ExitCode;

use engine::cli::Failure;
use engine::testing::timed;

use crate::rules::Block;

/// A measurement or a training, by name. It is given the path of the `tetris` binary.
type Job = (&'static str, fn(&str) -> Result<(), Failure>);

const BENCHES: [Job; 7] = [
    ("perft", |_| perft()),
    ("frames", |_| play::frames()),
    ("attack", |_| play::attack()),
    ("ladder", |_| play::ladder()),
    ("survival", |_| play::survival()),
    ("research", |_| research::play()),
    ("referee", research::referee),
];
const TRAININGS: [Job; 3] =
    [("survival", |_| tune::survival()), ("attack", |_| tune::attack()), ("research", |_| tune::research())];

/// Runs `bench [WHAT…]` or `tune [WHAT…]`, as the program's arguments say. With no name it runs them all.
pub fn main(binary: &str) -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (jobs, names): (&[Job], _) = match arguments.split_first() {
        Some((verb, names)) if verb == "tune" => (&TRAININGS, names),
        Some((verb, names)) if verb == "bench" => (&BENCHES, names),
        _ => return ExitCode::SUCCESS,
    };
    let known: Vec<_> = jobs.iter().map(|job| job.0).collect();
    engine::cli::exit(match names.iter().find(|name| !known.contains(&name.as_str())) {
        Some(name) => Err(Failure::Usage(format!("there is no {name:?}; choose from {}", known.join(", ")))),
        None => {
            let mut chosen =
                jobs.iter().filter(|job| names.is_empty() || names.iter().any(|name| name == job.0));
            chosen.try_for_each(|(_, run)| run(binary))
        }
    })
}

fn perft() -> Result<(), Failure> {
    const LEAVES: u64 = 67_002_200;
    let mut fastest = f64::MAX;
    for _ in 0..3 {
        let (leaves, seconds) =
            timed(|| crate::ai::perft(&[Block::I, Block::O, Block::L, Block::J, Block::S, Block::Z]));
        fastest = fastest.min(seconds);
        if leaves != LEAVES {
            return Err(Failure::Input(format!("perft IOLJSZ is {leaves}, not {LEAVES}")));
        }
    }
    let speed = LEAVES as f64 / fastest / 1e6;
    show("perft IOLJSZ", format!("exact, {speed:.0} million leaves a second"), "100 million", speed >= 100.0)
}

/// Prints a figure beside its target.
fn show(work: impl Display, figure: impl Display, target: &str, met: bool) -> Result<(), Failure> {
    let verdict = if met { "met" } else { "MISSED" };
    engine::cli::print(format_args!("{work}: {figure} (target: {target}; {verdict})\n"))
}
