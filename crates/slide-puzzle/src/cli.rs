//! The command line: the opening flags and the tools.

mod deal;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use engine::Program;
use engine::cli::{Failure, Flags, Script, exit};

use crate::rules::{Board, Config, SIZES};
use crate::view::{SlidePuzzle, launch};

/// The size that `deal` deals unless it is told another.
const USUAL_SIZE: u8 = 4;

/// A sliding puzzle that knows the shortest solution
#[derive(Parser)]
#[command(name = "slide-puzzle", version)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
    /// Start at once on a deal of N by N cells, from 2 to 10
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(*SIZES.start() as i64..=*SIZES.end() as i64))]
    size: Option<u8>,
    /// Start at once on this board, such as "1 2 3/4 5 6/7 0 8"
    #[arg(long, global = true, conflicts_with = "size")]
    board: Option<String>,
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    /// Print boards as the game deals them, one a line
    Deal {
        /// How many boards
        #[arg(long, value_name = "K", default_value_t = 1)]
        count: u64,
    },
    /// Solve each board on standard input, and print its length, "optimal" or "best-found", and its moves
    Solve {
        /// Stop after this many milliseconds a board; without it, boards up to 4x4 are solved optimally
        #[arg(long, value_name = "N")]
        ms: Option<u64>,
    },
    /// Run the game with no window, a step a line
    Script(Script),
}

impl Arguments {
    /// The game that the flags start at once, if they name one.
    fn config(&self) -> Result<Option<Config>, Failure> {
        let board = self.board.as_deref().map(str::parse::<Board>).transpose();
        let board = board.map_err(|error| Failure::Input(format!("--board: {error}")))?;
        Ok(board.map(Config::Board).or(self.size.map(Config::Size)))
    }
}

/// Runs the `slide-puzzle` binary.
pub fn main() -> ExitCode {
    exit(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let config = arguments.config()?;
    let flags = &arguments.flags;
    match &arguments.tool {
        Some(Tool::Deal { .. } | Tool::Solve { .. }) if arguments.board.is_some() => {
            Err(Failure::Usage("--board starts a game; `solve` reads its boards from standard input".into()))
        }
        Some(Tool::Deal { count }) => deal::run(arguments.size.unwrap_or(USUAL_SIZE), flags.seed(), *count),
        Some(Tool::Solve { ms }) => solve::run(*ms, &flags.cache()),
        Some(Tool::Script(script)) => flags.open(program(config), Some(script)),
        None => flags.open(program(config), None),
    }
}

/// The game on its first page, or already playing what the flags asked for.
fn program(config: Option<Config>) -> Program {
    let program = Program::of(SlidePuzzle);
    match config {
        Some(config) => program.then(|context| launch(config).start(context)),
        None => program,
    }
}
