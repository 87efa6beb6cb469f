//! A position: where the pieces stand and whose turn it is, as bitboards.

use serde::Deserialize;

use super::{Bitboard, Description, Side, Square, Variant};

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}

/// The pieces, the turn and the kind of draughts. It displays as FEN, and a FEN alone parses as American.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Position {
    pub(super) own: Bitboard,
    pub(super) enemy: Bitboard,
    pub(super) kings: Bitboard,
    pub(super) turn: Side,
    pub(super) variant: Variant,
}

impl Position {
    /// The position that a game of American checkers starts from.
    pub const START: Self = Self::american(Bitboard(0x1EFF), Bitboard(0x7_FBC0_0000), Bitboard::EMPTY);

    /// The American position with Black to move and these pieces, of which `own` and `enemy` must not overlap.
    pub const fn american(own: Bitboard, enemy: Bitboard, kings: Bitboard) -> Self {
        Self { own, enemy, kings, turn: Side::Black, variant: Variant::American }
    }

    /// A bare board, with the first mover to move.
    pub const fn empty(variant: Variant) -> Self {
        let none = Bitboard::EMPTY;
        Self { own: none, enemy: none, kings: none, turn: variant.rules().first, variant }
    }

    /// The position that a game starts from: men on all but the two middle rows.
    pub fn start(variant: Variant) -> Self {
        let (mut position, count) = (Self::empty(variant), variant.square_count());
        let men = (count - variant.size()) / 2;
        for index in 0..men {
            position.set(Square(index), Some(Piece { side: Side::Black, king: false }));
            position.set(Square(count - 1 - index), Some(Piece { side: Side::Red, king: false }));
        }
        position
    }

    /// Whether it is the position that a game starts from.
    pub fn is_start(&self) -> bool {
        *self == Self::start(self.variant)
    }

    /// The kind of draughts.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The rules of its kind.
    #[inline]
    pub const fn rules(&self) -> &'static Description {
        self.variant.rules()
    }

    /// Whose turn it is.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of the side to move.
    #[inline]
    pub const fn own(&self) -> Bitboard {
        self.own
    }

    /// The pieces of the side that waits.
    #[inline]
    pub const fn enemy(&self) -> Bitboard {
        self.enemy
    }

    /// Both sides' kings.
    #[inline]
    pub const fn kings(&self) -> Bitboard {
        self.kings
    }

    /// A side's pieces.
    #[inline]
    pub fn pieces(&self, side: Side) -> Bitboard {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// How many pieces a side has.
    pub fn count(&self, side: Side) -> u32 {
        self.pieces(side).count()
    }

    /// How many kings a side has.
    pub fn count_kings(&self, side: Side) -> u32 {
        (self.pieces(side) & self.kings).count()
    }

    /// How many pieces are on the board.
    #[inline]
    pub fn total(&self) -> u32 {
        (self.own | self.enemy).count()
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let mask = self.variant.mask(square);
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side).meets(mask))?;
        Some(Piece { side, king: self.kings.meets(mask) })
    }

    /// Puts a piece on a square, or clears it. A man put on its far row is crowned.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let mask = self.variant.mask(square) & self.rules().board.squares;
        self.own &= !mask;
        self.enemy &= !mask;
        self.kings &= !mask;
        let Some(Piece { side, king }) = piece else { return };
        *(if side == self.turn { &mut self.own } else { &mut self.enemy }) |= mask;
        self.kings |= if king { mask } else { mask & self.far_row(side) };
    }

    /// The row on which a side's men are crowned.
    #[inline]
    pub(super) fn far_row(&self, side: Side) -> Bitboard {
        self.rules().board.far_rows[side.index()]
    }

    /// Whether a man stands uncrowned on its far row, where it can never step. Only a FEN puts one there.
    pub fn has_stranded_man(&self) -> bool {
        Side::BOTH.into_iter().any(|side| (self.pieces(side) & !self.kings).meets(self.far_row(side)))
    }

    /// The same pieces, with `turn` to move.
    #[inline]
    pub fn with_turn(&self, turn: Side) -> Self {
        Self { own: self.pieces(turn), enemy: self.pieces(turn.other()), turn, ..*self }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
