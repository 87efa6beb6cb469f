//! The dealer: every block of the set once, in shuffled order, and then again.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::block::Block;

/// The most previews that any mode shows.
pub(super) const MOST_PREVIEWS: usize = 5;

/// The blocks still to come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Bag {
    pub(super) rng: Rng,
    pub extended: bool,
    /// The next block first.
    pub queue: Vec<Block>,
}

impl Bag {
    pub fn new(seed: u64, extended: bool) -> Self {
        Self { rng: Rng::new(seed), extended, queue: Vec::new() }
    }

    /// Takes the next block, and leaves enough behind it for the previews.
    pub fn deal(&mut self) -> Block {
        if self.queue.len() <= MOST_PREVIEWS {
            let old = self.queue.len();
            self.queue.extend(Block::set(self.extended));
            self.rng.shuffle(&mut self.queue[old..]);
        }
        self.queue.remove(0)
    }
}
