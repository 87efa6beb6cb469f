//! The days of the daily challenge.

use crate::Rng;

/// 2026-12-25. The challenges of earlier days are not graded, and stay as they were played.
const FIRST_GRADED: u32 = 20_812;

/// A date, as days since 1970 in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The seed of its challenges. Everyone's depend on it, so it never changes.
    pub fn seed(self) -> u64 {
        Rng::new(self.0.into()).bits() >> 32
    }

    /// From 0 on Monday to 6 on Sunday, which is also how hard its challenges are.
    ///
    /// ```
    /// // 1970 began on a Thursday.
    /// assert_eq!([0, 3, 4].map(|day| sim::Day(day).weekday()), [3, 6, 0]);
    /// ```
    pub fn weekday(self) -> usize {
        (self.0 as usize % 7 + 3) % 7
    }

    /// Whether its challenges follow the weekday.
    pub fn is_graded(self) -> bool {
        self.0 >= FIRST_GRADED
    }
}
