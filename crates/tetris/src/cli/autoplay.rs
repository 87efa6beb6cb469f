//! `tetris autoplay`: the AI plays the real rules, with no window.

use std::path::PathBuf;

use engine::cli::{Failure, Flags};

use super::tbp::SharedBot;
use crate::ai::{AiPlayer, Guest};
use crate::rules::{
    Classic, ClassicConfig, Game, Master, MasterConfig, Mode, Modern, ModernConfig, Race, RaceConfig, Retro,
    RetroConfig,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Stop once this many lines are cleared
    #[arg(long, value_name = "N")]
    lines: u32,
    /// Write the run's record to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(
    arguments: &Arguments,
    flags: &Flags,
    (mode, level): (Mode, u8),
    classic: ClassicConfig,
    bot: Option<SharedBot>,
) -> Result<(), Failure> {
    let player = bot.clone().map_or_else(AiPlayer::default, |bot| AiPlayer::for_guest(bot));
    match mode {
        Mode::Classic => play::<Classic>(arguments, flags, ClassicConfig { ai: true, ..classic }, player),
        Mode::Retro => play::<Retro>(arguments, flags, RetroConfig { level, ai: true }, player),
        Mode::Master => {
            play::<Master>(arguments, flags, MasterConfig { ai: true, ..MasterConfig::default() }, player)
        }
        Mode::Sprint20 | Mode::Sprint100 => {
            play::<Race>(arguments, flags, RaceConfig { ai: true, ..RaceConfig::new(mode) }, player)
        }
        _ => play::<Modern>(
            arguments,
            flags,
            ModernConfig { mode, level, ai: true, ..ModernConfig::default() },
            player,
        ),
    }?;
    match bot.and_then(|bot| bot.borrow_mut().take_forfeit()) {
        Some(cause) => Err(Failure::Input(format!("the bot forfeits: {cause}"))),
        None => Ok(()),
    }
}

fn play<G: Game>(
    arguments: &Arguments,
    flags: &Flags,
    config: G::Config,
    player: AiPlayer,
) -> Result<(), Failure> {
    let is_done = |rules: &G| rules.first().lines() >= arguments.lines;
    engine::cli::autoplay(flags, config, player, is_done, arguments.record.as_deref())
}
