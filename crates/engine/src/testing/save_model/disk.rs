//! One window's view of a disk that can fill up, and of a process that can die in the middle of a write.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

use crate::store::disk::{Disk, Memory};

#[derive(Default)]
pub struct Shared {
    pub files: Memory,
    pub is_full: AtomicBool,
}

pub struct Mortal {
    pub shared: Arc<Shared>,
    /// The process dies during the change that takes this below zero.
    pub changes_left: AtomicI32,
}

impl Mortal {
    fn check(&self, needs_room: bool) -> io::Result<()> {
        let is_dead = self.changes_left.fetch_sub(1, SeqCst) <= 0;
        let is_full = needs_room && self.shared.is_full.load(SeqCst);
        if is_dead || is_full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Disk for Mortal {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.shared.files.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.check(true)?;
        self.shared.files.write(name, bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let was_alive = self.changes_left.load(SeqCst) >= 0;
        let result = self.check(true);
        if was_alive {
            self.shared.files.append(name, if result.is_ok() { bytes } else { &bytes[..bytes.len() / 2] })?;
        }
        result
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.check(false)?;
        self.shared.files.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.check(false)?;
        self.shared.files.remove(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.shared.files.list(folder)
    }
}
