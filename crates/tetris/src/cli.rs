//! The `tetris` command line: the opening flags and the tools.

mod autoplay;
mod bot;
mod perft;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use clap::Parser;
use engine::Program;
use engine::cli::{Flags, Script};

use crate::rules::{ClassicConfig, HEIGHTS, WIDTHS};
use crate::view::{Overrides, Tetris};

/// Falling blocks, with an AI that plays and coaches
#[derive(Parser)]
#[command(name = "tetris", version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    tool: Option<Tool>,
}

/// The flags that override the saved configuration.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
struct Options {
    /// The field's width, from 5 to 20
    #[arg(long, global = true, value_name = "N", value_parser = within(WIDTHS))]
    width: Option<u8>,
    /// The field's height, from 10 to 40
    #[arg(long, global = true, value_name = "N", value_parser = within(HEIGHTS))]
    height: Option<u8>,
    /// The starting level, from 1 to 10
    #[arg(long, global = true, value_name = "N", value_parser = within(ClassicConfig::LEVELS))]
    level: Option<u8>,
    /// Deal the two blocks of three squares too
    #[arg(long, global = true)]
    extended: bool,
    /// Let the AI play
    #[arg(long, global = true)]
    ai: bool,
}

impl From<Options> for Overrides {
    fn from(Options { width, height, level, extended, ai }: Options) -> Self {
        Self { width, height, level, extended, ai }
    }
}

fn within(range: RangeInclusive<u8>) -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Count the ways to place a queue of blocks on the empty 10×20 field
    Perft(perft::Arguments),
    /// Let the AI play Classic with no window, and print the final state
    Autoplay(autoplay::Arguments),
    /// Read lines of PIECES ROWS, and print where each piece should be dropped
    Bot,
    /// Run the game with no window, a step a line
    Script(Script),
}

/// Runs the `tetris` program.
pub fn main() -> ExitCode {
    let Arguments { options, flags, tool } = Arguments::parse();
    let overrides = Overrides::from(options);
    let config = overrides.apply(ClassicConfig::default());
    let open = |script| flags.open(Program::of(Tetris::with(overrides)), script);
    engine::cli::exit(match &tool {
        Some(Tool::Bot) => bot::run(&config),
        Some(Tool::Perft(arguments)) => perft::run(arguments),
        Some(Tool::Autoplay(arguments)) => autoplay::run(arguments, &flags, config),
        Some(Tool::Script(script)) => open(Some(script)),
        None => open(None),
    })
}
