//! How often and how fast the enemy attacks.

use serde::{Deserialize, Serialize};

/// The enemy's timing, each part in percent of what it is in a normal campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tempo {
    /// The time between a wave's attacks.
    pub interval: u32,
    /// The same for a boss, whose attacks are written to follow one another and so change less.
    pub boss_interval: u32,
    /// How long an attack is announced.
    pub warning: u32,
    /// The speed of what the enemy throws.
    pub speed: i32,
}

impl Tempo {
    pub const NORMAL: Self = Self { interval: 100, boss_interval: 100, warning: 100, speed: 100 };

    pub(super) fn interval(self, ticks: u32) -> u32 {
        (ticks * self.interval / 100).max(1)
    }

    pub(super) const fn boss_interval(self, ticks: u32) -> u32 {
        ticks * self.boss_interval / 100
    }

    pub(super) const fn warning(self, ticks: u32) -> u32 {
        ticks * self.warning / 100
    }

    pub(super) const fn speed(self, speed: i32) -> i32 {
        speed * self.speed / 100
    }
}
