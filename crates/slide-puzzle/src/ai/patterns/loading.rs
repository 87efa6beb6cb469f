//! Loading one table, a piece at a time: from the cache if all of it is there, or else by building it.

use sim::Cache;

use super::builder::Builder;
use super::pattern::Pattern;
use super::shapes::Cells;
use crate::rules::Size;

/// The layout of a table's bits. A change of layout must change this, so that old pieces go unread.
const LAYOUT: u32 = 1;
/// Half a megabyte.
const PIECE_WORDS: usize = 1 << 16;

/// A table at some stage of being loaded.
pub(super) enum Loading {
    Reading(Pattern),
    Building(Builder),
    Storing { table: Pattern, piece: usize },
    Ready(Pattern),
}

impl Loading {
    /// Starts on the table of the group with these homes.
    pub fn new(size: Size, homes: Cells) -> Self {
        let mut table = Pattern::empty(size, homes);
        table.bits.reserve_exact(table.words());
        Self::Reading(table)
    }

    /// Reads or writes one piece, or builds for about `nodes`.
    pub fn advance(self, nodes: u32, cache: &Cache) -> Self {
        match self {
            Self::Reading(table) if table.bits.len() == table.words() => Self::Ready(table),
            Self::Reading(mut table) => {
                let words = PIECE_WORDS.min(table.words() - table.bits.len());
                let piece = cache.load(&name(&table, table.bits.len() / PIECE_WORDS));
                let Some(bytes) = piece.filter(|bytes| bytes.len() == words * size_of::<u64>()) else {
                    return Self::Building(Builder::new(table));
                };
                table.bits.extend(bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes));
                Self::Reading(table)
            }
            Self::Building(mut builder) => {
                if builder.advance(nodes) {
                    Self::Storing { table: builder.finish(), piece: 0 }
                } else {
                    Self::Building(builder)
                }
            }
            Self::Storing { table, piece } => {
                let Some(words) = table.bits.chunks(PIECE_WORDS).nth(piece) else {
                    return Self::Ready(table);
                };
                let bytes: Vec<_> = words.iter().map(|word| word.to_le_bytes()).collect();
                cache.store(&name(&table, piece), bytes.as_flattened());
                Self::Storing { table, piece: piece + 1 }
            }
            ready @ Self::Ready(_) => ready,
        }
    }
}

fn name(table: &Pattern, piece: usize) -> String {
    let size = table.shapes.size;
    let shape = if size.is_square() { String::new() } else { format!("{size}-") };
    format!("slide-puzzle-pattern-{LAYOUT}-{shape}{:04x}-{piece}", table.homes)
}
