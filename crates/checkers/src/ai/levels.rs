//! The eight levels: how far each looks, and how careless it is.

use super::background::table_pieces;
use super::{MAN, Query};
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
/// The least bonus of any level in each of the first plies, which varies its openings. Every first move is
/// sound, so the choice is widest there.
const OPENING_NOISE: [i32; 6] = [14, 10, 6, 6, 4, 4];

impl Query {
    /// What the computer asks itself at a level. The seed decides its noise.
    pub fn for_level(line: &Line, level: Level, seed: u64, frugal: bool) -> Self {
        let (depth, nodes, noise) = STRENGTHS[usize::from(level.number()) - 1];
        let opening = OPENING_NOISE.get(line.moves().len()).filter(|_| line.start().is_start());
        let noise = noise.max(opening.copied().unwrap_or(0)) * MAN / 100;
        // A position that comes round again gets new noise, or two careless levels would repeat it for ever.
        let seed = seed.wrapping_add(line.moves().len() as u64);
        Self { depth, noise, seed, table_pieces: table_pieces(line, frugal), ..Self::at_end_of(line, nodes) }
    }
}
