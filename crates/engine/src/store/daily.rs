//! The daily challenge's results, its streak and its calendar. A day is counted from 1970, in UTC.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const EPOCH: Date = Date::constant(1970, 1, 1);

pub(crate) const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

type Days = BTreeMap<u32, BTreeMap<String, Attempt>>;

/// Each day's finished challenges, by game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DailyResults {
    days: Days,
    /// Those that were begun after their day. They add nothing to a streak.
    #[serde(skip_serializing_if = "Days::is_empty")]
    late: Days,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub run: u64,
    pub result: String,
    pub assisted: bool,
}

impl Attempt {
    pub fn words(&self) -> String {
        format!("{}{}", self.result, if self.assisted { " (assisted)" } else { "" })
    }
}

impl DailyResults {
    pub const FILE: &str = "daily.ron";

    /// The result from the day itself.
    pub fn attempt(&self, day: u32, game: &str) -> Option<&Attempt> {
        self.days.get(&day)?.get(game)
    }

    /// The same, or else one from later.
    pub fn any_attempt(&self, day: u32, game: &str) -> Option<&Attempt> {
        self.attempt(day, game).or_else(|| self.late.get(&day)?.get(game))
    }

    /// Whether any challenge was met on the day itself.
    pub fn is_met(&self, day: u32) -> bool {
        self.days.contains_key(&day)
    }

    pub fn days_met(&self) -> usize {
        self.days.len()
    }

    /// The day whose challenge a run has met.
    pub fn day_of(&self, game: &str, run: u64) -> Option<u32> {
        self.days
            .keys()
            .copied()
            .find(|&day| self.attempt(day, game).is_some_and(|attempt| attempt.run == run))
    }

    /// The first success counts, since the deal is known after it; only an unassisted one replaces an
    /// assisted one. A run may also improve its own wording.
    pub fn enter(&mut self, day: u32, game: &str, attempt: Attempt, is_late: bool) {
        let games = if is_late { &mut self.late } else { &mut self.days }.entry(day).or_default();
        let yields = |known: &Attempt| {
            known.assisted >= attempt.assisted
                && (known.run == attempt.run || known.assisted != attempt.assisted)
        };
        if games.get(game).is_none_or(yields) {
            games.insert(game.to_owned(), attempt);
        }
    }

    /// Adds the results of another device.
    pub fn merge(&mut self, theirs: &Self) {
        for (days, is_late) in [(&theirs.days, false), (&theirs.late, true)] {
            for (&day, games) in days {
                for (game, attempt) in games {
                    self.enter(day, game, attempt.clone(), is_late);
                }
            }
        }
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<_> = self.days.keys().collect();
        days.chunk_by(|&&day, &&next| next - day == 1).map(<[_]>::len).max().unwrap_or(0)
    }

    /// The days in a row with a finished challenge. It is derived from the days alone, so no change of the
    /// clock can damage it: if the clock stands before the streak, the streak waits there.
    pub fn streak(&self, today: u32) -> usize {
        let Some((&anchor, _)) = self.days.range(today.saturating_sub(1)..).next() else { return 0 };
        let was_played = |day: &u32| self.days.contains_key(day);
        (0..anchor).rev().take_while(was_played).count() + (anchor..=u32::MAX).take_while(was_played).count()
    }
}

pub(crate) fn civil(day: u32) -> Date {
    EPOCH.saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(day)))
}

/// The day of a date from 1970 on.
pub(crate) fn day_of(date: Date) -> Option<u32> {
    u32::try_from(date.duration_since(EPOCH).as_hours() / 24).ok()
}

/// A day as `YYYY-MM-DD`.
pub(crate) fn date(day: u32) -> String {
    civil(day).to_string()
}

/// The day that `YYYY-MM-DD` names, from 1970 on.
pub(crate) fn parse_date(text: &str) -> Option<u32> {
    day_of(text.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(days: &[u32]) -> DailyResults {
        let mut results = DailyResults::default();
        for &day in days {
            results.enter(day, "tetris", Attempt { run: 0, result: String::new(), assisted: false }, false)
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
    fn a_day_that_is_played_later_mends_no_streak() {
        let mut results = played(&[97, 98, 99, 101, 102]);
        results.enter(100, "tetris", Attempt { run: 0, result: String::new(), assisted: false }, true);
        assert_eq!((results.streak(102), results.longest_streak(), results.days_met()), (2, 3, 5));
        assert!(results.any_attempt(100, "tetris").is_some());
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
            results.enter(1, "tetris", Attempt { run, result: String::new(), assisted }, false);
        }
        assert_eq!(
            results.attempt(1, "tetris").map(|attempt| (attempt.run, attempt.assisted)),
            Some((3, false))
        );
    }
}
