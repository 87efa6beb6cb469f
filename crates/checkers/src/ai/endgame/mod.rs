//! Exact tables for endings of up to five pieces, in American checkers with compulsory capture.
//!
//! A table is built once for the whole process, a slice at a time, by whichever search asks for it.

mod builder;
mod index;

use std::sync::{Mutex, OnceLock, PoisonError};

use sim::{Cache, Progress, Search};

use super::WIN;
use crate::rules::{Capturing, Position};
use builder::Builder;
pub use index::Layout;

/// The most pieces in the tables that are built unasked.
pub const USUAL_PIECES: u32 = 4;
/// The most pieces that a table has. That one takes 180 MB of memory.
pub const MOST_PIECES: u32 = 5;

/// A byte for each position: one more than the plies to the end. Bytes from [`UNDECIDED`] up, and 0, are draws.
struct EndgameTable {
    layout: Layout,
    bytes: Vec<u8>,
}

/// While a table is built, this plus the number of a position's moves that are not yet known to lose.
const UNDECIDED: u8 = 224;

/// By the number of pieces.
static TABLES: [OnceLock<EndgameTable>; MOST_PIECES as usize + 1] = [const { OnceLock::new() }; _];
/// The table under construction. It is kept here so that a cancelled search loses no work.
static BUILDER: Mutex<Option<Builder>> = Mutex::new(None);

/// The most pieces for which the tables are ready.
pub fn ready() -> u32 {
    (2..=MOST_PIECES).take_while(|&pieces| TABLES[pieces as usize].get().is_some()).last().unwrap_or(0)
}

/// The plies until the game ends with best play: odd if the side to move wins, and even if it loses. `None`
/// is a draw, or a position with more pieces than are [`ready`].
pub fn plies_to_end(position: &Position) -> Option<u32> {
    if position.own().is_empty() || position.enemy().is_empty() {
        return Some(position.can_move().into());
    }
    let table = TABLES.get(position.total() as usize)?.get()?;
    let byte = table.bytes[table.layout.index(position)];
    (1..UNDECIDED).contains(&byte).then(|| u32::from(byte) - 1)
}

/// Whether a position's entry is what the entries after its moves make it. If all are, the tables are right.
pub fn follows_from_its_moves(position: &Position) -> bool {
    let worth = |position: &Position| {
        plies_to_end(position).map_or(0, |plies| (WIN - plies as i32) * (plies as i32 % 2 * 2 - 1))
    };
    let mut best = -WIN;
    position.for_each_route(Capturing::Compulsory, |played| {
        let after = -worth(&position.after(played));
        best = best.max(after - after.signum());
    });
    worth(position) == best
}

/// Loads or builds the tables. Its answer is the most pieces that are ready.
pub struct PrepareTables {
    pieces: u32,
    cache: Cache,
}

impl PrepareTables {
    /// Makes the tables ready for up to this many pieces.
    pub fn up_to(pieces: u32, cache: Cache) -> Self {
        Self { pieces: pieces.min(MOST_PIECES), cache }
    }

    /// Does all the work now.
    pub fn finish(mut self) {
        while self.advance(100_000) == Progress::Working {}
    }
}

impl Search for PrepareTables {
    type Answer = u32;

    fn advance(&mut self, nodes: u32) -> Progress {
        if ready() >= self.pieces {
            return Progress::Done;
        }
        let mut slot = BUILDER.lock().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have finished a table while this one waited for the lock.
        let pieces = (ready() + 1).max(2);
        if pieces <= self.pieces
            && slot.get_or_insert_with(|| Builder::new(pieces)).advance(nodes, &self.cache) == Progress::Done
            && let Some(builder) = slot.take()
        {
            TABLES[pieces as usize].get_or_init(|| builder.into_table());
        }
        Progress::Working
    }

    fn best(&self) -> Option<u32> {
        Some(ready())
    }
}
