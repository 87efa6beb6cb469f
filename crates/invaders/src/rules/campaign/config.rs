//! What is chosen before a campaign, and what each difficulty changes.

use serde::{Deserialize, Serialize};

use crate::rules::Pilot;

/// How hard the enemy fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        self.pick(["easy", "normal", "hard"])
    }

    /// The lives of one player at the start.
    pub const fn lives(self) -> u8 {
        self.pick([5, 4, 3])
    }

    /// The ticks between attacks, given those on normal.
    pub(super) const fn interval(self, ticks: u32) -> u32 {
        ticks * self.pick([160, 100, 72]) / 100
    }

    /// The same for a boss, whose attacks are written to follow one another and so change less.
    pub(super) const fn boss_interval(self, ticks: u32) -> u32 {
        ticks * self.pick([130, 100, 82]) / 100
    }

    /// The ticks for which an attack is announced, given those on normal.
    pub(super) const fn warning(self, ticks: u32) -> u32 {
        ticks * self.pick([130, 100, 88]) / 100
    }

    /// The speed of what the enemy throws, given that on normal.
    pub(super) const fn speed(self, speed: i32) -> i32 {
        speed * self.pick([85, 100, 115]) / 100
    }

    const fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

/// The configuration of a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Config {
    /// The first stage, from 1.
    pub stage: u32,
    /// Whether the run ends with that stage, as practice does.
    pub one_stage: bool,
    pub difficulty: Difficulty,
    pub pilot: Pilot,
    /// The second player, if there is one. The two share their lives and their score.
    pub partner: Option<Pilot>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            stage: 1,
            one_stage: false,
            difficulty: Difficulty::Normal,
            pilot: Pilot::Person,
            partner: None,
        }
    }
}
