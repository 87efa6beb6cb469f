//! What is chosen before a campaign.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::STAGES;
use crate::rules::Pilot;
use crate::rules::battle::Difficulty;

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

impl Config {
    /// The challenge of a day with this seed, from before the endless mode took over.
    pub fn daily(seed: u64) -> Self {
        Self { stage: 1 + Rng::new(seed).below(STAGES), one_stage: true, ..Self::default() }
    }
}
