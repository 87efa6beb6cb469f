//! The command line: the opening flags and the tools.

mod deal;
mod solve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use engine::Program;
use engine::cli::{Failure, Flags, Script, exit, read_photo};
use engine::gfx::Photo;

use crate::rules::{Board, Mode, Setup, Size};
use crate::view::{SlidePuzzle, add_photo, launch};

/// The size that `deal` deals unless it is told another.
const USUAL_SIZE: Size = Size::square(4);

/// A sliding puzzle that knows the shortest solution
#[derive(Parser)]
#[command(name = "slide-puzzle", version)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
    /// Start at once on a deal of N by N cells, or of W across and H down, each in 2..=10
    #[arg(long, global = true, value_name = "N|WxH", value_parser = read_size)]
    size: Option<Size>,
    /// Start at once on this board, such as "1 2 3/4 5 6/7 0 8"
    #[arg(long, global = true, conflicts_with = "size")]
    board: Option<String>,
    /// Start at once with this PNG or JPEG on the tiles
    #[arg(long, global = true, value_name = "FILE")]
    picture: Option<PathBuf>,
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
    ///
    /// Give a board a line, in reading order with 0 for the gap, such as "8 6 7/2 5 4/3 0 1". Rows that are marked
    /// with / give a rectangle its shape. In the moves, such as L2UR3, a letter is the way that a tile goes and a
    /// number repeats it.
    Solve {
        /// Stop after this many milliseconds a board; without it, boards up to 12 cells, 3x5 and 4x4 are solved optimally
        #[arg(long, value_name = "N")]
        ms: Option<u64>,
        /// How to solve
        #[arg(long, value_enum, default_value_t)]
        method: solve::Method,
    },
    /// Run the game with no window, a step a line
    Script(Script),
}

impl Arguments {
    /// The game that the flags start at once, if they name one.
    fn mode(&self) -> Result<Option<Mode>, Failure> {
        let board = self.board.as_deref().map(str::parse::<Board>).transpose();
        let board = board.map_err(|error| Failure::Input(format!("--board: {error}")))?;
        let for_picture = self.picture.as_ref().map(|_| USUAL_SIZE);
        Ok(board.map(Mode::Board).or(self.size.or(for_picture).map(Mode::Deal)))
    }

    fn photo(&self) -> Result<Option<Photo>, Failure> {
        Ok(self.picture.as_deref().map(read_photo).transpose()?)
    }
}

fn read_size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|_| "give N or WxH, such as 4 or 5x3, each in 2..=10".into())
}

/// Runs the `slide-puzzle` binary.
pub fn main() -> ExitCode {
    exit(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mode = arguments.mode()?;
    let flags = &arguments.flags;
    match &arguments.tool {
        Some(Tool::Deal { .. } | Tool::Solve { .. }) if arguments.board.is_some() => {
            Err(Failure::Usage("--board starts a game; `solve` reads its boards from standard input".into()))
        }
        Some(Tool::Deal { .. } | Tool::Solve { .. }) if arguments.picture.is_some() => {
            Err(Failure::Usage("--picture starts a game, and the tools start none".into()))
        }
        Some(Tool::Deal { count }) => deal::run(arguments.size.unwrap_or(USUAL_SIZE), flags.seed(), *count),
        Some(Tool::Solve { ms, method }) => solve::run(*method, *ms, &flags.cache()),
        Some(Tool::Script(script)) => flags.open(program(mode, arguments.photo()?), Some(script)),
        None => flags.open(program(mode, arguments.photo()?), None),
    }
}

/// The game on its first page, or already playing what the flags asked for.
fn program(mode: Option<Mode>, photo: Option<Photo>) -> Program {
    let program = Program::of(SlidePuzzle);
    let Some(mode) = mode else { return program };
    program.then(move |context| {
        let picture = photo.map(|photo| add_photo(&photo, context));
        launch(Setup { mode, picture }).start(context)
    })
}
