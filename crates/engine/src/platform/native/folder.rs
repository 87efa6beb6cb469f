//! Storage in a folder of the file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::store::disk::Disk;

const TEMPORARY_PREFIX: &str = ".writing-";

/// A data folder. It is created by the first write.
pub(crate) struct Folder(pub PathBuf);

/// Reads all of `source`, unless it is longer than `limit`.
pub(super) fn read_limited(source: impl Read, expected: usize, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Reads a whole file, or refuses at once one that is longer than `limit`.
pub(super) fn read_path(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    match usize::try_from(file.metadata()?.len()) {
        Ok(length) if length <= limit => read_limited(file, length, limit),
        _ => Err(io::ErrorKind::FileTooLarge.into()),
    }
}

impl Folder {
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
        match read_path(&self.0.join(name), limit) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempfile_in(folder)?;
        file.write_all(bytes)?;
        // A cache is checksummed and can be built again, so it need not wait for the disk.
        if !name.starts_with("cache/") {
            file.as_file().sync_data()?;
        }
        file.persist(&path)?;
        Self::sweep(folder);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(())
            }
            result => result,
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        // Where no lock can be had, the write inside will fail too, and say why.
        let _lock = fs::create_dir_all(&self.0)
            .and_then(|()| File::create(self.0.join(".lock")))
            .and_then(|file| file.lock().map(|()| file));
        work();
    }
}
