//! Catch: move a basket under falling stars.

mod bot;
mod game;
mod rules;
mod view;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use engine::{Program, cli};

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    flags: cli::Flags,
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    /// Run the game with no window, from a script
    Script(cli::Script),
}

fn main() -> ExitCode {
    let Arguments { flags, tool } = Arguments::parse();
    let program = Program::of(game::Catch);
    cli::exit(match tool {
        Some(Tool::Script(script)) => flags.open(program, Some(&script)),
        None => flags.open(program, None),
    })
}
