//! The files of a game in progress: a small save that is replaced, and a log that is only appended to.
//!
//! The save holds the state and the latest commands, and older commands move to the log. So saving costs the
//! same however long the run is.

use std::io;

use serde::{Deserialize, Serialize};
use sim::internal::{Header, MOST_RECORD_BYTES, checksum, parse_stored, to_ron};

use super::disk::Disk;
use crate::{FileError, decode_text};

const VERSION: u32 = 2;
pub(crate) const MOST_SAVE_BYTES: usize = 64 << 20;

pub(crate) fn saves_folder(game: &str) -> String {
    format!("{game}/saves")
}

pub(crate) fn save_file(game: &str, run: u64) -> String {
    format!("{}/{run:016x}.ron", saves_folder(game))
}

pub(crate) fn log_file(run: u64) -> String {
    format!("logs/{run:016x}.log")
}

/// What lists and other windows need to know of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SaveInfo {
    /// The run's identity.
    pub run: u64,
    /// It rises whenever the commands have changed.
    pub revision: u32,
    /// The kind of run, in fixed words. A newer save of the same slot takes an older one's place.
    pub slot: String,
    /// The same, for the screen.
    pub caption: String,
    pub ticks: u32,
    /// Whether the player has given a command, or the bots have where they play alone.
    pub has_play: bool,
    /// Whether a window was still showing the run.
    pub is_open: bool,
    /// When it was written, in microseconds since 1970.
    pub saved: u64,
}

/// How much of a run's commands its log file holds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Logged {
    pub bytes: usize,
    checksum: u32,
}

impl Logged {
    /// The same, once these commands have been added.
    pub fn with(self, commands: &str) -> Self {
        let mut checksum = crc32fast::Hasher::new_with_initial(self.checksum);
        checksum.update(commands.as_bytes());
        Self { bytes: self.bytes + commands.len(), checksum: checksum.finalize() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Save {
    pub info: SaveInfo,
    /// The run's state as RON, whose type only the rule set knows.
    pub snapshot: String,
    pub logged: Logged,
    /// The commands after those in the log, unless the run keeps no record.
    pub commands: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SaveFile {
    version: u32,
    pub game: String,
    pub rules: String,
    /// The rules trust a snapshot, so an edited one must not load.
    checksum: u32,
    pub save: Save,
}

impl SaveFile {
    pub fn new(game: &str, rules: &str, save: Save) -> Self {
        Self { version: VERSION, game: game.into(), rules: rules.into(), checksum: checksum(&save), save }
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        Header::peek(text).check_version(file, VERSION)?;
        let parsed: Self = parse_stored(file, text)?;
        if parsed.checksum != checksum(&parsed.save) {
            return Err(FileError::new(file, "it does not match its checksum"));
        }
        Ok(parsed)
    }

    pub fn name(&self) -> String {
        save_file(&self.game, self.save.info.run)
    }

    pub fn text(&self) -> String {
        to_ron(self) + "\n"
    }

    /// All of the run's commands, unless its log is missing or damaged.
    pub fn commands(&self, disk: &dyn Disk) -> Option<String> {
        let Save { info, logged, commands, .. } = &self.save;
        let mut all = String::new();
        if logged.bytes > 0 {
            let log = disk.read(&log_file(info.run), MOST_RECORD_BYTES).ok()??;
            all = join_blocks(&log, logged.bytes)?;
        }
        (Logged::default().with(&all).checksum == logged.checksum).then_some(all + commands.as_ref()?)
    }
}

/// A part of the log: a line with `#` and the place of its commands among the run's, and then those commands.
pub(crate) fn block(place: usize, commands: &str) -> String {
    format!("\n#{place}\n{commands}")
}

/// The first `length` bytes of commands in a log. Each block overrides what earlier ones had from its place
/// on, which does away with commands that were undone and with blocks that a kill cut short.
fn join_blocks(log: &[u8], length: usize) -> Option<String> {
    let mut all = String::new();
    for block in String::from_utf8_lossy(log).split("\n#") {
        if let Some((place, commands)) = block.split_once('\n')
            && let Ok(place) = place.parse()
            && all.is_char_boundary(place)
        {
            all.replace_range(place.., commands);
        }
    }
    all.get(..length).map(str::to_owned)
}

/// What a window believes to be stored of its run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Known {
    pub revision: u32,
    pub is_stored: bool,
}

/// What came of [`write_save`].
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Written {
    Stored,
    /// Another window has the same commands, and has let more time pass.
    Behind,
    /// Another window has changed or removed the save.
    Conflict,
}

/// Appends `block` to the log and replaces the save, unless another window has come between.
pub(crate) fn write_save(disk: &dyn Disk, file: &SaveFile, block: &str, known: Known) -> io::Result<Written> {
    let _lock = disk.lock();
    let (name, info) = (file.name(), &file.save.info);
    let stored = disk.read(&name, MOST_SAVE_BYTES)?;
    match stored.map(|bytes| SaveFile::parse(&name, &decode_text(&bytes)).map(|file| file.save.info)) {
        None if !known.is_stored => {}
        Some(Ok(stored)) if stored.revision == known.revision => {
            if stored.revision == info.revision && stored.ticks > info.ticks {
                return Ok(Written::Behind);
            }
        }
        _ => return Ok(Written::Conflict),
    }
    // The log comes first, so that no save names commands that are not there.
    if !block.is_empty() {
        disk.append(&log_file(info.run), block.as_bytes())?;
    }
    disk.write(&name, file.text().as_bytes())?;
    Ok(Written::Stored)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_block_overrides_undone_commands_and_a_cut_block() {
        let whole = block(0, "a,\nb,\n") + &block(3, "c,\n");
        for cut in 0..block(6, "é,\n").len() {
            let torn = &block(6, "é,\n").into_bytes()[..cut];
            let log = [whole.as_bytes(), torn].concat();
            assert_eq!(join_blocks(&log, 6).as_deref(), Some("a,\nc,\n"));
            let log = [&log, block(6, "d,\n").as_bytes()].concat();
            assert_eq!(join_blocks(&log, 9).as_deref(), Some("a,\nc,\nd,\n"));
        }
    }

    #[test]
    fn a_log_with_a_gap_gives_no_commands() {
        assert_eq!(join_blocks(block(3, "c,\n").as_bytes(), 6), None);
    }
}
