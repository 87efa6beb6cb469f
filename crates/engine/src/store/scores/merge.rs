//! Merging another device's scoreboard into this one.

use std::collections::{BTreeMap, BTreeSet};

use sim::Unit;

use super::{RECENT_VALUES, Scoreboard, Table, keep_places};
use crate::store::history::{Line, Lines};

/// What the two histories say that the scoreboards alone do not.
pub(crate) struct Merging {
    units: BTreeMap<String, Unit>,
    /// The tallies of the runs that only this device has, and of those that only the other has.
    tallies: [BTreeMap<String, u32>; 2],
    /// Each table's latest values, if the other device has added to them.
    recent: BTreeMap<String, Vec<u64>>,
    /// The names that were corrected, by run.
    names: BTreeMap<u64, String>,
}

impl Merging {
    pub fn new(tables: &[Table], mine: &[Line], theirs: &[Line]) -> Self {
        let (only_mine, only_theirs) = (missing_from(theirs, mine), missing_from(mine, theirs));
        let mut all = Lines { sound: [mine, theirs].concat(), damaged: Vec::new() };
        all.settle();
        let mut units: BTreeMap<_, _> = tables.iter().map(|table| (table.name.clone(), table.unit)).collect();
        let mut recent: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for score in only_theirs.iter().flat_map(|line| &line.head.scores) {
            recent.entry(score.table.clone()).or_default();
        }
        for line in &all.sound {
            for score in &line.head.scores {
                units.entry(score.table.clone()).or_insert(score.unit);
                if let Some(values) = recent.get_mut(&score.table).filter(|_| line.head.is_ranked()) {
                    values.push(score.value);
                    values.drain(..values.len().saturating_sub(RECENT_VALUES));
                }
            }
        }
        let corrected = all.sound.iter().filter(|line| line.head.edit > 0);
        let names = corrected.map(|line| (line.head.run, line.head.name.clone())).collect();
        Self { units, tallies: [tallies(&only_mine), tallies(&only_theirs)], recent, names }
    }
}

fn missing_from<'a>(known: &[Line], lines: &'a [Line]) -> Vec<&'a Line> {
    let known: BTreeSet<_> = known.iter().map(|line| line.head.run).collect();
    lines.iter().filter(|line| !known.contains(&line.head.run)).collect()
}

fn tallies(lines: &[&Line]) -> BTreeMap<String, u32> {
    let mut tallies = BTreeMap::new();
    for tally in lines.iter().filter_map(|line| line.details().tally) {
        *tallies.entry(tally).or_default() += 1;
    }
    tallies
}

impl Scoreboard {
    /// Adds all that another device's scoreboard has. Doing so again changes nothing.
    pub(crate) fn merge(&mut self, theirs: &Self, merging: &Merging) {
        for (table, their_entries) in &theirs.tables {
            let entries = self.tables.entry(table.clone()).or_default();
            for entry in their_entries {
                if entries.iter().all(|known| (known.by.run, known.value) != (entry.by.run, entry.value)) {
                    entries.push(entry.clone());
                }
            }
            // Of equal results the earlier ranks higher.
            if let Some(&unit) = merging.units.get(table) {
                entries.sort_by_key(|entry| (entry.by.day, entry.by.run));
                keep_places(entries, unit);
            }
        }
        for (&run, name) in &merging.names {
            self.rename(run, name);
        }
        for (table, values) in &theirs.recent {
            let recent = self.recent.entry(table.clone()).or_insert_with(|| values.clone());
            if let Some(latest) = merging.recent.get(table).filter(|latest| latest.len() >= recent.len()) {
                recent.clone_from(latest);
            }
        }
        // Either count, with the runs that it lacks. They differ only by games from before history was kept.
        for (tally, &their_count) in &theirs.tallies {
            let [only_mine, only_theirs] =
                merging.tallies.each_ref().map(|side| side.get(tally).copied().unwrap_or(0));
            let count = self.tallies.entry(tally.clone()).or_default();
            *count = count.saturating_add(only_theirs).max(their_count.saturating_add(only_mine));
        }
        for replay in &theirs.replays {
            if self.replays.iter().all(|known| known.run != replay.run) {
                self.replays.push(replay.clone());
            }
        }
        self.replays.sort_by_key(|replay| replay.day);
        self.pinned.extend(theirs.pinned.iter().cloned());
        for &(run, revision) in &theirs.ended {
            if self.ended.iter().all(|&(known, _)| known != run) {
                self.ended.insert(0, (run, revision));
            }
        }
    }
}
