//! Benchmarks and training, run as `cargo xtask bench NAME` and `cargo xtask tune NAME`.
//!
//! Each package has a module, behind a feature of its name, so that measuring one game builds no other.

// One package alone leaves some of the shared code unused.
#![cfg_attr(not(feature = "arcade"), allow(dead_code))]

mod accounts;
#[cfg(feature = "arcade")]
mod arcade;
#[cfg(feature = "checkers")]
mod checkers;
#[cfg(feature = "invaders")]
mod invaders;
mod job;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "slide-puzzle")]
mod slide_puzzle;
mod table;
#[cfg(feature = "tetris")]
mod tetris;

use std::process::ExitCode;

use clap::Parser;
use engine::cli::Failure;

use job::{Jobs, Options};

const PACKAGES: &[(&str, Jobs)] = &[
    #[cfg(feature = "arcade")]
    ("arcade", arcade::JOBS),
    #[cfg(feature = "tetris")]
    ("tetris", tetris::JOBS),
    #[cfg(feature = "slide-puzzle")]
    ("slide-puzzle", slide_puzzle::JOBS),
    #[cfg(feature = "checkers")]
    ("checkers", checkers::JOBS),
    #[cfg(feature = "invaders")]
    ("invaders", invaders::JOBS),
    #[cfg(feature = "server")]
    ("server", server::JOBS),
];

#[derive(Parser)]
#[command(name = "lab")]
struct Arguments {
    work: Work,
    /// The package
    package: String,
    /// The jobs to run; with none, all of them
    names: Vec<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Work {
    Bench,
    Tune,
}

fn main() -> ExitCode {
    engine::cli::exit(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let package = find(PACKAGES, &arguments.package)?;
    let all = match arguments.work {
        Work::Bench => package.benches,
        Work::Tune => package.trainings,
    };
    if all.is_empty() {
        return Err(Failure::Usage(format!("{} has nothing to train", arguments.package)));
    }
    let mut chosen = Vec::new();
    for name in &arguments.names {
        chosen.push(find(all, name)?);
    }
    if chosen.is_empty() {
        chosen.extend(all.iter().map(|(_, job)| job));
    }
    for job in chosen {
        job(&arguments.options)?;
    }
    Ok(())
}

fn find<'a, T>(named: &'a [(&str, T)], name: &str) -> Result<&'a T, Failure> {
    match named.iter().find(|(known, _)| *known == name) {
        Some((_, found)) => Ok(found),
        None => {
            let names: Vec<_> = named.iter().map(|(name, _)| *name).collect();
            Err(Failure::Usage(format!("there is no {name:?}; choose from {}", names.join(", "))))
        }
    }
}
