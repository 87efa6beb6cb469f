//! The eight levels: how far each looks, and how careless it is.

use super::inquiry::table_pieces;
use super::{MAN, Question};
use crate::rules::{Level, Line};

/// For each level: the most plies, the most nodes, and the largest random bonus for a move, in hundredths of
/// a man. The bonus of the first levels is more than a piece, so they give pieces away as a beginner does.
const STRENGTHS: [(u32, u64, i32); 8] = [
    (1, 100, 300),
    (1, 100, 140),
    (2, 200, 80),
    (3, 400, 45),
    (5, 1000, 26),
    (8, 4000, 14),
    (12, 20_000, 7),
    (u32::MAX, 400_000, 0),
];
/// In this many plies from the usual start, every level chooses freely among nearly equal moves.
const VARIED_PLIES: usize = 6;
/// What counts as nearly equal there.
const OPENING_WHIM: i32 = MAN / 25;

impl Question {
    /// What the computer asks itself at a level. The seed decides its whims.
    pub fn for_level(line: &Line, level: Level, seed: u64, frugal: bool) -> Self {
        let (depth, nodes, whim) = STRENGTHS[usize::from(level.number()) - 1];
        let opening = line.moves().len() < VARIED_PLIES && line.start().total() == 24;
        let whim = (whim * MAN / 100).max(if opening { OPENING_WHIM } else { 0 });
        // A position that comes round again gets new whims, or two careless levels would repeat it for ever.
        let seed = seed.wrapping_add(line.moves().len() as u64);
        Self { depth, whim, seed, table_pieces: table_pieces(line, frugal), ..Self::at_end_of(line, nodes) }
    }
}
