//! What is chosen before a campaign, and what each difficulty changes.

use serde::{Deserialize, Serialize};

use crate::rules::Pilot;
use crate::rules::battle::Tempo;

/// How hard the enemy fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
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

    pub const fn tempo(self) -> Tempo {
        self.pick([
            Tempo { interval: 160, boss_interval: 130, warning: 130, speed: 85 },
            Tempo::NORMAL,
            Tempo { interval: 72, boss_interval: 82, warning: 88, speed: 115 },
        ])
    }

    /// Its name on the screen and in the score tables.
    pub const fn title(self) -> &'static str {
        self.pick(["Easy", "Normal", "Hard"])
    }

    const fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

/// The configuration of a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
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
