//! What a game's history adds up to: goals, personal bests and ratings.
//!
//! The history is the truth, and this is only kept so that nothing has to read all of it. It notes how far it
//! has counted, so it catches up after a kill, and it is worked out afresh if it is lost.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sim::{Goal, Ladder, Outcome, Rating, RunResult, Seat, Split, TableScore, Trophies};

use super::history::{History, Line, Lines};

/// How many of a rating's past values are kept for its chart.
const PAST_RATINGS: usize = 60;

/// What a game measures its runs against.
#[derive(Clone, Copy)]
pub(crate) struct Aims {
    pub goals: &'static [Goal],
    pub ladders: &'static [Ladder],
}

impl Aims {
    fn checksum(self) -> u32 {
        let goals: Vec<_> = self.goals.iter().map(|goal| (goal.name, goal.target.amount())).collect();
        let ladders: Vec<_> =
            self.ladders.iter().map(|ladder| (ladder.name, ladder.start, ladder.opponents)).collect();
        sim::internal::checksum(&(goals, ladders))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    /// The checksum of the aims by which it was counted.
    aims: Option<u32>,
    /// All earlier parts of the history are counted.
    part: u32,
    /// The runs of that part that are counted, each with its length.
    counted: BTreeMap<u64, u32>,
    pub trophies: Trophies,
    /// The day on which each goal was earned.
    pub earned: BTreeMap<String, u32>,
    /// By table.
    pub bests: BTreeMap<String, Best>,
    /// Those of each mode's best run.
    pub splits: BTreeMap<String, Vec<Split>>,
    /// By ladder.
    pub ratings: BTreeMap<String, Rated>,
    /// Whether it has been compared with the history since it was read.
    #[serde(skip)]
    pub is_checked: Cell<bool>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Best {
    pub value: u64,
    pub run: u64,
}

/// The player's standing on one ladder.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rated {
    pub rating: Rating,
    pub games: u32,
    /// Its last values, the oldest first.
    pub past: Vec<u64>,
    /// The puzzles that are no longer rated.
    tried: BTreeSet<u64>,
}

/// What one run changed.
#[derive(Clone, Default)]
pub(crate) struct News {
    /// Whether it was measured against the goals.
    pub is_counted: bool,
    /// Whether it was rated as lost because it had help when it was going badly.
    pub is_forfeit: bool,
    pub scores: Vec<Comparison>,
    pub goals: Vec<&'static Goal>,
    /// Each ladder with the rating before and after.
    pub ratings: Vec<(&'static Ladder, Rating, Rating)>,
}

/// A score beside the best until then.
#[derive(Clone)]
pub(crate) struct Comparison {
    pub score: TableScore,
    pub best: Option<u64>,
}

impl Comparison {
    /// Whether it beats an earlier result.
    pub fn is_record(&self) -> bool {
        self.best.is_some_and(|best| self.score.unit.beats(self.score.value, best))
    }
}

/// How a profile stood towards the history.
#[derive(Debug, PartialEq)]
pub(crate) enum Catch {
    WasCurrent,
    CaughtUp,
    /// Only counting all runs again will do.
    Lost,
}

impl Profile {
    pub fn file(game: &str) -> String {
        format!("{game}/profile.ron")
    }

    /// The part of the history to which lines are being added.
    pub fn part(&self) -> u32 {
        self.part
    }

    /// Counts a whole history, whose runs are given.
    pub fn of(runs: &[Line], history: History, aims: Aims) -> Self {
        let part = history.parts().last().copied().unwrap_or(0);
        let mut profile = Self { aims: Some(aims.checksum()), part, ..Self::default() };
        for line in runs {
            profile.count(line, aims);
        }
        let mut last = Lines::default();
        history.read_part(part, &mut last);
        profile.counted = last.sound.iter().filter(|line| counts(line)).map(identity).collect();
        profile
    }

    /// Counts the lines that are new in the history. `news` gets what the last of them changed.
    pub fn catch_up(&mut self, history: History, aims: Aims, news: &mut News) -> Catch {
        if self.aims != Some(aims.checksum()) {
            return Catch::Lost;
        }
        let mut catch = Catch::WasCurrent;
        for part in self.part..u32::MAX {
            let mut lines = Lines::default();
            if !history.read_part(part, &mut lines) && part > self.part {
                break;
            }
            if part > self.part {
                (self.part, self.counted, catch) = (part, BTreeMap::new(), Catch::CaughtUp);
            }
            // A later line of a run goes first, so that the one which it replaces is passed over.
            let latest: BTreeMap<_, _> =
                lines.sound.iter().filter(|line| counts(line)).map(identity).collect();
            for line in lines.sound.iter().filter(|line| counts(line)) {
                let (run, ticks) = identity(line);
                match self.counted.get(&run) {
                    _ if latest.get(&run) != Some(&ticks) => {}
                    Some(&known) if known == ticks => {}
                    // Another window has played on in a run that was counted as left.
                    Some(_) => return Catch::Lost,
                    None => {
                        self.counted.insert(run, ticks);
                        (*news, catch) = (self.count(line, aims), Catch::CaughtUp);
                    }
                }
            }
        }
        catch
    }

    fn count(&mut self, line: &Line, aims: Aims) -> News {
        let mut news = News::default();
        if line.head.forfeit {
            let mut lost = line.result();
            lost.outcome = Some(Outcome::Won(Seat::SECOND));
            news.ratings.extend(aims.ladders.iter().filter_map(|ladder| self.rate(ladder, &lost)));
            news.is_forfeit = true;
        }
        if !line.head.is_own() {
            return news;
        }
        let (result, details) = (line.result(), line.details());
        if line.head.is_ranked() {
            news.scores = self.rank(line.head.run, &result);
        }
        if details.rules.is_empty() {
            news.goals = self.trophies.count_scores(aims.goals, &result.scores);
        } else if !details.second_seat {
            news.is_counted = true;
            news.goals = self.trophies.count(aims.goals, &result);
            if line.head.is_ranked() {
                news.ratings.extend(aims.ladders.iter().filter_map(|ladder| self.rate(ladder, &result)));
            }
        }
        self.earned.extend(news.goals.iter().map(|goal| (goal.name.to_owned(), line.head.day())));
        news
    }

    fn rank(&mut self, run: u64, result: &RunResult) -> Vec<Comparison> {
        let mut comparisons = Vec::new();
        for score in &result.scores {
            let best = self.bests.get(&score.table).map(|best| best.value);
            let comparison = Comparison { score: score.clone(), best };
            if best.is_none() || comparison.is_record() {
                self.bests.insert(score.table.clone(), Best { value: score.value, run });
                // A best from before splits were kept leaves the field to the best run that has them.
                if comparisons.is_empty() && !result.splits.is_empty() {
                    self.splits.insert(result.mode.clone(), result.splits.clone());
                }
            }
            comparisons.push(comparison);
        }
        if !result.scores.is_empty() && !result.splits.is_empty() {
            self.splits.entry(result.mode.clone()).or_insert_with(|| result.splits.clone());
        }
        comparisons
    }

    fn rate(
        &mut self,
        ladder: &'static Ladder,
        result: &RunResult,
    ) -> Option<(&'static Ladder, Rating, Rating)> {
        let bout = ladder.bout(result)?;
        let rated = self.ratings.entry(ladder.name.to_owned()).or_insert_with(|| Rated {
            rating: Rating::unrated(ladder.start.into()),
            games: 0,
            past: vec![ladder.start.into()],
            tried: BTreeSet::new(),
        });
        if bout.once.is_some_and(|number| !rated.tried.insert(number)) {
            return None;
        }
        let before = rated.rating;
        rated.rating = before.after(&[(bout.opponent, bout.outcome)]);
        rated.games += 1;
        rated.past.push(rated.rating.value.round() as u64);
        rated.past.drain(..rated.past.len().saturating_sub(PAST_RATINGS));
        Some((ladder, before, rated.rating))
    }
}

/// Whether a line can change a profile. A correction changes only a name.
fn counts(line: &Line) -> bool {
    (line.head.is_own() || line.head.forfeit) && line.head.edit == 0
}

fn identity(line: &Line) -> (u64, u32) {
    (line.head.run, line.head.ticks)
}
