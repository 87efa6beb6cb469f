//! `invaders autoplay`: the autopilot plays a mode with no window.

use std::path::Path;

use engine::cli::{Failure, Flags, autoplay};

use super::Mode;
use crate::ai::Autopilot;
use crate::rules::arcade::Arcade;
use crate::rules::battle::Difficulty;
use crate::rules::campaign::{Campaign, Config};
use crate::rules::endless::{self, Endless};
use crate::rules::panel::Panel;
use crate::rules::{Pilot, Solo};

pub(super) fn run(
    flags: &Flags,
    start: Option<(Mode, u32)>,
    difficulty: Option<Difficulty>,
    levels: u32,
    record: Option<&Path>,
) -> Result<(), Failure> {
    let usage = |message: &str| Err(Failure::Usage(message.into()));
    let Some((mode, level)) = start else {
        return usage("autoplay needs --mode panel, arcade, campaign or endless");
    };
    let pilot = Pilot::Autopilot;
    let solo = Solo { level, pilot };
    match (mode, difficulty) {
        (Mode::Panel, None) => autoplay(flags, solo, Autopilot, |run: &Panel| run.cleared >= levels, record),
        (Mode::Arcade, None) => {
            autoplay(flags, solo, Autopilot, |run: &Arcade| run.cleared >= levels, record)
        }
        (Mode::Campaign, difficulty) => {
            let difficulty = difficulty.unwrap_or_default();
            let config = Config { stage: level, difficulty, pilot, ..Config::default() };
            autoplay(flags, config, Autopilot, |run: &Campaign| run.cleared >= levels, record)
        }
        (Mode::Endless, None) => {
            let config = endless::Config { wave: level, pilot, challenge: None };
            autoplay(flags, config, Autopilot, |run: &Endless| run.cleared >= levels, record)
        }
        (_, Some(_)) => usage("only --mode campaign has a --difficulty"),
    }
}
