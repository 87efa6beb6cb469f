//! The command line: the opening flags and the tools.

mod best;
mod pdn;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use engine::cli::{Failure, Flags, exit, print};

use crate::rules::{Position, perft};

/// American checkers, with an opponent, a coach and PDN files
#[derive(Parser)]
#[command(name = "checkers", version)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
    /// Start a two-player game from this position, such as B:W21-32:B1-12
    #[arg(long, global = true)]
    fen: Option<String>,
    /// A PDN file to open in the game browser
    #[arg(value_name = "FILE.pdn", conflicts_with = "fen")]
    games: Option<PathBuf>,
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Count the move sequences of a length, each jump path apart
    Perft {
        /// The length in plies
        #[arg(value_parser = clap::value_parser!(u32).range(..=100))]
        depth: u32,
    },
    /// Read a FEN a line, and print the best move for each
    Best {
        /// The most time for a move, in milliseconds
        #[arg(long, value_name = "N")]
        ms: u32,
    },
    /// Replay every game of a PDN file, and say which are sound
    Pdn {
        /// The file, or - for standard input
        file: PathBuf,
        /// Print the sound games as clean PDN instead
        #[arg(long)]
        export: bool,
    },
}

/// Runs the `checkers` binary.
pub fn main() -> ExitCode {
    exit(run(Arguments::parse()))
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let position = arguments.fen.as_deref().map(str::parse::<Position>).transpose();
    let position = position.map_err(|error| Failure::Input(format!("--fen: {error}")))?;
    match arguments.tool {
        Some(Tool::Perft { depth }) => print(format_args!("{}\n", perft(&position.unwrap_or_default(), depth))),
        Some(Tool::Best { ms }) => best::run(Duration::from_millis(ms.into()), arguments.flags.cache()),
        Some(Tool::Pdn { file, export }) => pdn::run(&file, export),
        None => Err(Failure::Usage("name a tool; see --help".into())),
    }
}
