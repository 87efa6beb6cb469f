//! What is chosen before an endless run, and what the daily challenge chooses.

use serde::{Deserialize, Serialize};
use sim::{Day, Rng};

use crate::rules::Pilot;
use crate::rules::battle::{Difficulty, Upgrade};

/// 2026-12-26. The challenge of an earlier day is a stage of the campaign.
const FIRST_DAY: Day = Day(20_813);
/// The difficulty and the waves to clear, from Monday to Sunday.
const WEEK: [(Difficulty, u32); 7] = [
    (Difficulty::Easy, 5),
    (Difficulty::Normal, 5),
    (Difficulty::Normal, 10),
    (Difficulty::Normal, 15),
    (Difficulty::Hard, 10),
    (Difficulty::Hard, 15),
    (Difficulty::Hard, 20),
];

/// The configuration of an endless run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
    /// The first wave, from 1. A later start has an upgrade for each boss that it skips.
    pub wave: u32,
    pub pilot: Pilot,
    pub challenge: Option<Challenge>,
}

/// The terms of a daily challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub difficulty: Difficulty,
    /// The run is won once it has cleared so many waves, and goes on for its score.
    pub goal: u32,
    /// The upgrade that the ship starts with.
    pub gift: Option<Upgrade>,
}

impl Default for Config {
    fn default() -> Self {
        Self { wave: 1, pilot: Pilot::Person, challenge: None }
    }
}

impl Config {
    /// A day's challenge, if that is an endless run.
    pub fn daily(day: Day) -> Option<Self> {
        (day >= FIRST_DAY).then(|| Self::challenge(day.seed(), day.weekday()))
    }

    /// The challenge for a seed and a weekday, which is 0 on Monday.
    pub fn challenge(seed: u64, weekday: usize) -> Self {
        let (difficulty, goal) = WEEK[weekday % WEEK.len()];
        let gift = Upgrade::ALL[Rng::new(!seed).below(Upgrade::ALL.len() as u32) as usize];
        Self { challenge: Some(Challenge { difficulty, goal, gift: Some(gift) }), ..Self::default() }
    }

    pub fn difficulty(&self) -> Difficulty {
        self.challenge.map_or(Difficulty::Normal, |challenge| challenge.difficulty)
    }

    /// The stored name of its mode, before any mark of a late start.
    pub fn mode(&self) -> &'static str {
        if self.challenge.is_some() { "endless-daily" } else { "endless" }
    }
}
