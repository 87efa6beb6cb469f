//! Rows that wait to rise into a well: an opponent's attacks, or what is left to dig.

use serde::{Deserialize, Serialize};
use sim::Rng;

/// Keeps the holes' generator apart from the bag's, which has the run's own seed.
const HOLE_STREAM: u64 = 0x9E37_79B9_7F4A_7C15;

/// The waiting rows, in batches that each share one hole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Garbage {
    pub(super) rng: Rng,
    /// The rows left in each batch, the oldest first.
    pub(super) batches: Vec<u8>,
    /// The open column of the oldest batch.
    pub(super) hole: u8,
    pub(super) width: u8,
}

impl Garbage {
    pub fn new(seed: u64, width: u8) -> Self {
        let mut rng = Rng::new(seed ^ HOLE_STREAM);
        Self { hole: rng.below(width.into()) as u8, rng, batches: Vec::new(), width }
    }

    pub fn rows(&self) -> u32 {
        self.batches.iter().copied().map(u32::from).sum()
    }

    pub fn add(&mut self, rows: u8) {
        if rows > 0 {
            self.batches.push(rows);
        }
    }

    /// Removes the oldest row, and gives its hole. Each batch has its hole in another column than the last.
    pub fn take(&mut self) -> Option<u8> {
        let (rows, hole) = (self.batches.first_mut()?, self.hole);
        *rows = rows.saturating_sub(1);
        if *rows == 0 {
            self.batches.remove(0);
            self.hole = (hole + 1 + self.rng.below(u32::from(self.width) - 1) as u8) % self.width;
        }
        Some(hole)
    }
}
