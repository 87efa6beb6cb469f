//! How a run stood at the end of each level, to be shown against the player's best run.

use serde::{Deserialize, Serialize};
use sim::{RunResult, Unit};

/// Later levels are not kept, so that the result of a run of hours stays small.
const MOST_SPLITS: usize = 30;

/// Each level that was finished, with a score or a time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Splits(Vec<(u32, u32)>);

impl Splits {
    pub(super) fn note(&mut self, level: u32, value: u32) {
        if self.0.len() < MOST_SPLITS {
            self.0.push((level, value));
        }
    }

    /// Adds them to a result. `word` is what the mode calls a level.
    pub(super) fn add_to(&self, mut result: RunResult, word: &str, unit: Unit) -> RunResult {
        for &(level, value) in &self.0 {
            result = result.with_split(format!("{word} {level}"), unit, value.into());
        }
        result
    }
}
