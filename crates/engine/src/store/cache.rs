//! Tables that take long to build, and can always be built again.

use std::sync::Arc;

use super::disk::{Disk, Memory};

const MAGIC: &[u8; 4] = b"ARC1";
/// Each piece is followed by its CRC-32 and [`MAGIC`], which is also the format's version.
const TRAILER: usize = 8;

/// Named pieces of built tables, which a search may read and write from its own thread.
///
/// A piece is read or written in one go, between two frames in the browser, so keep each to about a
/// megabyte. Put the table's layout version in its name.
#[derive(Clone)]
pub struct Cache(Option<Arc<dyn Disk>>);

impl Cache {
    /// The largest piece that is kept, in bytes.
    pub const MOST_BYTES: usize = 16 << 20;

    /// A cache that keeps nothing.
    pub fn none() -> Self {
        Self(None)
    }

    /// A cache that lasts as long as the value and its clones do.
    pub fn in_memory() -> Self {
        Self::on(Arc::new(Memory::default()))
    }

    pub(crate) fn on(disk: Arc<dyn Disk>) -> Self {
        Self(Some(disk))
    }

    /// A piece, unless it is missing or damaged.
    pub fn load(&self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = self.0.as_ref()?.read(&path(name), Self::MOST_BYTES + TRAILER).ok()??;
        let found = bytes.split_off(bytes.len().checked_sub(TRAILER)?);
        (found == trailer(name, &bytes)).then_some(bytes)
    }

    /// Keeps a piece, if there is room. A failure only means building it again next time.
    pub fn store(&self, name: &str, bytes: &[u8]) {
        if let Some(disk) = &self.0 {
            let _ = disk.write(&path(name), &[bytes, &trailer(name, bytes)].concat());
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
