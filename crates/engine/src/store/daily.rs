//! The daily challenge's results, its streak and its calendar. A day is counted from 1970, in UTC.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const EPOCH: Date = Date::constant(1970, 1, 1);

/// Each day's finished challenges, by game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DailyResults {
    days: BTreeMap<u32, BTreeMap<String, Attempt>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub run: u64,
    pub result: String,
    pub assisted: bool,
}

impl DailyResults {
    pub const FILE: &str = "daily.ron";

    pub fn attempt(&self, day: u32, game: &str) -> Option<&Attempt> {
        self.days.get(&day)?.get(game)
    }

    /// The first success counts, since the deal is known after it; only an unassisted one replaces an
    /// assisted one. A run may also improve its own wording.
    pub fn enter(&mut self, day: u32, game: &str, attempt: Attempt) {
        let yields = |known: &Attempt| {
            known.assisted >= attempt.assisted
                && (known.run == attempt.run || known.assisted != attempt.assisted)
        };
        if self.attempt(day, game).is_none_or(yields) {
            self.days.entry(day).or_default().insert(game.to_owned(), attempt);
        }
    }

    /// The days in a row with a finished challenge. It is derived from the days alone, so no change of the
    /// clock can damage it: if the clock stands before the streak, the streak waits there.
    pub fn streak(&self, today: u32) -> usize {
        let Some((&anchor, _)) = self.days.range(today.saturating_sub(1)..).next() else { return 0 };
        let was_played = |day: &u32| self.days.contains_key(day);
        (0..anchor).rev().take_while(was_played).count() + (anchor..=u32::MAX).take_while(was_played).count()
    }
}

/// A day as `YYYY-MM-DD`.
pub(crate) fn date(day: u32) -> String {
    EPOCH.saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(day))).to_string()
}

/// The day that `YYYY-MM-DD` names, from 1970 on.
pub(crate) fn parse_date(text: &str) -> Option<u32> {
    let date: Date = text.parse().ok()?;
    u32::try_from(date.duration_since(EPOCH).as_hours() / 24).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(days: &[u32]) -> DailyResults {
        let mut results = DailyResults::default();
        for &day in days {
            results.enter(day, "tetris", Attempt { run: 0, result: String::new(), assisted: false })
        }
        results
    }

    #[test]
    fn days_fall_on_the_calendar() {
        assert_eq!(
            [0, 11_016, 20_812, 47_541].map(date),
            ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]
        );
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let results = played(&[90, 100, 101, 102]);
        assert_eq!([102, 103, 104].map(|today| results.streak(today)), [3, 3, 0]);
    }

    #[test]
    fn a_wrong_clock_does_not_break_the_streak() {
        assert_eq!([95, 100, 101].map(|today| played(&[100, 101, 102]).streak(today)), [3, 3, 3]);
        assert_eq!(played(&[100, 101, 102, 9000]).streak(103), 3);
    }

    #[test]
    fn only_an_unassisted_success_replaces_an_assisted_one() {
        let mut results = DailyResults::default();
        for (run, assisted) in [(1, true), (2, true), (3, false), (4, false), (3, true)] {
            results.enter(1, "tetris", Attempt { run, result: String::new(), assisted });
        }
        assert_eq!(
            results.attempt(1, "tetris").map(|attempt| (attempt.run, attempt.assisted)),
            Some((3, false))
        );
    }
}
