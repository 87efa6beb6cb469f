//! The command line: the opening flags and the tools.

mod best;
mod pdn;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use engine::cli::{Failure, Flags, Script, exit, print, read_text};
use engine::{Program, Rules, Search};

use crate::pdn::{MOST_BYTES, Reader};
use crate::rules::{Capturing, Config, Game, Line, Position, perft};
use crate::{Checkers, view};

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
    /// Run the game with no window, from a script
    Script(Script),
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
        Some(Tool::Perft { depth }) => {
            print(format_args!("{}\n", perft(&position.unwrap_or_default(), depth)))
        }
        Some(Tool::Best { ms }) => best::run(Duration::from_millis(ms.into()), arguments.flags.cache()),
        Some(Tool::Pdn { file, export }) => pdn::run(&file, export),
        Some(Tool::Script(script)) => {
            arguments.flags.open(program(position, arguments.games)?, Some(&script))
        }
        None => arguments.flags.open(program(position, arguments.games)?, None),
    }
}

/// The game, opening on a position or a file if one is given. A bad one is refused before any window opens.
fn program(position: Option<Position>, games: Option<PathBuf>) -> Result<Program, Failure> {
    let program = Program::of(Checkers);
    if let Some(position) = position {
        let config = Config { opening: Line::new(position, Capturing::Compulsory), ..Config::default() };
        Game::new(&config, 0).map_err(|refusal| Failure::Input(format!("--fen: {refusal}")))?;
        return Ok(program.then(move |context| view::two_players(Some(position), context)));
    }
    let Some(path) = games else { return Ok(program) };
    let mut reader = Reader::new(path.display(), read_text(&path, MOST_BYTES)?);
    let file = loop {
        reader.advance(u32::MAX);
        if let Some(file) = reader.best().and_then(|reading| reading.file) {
            break file?;
        }
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(program.then(move |_| view::browse(name, file)))
}
