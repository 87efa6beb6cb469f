//! What a run came to, as numbers and fixed words.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Seat, TICKS_PER_SECOND};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat won, or reached a solo game's goal.
    Won(Seat),
    /// Neither side won.
    Drawn,
    /// The game beat its players, or they gave up.
    Over,
}

/// What a table measures, and so which end of it is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unit {
    /// More is better, and zero is no result.
    Points,
    /// Ticks; fewer is better.
    Time,
    /// Fewer is better.
    Moves,
}

impl Unit {
    /// A value as the screen shows it.
    ///
    /// ```
    /// assert_eq!(sim::Unit::Time.format(3723), "1:02.05");
    /// assert_eq!(sim::Unit::Points.format(1200), "1200");
    /// ```
    pub fn format(self, value: u64) -> String {
        let hundredths = value.saturating_mul(100) / u64::from(TICKS_PER_SECOND);
        match self {
            Self::Time => {
                format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
            }
            Self::Points | Self::Moves => value.to_string(),
        }
    }

    /// What the screen calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Points => "Score",
            Self::Time => "Time",
            Self::Moves => "Moves",
        }
    }

    /// A value with its unit, such as `1200 points`.
    pub fn words(self, value: u64) -> String {
        let plural = if value == 1 { "" } else { "s" };
        match self {
            Self::Points => format!("{value} point{plural}"),
            Self::Time => self.format(value),
            Self::Moves => format!("{value} move{plural}"),
        }
    }

    /// The difference between two values, with its unit.
    ///
    /// ```
    /// assert_eq!([sim::Unit::Time, sim::Unit::Moves].map(|unit| unit.gap(93)), ["1.55 s", "93 moves"]);
    /// ```
    pub fn gap(self, difference: u64) -> String {
        let hundredths = difference.saturating_mul(100) / u64::from(TICKS_PER_SECOND);
        match self {
            Self::Time if hundredths < 6000 => format!("{}.{:02} s", hundredths / 100, hundredths % 100),
            _ => self.words(difference),
        }
    }

    /// Whether `value` is a better result than `other`.
    pub fn beats(self, value: u64, other: u64) -> bool {
        match self {
            Self::Points => value > other,
            Self::Time | Self::Moves => value < other,
        }
    }
}

/// A run's score for one table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableScore {
    /// The table's stored name.
    pub table: String,
    /// What the table measures.
    pub unit: Unit,
    /// The score.
    pub value: u64,
}

impl TableScore {
    /// A score for the table with this stored name.
    pub fn new(table: impl Into<String>, unit: Unit, value: u64) -> Self {
        Self { table: table.into(), unit, value }
    }
}

/// Where a run stood at a point that every run of its mode passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Split {
    /// The point, as the screen names it: `20 lines`, `Row 2`, `Stage 3`. Runs are compared by it.
    pub label: String,
    /// What is compared.
    pub unit: Unit,
    /// The time or the score since the run began.
    pub value: u64,
}

/// What a run has come to. Score tables, tallies and tools all read this one value.
///
/// Its names are stored, so they are fixed words in lower case, whatever the screen calls them.
///
/// ```
/// use sim::{Outcome, RunResult, Seat, Unit};
///
/// let result = RunResult::new("sprint", Some(Outcome::Won(Seat::FIRST)))
///     .with_score("sprint", Unit::Time, 3723)
///     .with_figure("pieces", 101_u32);
/// assert_eq!((result.score("sprint"), result.figure("pieces")), (Some(3723), 101));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunResult {
    /// The mode within its game. Runs of one mode can be compared with each other.
    pub mode: String,
    /// How the run ended, once it has.
    pub outcome: Option<Outcome>,
    /// Its scores, the main one first. A run that does not rank has none.
    pub scores: Vec<TableScore>,
    /// What else it counted, by name. Times are in ticks.
    pub figures: BTreeMap<String, u64>,
    /// The tally that it adds one to, such as the games won against the computer.
    pub tally: Option<String>,
    /// The points that it has passed, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<Split>,
    /// Whether it is that of a team, and so counts for people in any seat. Otherwise it is the first seat's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_shared: bool,
}

impl RunResult {
    /// A result with no score or figure yet.
    pub fn new(mode: impl Into<String>, outcome: Option<Outcome>) -> Self {
        let (scores, figures, splits) = (Vec::new(), BTreeMap::new(), Vec::new());
        Self { mode: mode.into(), outcome, scores, figures, tally: None, splits, is_shared: false }
    }

    /// Adds a score for a table.
    pub fn with_score(mut self, table: impl Into<String>, unit: Unit, value: u64) -> Self {
        self.scores.push(TableScore::new(table, unit, value));
        self
    }

    /// Adds a figure.
    pub fn with_figure(mut self, name: impl Into<String>, value: impl Into<u64>) -> Self {
        self.figures.insert(name.into(), value.into());
        self
    }

    /// Counts the run in a tally.
    pub fn with_tally(self, name: impl Into<String>) -> Self {
        Self { tally: Some(name.into()), ..self }
    }

    /// Adds the next point that the run has passed, with a label of at most 12 characters. During play the
    /// newest is shown against the same point of the player's best run of the mode.
    pub fn with_split(mut self, label: impl Into<String>, unit: Unit, value: u64) -> Self {
        self.splits.push(Split { label: label.into(), unit, value });
        self
    }

    /// Whether the first seat won, or reached a solo game's goal.
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won(Seat::FIRST))
    }

    /// The score for a table, if the run has one.
    pub fn score(&self, table: &str) -> Option<u64> {
        self.scores.iter().find(|score| score.table == table).map(|score| score.value)
    }

    /// A figure. One that the run did not count is zero.
    pub fn figure(&self, name: &str) -> u64 {
        self.figures.get(name).copied().unwrap_or(0)
    }
}
