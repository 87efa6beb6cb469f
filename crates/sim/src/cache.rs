//! Tables that take long to build, and can always be built again.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

const MAGIC: &[u8; 4] = b"ARC1";
/// Each piece is followed by its CRC-32 and [`MAGIC`], which is also the format's version.
const TRAILER: usize = 8;

/// Where a [`Cache`] keeps its files.
pub trait CacheStorage: Send + Sync {
    /// A file's bytes, unless it is missing, unreadable or longer than `limit`.
    fn get(&self, path: &str, limit: usize) -> Option<Vec<u8>>;

    /// Replaces a file, if there is room.
    fn put(&self, path: &str, bytes: Vec<u8>);
}

impl CacheStorage for Mutex<BTreeMap<String, Vec<u8>>> {
    fn get(&self, path: &str, limit: usize) -> Option<Vec<u8>> {
        let files = self.lock().unwrap_or_else(PoisonError::into_inner);
        files.get(path).filter(|bytes| bytes.len() <= limit).cloned()
    }

    fn put(&self, path: &str, bytes: Vec<u8>) {
        self.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), bytes);
    }
}

/// Named pieces of built tables, which a search may read and write from its own thread.
///
/// A piece is read or written in one go, between two frames in the browser, so keep each to about a
/// megabyte. Put the table's layout version in its name.
#[derive(Clone)]
pub struct Cache(Option<Arc<dyn CacheStorage>>);

impl Cache {
    /// The largest piece that is kept, in bytes.
    pub const MOST_BYTES: usize = 16 << 20;

    /// A cache that keeps nothing.
    pub fn none() -> Self {
        Self(None)
    }

    /// A cache that lasts as long as the value and its clones do.
    pub fn in_memory() -> Self {
        Self::on(Arc::new(Mutex::new(BTreeMap::new())))
    }

    /// A cache in these files.
    #[doc(hidden)]
    pub fn on(storage: Arc<dyn CacheStorage>) -> Self {
        Self(Some(storage))
    }

    /// A piece, unless it is missing or damaged.
    pub fn load(&self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = self.0.as_ref()?.get(&path(name), Self::MOST_BYTES + TRAILER)?;
        let found = bytes.split_off(bytes.len().checked_sub(TRAILER)?);
        (found == trailer(name, &bytes)).then_some(bytes)
    }

    /// Keeps a piece, if there is room. A failure only means building it again next time.
    pub fn store(&self, name: &str, bytes: &[u8]) {
        if let Some(storage) = &self.0 {
            storage.put(&path(name), [bytes, &trailer(name, bytes)].concat());
        }
    }
}

fn path(name: &str) -> String {
    format!("cache/{name}.bin")
}

fn trailer(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(name.as_bytes());
    checksum.update(bytes);
    [&checksum.finalize().to_le_bytes()[..], MAGIC].concat()
}
