//! The board's geometry: the two sides, the 64 cells, and the 32 dark squares that are played on.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The width of a bitboard. A spare bit follows every eight squares, which makes each diagonal step a
/// shift by 4 or 5, and sends a step over the edge to a bit that is never a square.
pub const BITS: usize = 35;
/// The bits that are squares.
pub(super) const BOARD: u64 = ((1 << BITS) - 1) & !(1 << 8 | 1 << 17 | 1 << 26);

/// The numbers of a bitboard's set bits, lowest first.
#[inline]
pub fn bits(mut board: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (board != 0).then(|| board.trailing_zeros());
        board &= board.wrapping_sub(1);
        lowest
    })
}

/// A bitboard without its spare bits, so that square 1 is bit 0 and square 32 is bit 31.
#[inline]
pub const fn packed(board: u64) -> u64 {
    board & 0xFF | board >> 1 & 0xFF00 | board >> 2 & 0xFF_0000 | board >> 3 & 0xFF00_0000
}

/// One of the two colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// Starts, from the bottom.
    #[default]
    Black,
    /// Is White in PDN and FEN.
    Red,
}

impl Side {
    /// Both sides, in the order of [`index`](Self::index).
    pub const BOTH: [Self; 2] = [Self::Black, Self::Red];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::Red,
            Self::Red => Self::Black,
        }
    }

    /// The side as an index into per-side data.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The bitboard of the row on which this side's men are crowned.
    pub(super) const fn far_row(self) -> u64 {
        match self {
            Self::Black => 0xF << (BITS - 4),
            Self::Red => 0xF,
        }
    }
}

/// What the player sees the sides called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SideNames {
    /// Black moves first, against Red.
    #[default]
    Usual,
    /// Red moves first, against White.
    Tournament,
}

impl SideNames {
    /// A side's name, with a capital.
    pub const fn of(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Usual, Side::Black) => "Black",
            (Self::Usual, Side::Red) | (Self::Tournament, Side::Black) => "Red",
            (Self::Tournament, Side::Red) => "White",
        }
    }
}

/// Any of the 64 cells, dark or light. It displays as `c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// 0 to 7 for a to h, from Black's left.
    pub file: u8,
    /// 0 to 7, from Black's side.
    pub rank: u8,
}

impl Cell {
    /// The square here, unless the cell is light or off the board.
    pub fn square(self) -> Option<Square> {
        let dark = self.file < 8 && self.rank < 8 && (self.file + self.rank).is_multiple_of(2);
        dark.then(|| Square(self.rank * 4 + 3 - self.file / 2))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a'.saturating_add(self.file)), u32::from(self.rank) + 1)
    }
}

/// A dark square. It displays as its number: 1 to 4 are g1, e1, c1 and a1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with a number from 1 to 32.
    pub fn numbered(number: u32) -> Option<Self> {
        (1..=32).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// Every square, in ascending order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..32).map(Self)
    }

    /// Its number, from 1 to 32.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its file and rank.
    pub const fn cell(self) -> Cell {
        let rank = self.0 / 4;
        Cell { file: 6 - self.0 % 4 * 2 + rank % 2, rank }
    }

    /// The square that a jump from here to `landing` passes over, if they are a jump apart.
    pub fn jumped_towards(self, landing: Self) -> Option<Self> {
        matches!(self.bit().abs_diff(landing.bit()), 8 | 10)
            .then(|| (self.bit() + landing.bit()) / 2)
            .filter(|over| BOARD >> over & 1 == 1)
            .map(Self::at_bit)
    }

    /// The square of a bitboard's bit.
    pub const fn at_bit(bit: u32) -> Self {
        Self((bit - bit / 9) as u8)
    }

    /// Its bit's number in a bitboard.
    pub const fn bit(self) -> u32 {
        (self.0 + self.0 / 8) as u32
    }

    /// The bitboard of this square alone.
    pub const fn mask(self) -> u64 {
        1 << self.bit()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(formatter)
    }
}
