//! One run as a line of text: a CRC-32 and three JSON objects, parted by tabs.
//!
//! Only the first object is parsed when a history is read. The others wait until they are shown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sim::{Outcome, RunResult, Split, TableScore};

const SECONDS_A_DAY: u64 = 86_400;

/// What lists and charts need of every run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Head {
    /// The run's identity, which also names its replay.
    pub run: u64,
    /// How often it has been corrected. A correction is a whole new line.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edit: u32,
    /// When it ended, in seconds since 1970.
    pub time: u64,
    pub mode: String,
    pub name: String,
    pub ticks: u32,
    /// `None` if it was left before its end.
    pub outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    /// Whether no person played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ai: bool,
    /// Whether it was a past day's challenge, whose deal may be known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unranked: bool,
    /// Whether help saved it from a rated loss. It is rated as that loss, however it ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeit: bool,
    pub scores: Vec<TableScore>,
}

/// The rest of what is known of a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    /// The mode as the screen names it.
    pub title: String,
    /// The result in words.
    pub words: String,
    /// The rule set. A run of which only the scores are known has none.
    pub rules: String,
    pub seed: u64,
    /// The configuration, as RON; or the words that stood beside the score.
    pub config: String,
    /// The day whose challenge it was.
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<u32>,
    /// The tally that it was counted in.
    #[serde(skip_serializing_if = "is_default")]
    pub tally: Option<String>,
    /// Whether the result is that of a bot or a person elsewhere, who had the first seat.
    #[serde(skip_serializing_if = "is_default")]
    pub second_seat: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub splits: Vec<Split>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Head {
    /// The day on which it ended, counted from 1970 in UTC.
    pub fn day(&self) -> u32 {
        (self.time / SECONDS_A_DAY) as u32
    }

    /// Whether people played it unaided.
    pub fn is_own(&self) -> bool {
        !self.assisted && !self.ai
    }

    /// Whether its scores can be personal bests.
    pub fn is_ranked(&self) -> bool {
        self.is_own() && !self.unranked
    }

    /// Of two lines of one run, the greater stands. An ending that was reached unaided stays, although an undo may
    /// have led to another ending.
    pub fn precedence(&self) -> (bool, u64, u32) {
        (!self.assisted && self.outcome.is_some(), self.time, self.edit)
    }
}

/// A run in the history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub head: Head,
    figures: Box<str>,
    details: Box<str>,
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a line's types are expressible in JSON")
}

impl Line {
    pub fn new(head: Head, figures: &BTreeMap<String, u64>, details: &Details) -> Self {
        Self { head, figures: to_json(figures).into(), details: to_json(details).into() }
    }

    /// Reads a line, unless it is damaged.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
        let (checksum, text) = text.split_once('\t')?;
        if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(text.as_bytes()) {
            return None;
        }
        let (head, rest) = text.split_once('\t')?;
        let (figures, details) = rest.split_once('\t')?;
        Some(Self {
            head: serde_json::from_str(head).ok()?,
            figures: figures.into(),
            details: details.into(),
        })
    }

    /// The line with its line end. JSON writes every tab and line end within it as an escape.
    pub fn write(&self) -> String {
        let text = format!("{}\t{}\t{}", to_json(&self.head), self.figures, self.details);
        format!("{:08x}\t{text}\n", crc32fast::hash(text.as_bytes()))
    }

    pub fn figures(&self) -> BTreeMap<String, u64> {
        serde_json::from_str(&self.figures).unwrap_or_default()
    }

    /// One figure, if the run counted it. Finding it in the text is ten times as quick as parsing them all,
    /// which a chart of 100,000 runs has no time for.
    pub fn figure(&self, name: &str) -> Option<u64> {
        self.figures
            .trim_matches(['{', '}'])
            .split(',')
            .find_map(|pair| pair.strip_prefix('"')?.strip_prefix(name)?.strip_prefix("\":")?.parse().ok())
    }

    pub fn details(&self) -> Details {
        serde_json::from_str(&self.details).unwrap_or_default()
    }

    /// The result as the rules gave it.
    pub fn result(&self) -> RunResult {
        let Details { tally, splits, .. } = self.details();
        let mut result = RunResult::new(&self.head.mode, self.head.outcome);
        result.scores.clone_from(&self.head.scores);
        (result.figures, result.tally, result.splits) = (self.figures(), tally, splits);
        result
    }

    /// The correction that gives the run another name.
    pub fn renamed(mut self, name: &str) -> Self {
        self.head.name = name.to_owned();
        self.head.edit += 1;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line() -> Line {
        let head = Head { run: u64::MAX, name: "a\tb\n\"Ω\"".into(), ..Head::default() };
        let figures = BTreeMap::from([("lines".into(), 40), ("lines-dug".into(), 7), ("z".into(), 0)]);
        Line::new(head, &figures, &Details { config: "(a:\"\t\")".into(), ..Details::default() })
    }

    #[test]
    fn a_line_reads_back_whatever_its_name_holds() {
        let text = line().write();
        assert_eq!(text.lines().count(), 1);
        assert_eq!(Line::read(text.trim_end().as_bytes()), Some(line()));
    }

    #[test]
    fn no_cut_or_changed_line_is_believed() {
        let bytes = line().write().trim_end().as_bytes().to_vec();
        for index in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[index] ^= 1;
            assert_eq!((Line::read(&changed), Line::read(&bytes[..index])), (None, None), "byte {index}");
        }
    }

    #[test]
    fn a_figure_is_found_by_its_whole_name() {
        let found = ["lines", "lines-dug", "z", "line", "dug"].map(|name| line().figure(name));
        assert_eq!(found, [Some(40), Some(7), Some(0), None, None]);
    }
}
