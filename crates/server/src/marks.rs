//! Knowing a run again after it has been altered.
//!
//! Nobody repeats another's commands to the tick for long. So each stretch of commands is hashed with its timing,
//! and the lowest hashes are the run's *marks*. A copy keeps most of them, whatever was cut from it or added.

use std::collections::BTreeSet;

use sim::internal::LogLine;

/// The commands in a stretch.
const STRETCH: usize = 12;
/// A stretch with fewer different delays is a held key or a steady pace, which anybody can match.
const LEAST_DELAYS: usize = 5;
/// How many of a record's marks are kept. More are looked up, so that padding a copy does not hide them.
pub(crate) const KEPT: usize = 16;
const LOOKED_UP: usize = 128;
/// A run that has this many marks of another's is a copy of it.
pub(crate) const COPIED: i64 = 3;

/// The marks of a log, the lowest first. They are stored, so this function never changes.
pub(crate) fn of(log: &str) -> Vec<i64> {
    let lines: Vec<_> = log.lines().filter_map(LogLine::parse).collect();
    let hashes: Vec<_> = lines.iter().map(hash_line).collect();
    let mut marks = BTreeSet::new();
    for (stretch, hashes) in lines.windows(STRETCH).zip(hashes.windows(STRETCH)) {
        let is_new = |index: &usize| stretch[..*index].iter().all(|line| line.delay != stretch[*index].delay);
        if (0..STRETCH).filter(is_new).count() >= LEAST_DELAYS {
            marks.insert((hashes.iter().copied().fold(0, mix) >> 1) as i64);
            if marks.len() > LOOKED_UP {
                marks.pop_last();
            }
        }
    }
    marks.into_iter().collect()
}

fn hash_line(line: &LogLine) -> u64 {
    line.command.bytes().map(u64::from).fold(mix(0, line.delay.into()), mix)
}

/// A step of a multiplicative hash. The factor is 2^64 over the golden ratio.
fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(29) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The same 600 commands in the timing of one person's hands.
    fn played(hands: u64) -> Vec<String> {
        let mut chance = sim::Rng::new(hands);
        (0..600).map(|index| format!("({},0,Key{}),\n", 3 + chance.below(8), index % 5)).collect()
    }

    fn shared(first: &[String], second: &[String]) -> i64 {
        let looked_up = of(&second.concat());
        of(&first.concat()).iter().take(KEPT).filter(|mark| looked_up.contains(mark)).count() as i64
    }

    #[test]
    fn a_copy_keeps_its_marks_and_the_same_moves_by_other_hands_have_none() {
        for hands in 0..50 {
            let (run, other) = (played(hands), played(hands + 100));
            let mut edited = run.clone();
            for line in edited.iter_mut().step_by(40) {
                *line = "(0,0,Key0),\n".into();
            }
            for copy in [edited, run[150..].to_vec(), [&other[..], &run, &played(hands + 200)].concat()] {
                assert!(shared(&run, &copy) >= COPIED);
            }
            assert_eq!(shared(&run, &other), 0);
        }
    }

    #[test]
    fn a_steady_pace_has_no_marks() {
        assert!(of(&"(2,0,Left),\n(30,0,Drop),\n".repeat(300)).is_empty());
    }
}
