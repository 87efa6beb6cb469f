//! The `tetris` command line: the opening flags and the tools.

mod autoplay;
mod bot;
mod duel;
mod fumen;
mod perft;
mod tbp;

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use engine::Program;
use engine::cli::{Failure, Flags, Script};

use self::tbp::OutsideBot;
use crate::rules::{ClassicConfig, HEIGHTS, Mode, ModernConfig, RetroConfig, WIDTHS};
use crate::view::{Overrides, Tetris, guest, start};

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
#[derive(Clone, Debug, clap::Args)]
struct Options {
    /// Start this mode at once
    #[arg(long, global = true, value_name = "NAME")]
    mode: Option<ModeName>,
    /// Classic's width, from 5 to 20
    #[arg(long, global = true, value_name = "N", value_parser = within(WIDTHS))]
    width: Option<u8>,
    /// Classic's height, from 10 to 40
    #[arg(long, global = true, value_name = "N", value_parser = within(HEIGHTS))]
    height: Option<u8>,
    /// The starting level: 1 to 10, in Marathon to 15, and in Retro 0 to 19
    #[arg(long, global = true, value_name = "N")]
    level: Option<u8>,
    /// Deal the two blocks of three squares too, in Classic
    #[arg(long, global = true)]
    extended: bool,
    /// Let the AI play
    #[arg(long, global = true)]
    ai: bool,
    /// A Tetris Bot Protocol program, to play in the AI's place in Versus and the modes with hold
    #[arg(long, global = true, value_name = "COMMAND")]
    bot: Option<String>,
    /// The milliseconds that this program may think for each block
    #[arg(long, global = true, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=5000))]
    ms: u64,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ModeName {
    Classic,
    Marathon,
    Sprint,
    #[value(name = "sprint-20")]
    Sprint20,
    #[value(name = "sprint-100")]
    Sprint100,
    Ultra,
    Dig,
    Practice,
    Retro,
    Master,
}

impl Options {
    fn mode(&self) -> Option<Mode> {
        let word = self.mode?.to_possible_value()?;
        Mode::RANKED.into_iter().find(|mode| mode.word() == word.get_name())
    }

    /// The starting level of the mode, or of Classic.
    fn level(&self) -> Result<u8, Failure> {
        let range = match self.mode() {
            Some(Mode::Retro) => RetroConfig::LEVELS,
            Some(Mode::Marathon) => ModernConfig::LEVELS,
            _ => ClassicConfig::LEVELS,
        };
        match self.level {
            None => Ok(*range.start()),
            Some(level) if range.contains(&level) => Ok(level),
            Some(level) => Err(Failure::Usage(format!(
                "--level must be from {} to {}, not {level}",
                range.start(),
                range.end()
            ))),
        }
    }

    fn overrides(&self) -> Overrides {
        let Self { width, height, level, extended, ai, .. } = *self;
        // The level of another mode is not Classic's.
        let level = level.filter(|_| matches!(self.mode(), None | Some(Mode::Classic)));
        Overrides { width, height, level, extended, ai }
    }
}

fn within(range: RangeInclusive<u8>) -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Count the ways to place a queue of blocks on the empty 10×20 field
    Perft(perft::Arguments),
    /// Let the AI play Classic, or --mode, with no window, and print the final state
    Autoplay(autoplay::Arguments),
    /// Read lines of PIECES ROWS, and print where each piece should be dropped
    #[command(after_help = bot::HELP)]
    Bot,
    /// Print each page of a fumen as NUMBER, FIELD, PIECE and COMMENT, with tabs between
    Fumen(fumen::Arguments),
    /// Be a Tetris Bot Protocol program, on standard input and output
    Tbp,
    /// Play Versus against --bot with no window, and print the score
    Match(duel::Arguments),
    /// Run the game with no window, a step a line
    Script(Script),
}

/// Runs the `tetris` program.
pub fn main() -> ExitCode {
    engine::cli::exit(run(Arguments::parse()))
}

fn run(Arguments { options, flags, tool }: Arguments) -> Result<(), Failure> {
    let (mode, level, overrides) = (options.mode(), options.level()?, options.overrides());
    let classic = overrides.apply(ClassicConfig::default());
    let mut bot = None;
    if let Some(command) = &options.bot {
        if matches!(mode, Some(Mode::Classic | Mode::Retro)) {
            return Err(Failure::Usage(
                "--bot plays only the modes with hold: the protocol knows no others".into(),
            ));
        }
        // With no window, time stands still while the program thinks.
        let started = OutsideBot::start(command, Duration::from_millis(options.ms), tool.is_some());
        bot =
            Some(Rc::new(RefCell::new(started.map_err(|cause| Failure::Input(format!("--bot: {cause}")))?)));
    }
    let script = match &tool {
        Some(Tool::Bot) => return bot::run(&classic),
        Some(Tool::Perft(arguments)) => return perft::run(arguments),
        Some(Tool::Fumen(arguments)) => return fumen::run(arguments),
        Some(Tool::Tbp) => return tbp::serve(),
        Some(Tool::Match(arguments)) => return duel::run(arguments, &flags, bot),
        Some(Tool::Autoplay(arguments)) => {
            // An outside bot cannot play Classic.
            let mode = mode.unwrap_or(if bot.is_some() { Mode::Marathon } else { Mode::Classic });
            return autoplay::run(arguments, &flags, (mode, level), classic, bot);
        }
        Some(Tool::Script(script)) => Some(script),
        None => None,
    };
    let ai = options.ai || bot.is_some();
    if let Some(bot) = bot {
        guest::invite(bot);
    }
    let mut program = Program::of(Tetris::with(overrides));
    if let Some(mode) = mode {
        program = program.then(move |context| match mode {
            Mode::Classic => start::configured(overrides, context).start(context),
            _ => start::solo(mode, level, ai, context).start(context),
        });
    }
    flags.open(program, script)
}
