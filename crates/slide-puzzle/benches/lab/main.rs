//! `cargo xtask bench slide-puzzle [WHAT]` and `cargo xtask tune slide-puzzle SIZE WIDTH DEALS GENERATIONS`.

mod play;
mod process;
mod shared;
mod tool;
mod tune;

use std::fmt::Display;
use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Measurement = fn() -> Result;

/// What a plain `bench` runs. Memory comes first, while this process's peak is still its own.
const USUAL: [(&str, Measurement); 8] = [
    ("memory", play::memory),
    ("par", play::par),
    ("review", play::review),
    ("3x3", tool::every_three_by_three),
    ("4x4", tool::korf),
    ("5x5", tool::korf_and_felner),
    ("large", tool::large),
    ("first", tool::first_answer),
];
/// What takes too long to run unless it is named.
const SLOW: [(&str, Measurement); 1] = [("hardest", tool::hardest)];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result {
    let all = || USUAL.into_iter().chain(SLOW);
    match arguments {
        // `cargo test --all-targets` starts a benchmark with no arguments.
        [] => Ok(()),
        ["bench"] => USUAL.into_iter().try_for_each(|(_, measure)| measure()),
        ["bench", what] if let Some((_, measure)) = all().find(|(name, _)| name == what) => measure(),
        ["tune", size, width, deals, generations] => {
            tune::run(size.parse()?, width.parse()?, deals.parse()?, generations.parse()?)
        }
        ["tune", ..] => Err("give SIZE WIDTH DEALS GENERATIONS, such as 5 1500 5 36".into()),
        _ => {
            Err(format!("measure one of: {}", all().map(|(name, _)| name).collect::<Vec<_>>().join(", "))
                .into())
        }
    }
}

/// Prints a figure beside its target.
fn report(work: &str, figure: impl Display, target: &str, is_met: bool) {
    println!("{work:<44} {:<44} {} {target}", figure.to_string(), if is_met { "meets " } else { "MISSES" });
}

/// Prints a figure that has no target.
fn note(work: &str, figure: impl Display) {
    println!("{work:<44} {figure}");
}
