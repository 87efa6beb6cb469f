//! Turning the time between frames into ticks.

use crate::TICKS_PER_SECOND;

/// After a stall the game catches up by at most this many ticks, and otherwise runs late.
const MOST_TICKS_A_FRAME: f64 = 10.0;

/// Keeps the simulation at its own rate on a display of any rate.
pub(crate) struct Pacer {
    /// The part of a tick that is owed. It starts at a half, so that the jitter of a 60 Hz display does not
    /// give frames of no tick and of two.
    owed: f64,
}

impl Default for Pacer {
    fn default() -> Self {
        Self { owed: 0.5 }
    }
}

impl Pacer {
    /// How many ticks are due after a frame of `seconds`.
    pub fn ticks(&mut self, seconds: f64) -> u32 {
        self.owed += (seconds * f64::from(TICKS_PER_SECOND)).clamp(0.0, MOST_TICKS_A_FRAME);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_3600_ticks_on_every_display() {
        for hz in [30, 60, 75, 144, 240] {
            let mut pacer = Pacer::default();
            assert_eq!(
                (0..60 * hz).map(|_| pacer.ticks(1.0 / f64::from(hz))).sum::<u32>(),
                3600,
                "at {hz} Hz"
            );
        }
    }

    #[test]
    fn a_stall_or_a_clock_set_back_is_not_made_up_for() {
        assert_eq!([100.0, -100.0].map(|seconds| Pacer::default().ticks(seconds)), [10, 0]);
    }
}
