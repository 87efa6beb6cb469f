//! What differs between the rule sets, for their view.

use engine::{Context, Launch};
use sim::Rng;

use crate::drills::{MOST_FADING, Opener, Problem};
use crate::rules::{
    Classic, ClassicConfig, Drill, DrillConfig, Game, Handling, Master, MasterConfig, Mode, Modern,
    ModernConfig, Race, RaceConfig, Retro, RetroConfig, Status, Versus, VersusConfig,
};
use crate::view::start;

/// What decides the run after this one.
pub(in crate::view) struct Restart {
    /// A person who took over from the AI keeps the seat.
    pub is_person: bool,
    /// Whether a drill moves on, instead of being tried again.
    pub moves_on: bool,
    pub is_assisted: bool,
    pub seed: u64,
}

/// A rule set that the view can show.
pub(in crate::view) trait Playable: Game {
    /// The games that each seat has won.
    fn wins(&self) -> [u16; 2] {
        [0; 2]
    }

    fn drill(_config: &Self::Config) -> Option<&DrillConfig> {
        None
    }

    /// Whether a run has a place in its mode's table.
    fn is_ranked(_config: &Self::Config) -> bool {
        true
    }

    /// The same game for a person with this handling, who races its ghost.
    fn for_race(config: Self::Config, _handling: Handling, _countdown: bool) -> Self::Config {
        config
    }

    /// The run after this one, with the handling that is chosen by now.
    fn next_run(&self, config: &Self::Config, restart: Restart, context: &Context) -> Launch;
}

impl Playable for Classic {
    fn for_race(config: ClassicConfig, handling: Handling, _: bool) -> ClassicConfig {
        ClassicConfig { ai: false, handling, ..config }
    }

    fn next_run(&self, config: &ClassicConfig, restart: Restart, context: &Context) -> Launch {
        start::classic(ClassicConfig { ai: config.ai && !restart.is_person, ..*config }, context)
    }
}

impl Playable for Modern {
    fn for_race(config: ModernConfig, handling: Handling, _: bool) -> ModernConfig {
        ModernConfig { ai: false, handling, ..config }
    }

    fn next_run(&self, config: &ModernConfig, restart: Restart, context: &Context) -> Launch {
        start::solo(config.mode, config.level, config.ai && !restart.is_person, context)
    }
}

impl Playable for Race {
    fn for_race(config: RaceConfig, handling: Handling, countdown: bool) -> RaceConfig {
        RaceConfig { ai: false, handling, countdown, ..config }
    }

    fn is_ranked(config: &RaceConfig) -> bool {
        config.is_ranked()
    }

    fn next_run(&self, config: &RaceConfig, restart: Restart, context: &Context) -> Launch {
        start::race(RaceConfig { ai: config.ai && !restart.is_person, ..*config }, context)
    }
}

impl Playable for Retro {
    fn for_race(config: RetroConfig, _: Handling, _: bool) -> RetroConfig {
        RetroConfig { ai: false, ..config }
    }

    fn next_run(&self, config: &RetroConfig, restart: Restart, context: &Context) -> Launch {
        start::solo(Mode::Retro, config.level, config.ai && !restart.is_person, context)
    }
}

impl Playable for Master {
    fn for_race(_: MasterConfig, handling: Handling, countdown: bool) -> MasterConfig {
        MasterConfig { ai: false, handling, countdown }
    }

    fn next_run(&self, config: &MasterConfig, restart: Restart, context: &Context) -> Launch {
        start::solo(Mode::Master, 1, config.ai && !restart.is_person, context)
    }
}

impl<const COUNTDOWN: bool> Playable for Versus<COUNTDOWN> {
    fn wins(&self) -> [u16; 2] {
        self.tally()
    }

    fn next_run(&self, config: &VersusConfig, _: Restart, context: &Context) -> Launch {
        start::duel(config.controls, self.tally(), context)
    }
}

impl Playable for crate::rules::OnlineVersus {
    fn wins(&self) -> [u16; 2] {
        self.tally()
    }

    /// A room has its own rematch, so this follows only a take-over of a replay.
    fn next_run(&self, config: &VersusConfig, _: Restart, context: &Context) -> Launch {
        start::duel(config.controls, self.tally(), context)
    }
}

impl Playable for Drill {
    fn drill(config: &DrillConfig) -> Option<&DrillConfig> {
        Some(config)
    }

    fn is_ranked(config: &DrillConfig) -> bool {
        config.mode != Mode::Practice
    }

    fn next_run(&self, config: &DrillConfig, restart: Restart, context: &Context) -> Launch {
        // An opener's outline fades with each success, and comes back with each miss.
        let fading = match self.first().status() {
            Status::Won if !restart.is_assisted => config.fading.saturating_add(1).min(MOST_FADING),
            Status::Lost => config.fading.saturating_sub(1),
            _ => config.fading,
        };
        let other = match config.mode {
            Mode::Finesse => return start::finesse(context),
            Mode::Opener if restart.moves_on => {
                Opener::deal(config.number, config.is_mirrored, Rng::new(restart.seed).bits())
            }
            Mode::Problem if restart.moves_on => Problem::drill(Problem::after(config.number)),
            _ => None,
        };
        let fading = if config.mode == Mode::Opener { fading } else { 0 };
        start::drill(DrillConfig { fading, ..other.unwrap_or_else(|| config.clone()) }, context)
    }
}
