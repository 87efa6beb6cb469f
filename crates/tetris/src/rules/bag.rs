//! The dealer, and the blocks that it has ready.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::block::Block;
use super::console;
use super::mechanics::Dealing;

/// The most previews that any mode shows.
pub(super) const MOST_PREVIEWS: usize = 5;

/// The blocks still to come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Bag {
    pub(super) rng: Rng,
    pub extended: bool,
    /// The next block first.
    pub queue: Vec<Block>,
    /// Whether nothing follows the queue.
    #[serde(default)]
    pub is_last: bool,
}

impl Bag {
    pub fn new(seed: u64, extended: bool) -> Self {
        Self { rng: Rng::new(seed), extended, queue: Vec::new(), is_last: false }
    }

    /// Makes sure of the next block and the previews behind it.
    pub fn fill(&mut self, dealing: Dealing) {
        while self.queue.len() <= MOST_PREVIEWS && !self.is_last {
            let old = self.queue.len();
            match dealing {
                Dealing::Bags => {
                    self.queue.extend(Block::set(self.extended));
                    self.rng.shuffle(&mut self.queue[old..]);
                }
                Dealing::Console => self.queue.push(console::deal(self.queue.last().copied(), &mut self.rng)),
            }
        }
    }

    /// Takes the next block, unless a set queue has run out.
    pub fn deal(&mut self, dealing: Dealing) -> Option<Block> {
        self.fill(dealing);
        if self.queue.is_empty() { None } else { Some(self.queue.remove(0)) }
    }
}
