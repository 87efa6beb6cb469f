//! A game's results: its score tables, its tallies and the list of its replays.

mod merge;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use merge::Merging;
use sim::{TableScore, Unit};

const PLACES: usize = 10;
const RECENT_VALUES: usize = 12;
const RECENT_REPLAYS: usize = 20;
const RECENT_ENDS: usize = 200;

/// A top ten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) unit: Unit,
    pub(crate) asks_name: bool,
    is_listed_empty: bool,
}

impl Table {
    /// A table. `name` identifies it in the game's scores for good; `title` is what the screen shows.
    pub fn new(name: impl Into<String>, title: impl Into<String>, unit: Unit) -> Self {
        Self { name: name.into(), title: title.into(), unit, asks_name: true, is_listed_empty: true }
    }

    /// The same, listing dates instead of names, so that a result asks for nothing.
    pub fn anonymous(self) -> Self {
        Self { asks_name: false, ..self }
    }

    /// The same, passed over on the Scores page until it has a score: for a game with very many tables.
    pub fn listed_once_filled(self) -> Self {
        Self { is_listed_empty: false, ..self }
    }

    /// Whether the Scores page steps through it.
    pub(crate) fn is_listed(&self, board: &Scoreboard) -> bool {
        self.is_listed_empty || self.has_results(board)
    }

    pub(crate) fn has_results(&self, board: &Scoreboard) -> bool {
        board.tables.contains_key(&self.name)
    }

    /// A run's result for this table. `detail` is its configuration in at most 30 characters.
    pub fn score(self, value: u64, detail: impl Into<String>) -> Score {
        Score { table: self, value, detail: detail.into() }
    }
}

/// A run's result for one [`Table`].
#[derive(Clone, Debug)]
pub struct Score {
    pub(crate) table: Table,
    pub(crate) value: u64,
    pub(crate) detail: String,
}

impl Score {
    pub(crate) fn stored(&self) -> TableScore {
        TableScore::new(&self.table.name, self.table.unit, self.value)
    }
}

/// Who made a result, and how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Author {
    /// The run's identity, which also names its replay.
    pub run: u64,
    pub name: String,
    /// Days since 1970, in UTC.
    pub day: u32,
    pub ai: bool,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub value: u64,
    pub detail: String,
    pub by: Author,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    pub run: u64,
    pub day: u32,
    pub ticks: u32,
    pub caption: String,
    pub assisted: bool,
}

/// The three rankings of one table. Each keeps its own ten, so that AI games never push people out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    Everyone,
    People,
    Assisted,
}

impl Ranking {
    pub const ALL: [Self; 3] = [Self::Everyone, Self::People, Self::Assisted];

    fn admits(self, by: &Author) -> bool {
        match self {
            Self::Everyone => !by.assisted,
            Self::People => !by.assisted && !by.ai,
            Self::Assisted => by.assisted,
        }
    }
}

/// All of one game's results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scoreboard {
    /// Each table's entries, the best first.
    tables: BTreeMap<String, Vec<Entry>>,
    recent: BTreeMap<String, Vec<u64>>,
    tallies: BTreeMap<String, u32>,
    /// The oldest first.
    pub(crate) replays: Vec<Replay>,
    /// The files of the replays that stay for good. The browser's page reads these names too.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pinned: BTreeSet<String>,
    /// The latest runs to have ended, each with its save's revision, so that no window brings one back.
    ended: Vec<(u64, u32)>,
    /// Whether the replays of an earlier file, which was set aside, have been entered again.
    pub(crate) has_recovered: bool,
}

impl Scoreboard {
    pub(crate) fn file(game: &str) -> String {
        format!("{game}/scores.ron")
    }

    /// The best result that a person reached unassisted.
    pub fn best(&self, table: &Table) -> Option<u64> {
        self.top(table, Ranking::People).next().map(|entry| entry.value)
    }

    /// The last twelve results that people reached unassisted, the oldest first.
    pub fn recent(&self, table: &Table) -> &[u64] {
        self.recent.get(&table.name).map_or(&[], Vec::as_slice)
    }

    /// How many runs ended with this [`Summary::tally`](crate::Summary::tally).
    pub fn tally(&self, name: &str) -> u32 {
        self.tallies.get(name).copied().unwrap_or(0)
    }

    /// Whether it holds neither a score nor a replay.
    pub(crate) fn is_empty(&self) -> bool {
        self.tables.is_empty() && self.replays.is_empty()
    }

    /// A table's entries of every ranking.
    pub(crate) fn entries(&self, table: &str) -> &[Entry] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// The ranking in which a run was told its place, and that place from 0. Where that is the same among
    /// everyone as among people, it is the former.
    pub(crate) fn place_of(&self, table: &Table, run: u64) -> Option<(Ranking, usize)> {
        let place =
            |ranking| Some((ranking, self.top(table, ranking).position(|entry| entry.by.run == run)?));
        let places = [Ranking::Everyone, Ranking::People].into_iter().filter_map(place);
        places.min_by_key(|&(_, place)| place).or_else(|| place(Ranking::Assisted))
    }

    pub(crate) fn is_pinned(&self, run: u64) -> bool {
        self.pinned.contains(&replay_file(run))
    }

    pub(crate) fn set_pinned(&mut self, run: u64, is_pinned: bool) {
        self.pinned.remove(&replay_file(run));
        self.pinned.extend(is_pinned.then(|| replay_file(run)));
    }

    pub(crate) fn top(&self, table: &Table, ranking: Ranking) -> impl Iterator<Item = &Entry> {
        self.entries(&table.name).iter().filter(move |entry| ranking.admits(&entry.by)).take(PLACES)
    }

    /// Enters a result, and returns its place from 1 if it has one. Of equal results the earlier ranks higher.
    pub(crate) fn enter(&mut self, score: &Score, by: &Author) -> Option<usize> {
        let Score { table, value, detail } = score.clone();
        if table.unit == Unit::Points && value == 0 {
            return None;
        }
        if Ranking::People.admits(by) {
            let recent = self.recent.entry(table.name.clone()).or_default();
            recent.push(value);
            recent.drain(..recent.len().saturating_sub(RECENT_VALUES));
        }
        let entries = self.tables.entry(table.name.clone()).or_default();
        // A run that is resumed after a crash can end twice, in the same way.
        entries.retain(|entry| entry.by.run != by.run || entry.value != value);
        entries.push(Entry { value, detail, by: by.clone() });
        keep_places(entries, table.unit);
        let place =
            |ranking| self.top(&table, ranking).position(|entry| entry.by == *by && entry.value == value);
        [Ranking::People, Ranking::Everyone, Ranking::Assisted]
            .into_iter()
            .find_map(place)
            .map(|index| index + 1)
    }

    /// Whether the table's newest entry is from an assisted run.
    pub(crate) fn is_newest_assisted(&self, table: &Table) -> bool {
        let entries = self.tables.get(&table.name).into_iter().flatten();
        entries.max_by_key(|entry| entry.by.run).is_some_and(|entry| entry.by.assisted)
    }

    pub(crate) fn rename(&mut self, run: u64, name: &str) {
        for entry in self.tables.values_mut().flatten().filter(|entry| entry.by.run == run) {
            entry.by.name = name.to_owned();
        }
    }

    /// Whether a run has ended at this revision or a later one.
    pub(crate) fn has_ended(&self, run: u64, revision: u32) -> bool {
        self.ended.iter().any(|ended| ended.0 == run && ended.1 >= revision)
    }

    pub(crate) fn note_end(&mut self, run: u64, revision: u32) {
        self.ended.push((run, revision));
        self.ended.drain(..self.ended.len().saturating_sub(RECENT_ENDS));
    }

    pub(crate) fn count(&mut self, tally: &str, change: i32) {
        let count = self.tallies.entry(tally.to_owned()).or_default();
        *count = count.saturating_add_signed(change);
    }

    /// Lists a replay, and returns the runs whose replays are now neither recent, nor pinned, nor in a table.
    pub(crate) fn list_replay(&mut self, replay: Replay) -> Vec<u64> {
        self.replays.retain(|known| known.run != replay.run);
        self.replays.push(replay);
        let old = self.replays.len().saturating_sub(RECENT_REPLAYS);
        let holds_place = |run| self.tables.values().flatten().any(|entry| entry.by.run == run);
        let stays = |run| holds_place(run) || self.pinned.contains(&replay_file(run));
        self.replays.extract_if(..old, |replay| !stays(replay.run)).map(|replay| replay.run).collect()
    }
}

/// Sorts a table, and drops the entries that have a place in none of its rankings.
fn keep_places(entries: &mut Vec<Entry>, unit: Unit) {
    entries.sort_by_key(|entry| if unit == Unit::Points { u64::MAX - entry.value } else { entry.value });
    let mut taken = [0; Ranking::ALL.len()];
    entries.retain(|entry| {
        let mut has_place = false;
        for (ranking, taken) in Ranking::ALL.into_iter().zip(&mut taken) {
            *taken += usize::from(ranking.admits(&entry.by));
            has_place |= ranking.admits(&entry.by) && *taken <= PLACES;
        }
        has_place
    });
}

/// Where a run's record is kept. Names sort by age, since a run's identity begins with its time.
pub(crate) fn replay_file(run: u64) -> String {
    format!("replays/{run:016x}.ron")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by(run: u64, ai: bool, assisted: bool) -> Author {
        Author { run, name: String::new(), day: 0, ai, assisted }
    }

    fn points() -> Table {
        Table::new("classic", "Classic", Unit::Points)
    }

    #[test]
    fn ai_games_never_push_people_out() {
        let mut board = Scoreboard::default();
        board.enter(&points().score(100, ""), &by(0, false, false));
        for run in 1..30 {
            board.enter(&points().score(1000 + run, ""), &by(run, true, false));
        }
        assert!(board.top(&points(), Ranking::Everyone).all(|entry| entry.by.ai));
        assert_eq!(board.best(&points()), Some(100));
        assert_eq!(board.enter(&points().score(200, ""), &by(30, false, false)), Some(1));
        assert_eq!(board.enter(&points().score(200, ""), &by(31, true, false)), None);
    }

    #[test]
    fn assisted_runs_rank_apart() {
        let (mut board, time) = (Scoreboard::default(), Table::new("sprint", "Sprint", Unit::Time));
        board.enter(&time.clone().score(900, ""), &by(0, false, false));
        assert_eq!(board.enter(&time.clone().score(10, ""), &by(1, false, true)), Some(1));
        assert_eq!(board.enter(&time.clone().score(900, ""), &by(2, false, false)), Some(2));
        assert_eq!((board.best(&time), board.recent(&time)), (Some(900), &[900, 900][..]));
    }

    #[test]
    fn no_points_is_no_result() {
        assert_eq!(Scoreboard::default().enter(&points().score(0, ""), &by(0, false, false)), None);
    }

    #[test]
    fn the_last_twenty_replays_are_kept_and_all_that_hold_a_place_or_are_pinned() {
        let mut board = Scoreboard::default();
        board.set_pinned(2, true);
        board.enter(&points().score(100, ""), &by(1, false, false));
        let replay = |run| Replay { run, day: 0, ticks: 0, caption: String::new(), assisted: false };
        let dropped: Vec<_> = (0..24).flat_map(|run| board.list_replay(replay(run))).collect();
        assert_eq!(dropped, [0, 3]);
    }
}
