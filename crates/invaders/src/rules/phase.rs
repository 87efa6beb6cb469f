//! The stretches of a run: announcements, play and endings.

use serde::{Deserialize, Serialize};
use sim::TICKS_PER_SECOND;

/// How long "Game Over" stands before the run has its outcome.
pub const GAME_OVER_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// What a run is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The level and the lives are announced. The cannon moves, and nothing else does.
    Announce,
    Play,
    /// The arcade's cannon burns while everything waits.
    Dying,
    /// A campaign stage's result is added up.
    Tally,
    /// The last life is lost. The run has its outcome after [`GAME_OVER_TICKS`].
    GameOver,
    /// The campaign, or the one stage that was chosen, is won.
    Victory,
    /// The endless mode waits for an upgrade to be picked.
    Pick,
}

/// A phase, and how long it has lasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub phase: Phase,
    pub ticks: u32,
}

impl Clock {
    /// The end of a run that was given up, which has its outcome at once.
    pub(super) const GIVEN_UP: Self = Self { phase: Phase::GameOver, ticks: GAME_OVER_TICKS };

    pub(super) const fn start(phase: Phase) -> Self {
        Self { phase, ticks: 0 }
    }

    pub(super) fn advance(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    /// Whether it is `phase`, and has been for at least `ticks`.
    pub fn has_lasted(self, phase: Phase, ticks: u32) -> bool {
        self.phase == phase && self.ticks >= ticks
    }

    /// Whether play has ended for good, though the ending may still be on show.
    pub fn is_over(self) -> bool {
        matches!(self.phase, Phase::GameOver | Phase::Victory)
    }
}
