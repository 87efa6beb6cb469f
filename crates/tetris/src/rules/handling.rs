//! How held keys repeat, and the settings that tune it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::command::{Key, Refusal, check};

/// A player's tuning of the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    /// The ticks before a held direction repeats.
    pub delay: u8,
    /// The ticks between repeats. With 0 the block goes all the way at once.
    pub rate: u8,
    /// How many times as fast Down makes the fall. With 0 the block goes all the way at once.
    pub soft_drop: u8,
}

impl Default for Handling {
    fn default() -> Self {
        Self { delay: 10, rate: 2, soft_drop: 20 }
    }
}

impl Handling {
    /// The values of `delay`.
    pub const DELAYS: RangeInclusive<u8> = 0..=20;
    /// The values of `rate`.
    pub const RATES: RangeInclusive<u8> = 0..=15;
    /// The values of `soft_drop`.
    pub const SOFT_DROPS: RangeInclusive<u8> = 0..=60;

    pub(super) fn check(self) -> Result<(), Refusal> {
        check("repeat delay", self.delay, Self::DELAYS)?;
        check("repeat rate", self.rate, Self::RATES)?;
        check("soft-drop speed", self.soft_drop, Self::SOFT_DROPS)
    }
}

/// The keys that are down. They outlive a block, so a direction stays charged for the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Keys {
    /// In the order pressed, each with the ticks until it repeats.
    pub(super) held: Vec<(Key, u8)>,
}

impl Keys {
    pub fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|&(held, _)| held == key)
    }

    pub fn press(&mut self, key: Key, handling: Handling) {
        // The press has already moved one column, so only an instant repeat may share its tick.
        self.held.push((key, handling.delay.max(handling.rate.min(1))));
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|&(held, _)| held != key);
    }

    /// Lets a tick pass. If the latest direction is due, `shift` tries it; one that is blocked stays due.
    pub fn tick(&mut self, handling: Handling, shift: impl FnOnce(Key) -> bool) {
        if let Some((key, wait @ 0)) = self.held.iter_mut().rfind(|(key, _)| *key != Key::Down)
            && shift(*key)
        {
            *wait = handling.rate;
        }
        for (_, wait) in &mut self.held {
            *wait = wait.saturating_sub(1);
        }
    }
}
