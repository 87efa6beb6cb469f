//! Every run that was played, kept for good.
//!
//! A game's history is a row of numbered files, its parts, to which lines are only ever added. So a kill or a
//! full disk can spoil no earlier run, and adding one touches only the last part, however many there are.

mod line;

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

pub(crate) use line::{Details, Head, Line};

use super::Store;
use crate::FileError;

pub(crate) const FOLDER: &str = "history";
/// A part that has reached this size is followed by a new one. It holds about a hundred runs.
const PART_BYTES: usize = 64 << 10;
/// The most that is read of one part.
const MOST_PART_BYTES: usize = 64 << 20;

/// One game's history.
#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    pub store: &'a Store,
    pub game: &'a str,
}

/// Lines that have been read.
#[derive(Default)]
pub(crate) struct Lines {
    pub sound: Vec<Line>,
    /// The file and the number of each line that is damaged.
    pub damaged: Vec<(String, usize)>,
}

impl Lines {
    /// Adds the lines of a file.
    pub fn read(&mut self, file: &str, bytes: &[u8]) {
        let mut start = 0;
        for (index, end) in memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]).enumerate() {
            let text = bytes[start..end].trim_ascii();
            start = end + 1;
            match Line::read(text) {
                Some(line) => self.sound.push(line),
                None if text.is_empty() => {}
                None => self.damaged.push((file.to_owned(), index + 1)),
            }
        }
    }

    /// Leaves one line for each run, the oldest first.
    pub fn settle(&mut self) {
        let mut places = HashMap::with_capacity(self.sound.len());
        let mut runs: Vec<Line> = Vec::with_capacity(self.sound.len());
        for line in self.sound.drain(..) {
            match places.entry(line.head.run) {
                Entry::Vacant(place) => {
                    place.insert(runs.len());
                    runs.push(line);
                }
                Entry::Occupied(place) if line.head.precedence() >= runs[*place.get()].head.precedence() => {
                    runs[*place.get()] = line;
                }
                Entry::Occupied(_) => {}
            }
        }
        runs.sort_by_key(|line| line.head.time);
        self.sound = runs;
    }
}

/// The game and the number of the part in a file of this name.
pub(crate) fn part_of(file: &str) -> Option<(&str, u32)> {
    let (game, number) =
        file.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".log")?.rsplit_once('-')?;
    Some((game, number.parse().ok()?))
}

impl History<'_> {
    fn file(self, part: u32) -> String {
        format!("{FOLDER}/{}-{part:05}.log", self.game)
    }

    /// The numbers of its parts, the oldest first.
    pub fn parts(self) -> Vec<u32> {
        let files = self.store.list_all(FOLDER);
        let parts = files.iter().filter_map(|file| part_of(file));
        parts.filter(|(game, _)| *game == self.game).map(|(_, part)| part).collect()
    }

    /// Adds the lines of a part to `lines`. Returns false if there is no such part.
    pub fn read_part(self, part: u32, lines: &mut Lines) -> bool {
        let file = self.file(part);
        let bytes = self.store.appended(&file);
        lines.read(&file, &bytes);
        !bytes.is_empty()
    }

    /// Every run, the oldest first.
    pub fn runs(self) -> Lines {
        let mut lines = Lines::default();
        for part in self.parts() {
            self.read_part(part, &mut lines);
        }
        lines.settle();
        lines
    }

    /// The last `count` runs for which `is_wanted` holds, the oldest first. Older parts are not read.
    pub fn last_runs(self, count: usize, is_wanted: impl Fn(&Head) -> bool) -> Vec<Line> {
        let mut found = Lines::default();
        for part in self.parts().into_iter().rev() {
            let mut lines = Lines::default();
            self.read_part(part, &mut lines);
            lines.sound.retain(|line| is_wanted(&line.head));
            found.sound.splice(..0, lines.sound);
            // A correction is not one more run.
            if found.sound.iter().filter(|line| line.head.edit == 0).count() >= count {
                break;
            }
        }
        found.settle();
        found.sound.split_off(found.sound.len().saturating_sub(count))
    }

    /// The run with this identity.
    pub fn find(self, run: u64) -> Option<Line> {
        self.last_runs(1, |head| head.run == run).pop()
    }

    /// Adds lines at the end, which is in part `part` or later. Hold the disk's lock.
    pub fn append(self, mut part: u32, lines: &[Line]) {
        let mut lines = lines.iter().peekable();
        while lines.peek().is_some() {
            let known = self.store.appended(&self.file(part));
            // A line that was cut short must not swallow the next.
            let mut text =
                String::from(if known.last().is_none_or(|&last| last == b'\n') { "" } else { "\n" });
            let mut has_new = false;
            while known.len() + text.len() <= PART_BYTES
                && let Some(line) = lines.next()
            {
                text += &line.write();
                has_new = true;
            }
            if has_new {
                self.store.append(&self.file(part), &text);
            }
            part += 1;
        }
    }
}

impl Store {
    /// Adds lines to a file. What cannot be stored now is kept, and tried again with the next lines.
    fn append(&self, name: &str, text: &str) {
        self.unappended.borrow_mut().entry(name.to_owned()).or_default().push_str(text);
        self.retry_appends();
    }

    pub(super) fn retry_appends(&self) {
        self.unappended.borrow_mut().retain(|name, text| {
            let Err(error) = self.disk().append(name, text.as_bytes()) else { return false };
            self.warn(&error);
            // The failure may have left half a line.
            if !text.starts_with('\n') {
                text.insert(0, '\n');
            }
            true
        });
    }

    /// Whether all lines of history are on the disk.
    pub fn is_history_stored(&self) -> bool {
        self.unappended.borrow().is_empty()
    }

    /// The files in a folder, with those whose first lines have yet to be stored.
    pub fn list_all(&self, folder: &str) -> BTreeSet<String> {
        let mut files = self.list(folder);
        files.extend(self.unappended.borrow().keys().filter(|_| folder == FOLDER).cloned());
        files
    }

    /// A file's bytes as they should be, with what has yet to be stored.
    pub fn bytes(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, FileError> {
        if self.is_unsaved(name) {
            return Ok(self.text(name, limit)?.map(String::into_bytes));
        }
        let mut bytes =
            self.disk().read(name, limit).map_err(|error| FileError::unreadable(name, &error, limit))?;
        if let Some(text) = self.unappended.borrow().get(name) {
            bytes.get_or_insert_default().extend(text.bytes());
        }
        Ok(bytes)
    }

    /// The bytes of a part, or only those in memory if it cannot be read.
    fn appended(&self, name: &str) -> Vec<u8> {
        let bytes = self.bytes(name, MOST_PART_BYTES).unwrap_or_else(|error| {
            self.warn(&error);
            self.unappended.borrow().get(name).cloned().map(String::into_bytes)
        });
        bytes.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests;
