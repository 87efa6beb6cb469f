//! What storage needs from a platform: named files that are replaced whole or not at all, or appended to.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sim::Cache;
use sim::internal::CacheStorage;

/// Named files. Names are relative and use `/`, as in `tetris/scores.ron`.
pub(crate) trait Disk: Send + Sync {
    /// A file's bytes, or `None` if there is no such file. One longer than `limit` is `FileTooLarge`.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file atomically. On failure the old one stands.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds bytes to the end of a file, which need not exist. A kill or a failure may leave a part of them.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Does some work where it holds up no frame, if the platform has such a place.
    fn in_background(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }

    /// Fails if it is already plain that writing would.
    fn check_writable(&self) -> io::Result<()> {
        Ok(())
    }

    /// Gives a file another name, which no file has.
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// Removes a file, if it is there.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The names of the files in a folder, without the folder, in ascending order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Waits until no other window holds the lock, and holds it until the value is dropped.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}

/// The cache on a disk.
pub(crate) fn cache_on(disk: Arc<dyn Disk>) -> Cache {
    Cache::on(Arc::new(CacheFiles(disk)))
}

struct CacheFiles(Arc<dyn Disk>);

impl CacheStorage for CacheFiles {
    fn get(&self, path: &str, limit: usize) -> Option<Vec<u8>> {
        self.0.read(path, limit).ok()?
    }

    fn put(&self, path: &str, bytes: Vec<u8>) {
        // A failure only means building the table again next time.
        let _ = self.0.write(path, &bytes);
    }
}

/// Files that last as long as the value does.
#[derive(Default)]
pub(crate) struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Disk for Memory {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.files().get(name) {
            Some(bytes) if bytes.len() > limit => Err(io::ErrorKind::FileTooLarge.into()),
            bytes => Ok(bytes.cloned()),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().entry(name.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let bytes = self.files().remove(name).ok_or(io::ErrorKind::NotFound)?;
        self.write(new_name, &bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        self.files().keys().filter_map(inside).filter(|name| !name.contains('/')).collect()
    }
}
