//! Building one table by retrograde analysis, or reading it from the cache, a slice at a time.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use sim::{Cache, Progress};

use super::{EndgameTable, Layout, UNDECIDED, USUAL_PIECES, plies_to_end};
use crate::rules::{American, Generator, Position};

/// The bytes in each piece of the cache.
const PIECE: usize = 1 << 20;
/// The bytes that are scanned for a value at once, and for about one node's time.
const RUN: usize = 64;

enum Stage {
    /// Reading the cache's pieces, until one is missing.
    Load,
    /// Deciding the positions with a capture or no move, and counting the moves of the rest.
    Seed,
    /// Deciding the positions one step before those whose byte is `byte`.
    Spread { byte: u8, cursor: usize },
    /// Writing the cache's pieces.
    Store { piece: usize },
}

pub(super) struct Builder {
    pieces: u32,
    layout: Layout,
    bytes: Vec<u8>,
    /// The highest byte of a decided position.
    highest: u8,
    stage: Stage,
}

impl Builder {
    /// Starts a table. All those with fewer pieces must be ready.
    pub fn new(pieces: u32) -> Self {
        let layout = Layout::new(pieces);
        Self { pieces, bytes: Vec::with_capacity(layout.size()), layout, highest: 1, stage: Stage::Load }
    }

    pub fn into_table(self) -> EndgameTable {
        EndgameTable { layout: self.layout, bytes: self.bytes }
    }

    /// Does about `nodes` units of work, or moves one piece of the cache.
    pub fn advance(&mut self, nodes: u32, cache: &Cache) -> Progress {
        let (len, filled) = (self.layout.size(), self.bytes.len());
        match self.stage {
            Stage::Load if filled == len => return Progress::Done,
            Stage::Load => match self.load_piece(filled / PIECE, cache) {
                Some(piece) if piece.len() == PIECE.min(len - filled) => self.bytes.extend(piece),
                _ => {
                    self.bytes.clear();
                    self.stage = Stage::Seed;
                }
            },
            Stage::Seed if filled == len => self.stage = Stage::Spread { byte: 1, cursor: 0 },
            Stage::Seed => {
                for index in filled..len.min(filled + 2 * nodes as usize + 1) {
                    let byte = self.layout.position(index).map_or(0, |position| seed(&position));
                    self.highest = self.highest.max(if byte < UNDECIDED { byte } else { 0 });
                    self.bytes.push(byte);
                }
            }
            Stage::Spread { byte, .. } if byte > self.highest => self.stage = Stage::Store { piece: 0 },
            Stage::Spread { byte, cursor } => {
                let cursor = self.spread(byte, cursor, nodes);
                let (byte, cursor) = if cursor == len { (byte + 1, 0) } else { (byte, cursor) };
                self.stage = Stage::Spread { byte, cursor };
            }
            Stage::Store { piece } => {
                let Some(bytes) = self.bytes.chunks(PIECE).nth(piece) else { return Progress::Done };
                self.store_piece(piece, bytes, cache);
                self.stage = Stage::Store { piece: piece + 1 };
            }
        }
        Progress::Working
    }

    /// The largest table is kept compressed. The others are read in the browser too, between two frames.
    fn load_piece(&self, piece: usize, cache: &Cache) -> Option<Vec<u8>> {
        let bytes = cache.load(&self.piece_name(piece))?;
        if self.pieces > USUAL_PIECES {
            decompress_to_vec_with_limit(&bytes, PIECE).ok()
        } else {
            Some(bytes)
        }
    }

    fn store_piece(&self, piece: usize, bytes: &[u8], cache: &Cache) {
        if self.pieces > USUAL_PIECES {
            // Draws are all the same to a reader, and compress far better when they are written alike.
            let plain: Vec<u8> = bytes.iter().map(|&byte| if byte < UNDECIDED { byte } else { 0 }).collect();
            cache.store(&self.piece_name(piece), &compress_to_vec(&plain, 2));
        } else {
            cache.store(&self.piece_name(piece), bytes);
        }
    }

    fn piece_name(&self, piece: usize) -> String {
        format!("checkers-endings-1-{}-{piece}", self.pieces)
    }

    /// Spreads from the positions at and after `cursor`, and returns where it stopped.
    fn spread(&mut self, byte: u8, mut cursor: usize, nodes: u32) -> usize {
        // Scanning a run costs about a sixteenth of a node.
        let mut allowance = 16 * i64::from(nodes.max(1));
        let is_loss = byte % 2 == 1;
        while allowance > 0 && cursor < self.bytes.len() {
            let run = cursor..self.bytes.len().min(cursor + RUN);
            (cursor, allowance) = (run.end, allowance - 1);
            if !self.bytes[run.clone()].iter().fold(false, |found, &other| found | (other == byte)) {
                continue;
            }
            for index in run {
                if self.bytes[index] != byte {
                    continue;
                }
                allowance -= 16;
                self.highest = self.highest.max(byte + 1);
                self.layout.for_each_before(index, |earlier| {
                    let earlier = &mut self.bytes[earlier];
                    if *earlier > UNDECIDED {
                        // One move to a loss wins. A position loses when its last move proves to be no escape.
                        *earlier = if is_loss || *earlier == UNDECIDED + 1 { byte + 1 } else { *earlier - 1 };
                    }
                });
            }
        }
        cursor
    }
}

/// A position's first byte. Every capture leads into a smaller table, which decides it at once.
fn seed(position: &Position) -> u8 {
    let jumpers = American::jumpers(position);
    if jumpers.is_empty() {
        return match American::count_steps(position) {
            0 => 1,
            steps => UNDECIDED + steps as u8,
        };
    }
    let (mut fastest_win, mut slowest_loss, mut draws) = (None, 0, false);
    American::for_each_jump(position, jumpers, |jump| match plies_to_end(&American::after(position, jump)) {
        Some(plies) if plies % 2 == 0 => fastest_win = Some(plies.min(fastest_win.unwrap_or(plies))),
        Some(plies) => slowest_loss = plies.max(slowest_loss),
        None => draws = true,
    });
    fastest_win.or((!draws).then_some(slowest_loss)).map_or(0, |plies| plies as u8 + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The two-piece table's bytes, and the slices that they took.
    fn build(cache: &Cache) -> (Vec<u8>, usize) {
        let mut builder = Builder::new(2);
        let slices = (0..).take_while(|_| builder.advance(100, cache) == Progress::Working).count();
        (builder.bytes, slices)
    }

    #[test]
    fn a_table_is_read_from_the_cache_unless_its_piece_is_wrong() {
        let cache = Cache::in_memory();
        let (bytes, slices) = build(&cache);
        assert_eq!(build(&cache), (bytes.clone(), 1));
        cache.store(&Builder::new(2).piece_name(0), &bytes[1..]);
        assert_eq!(build(&cache), (bytes, slices));
    }

    #[test]
    fn a_piece_of_the_largest_table_comes_back_whole_with_its_draws_alike() {
        let (cache, builder) = (Cache::in_memory(), Builder { pieces: USUAL_PIECES + 1, ..Builder::new(2) });
        builder.store_piece(3, &[7, UNDECIDED + 2, 0, 160].repeat(PIECE / 4), &cache);
        assert!(builder.load_piece(3, &cache) == Some([7, 0, 0, 160].repeat(PIECE / 4)));
    }
}
