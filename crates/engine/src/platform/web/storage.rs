//! Storage in the browser. The page keeps replays, logs and caches in IndexedDB, and the rest in localStorage.

use std::io;

use super::page::request;
use crate::store::disk::Disk;

pub(super) struct Storage;

/// Makes a request that answers only if it fails, with the cause.
fn attempt(words: &str, bytes: &[u8]) -> io::Result<()> {
    request(words, bytes).map_or(Ok(()), |cause| Err(io::Error::other(String::from_utf8_lossy(&cause))))
}

impl Disk for Storage {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        attempt("storage", &[])?;
        match request(&format!("read {name}"), &[]) {
            Some(bytes) if bytes.len() > limit => Err(io::ErrorKind::FileTooLarge.into()),
            bytes => Ok(bytes),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        attempt(&format!("write {name}"), bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        attempt(&format!("append {name}"), bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &self.read(name, usize::MAX)?.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        attempt(&format!("remove {name}"), &[])
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names = request(&format!("list {folder}"), &[]).unwrap_or_default();
        String::from_utf8_lossy(&names).lines().map(str::to_owned).collect()
    }
}
