//! `tetris autoplay`: the AI plays the real rules, with no window.

use std::path::PathBuf;

use engine::cli::{Failure, Flags};

use crate::ai::AiPlayer;
use crate::rules::{Classic, ClassicConfig, Game};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Stop once this many lines are cleared
    #[arg(long, value_name = "N")]
    lines: u32,
    /// Write the run's record to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, flags: &Flags, config: ClassicConfig) -> Result<(), Failure> {
    let done = |rules: &Classic| rules.players().iter().all(|player| player.lines() >= arguments.lines);
    let config = ClassicConfig { ai: true, ..config };
    engine::cli::autoplay(flags, config, AiPlayer::default(), done, arguments.record.as_deref())
}
