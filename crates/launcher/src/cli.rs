//! The command line of `arcade`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use engine::cli::{self, Failure, Flags, OnlineFlags, Script};

/// Tetris, a sliding puzzle, checkers and Space Invaders, with a coach and replays.
#[derive(Parser)]
#[command(name = "arcade", version)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    online: OnlineFlags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run the application by script, with no window
    Script(Script),
    /// Watch a record, check it, or turn it into an animation
    Replay {
        /// The record
        file: PathBuf,
        /// Print the game's name and final state, and fail unless the record reproduces its checksum
        #[arg(long)]
        check: bool,
        /// Write an animation, sped up if the run is longer than a minute
        #[arg(long, value_name = "OUT")]
        gif: Option<PathBuf>,
    },
    /// Print the link that challenges others to race a record
    Challenge {
        /// The record
        record: PathBuf,
    },
    /// Print every run that was played
    History {
        /// Print a header and a row for each run, for a spreadsheet
        #[arg(long, required = true)]
        csv: bool,
    },
    /// Write all that the player has to one file
    Backup {
        /// The file to write
        file: PathBuf,
    },
    /// Merge a backup into the data folder. Nothing that is there is lost
    Restore {
        /// The backup
        file: PathBuf,
    },
}

/// Runs `arcade` with the process's arguments.
pub fn main() -> ExitCode {
    cli::exit(run(Arguments::parse()))
}

fn run(Arguments { flags, online, command }: Arguments) -> Result<(), Failure> {
    match command {
        None => flags.open(online.apply(crate::program())?, None),
        Some(Command::Script(script)) => flags.open(online.apply(crate::program())?, Some(&script)),
        Some(Command::Challenge { record }) => flags.print_challenge(crate::program(), &record),
        Some(Command::History { .. }) => flags.print_history(crate::program()),
        Some(Command::Backup { file }) => flags.write_backup(crate::program(), &file),
        Some(Command::Restore { file }) => flags.restore_backup(crate::program(), &file),
        Some(Command::Replay { file, check: false, gif: None }) => {
            flags.open(cli::with_record(crate::program(), &file)?, None)
        }
        Some(Command::Replay { file, check, gif }) => {
            if check {
                cli::check_record(&crate::program(), &file)?;
            }
            gif.map_or(Ok(()), |gif| cli::film_record(crate::program(), &file, &gif))
        }
    }
}
