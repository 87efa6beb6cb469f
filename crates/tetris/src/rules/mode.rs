//! The modes, and what sets each apart.

use serde::{Deserialize, Serialize};
use sim::{TICKS_PER_SECOND, Unit};

use super::bag::MOST_PREVIEWS;

/// The lines that win a Marathon.
pub const MARATHON_LINES: u32 = 150;
/// The lines that win a Sprint.
pub const SPRINT_LINES: u32 = 40;
/// The length of an Ultra.
pub const ULTRA_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// The garbage rows that win a Dig.
pub const DIG_ROWS: u32 = 20;
/// How many of those are in the well at once.
pub(super) const DIG_DEPTH: u32 = 10;
/// The most garbage rows that one lock lets rise in Versus.
pub(super) const MOST_RISING_ROWS: u32 = 8;
/// Versus speeds up by the clock, so that it is the same for both players and every game ends.
pub(super) const VERSUS_LEVEL_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Classic,
    #[default]
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Practice,
    Versus,
}

impl Mode {
    /// The modes of the [`Modern`](super::Modern) rule set.
    pub const MODERN: [Self; 5] = [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Practice];

    /// The name that players see.
    pub fn name(self) -> &'static str {
        ["Classic", "Marathon", "Sprint", "Ultra", "Dig", "Practice", "Versus"][self as usize]
    }

    /// Its stored name, which is also that of its score table.
    pub fn word(self) -> &'static str {
        ["classic", "marathon", "sprint", "ultra", "dig", "practice", "versus"][self as usize]
    }

    /// What its table measures.
    pub fn unit(self) -> Unit {
        if matches!(self, Self::Sprint | Self::Dig) { Unit::Time } else { Unit::Points }
    }

    /// Whether it has hold, the half turn and modern scoring.
    pub fn is_modern(self) -> bool {
        self != Self::Classic
    }

    /// How many of the coming blocks it shows.
    pub fn previews(self) -> usize {
        if self.is_modern() { MOST_PREVIEWS } else { 1 }
    }
}

/// How far a player is from a mode's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The mode goes on until somebody loses.
    Endless,
    /// This many lines are left.
    Lines(u32),
    /// This many ticks are left.
    Ticks(u32),
    /// This many garbage rows are left.
    Garbage(u32),
}
