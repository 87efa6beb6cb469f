//! Working out what a record is worth, by playing it again.

use std::sync::Arc;

use net::desk::{Board, Period};
use net::{Refusal, limits};
use sim::internal::Header;
use sim::{Controller, Day, RuleSet, TICKS_PER_SECOND, Unit};
use tokio::sync::Semaphore;

use crate::server::digest;
use crate::{games, marks};

/// How many records may wait to be replayed.
const WAITING: usize = 64;

/// A record that has been replayed.
pub struct Ranked {
    /// A digest of its deal and its last state, so that no edit which leads to the same makes it a new run.
    pub name: String,
    /// What an altered copy of it would share with it.
    pub marks: Vec<i64>,
    /// Its game.
    pub game: &'static str,
    /// Its text.
    pub text: String,
    /// Its scores. There is at least one, and the first is the main one.
    pub scores: Vec<Score>,
}

/// A score for one leaderboard.
pub struct Score {
    /// The leaderboard, as `GAME/PERIOD/TABLE`.
    pub board: String,
    /// The day from which that is no longer shown, if it has one.
    pub expires: Option<Day>,
    /// What it measures.
    pub unit: Unit,
    /// The score.
    pub value: u64,
}

/// The word for a period on a day, and the first day that it does not cover.
fn span(period: Period, today: Day) -> (String, Option<Day>) {
    let monday = today.0.saturating_sub(today.weekday() as u32);
    match period {
        Period::AllTime => ("all".into(), None),
        Period::Week => (format!("week-{monday}"), Some(Day(monday + 7))),
        Period::Today => (format!("day-{}", today.0), Some(Day(today.0 + 1))),
    }
}

/// The stored name of a leaderboard that a client asks for.
pub(crate) fn board_name(board: &Board, today: Day) -> Result<String, Refusal> {
    let is_word = |word: &str| word.len() <= 64 && word.bytes().all(|byte| byte.is_ascii_graphic());
    if !is_word(&board.game) || !is_word(&board.table) {
        return Err(Refusal::Malformed);
    }
    let period = if board.table == Board::DAILY { Period::Today } else { board.period };
    Ok(format!("{}/{}/{}", board.game, span(period, today).0, board.table))
}

/// Replays a record, and gives its scores or the reason why it has none.
pub fn rank(rule_sets: &[RuleSet], text: String, today: Day) -> Result<Ranked, Refusal> {
    let refuse = |cause: &str| Err(Refusal::Record(cause.into()));
    if text.len() > limits::RECORD_BYTES {
        return Err(Refusal::TooLarge(limits::RECORD_BYTES));
    }
    let header = Header::peek(&text);
    // The length is what bounds the replay, so it must be known first.
    if header.rules.is_some() && header.ticks.is_none() {
        return refuse("The record is cut short or edited: it does not begin with its length.");
    }
    if header.ticks.is_some_and(|ticks| ticks > limits::RUN_TICKS.into()) {
        let hours = limits::RUN_TICKS / TICKS_PER_SECOND / 3600;
        return refuse(&format!("A run of more than {hours} hours is not ranked."));
    }
    let run =
        sim::judge(rule_sets, "the record", &text).map_err(|error| Refusal::Record(error.to_string()))?;
    if run.seats.has(Controller::Bot) && !run.result.scores.is_empty() {
        return refuse("A run that a bot played is not ranked.");
    }
    if run.is_assisted {
        return refuse("An assisted run is not ranked.");
    }
    let mut scores = Vec::new();
    let mut add = |table: &str, period, unit, value| {
        let (period, expires) = span(period, today);
        scores.push(Score { board: format!("{}/{period}/{table}", run.game), expires, unit, value });
    };
    let earned: Vec<_> =
        run.result.scores.iter().filter(|score| score.value > 0 || score.unit != Unit::Points).collect();
    for score in &earned {
        for period in [Period::AllTime, Period::Week, Period::Today] {
            add(&score.table, period, score.unit, score.value);
        }
    }
    if run.seed == today.seed() && games::is_daily(today, &text) {
        match earned.first() {
            Some(main) => add(Board::DAILY, Period::Today, main.unit, main.value),
            None if run.result.is_won() => {
                // A game with a clock of its own goes by that.
                let time = run.result.figures.get("time").copied().unwrap_or(run.ticks.into());
                add(Board::DAILY, Period::Today, Unit::Time, time);
            }
            None => {}
        }
    }
    if scores.is_empty() {
        return refuse(
            "This run has no score to rank: it is unfinished, on a set board, or of a mode with no table.",
        );
    }
    let mut identity = format!("{} {} {} {}", run.game, run.rules, run.seed, run.checksum);
    if earned.is_empty() {
        // All who solve a day's puzzle end in one state, and only their timing tells them apart.
        identity += &format!(" {} {}", run.ticks, run.log);
    }
    Ok(Ranked { name: digest(&identity), marks: marks::of(&run.log), game: run.game, text, scores })
}

/// Replays records on threads of their own, never so many that the rooms would notice.
pub(crate) struct Judge {
    rule_sets: Arc<[RuleSet]>,
    waiting: Semaphore,
    working: Arc<Semaphore>,
}

impl Judge {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            rule_sets: games::rule_sets().into(),
            waiting: Semaphore::new(WAITING),
            working: Arc::new(Semaphore::new(cores.div_ceil(2))),
        }
    }

    pub fn knows(&self, game: &str) -> bool {
        self.rule_sets.iter().any(|rule_set| rule_set.game() == game)
    }

    pub async fn rank(&self, text: String, today: Day) -> Result<Ranked, Refusal> {
        let _place = self.waiting.try_acquire().map_err(|_| Refusal::Busy)?;
        let turn = Arc::clone(&self.working).acquire_owned().await.map_err(|_| Refusal::Busy)?;
        let rule_sets = Arc::clone(&self.rule_sets);
        let replay = tokio::task::spawn_blocking(move || {
            // The turn lasts as long as the work, even if the client has gone.
            let _turn = turn;
            rank(&rule_sets, text, today)
        });
        replay.await.map_err(|_| Refusal::Record("The record could not be replayed.".into()))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_from_monday_to_sunday() {
        // Day 4 was the first Monday.
        let weeks = [4, 10, 11].map(|day| span(Period::Week, Day(day)));
        let week = |monday: u32| (format!("week-{monday}"), Some(Day(monday + 7)));
        assert_eq!(weeks, [week(4), week(4), week(11)]);
    }
}
