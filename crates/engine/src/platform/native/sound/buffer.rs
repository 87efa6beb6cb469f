//! Choosing the length of a device's buffer: the shortest that the machine can keep filled.

use std::time::{Duration, Instant};

/// A key waits up to 17 ms for its tick, so the first keeps its sound within 40 ms.
const LENGTHS_MS: [u32; 3] = [16, 32, 64];
/// So many gaps within this time call for the next length.
const GAPS: (usize, Duration) = (4, Duration::from_secs(10));
/// After this long without a gap, a shorter one is tried again.
const FIRST_CALM: Duration = Duration::from_secs(20);

pub(super) struct BufferLength {
    index: usize,
    gaps: Vec<Instant>,
    calm_since: Instant,
    /// It doubles with each try, so that a machine which is slow for good is seldom disturbed.
    calm_needed: Duration,
}

impl BufferLength {
    pub fn new(now: Instant) -> Self {
        Self { index: 0, gaps: Vec::new(), calm_since: now, calm_needed: FIRST_CALM }
    }

    pub fn milliseconds(&self) -> u32 {
        LENGTHS_MS[self.index]
    }

    /// Notes that the buffer has run dry.
    pub fn note_gap(&mut self, now: Instant) {
        self.gaps.retain(|&gap| now - gap < GAPS.1);
        self.gaps.push(now);
        self.calm_since = now;
    }

    /// Moves to another length if one is called for, and returns whether it has.
    pub fn adjust(&mut self, now: Instant) -> bool {
        if self.gaps.len() >= GAPS.0 && self.index + 1 < LENGTHS_MS.len() {
            self.index += 1;
        } else if self.index > 0 && now - self.calm_since >= self.calm_needed {
            self.index -= 1;
            self.calm_needed *= 2;
        } else {
            return false;
        }
        self.gaps.clear();
        self.calm_since = now;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each change of length in ten minutes with a gap in these seconds, as its second and the new length.
    fn changes(gaps: &[u64]) -> Vec<(u64, u32)> {
        let start = Instant::now();
        let (mut length, mut changes) = (BufferLength::new(start), Vec::new());
        for second in 0..600 {
            let now = start + Duration::from_secs(second);
            if gaps.contains(&second) {
                length.note_gap(now);
            }
            if length.adjust(now) {
                changes.push((second, length.milliseconds()));
            }
        }
        changes
    }

    #[test]
    fn gaps_that_are_far_apart_change_nothing() {
        assert_eq!(changes(&[0, 4, 8, 12, 16]), []);
    }

    #[test]
    fn a_busy_spell_lengthens_the_buffer_only_for_a_while() {
        assert_eq!(changes(&Vec::from_iter(0..15)), [(3, 32), (7, 64), (34, 32), (74, 16)]);
    }
}
