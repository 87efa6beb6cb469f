//! The averages that speed solvers compare, by the regulations of the World Cube Association.

use sim::TICKS_PER_SECOND;

/// The result of one attempt, or an average of several. Every time ranks before [`Time::Unfinished`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Time {
    /// In hundredths of a second.
    Finished(u64),
    /// What racers call a DNF.
    Unfinished,
}

impl Time {
    /// A single time is cut to the hundredth, not rounded.
    pub fn of_ticks(ticks: u64) -> Self {
        Self::Finished(ticks.saturating_mul(100) / u64::from(TICKS_PER_SECOND))
    }
}

/// The mean of the last `count` attempts without their best and worst, rounded to the hundredth. There is none
/// until that many are in.
///
/// An unfinished attempt is the worst, so a second one spoils an average of five. The regulations stop at five;
/// longer averages drop a twentieth at each end, rounded up, as racers' timers do.
pub fn average(attempts: &[Time], count: usize) -> Option<Time> {
    best_average(&attempts[attempts.len().checked_sub(count)?..], count)
}

/// The best [`average`] of any `count` attempts in a row.
pub fn best_average(attempts: &[Time], count: usize) -> Option<Time> {
    // The window stays sorted as it slides, since a history may hold a hundred thousand attempts.
    let mut window = Vec::with_capacity(count);
    let mut best: Option<Time> = None;
    for (index, &attempt) in attempts.iter().enumerate() {
        window.insert(window.partition_point(|&other| other < attempt), attempt);
        if window.len() == count {
            let mean = trimmed_mean(&window)?;
            best = Some(best.map_or(mean, |best| best.min(mean)));
            window.remove(window.partition_point(|&other| other < attempts[index + 1 - count]));
        }
    }
    best
}

fn trimmed_mean(sorted: &[Time]) -> Option<Time> {
    let dropped = sorted.len().div_ceil(20);
    let kept = sorted.get(dropped..sorted.len() - dropped).filter(|kept| !kept.is_empty())?;
    let mut sum = 0_u64;
    for attempt in kept {
        match attempt {
            Time::Finished(hundredths) => sum = sum.saturating_add(*hundredths),
            Time::Unfinished => return Some(Time::Unfinished),
        }
    }
    let kept = kept.len() as u64;
    Some(Time::Finished(sum.saturating_add(kept / 2) / kept))
}

#[cfg(test)]
mod tests {
    use super::Time::{Finished, Unfinished};
    use super::*;

    #[test]
    fn an_average_of_five_drops_the_best_and_the_worst_and_rounds_to_the_hundredth() {
        assert_eq!(average(&[1, 10, 10, 20, 32, 900].map(Finished), 5), Some(Finished(21)));
        assert_eq!(average(&[1, 10, 20, 31, 900].map(Finished), 5), Some(Finished(20)));
        assert_eq!(average(&[1, 2, 3, 4].map(Finished), 5), None);
    }

    #[test]
    fn one_unfinished_attempt_is_the_worst_and_a_second_spoils_the_average() {
        let mut attempts = [Finished(100), Unfinished, Finished(200), Finished(300), Finished(700)];
        assert_eq!(average(&attempts, 5), Some(Finished(400)));
        attempts[0] = Unfinished;
        assert_eq!(average(&attempts, 5), Some(Unfinished));
    }

    #[test]
    fn an_average_of_twelve_drops_one_at_each_end_and_one_of_a_hundred_five() {
        for (count, dropped) in [(12, 1), (100, 5)] {
            let mut attempts = vec![Finished(500); count];
            attempts[..dropped].fill(Finished(1));
            attempts[count - dropped..].fill(Unfinished);
            assert_eq!(average(&attempts, count), Some(Finished(500)));
            attempts[dropped] = Unfinished;
            assert_eq!(average(&attempts, count), Some(Unfinished));
        }
    }

    #[test]
    fn the_best_average_is_of_attempts_in_a_row() {
        let attempts = [900, 100, 110, 120, 130, 900, 900].map(Finished);
        assert_eq!(
            (best_average(&attempts, 5), average(&attempts, 5)),
            (Some(Finished(120)), Some(Finished(383)))
        );
    }

    #[test]
    fn the_best_average_is_the_least_of_every_window() {
        let mut rng = sim::Rng::new(1);
        let attempt = |_| if rng.below(25) == 0 { Unfinished } else { Finished(rng.below(40).into()) };
        let attempts: Vec<Time> = (0..600).map(attempt).collect();
        for count in [5, 12, 100] {
            let least = attempts.windows(count).filter_map(|window| average(window, count)).min();
            assert!(matches!(least, Some(Finished(_))) && best_average(&attempts, count) == least, "{count}");
        }
    }

    #[test]
    fn a_single_time_is_cut_to_the_hundredth() {
        assert_eq!(Time::of_ticks(61), Finished(101));
    }
}
