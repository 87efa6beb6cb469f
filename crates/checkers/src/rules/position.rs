//! A position: where the pieces stand and whose turn it is, as bitboards.

use serde::{Deserialize, Serialize};

use super::square::{BITS, BOARD};
use super::{Side, Square};

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}

/// The pieces and the turn. It displays, parses and is stored as FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    pub(super) own: u64,
    pub(super) enemy: u64,
    pub(super) kings: u64,
    pub(super) turn: Side,
}

impl Position {
    /// The position that a game starts from.
    pub const START: Self = Self { own: 0x1EFF, enemy: 0x7_FBC0_0000, kings: 0, turn: Side::Black };
    /// A bare board, with Black to move.
    pub const EMPTY: Self = Self { own: 0, enemy: 0, kings: 0, turn: Side::Black };

    /// The position with Black to move and these bitboards, of which `own` and `enemy` must not overlap.
    pub const fn from_bitboards(own: u64, enemy: u64, kings: u64) -> Self {
        Self { own, enemy, kings, turn: Side::Black }
    }

    /// Whose turn it is.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The bitboard of the side to move.
    pub const fn own(&self) -> u64 {
        self.own
    }

    /// The bitboard of the side that waits.
    pub const fn enemy(&self) -> u64 {
        self.enemy
    }

    /// The bitboard of both sides' kings.
    pub const fn kings(&self) -> u64 {
        self.kings
    }

    /// The bitboard of the squares with no piece.
    pub const fn vacant(&self) -> u64 {
        BOARD ^ (self.own | self.enemy)
    }

    /// The bitboard of a side's pieces.
    pub fn pieces(&self, side: Side) -> u64 {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// How many pieces a side has.
    pub fn count(&self, side: Side) -> u32 {
        self.pieces(side).count_ones()
    }

    /// How many kings a side has.
    pub fn count_kings(&self, side: Side) -> u32 {
        (self.pieces(side) & self.kings).count_ones()
    }

    /// Whether the side to move can capture.
    pub fn can_capture(&self) -> bool {
        self.jumpers() != 0
    }

    /// How many pieces are on the board.
    pub const fn total(&self) -> u32 {
        (self.own | self.enemy).count_ones()
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side) & square.mask() != 0)?;
        Some(Piece { side, king: self.kings & square.mask() != 0 })
    }

    /// Puts a piece on a square, or clears it. A man put on its far row is crowned.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let mask = square.mask();
        self.own &= !mask;
        self.enemy &= !mask;
        self.kings &= !mask;
        let Some(Piece { side, king }) = piece else { return };
        *(if side == self.turn { &mut self.own } else { &mut self.enemy }) |= mask;
        self.kings |= if king { mask } else { mask & side.far_row() };
    }

    /// Whether a man stands uncrowned on its far row, where it can never move. Only a FEN puts one there.
    pub fn has_stranded_man(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.pieces(side) & !self.kings & side.far_row() != 0)
    }

    /// The same pieces, with `turn` to move.
    pub fn with_turn(&self, turn: Side) -> Self {
        Self { own: self.pieces(turn), enemy: self.pieces(turn.other()), kings: self.kings, turn }
    }

    /// A hash whose bits are all well mixed, and the same on every platform.
    #[inline]
    pub fn key(&self) -> u64 {
        // 105 bits and the turn are packed into two words, and mixed as in SplitMix64.
        let first = (self.own | self.kings << BITS).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let second = self.enemy | (self.kings >> (64 - BITS)) << BITS | (self.turn as u64) << 48;
        let mixed = (first ^ first >> 32).wrapping_add(second.wrapping_mul(0x94D0_49BB_1331_11EB));
        let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed ^ mixed >> 32
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
