//! A racer's attempts, as the history has them.

use engine::{Context, Day, PastRun};

use super::GAME;
use crate::rules::{Setup, Time, average};

/// One game of a timed mode.
pub(super) struct Attempt {
    pub day: Day,
    pub time: Time,
    pub moves: u64,
    /// Tiles a second, in hundredths.
    pub rate: u64,
    pub is_assisted: bool,
}

/// The last `count` attempts at a mode, the oldest first. One that had help counts as unfinished, or asking for
/// a hint would be a way out of a slow solve.
pub(super) fn attempts(setup: Setup, count: usize, context: &Context) -> Vec<Attempt> {
    let Some(table) = setup.time_table() else { return Vec::new() };
    let attempt = |run: PastRun| Attempt {
        day: run.day,
        time: run.result.score(&table).filter(|_| !run.is_assisted).map_or(Time::Unfinished, Time::of_ticks),
        moves: run.result.figure("moves"),
        rate: run.result.figure("tile-rate"),
        is_assisted: run.is_assisted,
    };
    context.last_runs(GAME, &setup.name(), count).into_iter().map(attempt).collect()
}

/// The current averages of 5 and 12, for the side of the board.
#[derive(Default)]
pub(super) struct Averages {
    pub current: [Option<Time>; 2],
    /// Whether the game was over when they were read.
    read_when: Option<bool>,
}

impl Averages {
    /// Reads them as a game begins, and again once it is over.
    pub fn keep_up(&mut self, setup: Setup, is_over: bool, context: &Context) {
        if self.read_when.replace(is_over) != Some(is_over) {
            let times: Vec<Time> = attempts(setup, 12, context).iter().map(|attempt| attempt.time).collect();
            self.current = [5, 12].map(|count| average(&times, count));
        }
    }
}
