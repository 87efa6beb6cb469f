//! The multiplier, and the tally that follows a stage.

use serde::{Deserialize, Serialize};
use sim::TICKS_PER_SECOND;

use crate::rules::Splits;

pub const GREATEST_MULTIPLIER: u8 = 8;
/// How long the multiplier waits for a kill before it falls a step.
pub const MULTIPLIER_TICKS: u32 = 4 * TICKS_PER_SECOND;
const POINTS_A_PERCENT: u32 = 20;
const POINTS_A_SECOND: u32 = 100;
const POINTS_A_CHAIN: u32 = 100;
const FLAWLESS_POINTS: u32 = 3000;

/// What every kill's points are multiplied by. Each prize raises it, and a lost life resets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Multiplier {
    pub factor: u8,
    /// Ticks until it falls a step.
    pub left: u32,
}

impl Multiplier {
    pub(super) const NONE: Self = Self { factor: 1, left: MULTIPLIER_TICKS };

    pub(super) fn raise(&mut self) {
        self.factor = self.factor.saturating_add(1).min(GREATEST_MULTIPLIER);
    }

    pub(super) fn sustain(&mut self) {
        self.left = MULTIPLIER_TICKS;
    }

    pub(super) fn fade(&mut self) {
        self.left = self.left.saturating_sub(1);
        if self.left == 0 {
            *self = Self { factor: self.factor.saturating_sub(1).max(1), left: MULTIPLIER_TICKS };
        }
    }
}

/// What was done in a stage, or in a whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub ticks: u32,
    pub kills: u32,
    /// Shots from the plain cannon, and those of them that met an enemy.
    pub shots: u32,
    pub hits: u32,
    /// Prizes won.
    pub chains: u32,
    pub lives_lost: u32,
}

/// What a run has achieved, beyond its tally. No outcome depends on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feats {
    pub bosses: u32,
    /// Stages, or waves of the endless mode, that were won without losing a life.
    pub flawless: u32,
    pub best_multiplier: u8,
    /// The score after each stage, or each boss of the endless mode.
    pub splits: Splits,
}

/// The points that a stage's tally adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub accuracy: u32,
    pub chains: u32,
    /// For each second under par.
    pub speed: u32,
    /// For losing no life.
    pub flawless: u32,
}

impl Bonus {
    pub const fn total(self) -> u32 {
        self.accuracy + self.chains + self.speed + self.flawless
    }
}

impl Tally {
    /// Hits in a hundred shots.
    pub fn accuracy(self) -> u32 {
        crate::rules::accuracy(self.hits, self.shots)
    }

    pub const fn seconds(self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    pub fn bonus(self, par_seconds: u32) -> Bonus {
        Bonus {
            accuracy: self.accuracy() * POINTS_A_PERCENT,
            chains: self.chains * POINTS_A_CHAIN,
            speed: par_seconds.saturating_sub(self.seconds()) * POINTS_A_SECOND,
            flawless: if self.lives_lost == 0 { FLAWLESS_POINTS } else { 0 },
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            ticks: self.ticks.saturating_add(other.ticks),
            kills: self.kills + other.kills,
            shots: self.shots + other.shots,
            hits: self.hits + other.hits,
            chains: self.chains + other.chains,
            lives_lost: self.lives_lost + other.lives_lost,
        }
    }
}
