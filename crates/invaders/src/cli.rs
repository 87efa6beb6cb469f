//! The `invaders` command line.

mod autoplay;
mod stage;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use engine::Program;
use engine::cli::{Failure, Flags, Script};

use crate::rules::battle::Difficulty;
use crate::rules::campaign::{Config, STAGES};
use crate::rules::{LAST_START_LEVEL, Solo, endless};
use crate::{Invaders, view};

/// Space Invaders on an LED panel, as in 1978, as a campaign and without end
#[derive(Parser)]
#[command(name = "invaders", version)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
    /// Start this mode at once
    #[arg(long, global = true)]
    mode: Option<Mode>,
    /// Start at this level, wave or stage
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(LAST_START_LEVEL)))]
    level: Option<u32>,
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Mode {
    /// Two rows of invaders on 32×16 lights
    Panel,
    /// The game of the 1978 cabinet
    Arcade,
    /// Twelve stages with chains, weapons and bosses
    Campaign,
    /// Waves without end, with an upgrade after each boss
    Endless,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Run the game with no window, by the steps of a script
    Script(Script),
    /// Let the autopilot play the mode that --mode names, and print the final state
    Autoplay {
        /// Stop once so many levels are cleared
        #[arg(long, value_name = "N")]
        levels: u32,
        /// Write the run's record to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// The campaign's difficulty [default: normal]
        #[arg(long)]
        difficulty: Option<Difficulty>,
    },
    /// Check a stage file, and let the autopilots fly it on each difficulty
    Stage {
        /// The stage in RON, or - for standard input
        file: PathBuf,
        /// How often each autopilot flies it; 0 only checks the file
        #[arg(long, value_name = "N", default_value_t = 10)]
        #[arg(value_parser = clap::value_parser!(u32).range(..=1000))]
        flights: u32,
    },
}

impl clap::ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}

/// Runs the binary, and gives its exit status.
pub fn main() -> ExitCode {
    engine::cli::exit(run(Arguments::parse()))
}

fn run(Arguments { flags, mode, level, tool }: Arguments) -> Result<(), Failure> {
    let start = opening(mode, level)?;
    match tool {
        Some(Tool::Autoplay { levels, record, difficulty }) => {
            autoplay::run(&flags, start, difficulty, levels, record.as_deref())
        }
        Some(Tool::Stage { file, flights }) => stage::run(&file, flights),
        Some(Tool::Script(script)) => flags.open(program(start), Some(&script)),
        None => flags.open(program(start), None),
    }
}

/// The game, going straight into a mode if the flags name one.
fn program(start: Option<(Mode, u32)>) -> Program {
    let Some((mode, level)) = start else { return Program::of(Invaders) };
    let solo = Solo { level, ..Solo::default() };
    view::opening(match mode {
        Mode::Panel => view::panel(solo),
        Mode::Arcade => view::arcade(solo),
        Mode::Campaign => view::campaign(Config { stage: level, ..Config::default() }),
        Mode::Endless => view::endless(endless::Config { wave: level, ..Default::default() }),
    })
}

/// The mode and the level that the flags ask to start at.
fn opening(mode: Option<Mode>, level: Option<u32>) -> Result<Option<(Mode, u32)>, Failure> {
    match (mode, level) {
        (None, Some(_)) => {
            Err(Failure::Usage("--level needs --mode panel, arcade, campaign or endless".into()))
        }
        (Some(Mode::Campaign), Some(level)) if level > STAGES => {
            Err(Failure::Usage(format!("there is no stage {level}: the campaign has stages 1 to {STAGES}")))
        }
        _ => Ok(mode.map(|mode| (mode, level.unwrap_or(1)))),
    }
}
