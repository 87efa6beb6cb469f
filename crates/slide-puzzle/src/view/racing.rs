//! A racer's attempts, as the history has them.
//!
//! An attempt that had help counts as unfinished, or asking for a hint would be a way out of a slow solve.

use engine::{Context, Day, PastRun};

use super::options::Options;
use super::{GAME, records};
use crate::rules::{Mode, Setup, Time, average};

/// One game of a timed mode.
pub(super) struct Attempt {
    pub time: Time,
    pub moves: u64,
    /// Tiles a second, in hundredths.
    pub rate: u64,
    pub is_assisted: bool,
    /// The points that it passed, with their ticks.
    pub splits: Vec<(String, u32)>,
}

/// The last `count` attempts at a mode, the oldest first.
pub(super) fn attempts(setup: Setup, count: usize, context: &Context) -> Vec<Attempt> {
    let Some(table) = setup.time_table() else { return Vec::new() };
    let mut attempts = Vec::new();
    for PastRun { result, is_assisted, .. } in context.last_runs(GAME, &setup.name(), count) {
        attempts.push(Attempt {
            time: time(result.score(&table).filter(|_| !is_assisted)),
            moves: result.figure("moves"),
            rate: result.figure("tile-rate"),
            is_assisted,
            splits: result.splits.into_iter().map(|split| (split.label, split.value as u32)).collect(),
        });
    }
    attempts
}

/// The day and the time of every attempt at a mode, the oldest first.
pub(super) fn all_times(setup: Setup, context: &Context) -> (Vec<Day>, Vec<Time>) {
    let scores = context.all_scores(GAME, &setup.name(), &setup.time_table().unwrap_or_default());
    scores.into_iter().map(|(day, ticks)| (day, time(ticks))).unzip()
}

fn time(ticks: Option<u64>) -> Time {
    ticks.map_or(Time::Unfinished, Time::of_ticks)
}

/// The current averages of 5 and 12, for the side of the board.
#[derive(Default)]
pub(super) struct Averages {
    pub current: [Option<Time>; 2],
    /// Whether the game was over when they were read.
    read_when: Option<bool>,
}

impl Averages {
    /// Whether they stand beside a game: always in a race, and beside a numbered deal if the player asks.
    pub fn are_shown(setup: Setup, context: &Context) -> bool {
        match setup.mode {
            Mode::Relay(_) | Mode::Marathon(_) | Mode::Blindfold(_) => true,
            Mode::Deal(_) | Mode::Board(_) => {
                setup.picture.is_none() && context.options::<Options>().averages
            }
            Mode::Level(_) | Mode::Tutor(_) => false,
        }
    }

    /// Reads them as a game begins, and again once it is over.
    pub fn keep_up(&mut self, setup: Setup, is_over: bool, context: &Context) {
        if Self::are_shown(setup, context) && self.read_when.replace(is_over) != Some(is_over) {
            let attempts = attempts(records::compared_with(setup), 12, context);
            let times: Vec<Time> = attempts.iter().map(|attempt| attempt.time).collect();
            self.current = [5, 12].map(|count| average(&times, count));
        }
    }
}
