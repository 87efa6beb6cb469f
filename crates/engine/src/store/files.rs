//! Versioned RON files, and what happens when one is damaged or cannot be written.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, mpsc};

use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sim::internal::{Header, parse_stored, to_pretty_ron};

use super::disk::Disk;
use super::mend::{without_bad_fields, without_bad_lines};
use crate::{FileError, FileErrorKind, decode_text};

/// The format of settings, options, scores and daily results.
const VERSION: u32 = 1;
const MOST_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// A file that could not be written or removed. It stands in for the real one until that succeeds.
struct Unsaved {
    /// `None` for a removal.
    text: Option<String>,
    /// The checksum of the file that it is to replace.
    replaces: Option<u32>,
}

type Change = Box<dyn Fn(&mut dyn Any)>;

/// Changes of a file that have yet to be stored.
struct Waiting {
    changes: Vec<Change>,
    retry: fn(&Store, &str),
}

/// The data folder as the game sees it: reading and writing never fail, and the player is told once
/// when something went wrong underneath.
pub(crate) struct Store {
    disk: Arc<dyn Disk>,
    notices: RefCell<Vec<String>>,
    has_warned: Cell<bool>,
    unsaved: RefCell<BTreeMap<String, Unsaved>>,
    waiting: RefCell<BTreeMap<String, Waiting>>,
    /// Lines of history that have yet to be stored, by file.
    pub(super) unappended: RefCell<BTreeMap<String, String>>,
    /// Damaged files that could not be set aside, and so must not be replaced.
    untouchable: RefCell<BTreeSet<String>>,
    /// Files whose last reading failed, as it does while a backup program holds one. They must not be replaced
    /// until one succeeds.
    unread: RefCell<BTreeSet<String>>,
}

impl Store {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self {
            disk,
            notices: RefCell::default(),
            has_warned: Cell::new(false),
            unsaved: RefCell::default(),
            waiting: RefCell::default(),
            unappended: RefCell::default(),
            untouchable: RefCell::default(),
            unread: RefCell::default(),
        }
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// Does some work on the disk where it holds up no frame. Its result arrives on the channel.
    pub fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Disk) -> T + Send + 'static,
    ) -> mpsc::Receiver<T> {
        let (disk, (sender, receiver)) = (Arc::clone(&self.disk), mpsc::channel());
        self.disk.in_background(Box::new(move || drop(sender.send(work(&*disk)))));
        receiver
    }

    /// What the player has yet to be told.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// A versioned file's data, or the default if there is none that can be used.
    pub fn load<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        self.read(name, MOST_BYTES, |text| parse_versioned(name, text)).unwrap_or_default()
    }

    /// The same for a file of choices, in which a mistaken one costs only itself.
    pub fn load_choices<T: Serialize + DeserializeOwned + Default>(&self, name: &str) -> T {
        let parse = |text: &str| match parse_versioned(name, text) {
            Ok(data) => Ok((data, Vec::new())),
            Err(error) => parse_mended(name, text).ok_or(error),
        };
        let Some((data, dropped)) = self.read(name, MOST_BYTES, parse) else { return T::default() };
        if !dropped.is_empty() {
            let (fields, place) = (dropped.join(", "), self.keep_aside(name));
            self.notify(format!(
                "{name} has a bad value for {fields}, so the default is used. The file was {place}."
            ));
            self.save(name, &data);
        }
        data
    }

    pub fn save<T: Serialize>(&self, name: &str, data: &T) {
        self.write(name, to_pretty_ron(&Versioned { version: VERSION, data }) + "\n");
    }

    /// Reads, changes and writes a file of choices while no other window does, so that neither loses the other's part.
    pub fn update<T: Serialize + DeserializeOwned + Default>(&self, name: &str, change: impl FnOnce(&mut T)) {
        let _lock = self.disk.lock();
        let mut data = self.load_choices(name);
        change(&mut data);
        self.save(name, &data);
    }

    /// The same for results. A change that cannot be stored is made again later, to the file as it is then.
    pub fn update_for_good<T: Serialize + DeserializeOwned + Default + 'static, Answer>(
        &self,
        name: &str,
        change: impl Fn(&mut T) -> Answer + 'static,
    ) -> Answer {
        // A result may name a replay, which must be stored first.
        self.retry_files();
        let _lock = self.disk.lock();
        let mut changes = Vec::new();
        if let Some(waiting) = self.waiting.borrow_mut().remove(name) {
            changes = waiting.changes;
            self.unsaved.borrow_mut().remove(name);
        }
        let mut data: T = self.load(name);
        for earlier in &changes {
            earlier(&mut data);
        }
        let answer = change(&mut data);
        self.save(name, &data);
        if self.is_unsaved(name) {
            changes.push(Box::new(move |data| {
                if let Some(data) = data.downcast_mut() {
                    change(data);
                }
            }));
            self.waiting.borrow_mut().insert(name.to_owned(), Waiting { changes, retry: Self::retry::<T> });
        }
        answer
    }

    fn retry<T: Serialize + DeserializeOwned + Default + 'static>(&self, name: &str) {
        fn leave<T>(_: &mut T) {}
        self.update_for_good(name, leave::<T>);
    }

    /// Reads a file through `parse`. One that fails is kept aside under another name, untouched.
    pub fn read<T>(
        &self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Option<T> {
        if let Some(unsaved) = self.unsaved.borrow().get(name) {
            return parse(unsaved.text.as_ref()?).ok();
        }
        self.read_stored(name, limit, parse)
    }

    /// The same, from the disk alone: the file as other windows see it.
    pub fn read_stored<T>(
        &self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Option<T> {
        if self.untouchable.borrow().contains(name) {
            return None;
        }
        self.unread.borrow_mut().remove(name);
        let result = match self.disk.read(name, limit) {
            Ok(bytes) => parse(&decode_text(&bytes?)),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                Err(FileError::too_large(name, limit))
            }
            Err(error) => {
                self.unread.borrow_mut().insert(name.to_owned());
                self.warn(&format_args!("{error} ({name})"));
                return None;
            }
        };
        result.map_err(|fault| self.set_aside(name, &fault)).ok()
    }

    /// A file's text, if it is there. One that cannot be read stays where it is.
    pub fn text(&self, name: &str, limit: usize) -> Result<Option<String>, FileError> {
        if let Some(unsaved) = self.unsaved.borrow().get(name) {
            return Ok(unsaved.text.clone());
        }
        let bytes =
            self.disk.read(name, limit).map_err(|error| FileError::unreadable(name, &error, limit))?;
        Ok(bytes.map(|bytes| decode_text(&bytes)))
    }

    pub fn write(&self, name: &str, text: String) {
        self.change(name, Some(text));
    }

    pub fn remove(&self, name: &str) {
        self.change(name, None);
    }

    /// Whether the file's last change is only in memory.
    pub fn is_unsaved(&self, name: &str) -> bool {
        self.unsaved.borrow().contains_key(name)
    }

    /// Whether nothing is only in memory.
    pub fn is_all_stored(&self) -> bool {
        self.unsaved.borrow().is_empty() && self.is_history_stored()
    }

    /// Notes what should be in a file that could not be written or, as `None`, removed.
    pub fn keep_unsaved(&self, name: &str, text: Option<String>) {
        let replaces = self.stored_checksum(name);
        self.unsaved.borrow_mut().insert(name.to_owned(), Unsaved { text, replaces });
    }

    /// Notes that what is on the disk counts again.
    pub fn forget_unsaved(&self, name: &str) {
        self.unsaved.borrow_mut().remove(name);
    }

    /// Tells the player now, and not at the first save, if nothing can be written.
    pub fn check_writable(&self) {
        if let Err(error) = self.disk.check_writable() {
            self.warn(&error);
        }
    }

    /// Tries again to store what could not be, wherever that overwrites nothing of another window's.
    pub fn flush(&self) {
        self.retry_appends();
        let waiting: Vec<_> =
            self.waiting.borrow().iter().map(|(name, file)| (name.clone(), file.retry)).collect();
        for (name, retry) in waiting {
            retry(self, &name);
        }
        self.retry_files();
    }

    fn retry_files(&self) {
        for (name, unsaved) in self.unsaved.take() {
            let _lock = self.disk.lock();
            if self.stored_checksum(&name) == unsaved.replaces && !self.waiting.borrow().contains_key(&name) {
                self.change(&name, unsaved.text);
            } else {
                self.unsaved.borrow_mut().insert(name, unsaved);
            }
        }
    }

    /// The full names of the files in a folder.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let mut names: BTreeSet<_> =
            self.disk.list(folder).iter().map(|name| prefix.clone() + name).collect();
        for (name, unsaved) in self.unsaved.borrow().iter() {
            if unsaved.text.is_none() {
                names.remove(name);
            } else if name.starts_with(&prefix) {
                names.insert(name.clone());
            }
        }
        names
    }

    /// Renames a file that is of no use, and tells the player why.
    pub fn set_aside(&self, name: &str, fault: &FileError) {
        let cause: String = fault.cause.chars().take(70).collect();
        let state = match (fault.kind, fault.line) {
            (FileErrorKind::Newer, _) => cause,
            (_, Some(line)) => format!("damaged (line {line}: {cause})"),
            (_, None) => format!("damaged ({cause})"),
        };
        self.notify(format!("{name} is {state}. It was {}.", self.keep_aside(name)));
    }

    /// Whether a file of this name has ever been set aside.
    pub fn was_set_aside(&self, name: &str) -> bool {
        self.exists(&kept_name(name, 1))
    }

    /// Tells the player, once, that something could not be stored.
    pub fn warn(&self, error: &dyn std::fmt::Display) {
        if !self.has_warned.replace(true) {
            self.notify(format!("Cannot save: {error}. Play goes on, but results may not be kept."));
        }
    }

    fn notify(&self, text: String) {
        self.notices.borrow_mut().push(text);
    }

    pub fn exists(&self, name: &str) -> bool {
        !matches!(self.disk.read(name, 0), Ok(None))
    }

    fn stored_checksum(&self, name: &str) -> Option<u32> {
        Some(crc32fast::hash(&self.disk.read(name, sim::internal::MOST_RECORD_BYTES).ok()??))
    }

    fn change(&self, name: &str, text: Option<String>) {
        if !self.untouchable.borrow().contains(name) && !self.unread.borrow().contains(name) {
            let result = match &text {
                Some(text) => self.disk.write(name, text.as_bytes()),
                None => self.disk.remove(name),
            };
            match result {
                Ok(()) => return self.forget_unsaved(name),
                Err(error) => self.warn(&error),
            }
        }
        self.keep_unsaved(name, text);
    }

    /// Moves a file out of the way, and says where it is now.
    fn keep_aside(&self, name: &str) -> String {
        let kept = (1..1000).map(|number| kept_name(name, number)).find(|kept| !self.exists(kept));
        match kept.filter(|kept| self.disk.rename(name, kept).is_ok()) {
            Some(kept) => format!("kept aside as {kept}"),
            None => {
                self.untouchable.borrow_mut().insert(name.to_owned());
                "left as it is".to_owned()
            }
        }
    }
}

fn kept_name(name: &str, number: u32) -> String {
    format!("{name}.kept-{number}")
}

pub(crate) fn parse_versioned<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, FileError> {
    Header::peek(text).check_version(name, VERSION)?;
    let file: Versioned<T> = parse_stored(name, text)?;
    // An editor may have moved the version from the top.
    Header { version: Some(file.version), ..Header::default() }.check_version(name, VERSION)?;
    Ok(file.data)
}

/// The data without its bad fields, and their names.
fn parse_mended<T: DeserializeOwned>(name: &str, text: &str) -> Option<(T, Vec<String>)> {
    let mut dropped = Vec::new();
    let data: Box<RawValue> = parse_versioned(name, text)
        .or_else(|_| parse_versioned(name, &without_bad_lines(text, &mut dropped)))
        .ok()?;
    let mended = without_bad_fields::<T>(data.get_ron(), &mut dropped)?;
    Some((parse_stored(name, &mended).ok()?, dropped))
}
