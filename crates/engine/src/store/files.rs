//! Versioned RON files, and what happens when one is damaged or cannot be written.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk::Disk;
use crate::{FileError, decode_text};
use sim::internal::{Header, parse_stored, to_pretty_ron};

/// The format of settings, options, scores and daily results.
const VERSION: u32 = 1;
const MOST_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// The data folder as the game sees it: reading and writing never fail, and the player is told once
/// when something went wrong underneath.
pub(crate) struct Store {
    disk: Arc<dyn Disk>,
    notices: RefCell<Vec<String>>,
    has_warned: Cell<bool>,
    /// What could not be written (or, as `None`, removed). It stands in for the file until the program ends.
    unsaved: RefCell<BTreeMap<String, Option<String>>>,
    /// Files that could be neither read nor set aside, and so must not be replaced.
    untouchable: RefCell<BTreeSet<String>>,
}

impl Store {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self {
            disk,
            notices: RefCell::default(),
            has_warned: Cell::new(false),
            unsaved: RefCell::default(),
            untouchable: RefCell::default(),
        }
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// What the player has yet to be told.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// A versioned file's data, or the default if there is none that can be used.
    pub fn load<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        let parse = |text: &str| {
            Header::peek(text).check_version(name, VERSION)?;
            let file: Versioned<T> = parse_stored(name, text)?;
            // An editor may have moved the version from the top.
            Header { version: Some(file.version), ..Header::default() }.check_version(name, VERSION)?;
            Ok(file.data)
        };
        self.read(name, MOST_BYTES, parse).unwrap_or_default()
    }

    pub fn save<T: Serialize>(&self, name: &str, data: &T) {
        self.write(name, to_pretty_ron(&Versioned { version: VERSION, data }) + "\n");
    }

    /// Reads, changes and writes a file while no other window does, so that neither loses the other's part.
    pub fn update<T: Serialize + DeserializeOwned + Default>(&self, name: &str, change: impl FnOnce(&mut T)) {
        let _lock = self.disk.lock();
        let mut data = self.load(name);
        change(&mut data);
        self.save(name, &data);
    }

    /// Reads a file through `parse`. One that fails is kept aside under another name, untouched.
    pub fn read<T>(
        &self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Option<T> {
        if let Some(text) = self.unsaved.borrow().get(name) {
            return parse(text.as_ref()?).ok();
        }
        if self.untouchable.borrow().contains(name) {
            return None;
        }
        let result = match self.disk.read(name, limit) {
            Ok(bytes) => parse(&decode_text(&bytes?)),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                Err(FileError::too_large(name, limit))
            }
            Err(error) => {
                self.untouchable.borrow_mut().insert(name.to_owned());
                self.warn(&format_args!("{error} ({name})"));
                return None;
            }
        };
        result.map_err(|fault| self.set_aside(name, &fault)).ok()
    }

    /// A file's text, if it is there. One that cannot be read stays where it is.
    pub fn text(&self, name: &str, limit: usize) -> Result<Option<String>, FileError> {
        if let Some(text) = self.unsaved.borrow().get(name) {
            return Ok(text.clone());
        }
        let bytes =
            self.disk.read(name, limit).map_err(|error| FileError::unreadable(name, &error, limit))?;
        Ok(bytes.map(|bytes| decode_text(&bytes)))
    }

    pub fn write(&self, name: &str, text: String) {
        self.change(name, Some(text), |text| self.disk.write(name, text.unwrap_or_default().as_bytes()));
    }

    /// Writes without waiting for the device.
    pub fn write_soon(&self, name: &str, text: String) {
        self.change(name, Some(text), |text| self.disk.write_soon(name, text.unwrap_or_default().into()));
    }

    pub fn remove(&self, name: &str) {
        self.change(name, None, |_| self.disk.remove(name));
    }

    /// Tells the player now, and not at the first save, if nothing can be written.
    pub fn check_writable(&self) {
        self.disk.check_writable().unwrap_or_else(|error| self.warn(&error));
    }

    /// Waits until all that was written is stored.
    pub fn flush(&self) {
        self.disk.flush().unwrap_or_else(|error| self.warn(&error));
    }

    /// The full names of the files in a folder.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let mut names: BTreeSet<_> =
            self.disk.list(folder).iter().map(|name| format!("{folder}/{name}")).collect();
        let unsaved = self.unsaved.borrow();
        names.extend(
            unsaved
                .iter()
                .filter(|(name, text)| name.starts_with(folder) && text.is_some())
                .map(|file| file.0.clone()),
        );
        names
    }

    fn change(&self, name: &str, text: Option<String>, act: impl FnOnce(Option<&str>) -> io::Result<()>) {
        let is_stored = !self.untouchable.borrow().contains(name)
            && act(text.as_deref()).map_err(|error| self.warn(&error)).is_ok();
        if is_stored {
            self.unsaved.borrow_mut().remove(name);
        } else {
            self.unsaved.borrow_mut().insert(name.to_owned(), text);
        }
    }

    fn set_aside(&self, name: &str, fault: &FileError) {
        let is_free = |kept: &String| matches!(self.disk.read(kept, 0), Ok(None));
        let kept = (1..1000).map(|number| format!("{name}.kept-{number}")).find(is_free);
        let place = match kept.filter(|kept| self.disk.rename(name, kept).is_ok()) {
            Some(kept) => format!("kept aside as {kept}"),
            None => {
                self.untouchable.borrow_mut().insert(name.to_owned());
                "left as it is".to_owned()
            }
        };
        let cause: String = fault.cause.chars().take(70).collect();
        let state = if fault.kind == sim::FileErrorKind::Newer {
            cause
        } else {
            format!(
                "damaged ({}{cause})",
                fault.line.map(|line| format!("line {line}: ")).unwrap_or_default()
            )
        };
        self.notices.borrow_mut().push(format!("{name} is {state}. It was {place}."));
    }

    fn warn(&self, error: &dyn std::fmt::Display) {
        if !self.has_warned.replace(true) {
            self.notices
                .borrow_mut()
                .push(format!("Cannot save: {error}. Play goes on, but results may not be kept."));
        }
    }
}
