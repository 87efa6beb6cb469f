//! Goals: feats that the results of runs prove.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Controller, Rules, Run, RunResult, TableScore, Unit};

/// How hard a goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For a newcomer's first evening.
    Bronze,
    /// For a regular player.
    Silver,
    /// For an expert.
    Gold,
}

impl Medal {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// What a goal's measure must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// This much or more, in one run.
    AtLeast(u64),
    /// This much or less, in one run.
    AtMost(u64),
    /// This much, added up over all runs.
    Total(u64),
    /// This many different values, such as the numbers of solved puzzles.
    Different(u64),
    /// This many runs in a row with a measure above zero. Runs that have none do not break the row.
    InARow(u64),
}

/// A feat for the trophy room. Only unassisted runs with a person in the first seat are measured, those
/// that were left before their end too.
///
/// ```
/// use sim::{Goal, Medal, Target};
///
/// const QUICK: Goal = Goal::new("sprint-90", Medal::Silver, "Quick hands", "Finish a Sprint within 90 seconds")
///     .measured(Target::AtMost(90 * 60), |result| result.score("sprint"))
///     .timed()
///     .proved_by(|score| score.table == "sprint" && score.value <= 90 * 60);
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Goal {
    /// Its stored name, which never changes.
    pub name: &'static str,
    /// How hard it is.
    pub medal: Medal,
    /// Its name on the screen, in at most 18 characters.
    pub title: &'static str,
    /// What to do, in at most 64 characters.
    pub text: &'static str,
    /// What its measure must reach.
    pub target: Target,
    /// How its measure is written.
    pub unit: Unit,
    measure: fn(&RunResult) -> Option<u64>,
    is_proved_by: fn(&TableScore) -> bool,
}

impl Goal {
    /// A goal that nothing earns until it is [`measured`](Self::measured).
    pub const fn new(name: &'static str, medal: Medal, title: &'static str, text: &'static str) -> Self {
        let (target, unit) = (Target::AtLeast(1), Unit::Points);
        Self { name, medal, title, text, target, unit, measure: |_| None, is_proved_by: |_| false }
    }

    /// Sets what is measured in each run, and what that must reach. A run that has nothing to do with the
    /// goal measures `None`. For a feat that is simply done or not, measure `is_done.then_some(1)`.
    pub const fn measured(self, target: Target, measure: fn(&RunResult) -> Option<u64>) -> Self {
        Self { target, measure, ..self }
    }

    /// The same, with a measure in ticks that is shown as a time.
    pub const fn timed(self) -> Self {
        Self { unit: Unit::Time, ..self }
    }

    /// Says which scores earn the goal by themselves. That is all that is known of a run from before
    /// history was kept, unless its replay remains.
    pub const fn proved_by(self, is_proved_by: fn(&TableScore) -> bool) -> Self {
        Self { is_proved_by, ..self }
    }
}

/// How far a player has come with one goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    is_earned: bool,
    /// The best measure, the total, or the length of the present row.
    value: Option<u64>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    seen: BTreeSet<u64>,
}

impl Standing {
    fn add(&mut self, target: Target, measure: u64) {
        let so_far = self.value.unwrap_or(0);
        let value = match target {
            Target::AtLeast(_) => so_far.max(measure),
            Target::AtMost(_) => self.value.map_or(measure, |best| best.min(measure)),
            Target::Total(_) => so_far.saturating_add(measure),
            Target::InARow(_) if measure == 0 => 0,
            Target::InARow(_) => so_far + 1,
            Target::Different(_) => {
                self.seen.insert(measure);
                self.seen.len() as u64
            }
        };
        self.value = Some(value);
        self.is_earned = match target {
            Target::AtMost(most) => value <= most,
            _ => value >= target.amount(),
        };
    }
}

impl Target {
    /// The number to be reached.
    pub const fn amount(self) -> u64 {
        let (Self::AtLeast(amount)
        | Self::AtMost(amount)
        | Self::Total(amount)
        | Self::Different(amount)
        | Self::InARow(amount)) = self;
        amount
    }
}

/// A player's progress with the goals of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Trophies(BTreeMap<String, Standing>);

impl Trophies {
    /// Measures a run that counts, and returns the goals that it has earned.
    pub fn count<'a>(&mut self, goals: &'a [Goal], result: &RunResult) -> Vec<&'a Goal> {
        let mut earned = self.count_scores(goals, &result.scores);
        for goal in goals {
            if !self.is_earned(goal)
                && let Some(measure) = (goal.measure)(result)
            {
                let standing = self.0.entry(goal.name.to_owned()).or_default();
                standing.add(goal.target, measure);
                earned.extend(standing.is_earned.then_some(goal));
            }
        }
        earned
    }

    /// The same for a run of which only the scores are known.
    #[doc(hidden)]
    pub fn count_scores<'a>(&mut self, goals: &'a [Goal], scores: &[TableScore]) -> Vec<&'a Goal> {
        let mut earned = Vec::new();
        for goal in goals {
            if !self.is_earned(goal) && scores.iter().any(goal.is_proved_by) {
                self.0.entry(goal.name.to_owned()).or_default().is_earned = true;
                earned.push(goal);
            }
        }
        earned
    }

    /// Measures the run that a record of `run` replays to, if that counts, and returns the names of the
    /// goals that it has earned. This is how a test proves that real commands earn a goal.
    ///
    /// # Panics
    /// If the run keeps no record, or its record does not replay.
    pub fn prove<R: Rules>(&mut self, goals: &[Goal], run: &Run<R>) -> Vec<&'static str> {
        let record = run.record().expect("the run keeps a record");
        let run = Run::<R>::from_record("the run", &record).expect("the record replays");
        if run.is_assisted() || R::controllers(run.config()).first() != Some(&Controller::Local) {
            return Vec::new();
        }
        self.count(goals, &run.result()).into_iter().map(|goal| goal.name).collect()
    }

    /// Whether the goal is earned.
    pub fn is_earned(&self, goal: &Goal) -> bool {
        self.0.get(goal.name).is_some_and(|standing| standing.is_earned)
    }

    /// The measure so far, once any run has had one. It stands still when the goal is earned.
    pub fn value(&self, goal: &Goal) -> Option<u64> {
        self.0.get(goal.name)?.value
    }

    /// How much of the way is done. Only an earned goal is at 100.
    pub fn percent(&self, goal: &Goal) -> u32 {
        let (part, whole) = match (self.value(goal), goal.target) {
            _ if self.is_earned(goal) => return 100,
            (None, _) => return 0,
            (Some(value), Target::AtMost(most)) => (most, value),
            (Some(value), target) => (value, target.amount()),
        };
        (part.saturating_mul(100) / whole.max(1)).min(99) as u32
    }

    /// How many bronze, silver and gold medals are earned.
    pub fn medals(&self, goals: &[Goal]) -> [usize; 3] {
        Medal::ALL
            .map(|medal| goals.iter().filter(|goal| goal.medal == medal && self.is_earned(goal)).count())
    }

    /// The goal to try next: of the easiest that are left, the nearest.
    pub fn next<'a>(&self, goals: &'a [Goal]) -> Option<&'a Goal> {
        let left = goals.iter().filter(|goal| !self.is_earned(goal));
        left.min_by_key(|goal| (goal.medal, 100 - self.percent(goal)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn goal(target: Target) -> Goal {
        Goal::new("goal", Medal::Bronze, "", "").measured(target, |result| result.figures.get("n").copied())
    }

    /// The progress after each of some runs.
    fn percents(target: Target, measures: &[Option<u64>]) -> Vec<u32> {
        let (goals, mut trophies) = ([goal(target)], Trophies::default());
        let mut percents = Vec::new();
        for measure in measures {
            let mut result = RunResult::new("mode", None);
            result.figures.extend(measure.map(|measure| ("n".to_owned(), measure)));
            let is_new = !trophies.count(&goals, &result).is_empty();
            assert_eq!(is_new, trophies.is_earned(&goals[0]) && percents.last() != Some(&100));
            percents.push(trophies.percent(&goals[0]));
        }
        percents
    }

    #[test]
    fn each_kind_of_target_is_reached_in_its_own_way_and_earned_once() {
        assert_eq!(
            percents(Target::AtLeast(10), &[Some(4), Some(2), Some(10), Some(20)]),
            [40, 40, 100, 100]
        );
        assert_eq!(percents(Target::AtMost(10), &[None, Some(20), Some(40), Some(10)]), [0, 50, 50, 100]);
        assert_eq!(percents(Target::Total(10), &[Some(4), None, Some(5), Some(1)]), [40, 40, 90, 100]);
        assert_eq!(percents(Target::Different(2), &[Some(7), Some(7), Some(0)]), [50, 50, 100]);
        assert_eq!(
            percents(Target::InARow(2), &[Some(1), Some(0), Some(1), None, Some(1)]),
            [50, 0, 50, 50, 100]
        );
    }

    #[test]
    fn a_score_alone_earns_only_the_goals_that_it_proves() {
        let flawless = Goal::new("flawless", Medal::Gold, "", "")
            .measured(Target::AtMost(0), |result| Some(result.figure("mistakes")));
        let goals = [flawless, goal(Target::AtLeast(1)).proved_by(|score| score.value >= 5)];
        let scores = RunResult::new("mode", None).with_score("table", Unit::Points, 5).scores;
        let earned = Trophies::default().count_scores(&goals, &scores);
        assert_eq!(earned.iter().map(|goal| goal.name).collect::<Vec<_>>(), ["goal"]);
    }

    #[test]
    fn the_next_goal_is_the_nearest_of_the_easiest() {
        let named = |name, medal, amount| Goal { name, medal, ..goal(Target::AtLeast(amount)) };
        let goals =
            [named("far", Medal::Bronze, 90), named("near", Medal::Bronze, 9), named("hard", Medal::Gold, 6)];
        let mut trophies = Trophies::default();
        assert_eq!(trophies.next(&goals).map(|goal| goal.name), Some("far"));
        trophies.count(&goals, &RunResult::new("mode", None).with_figure("n", 5_u32));
        assert_eq!(trophies.next(&goals).map(|goal| goal.name), Some("near"));
    }
}
