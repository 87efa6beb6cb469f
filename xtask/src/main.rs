//! The project's chores, run as `cargo xtask TASK`.

mod lab;
mod shell;

use std::process::ExitCode;

use clap::Parser;

/// The project's chores.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Measure speed and strength, of everything or of one package
    Bench(lab::Selection),
    /// Train a game's AI again and rewrite its files in assets/
    Tune(lab::Selection),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Bench(selection) => lab::bench(&selection),
        Task::Tune(selection) => lab::tune(&selection),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
