//! How often and how fast the enemy attacks, and what each difficulty changes.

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

    /// The lives of one player at the start of a run.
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
