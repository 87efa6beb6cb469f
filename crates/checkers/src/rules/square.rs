//! The two sides, the cells of the board, and the dark squares that are played on.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the two colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// Starts on the squares with the lowest numbers.
    #[default]
    Black,
    /// Is White in PDN and FEN, and in every kind of draughts but the American.
    Red,
}

impl Side {
    /// Both sides, in the order of [`index`](Self::index).
    pub const BOTH: [Self; 2] = [Self::Black, Self::Red];

    /// The opponent.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::Red,
            Self::Red => Self::Black,
        }
    }

    /// The side as an index into per-side data.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Any cell, dark or light. It displays as `c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 0 for a, on the first mover's left.
    pub file: u8,
    /// From 0, on the first mover's side.
    pub rank: u8,
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a'.saturating_add(self.file)), u32::from(self.rank) + 1)
    }
}

/// A dark square. It displays as its number; where it lies is for a [`Variant`](super::Variant) to say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// How many squares the largest board has.
    pub const MOST: usize = 50;

    /// The square with a number from 1 to 50.
    pub fn numbered(number: u32) -> Option<Self> {
        (1..=Self::MOST as u32).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its number less one, as an index into per-square data.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(formatter)
    }
}
