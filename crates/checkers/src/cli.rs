//! The command line: the opening flags and the tools.

mod best;
mod contest;
mod pdn;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use engine::cli::{Failure, Flags, Script, exit, print, read_text};
use engine::{Program, Rng};

use crate::pdn::{MOST_BYTES, Reader};
use crate::rules::{Capturing, Config, Game, Line, Position, Variant, perft};
use crate::{Checkers, openings, view};

/// Checkers and draughts, with an opponent, a coach and PDN files
#[derive(Parser)]
#[command(name = "checkers", version)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
    /// Start a two-player game from this position, such as B:W21-32:B1-12
    #[arg(long, global = true)]
    fen: Option<String>,
    /// The rules: american, international, brazilian, russian or pool
    #[arg(long, global = true, value_name = "NAME")]
    variant: Option<Variant>,
    /// Play against this program, which reads a FEN a line and answers as `checkers best` does
    #[arg(long, global = true, value_name = "COMMAND")]
    bot: Option<String>,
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
    /// Count the move sequences of a length, each American jump path apart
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
        /// Keep their comments, variations and marks
        #[arg(long, requires = "export")]
        notes: bool,
    },
    /// Print the FENs of random openings, as the game draws them
    Deal {
        /// How many
        #[arg(long, value_name = "K")]
        count: u32,
    },
    /// Play the program of --bot, and print the score
    Match {
        /// How many games; each opening is played with both colours
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        /// The most time for each of our moves, in milliseconds
        #[arg(long, value_name = "N", default_value_t = 100)]
        ms: u32,
    },
}

/// Runs the `checkers` binary.
pub fn main() -> ExitCode {
    exit(run(Arguments::parse()))
}

fn run(Arguments { flags, fen, variant, bot, games, tool }: Arguments) -> Result<(), Failure> {
    let read = |fen: &str| match variant {
        Some(variant) => Position::from_fen(fen, variant),
        None => fen.parse(),
    };
    let position =
        fen.as_deref().map(read).transpose().map_err(|error| Failure::Input(format!("--fen: {error}")))?;
    let (rules, time) = (variant.unwrap_or_default(), |ms: u32| Duration::from_millis(ms.into()));
    view::flags::set_variant(variant);
    view::flags::set_bot(bot.clone());
    match tool {
        Some(Tool::Perft { depth }) => {
            print(format_args!("{}\n", perft(&position.unwrap_or(Position::start(rules)), depth)))
        }
        Some(Tool::Best { ms }) => best::run(rules, time(ms), flags.cache()),
        Some(Tool::Pdn { file, export: false, .. }) => pdn::run(&file, variant, pdn::Output::Verdict),
        Some(Tool::Pdn { file, notes: false, .. }) => pdn::run(&file, variant, pdn::Output::Moves),
        Some(Tool::Pdn { file, .. }) => pdn::run(&file, variant, pdn::Output::Notes),
        Some(Tool::Deal { count }) => deal(rules, count, flags.seed()),
        Some(Tool::Match { games, ms }) => {
            let bot = bot.ok_or_else(|| Failure::Usage("a match needs --bot COMMAND".into()))?;
            contest::run(bot, games, rules, time(ms), flags.seed(), flags.cache())
        }
        Some(Tool::Script(script)) => flags.open(program(position, games, variant)?, Some(&script)),
        None => flags.open(program(position, games, variant)?, None),
    }
}

fn deal(variant: Variant, count: u32, seed: u64) -> Result<(), Failure> {
    if !variant.is_american() {
        return Err(Failure::Usage("only American checkers has a deck of openings".into()));
    }
    let (mut rng, mut last) = (Rng::new(seed), None);
    for _ in 0..count {
        let position = openings::draw(&mut rng, last).end();
        print(format_args!("{position}\n"))?;
        last = Some(position);
    }
    Ok(())
}

/// The game, opening on a position or a file if one is given. A bad one is refused before any window opens.
fn program(
    position: Option<Position>,
    games: Option<PathBuf>,
    variant: Option<Variant>,
) -> Result<Program, Failure> {
    let program = Program::of(Checkers);
    if let Some(position) = position {
        let config = Config { opening: Line::new(position, Capturing::Compulsory), ..Config::default() };
        Game::start(&config, 0).map_err(|refusal| Failure::Input(format!("--fen: {refusal}")))?;
        return Ok(program.then(move |context| view::two_players(Some(position), context)));
    }
    let Some(path) = games else { return Ok(program) };
    let file = Reader::new(path.display(), read_text(&path, MOST_BYTES)?, variant).finish()?;
    Ok(program.then(move |_| view::browse(file)))
}
