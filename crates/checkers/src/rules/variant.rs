//! The kinds of draughts that are played, each as a small description of its rules.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::counts::{self, CountedEnding};
use super::{Bitboard, Cell, Side, Square};

/// A kind of draughts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variant {
    /// American checkers, or English draughts.
    #[default]
    American,
    /// The game on ten rows.
    International,
    /// Shashki.
    Russian,
    /// The International rules on eight rows.
    Brazilian,
    /// American pool checkers.
    Pool,
}

/// All that sets one kind of draughts apart. In every kind, capture is compulsory and must be finished, no
/// piece is jumped twice, and a third repetition draws.
#[derive(Debug)]
pub struct Description {
    /// Its name on the command line and in stored results.
    pub name: &'static str,
    /// Its name on the screen.
    pub title: &'static str,
    /// Its number in PDN's `GameType` tag.
    pub game_type: u32,
    /// Its squares.
    pub board: Geometry,
    /// Who moves first. Files and ranks count from this side's left.
    pub first: Side,
    /// Whether a king moves and captures over any distance.
    pub kings_fly: bool,
    /// Whether a man may capture backwards.
    pub men_capture_backwards: bool,
    /// Whether only the captures that take the most pieces are allowed.
    pub takes_most: bool,
    /// Whether a man that passes the far row in a capture is crowned there, and goes on as a king.
    pub crowns_in_passing: bool,
    /// Whether its files name squares as `c3`, and not by number.
    pub writes_cells: bool,
    /// What joins the squares of a capture, as its players write it.
    pub capture_sign: char,
    /// This many moves each with no capture and no man moved are a draw.
    pub quiet_moves: usize,
    /// The endings that are drawn sooner.
    pub counted_endings: &'static [CountedEnding],
}

/// A board's squares as bits.
#[derive(Debug)]
pub struct Geometry {
    /// The rows, and the columns.
    pub size: u8,
    /// The bits that are squares.
    pub squares: Bitboard,
    /// The row on which each side's men are crowned.
    pub far_rows: [Bitboard; 2],
    /// The four diagonals, for [`Bitboard::along`]: two towards Red's side, then two towards Black's.
    pub diagonals: [u32; 4],
}

impl Geometry {
    /// Eight rows.
    pub const SMALL: Self = Self::new(8);
    /// Ten rows.
    pub const LARGE: Self = Self::new(10);

    const fn new(size: u32) -> Self {
        let (half, mut squares, mut index) = (size / 2, 0u64, 0);
        while index < size * half {
            squares |= 1 << (index + index / size);
            index += 1;
        }
        let row = (1 << half) - 1;
        Self {
            size: size as u8,
            squares: Bitboard(squares),
            far_rows: [Bitboard(row << (squares.ilog2() + 1 - half)), Bitboard(row)],
            diagonals: [half, half + 1, 64 - half, 63 - half],
        }
    }
}

const AMERICAN: Description = Description {
    name: "american",
    title: "American",
    game_type: 21,
    board: Geometry::SMALL,
    first: Side::Black,
    kings_fly: false,
    men_capture_backwards: false,
    takes_most: false,
    crowns_in_passing: false,
    writes_cells: false,
    capture_sign: 'x',
    quiet_moves: 40,
    counted_endings: &[],
};

const POOL: Description = Description {
    name: "pool",
    title: "Pool",
    game_type: 23,
    kings_fly: true,
    men_capture_backwards: true,
    quiet_moves: 30,
    counted_endings: counts::POOL,
    ..AMERICAN
};

const RUSSIAN: Description = Description {
    name: "russian",
    title: "Russian",
    game_type: 25,
    first: Side::Red,
    crowns_in_passing: true,
    writes_cells: true,
    capture_sign: ':',
    quiet_moves: 15,
    counted_endings: counts::RUSSIAN,
    ..POOL
};

const BRAZILIAN: Description = Description {
    name: "brazilian",
    title: "Brazilian",
    game_type: 26,
    first: Side::Red,
    takes_most: true,
    writes_cells: true,
    quiet_moves: 20,
    counted_endings: counts::BRAZILIAN,
    ..POOL
};

const INTERNATIONAL: Description = Description {
    name: "international",
    title: "International",
    game_type: 20,
    board: Geometry::LARGE,
    writes_cells: false,
    quiet_moves: 25,
    counted_endings: counts::INTERNATIONAL,
    ..BRAZILIAN
};

impl Variant {
    /// Every kind. Where a file fits several equally well, the earlier is taken.
    pub const ALL: [Self; 5] =
        [Self::American, Self::International, Self::Russian, Self::Brazilian, Self::Pool];

    /// Its rules.
    #[inline]
    pub const fn rules(self) -> &'static Description {
        const ALL: &[Description; 5] = &[AMERICAN, INTERNATIONAL, RUSSIAN, BRAZILIAN, POOL];
        &ALL[self as usize]
    }

    /// Whether it is the default kind, which stored forms leave unsaid.
    #[inline]
    pub const fn is_american(&self) -> bool {
        matches!(self, Self::American)
    }

    /// The rows of its board, and the columns.
    #[inline]
    pub const fn size(self) -> u8 {
        self.rules().board.size
    }

    /// The number of its last square.
    pub const fn square_count(self) -> u8 {
        self.size() * self.size() / 2
    }

    /// Its squares in ascending order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.square_count()).map(Square)
    }

    /// The square with a number, if its board has one.
    pub fn numbered(self, number: u32) -> Option<Square> {
        Square::numbered(number).filter(|square| square.0 < self.square_count())
    }

    /// A square's bit.
    #[inline]
    pub const fn bit(self, square: Square) -> u32 {
        (square.0 + if self.size() == 8 { square.0 / 8 } else { square.0 / 10 }) as u32
    }

    /// The square of a bit.
    #[inline]
    pub const fn square_of_bit(self, bit: u32) -> Square {
        Square((bit - if self.size() == 8 { bit / 9 } else { bit / 11 }) as u8)
    }

    /// The bitboard of one square.
    #[inline]
    pub const fn mask(self, square: Square) -> Bitboard {
        Bitboard::at(self.bit(square))
    }

    /// A square's file and rank. Numbers run from Black's right, on Black's own back row.
    pub fn cell(self, square: Square) -> Cell {
        let (size, rank) = (self.size(), square.0 / (self.size() / 2));
        self.turned_to_first(Cell { file: size - 2 - square.0 % (size / 2) * 2 + rank % 2, rank })
    }

    /// The square on a cell, unless the cell is light or off the board.
    pub fn square(self, cell: Cell) -> Option<Square> {
        let (size, Cell { file, rank }) = (self.size(), self.turned_to_first(cell));
        let is_dark = cell.file < size && cell.rank < size && (file + rank).is_multiple_of(2);
        is_dark.then(|| Square(rank * (size / 2) + size / 2 - 1 - file / 2))
    }

    /// Changes a cell as Black sees it into the same as the first mover does, or back.
    fn turned_to_first(self, cell: Cell) -> Cell {
        let last = self.size() - 1;
        match self.rules().first {
            Side::Black => cell,
            Side::Red => Cell { file: last.saturating_sub(cell.file), rank: last.saturating_sub(cell.rank) },
        }
    }

    /// The squares strictly between two others, or `None` if those are not on one diagonal.
    #[inline]
    pub fn between(self, from: Square, to: Square) -> Option<Bitboard> {
        let board = &self.rules().board;
        let (low, high) = (self.mask(from.min(to)), self.mask(from.max(to)));
        for diagonal in [board.diagonals[0], board.diagonals[1]] {
            let (mut passed, mut next) = (Bitboard::EMPTY, low.along(diagonal));
            while next.meets(board.squares) {
                if next == high {
                    return Some(passed);
                }
                (passed, next) = (passed | next, next.along(diagonal));
            }
        }
        None
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.rules().title)
    }
}

impl FromStr for Variant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = Self::ALL.into_iter().find(|variant| variant.rules().name.eq_ignore_ascii_case(name));
        named.ok_or_else(|| format!("the rules are {}", Self::ALL.map(|kind| kind.rules().name).join(", ")))
    }
}
