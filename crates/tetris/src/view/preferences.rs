//! The remembered choices, and the opening flags that lie over them.

use std::ops::RangeInclusive;

use engine::{Context, Options};
use serde::{Deserialize, Serialize};

use crate::rules::{
    ClassicConfig, Control, HEIGHTS, Handling, Mode, ModernConfig, STRENGTHS, VersusConfig, WIDTHS,
};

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
        }
    }
}

impl Preferences {
    /// The stored choices, with any number that was edited out of its range brought back into it.
    pub fn of(context: &Context) -> Self {
        let mut chosen = *context.options::<Self>();
        let ClassicConfig { width, height, level, handling, .. } = &mut chosen.classic;
        let numbers: [(&mut u8, RangeInclusive<u8>); 8] = [
            (width, WIDTHS),
            (height, HEIGHTS),
            (level, ClassicConfig::LEVELS),
            (&mut handling.delay, Handling::DELAYS),
            (&mut handling.rate, Handling::RATES),
            (&mut handling.soft_drop, Handling::SOFT_DROPS),
            (&mut chosen.marathon_level, ModernConfig::LEVELS),
            (&mut chosen.strength, STRENGTHS),
        ];
        for (number, range) in numbers {
            *number = (*number).clamp(*range.start(), *range.end());
        }
        chosen
    }

    pub fn modern(&self, mode: Mode) -> ModernConfig {
        let ai = self.modes_ai && mode != Mode::Practice;
        ModernConfig { mode, level: self.marathon_level, ai, handling: self.classic.handling }
    }

    pub fn versus(&self) -> VersusConfig {
        let own = self.classic.handling;
        // A person's tuning must not make the AI stronger or weaker.
        let (opponent, theirs) = if self.versus_ai {
            (Control::Ai(self.strength), Handling::default())
        } else {
            (Control::Person, own)
        };
        VersusConfig { controls: [Control::Person, opponent], handling: [own, theirs], wins: [0; 2] }
    }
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
