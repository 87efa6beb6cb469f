//! The remembered choices, and the opening flags that lie over them.

use std::ops::RangeInclusive;

use engine::{Context, Options};
use serde::{Deserialize, Serialize};

use crate::rules::{ClassicConfig, HEIGHTS, Handling, ModernConfig, Piece, RetroConfig, STRENGTHS, WIDTHS};

/// All that the game's pages choose.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    /// Its handling serves every mode.
    pub classic: ClassicConfig,
    pub shadow: bool,
    pub patterns: bool,
    pub marathon_level: u8,
    /// Whether the AI plays the solo modes.
    pub modes_ai: bool,
    /// Whether the opponent in Versus is the AI, at `strength`.
    pub versus_ai: bool,
    pub strength: u8,
    pub retro_level: u8,
    /// Whether a wasted press sounds and shows the shortest keys.
    pub shows_finesse: bool,
    pub mirrors_openers: bool,
}

impl Options for Preferences {
    const FILE: &'static str = "tetris/options.ron";
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            classic: ClassicConfig::default(),
            shadow: true,
            patterns: false,
            marathon_level: 1,
            modes_ai: false,
            versus_ai: true,
            strength: 2,
            retro_level: 0,
            shows_finesse: false,
            mirrors_openers: false,
        }
    }
}

impl Preferences {
    /// The stored choices, with any number that was edited out of its range brought back into it.
    pub fn of(context: &Context) -> Self {
        let mut chosen = *context.options::<Self>();
        let ClassicConfig { width, height, level, handling, .. } = &mut chosen.classic;
        let numbers: [(&mut u8, RangeInclusive<u8>); 9] = [
            (width, WIDTHS),
            (height, HEIGHTS),
            (level, ClassicConfig::LEVELS),
            (&mut handling.delay, Handling::DELAYS),
            (&mut handling.rate, Handling::RATES),
            (&mut handling.soft_drop, Handling::SOFT_DROPS),
            (&mut chosen.marathon_level, ModernConfig::LEVELS),
            (&mut chosen.retro_level, RetroConfig::LEVELS),
            (&mut chosen.strength, STRENGTHS),
        ];
        for (number, range) in numbers {
            *number = (*number).clamp(*range.start(), *range.end());
        }
        chosen
    }
}

/// The targets that the finesse drill returns to.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct WeakTargets {
    pub targets: Vec<Piece>,
}

impl Options for WeakTargets {
    const FILE: &'static str = "tetris/finesse.ron";
}

/// The parts of the Classic configuration that the opening flags set. They are never stored.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub level: Option<u8>,
    pub extended: bool,
    pub ai: bool,
}

impl Overrides {
    /// A configuration with the flags that were given laid over it.
    pub fn apply(self, config: ClassicConfig) -> ClassicConfig {
        ClassicConfig {
            width: self.width.unwrap_or(config.width),
            height: self.height.unwrap_or(config.height),
            level: self.level.unwrap_or(config.level),
            extended: self.extended || config.extended,
            ai: self.ai || config.ai,
            ..config
        }
    }
}
