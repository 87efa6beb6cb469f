//! Storage in a folder of the file system.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::store::disk::Disk;

const TEMPORARY_PREFIX: &str = ".writing-";

/// A data folder. It is created by the first write.
pub(crate) struct Folder {
    root: PathBuf,
}

/// Reads all of `source`, unless it is longer than `limit`.
fn read_limited(source: impl Read, expected: usize, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Opens a file, or refuses at once one that is longer than `limit`.
pub(super) fn open_limited(path: &Path, limit: usize) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(file) }
}

/// Reads a whole file, or refuses at once one that is longer than `limit`.
pub(super) fn read_path(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = open_limited(path, limit)?;
    read_limited(&file, file.metadata()?.len() as usize, limit)
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root }
    }

    /// Removes the temporary files that a killed process left. Young ones may be another window's.
    fn sweep(folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
                && age() > Some(Duration::from_secs(600))
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

impl Disk for Folder {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match read_path(&self.root.join(name), limit) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(name);
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder)?;
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
        file.write_all(bytes)?;
        // A cache is checksummed and can be built again, so it need not wait for the disk.
        if !name.starts_with("cache/") {
            file.as_file().sync_data()?;
        }
        file.persist(&path)?;
        Self::sweep(folder);
        Ok(())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        let mut file = File::options().append(true).create(true).open(path)?;
        file.write_all(bytes)?;
        file.sync_data()
    }

    fn in_background(&self, work: Box<dyn FnOnce() + Send>) {
        // If the system has no thread to give, whoever waits for the work learns that it was dropped.
        drop(thread::Builder::new().spawn(work));
    }

    fn check_writable(&self) -> io::Result<()> {
        fs::create_dir_all(&self.root)?;
        tempfile::tempfile_in(&self.root).map(drop)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.root.join(name), self.root.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.root.join(name)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(())
            }
            result => result,
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        // Where no lock can be had, the write that follows will fail too, and say why.
        fs::create_dir_all(&self.root).ok()?;
        let file =
            File::options().write(true).create(true).truncate(false).open(self.root.join(".lock")).ok()?;
        file.lock().ok()?;
        Some(Box::new(file))
    }
}
