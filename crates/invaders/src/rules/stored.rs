//! The parts that the checksums of all rule sets cover.
//!
//! The names, order and types of these fields never change, or old records would stop reproducing their checksums.

use serde::Serialize;

use super::{Keys, Phase};

#[derive(Serialize)]
pub(super) struct Clock {
    phase: Phase,
    ticks: u32,
}

impl Clock {
    pub fn of(clock: &super::Clock) -> Self {
        Self { phase: clock.phase, ticks: clock.ticks }
    }
}

#[derive(Serialize)]
pub(super) struct Controls {
    keys: Keys,
    latest: i8,
    tapped: i8,
    pressed: bool,
    goal: Option<i16>,
    goal_wait: u8,
}

impl Controls {
    pub fn of(controls: &super::Controls) -> Self {
        Self {
            keys: controls.keys,
            latest: controls.latest,
            tapped: controls.tapped,
            pressed: controls.pressed,
            goal: controls.goal,
            goal_wait: controls.goal_wait,
        }
    }
}
