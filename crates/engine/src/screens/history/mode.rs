//! The runs of one mode, and what they add up to.

use std::collections::BTreeMap;

use crate::play::Format;
use crate::screens::chart::Chart;
use crate::store::history::Line;
use crate::{Figure, Game, Outcome, Seat, Unit};

/// How many runs the short range of a chart shows.
pub(super) const RECENT: usize = 50;

pub(super) struct ModeRuns {
    pub word: String,
    pub title: String,
    /// The oldest first.
    pub runs: Vec<Line>,
}

/// Something that can be charted.
pub(super) struct Series {
    pub title: String,
    pub format: Format,
    is_fewer_better: bool,
    source: Source,
}

enum Source {
    Table(String),
    Figure(&'static str),
    Length,
}

/// A series as it is charted.
pub(super) struct Plotted {
    pub chart: Chart,
    /// The index among the mode's runs of each of the chart's values.
    pub runs: Vec<usize>,
    /// Of all runs, also where the chart shows only the latest.
    pub best: u64,
    pub count: usize,
}

/// A game's runs by mode, the one that was played last first.
pub(super) fn by_mode(lines: Vec<Line>) -> Vec<ModeRuns> {
    let mut modes: BTreeMap<String, (usize, Vec<Line>)> = BTreeMap::new();
    for (index, line) in lines.into_iter().enumerate() {
        if let Some((latest, runs)) = modes.get_mut(&line.head.mode) {
            *latest = index;
            runs.push(line);
        } else {
            modes.insert(line.head.mode.clone(), (index, vec![line]));
        }
    }
    let mut modes: Vec<_> = modes.into_iter().collect();
    modes.sort_by_key(|(_, (latest, _))| usize::MAX - latest);
    modes.into_iter().map(|(word, (_, runs))| ModeRuns { title: title(&word, &runs), word, runs }).collect()
}

/// What the latest runs call their mode. Where each has a title of its own, such as a puzzle's number, the
/// stored word serves.
fn title(word: &str, runs: &[Line]) -> String {
    let titles: Vec<_> = runs.iter().rev().take(20).map(|line| line.details().title).collect();
    match titles.first() {
        Some(first) if !first.is_empty() && titles.iter().all(|title| title == first) => first.clone(),
        _ => spelled(word),
    }
}

/// A stored word as the screen writes it: `two-players` as `Two players`.
pub(in crate::screens) fn spelled(word: &str) -> String {
    let mut letters = word.chars().map(|letter| if letter == '-' || letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Series {
    /// Whether its records are personal bests, as those of a mere figure are not.
    pub fn is_score(&self) -> bool {
        matches!(self.source, Source::Table(_))
    }

    fn value(&self, line: &Line) -> Option<u64> {
        let head = &line.head;
        // A run that was left early would pass for a quick or a clean one.
        let is_whole = head.is_own() && (head.outcome.is_some() || !self.is_fewer_better);
        match &self.source {
            Source::Table(table) => head
                .scores
                .iter()
                .find(|score| head.is_ranked() && score.table == *table)
                .map(|score| score.value),
            Source::Figure(name) if is_whole => line.figure(name),
            Source::Length if is_whole => Some(head.ticks.into()),
            _ => None,
        }
    }
}

impl ModeRuns {
    /// The mode's tables, and then the figures that its game names.
    pub fn series(&self, game: &dyn Game) -> Vec<Series> {
        let mut tables: Vec<(&str, Unit)> = Vec::new();
        for score in self.runs.iter().rev().flat_map(|line| &line.head.scores) {
            if tables.iter().all(|(table, _)| *table != score.table) {
                tables.push((&score.table, score.unit));
            }
        }
        let mut series = Vec::new();
        for &(table, unit) in &tables {
            let is_alone = tables.iter().filter(|(_, other)| *other == unit).count() == 1;
            let listed =
                || game.tables().into_iter().find(|listed| listed.name == table).map(|listed| listed.title);
            series.push(Series {
                title: if is_alone {
                    unit.title().into()
                } else {
                    listed().unwrap_or_else(|| spelled(table))
                },
                format: Format::of(unit),
                is_fewer_better: unit != Unit::Points,
                source: Source::Table(table.to_owned()),
            });
        }
        for Figure { name, title, format, is_fewer_better, .. } in game.figures(&self.word) {
            if series.iter().all(|known| known.title != title) {
                series.push(Series {
                    title: title.into(),
                    format,
                    is_fewer_better,
                    source: Source::Figure(name),
                });
            }
        }
        if series.is_empty() {
            let (title, format) = ("Length".into(), Format::Time);
            series.push(Series { title, format, is_fewer_better: false, source: Source::Length });
        }
        series
    }

    /// The chart of a series, over all runs that have it or only the latest.
    pub fn plot(&self, series: &Series, is_recent: bool) -> Option<Plotted> {
        // Where runs have scores, one without was lost or left, and its figures do not compare.
        let has_scores = self.runs.iter().any(|line| !line.head.scores.is_empty());
        let counted =
            self.runs.iter().enumerate().filter(|(_, line)| !has_scores || !line.head.scores.is_empty());
        let (mut runs, mut values): (Vec<_>, Vec<_>) =
            counted.filter_map(|(index, line)| Some((index, series.value(line)?))).unzip();
        let best = *if series.is_fewer_better { values.iter().min() } else { values.iter().max() }?;
        let (count, skipped) =
            (values.len(), if is_recent { values.len().saturating_sub(RECENT) } else { 0 });
        let earlier = values.drain(..skipped);
        let earlier_best = if series.is_fewer_better { earlier.min() } else { earlier.max() };
        runs.drain(..skipped);
        let chart = Chart::new(values, earlier_best, series.format, series.is_fewer_better)?;
        Some(Plotted { chart, runs, best, count })
    }

    /// The totals of the runs that people played, each with its name.
    pub fn totals(&self, game: &dyn Game) -> Vec<(String, String)> {
        let own = || self.runs.iter().filter(|line| !line.head.ai);
        let ticks = own().map(|line| u64::from(line.head.ticks)).sum();
        let mut totals =
            vec![("Runs".into(), own().count().to_string()), ("Played".into(), Format::span(ticks))];
        let ended = |outcome| own().filter(|line| line.head.outcome == Some(outcome)).count();
        let [won, drawn, lost] =
            [Outcome::Won(Seat::FIRST), Outcome::Drawn, Outcome::Won(Seat::SECOND)].map(ended);
        let has_opponent = drawn + lost > 0 || own().all(|line| line.head.scores.is_empty());
        if won + lost > 0 {
            totals.push((if has_opponent { "Won" } else { "Completed" }.into(), won.to_string()));
        }
        for (name, count) in [("Drawn", drawn), ("Lost", lost)] {
            totals.extend((count > 0).then(|| (name.into(), count.to_string())));
        }
        for figure in game.figures(&self.word).into_iter().filter(|figure| figure.is_added_up) {
            let sum = own().filter_map(|line| line.figure(figure.name)).fold(0, u64::saturating_add);
            let sum = if figure.format == Format::Time { Format::span(sum) } else { figure.format.full(sum) };
            totals.push((figure.title.into(), sum));
        }
        totals
    }
}
