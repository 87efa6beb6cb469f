//! The shape of a board, and the geometry of its cells.

use std::fmt::{self, Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::BoardError;

/// The widths and heights that a board may have.
pub const SIDES: RangeInclusive<usize> = 2..=10;
/// The cells of the largest board.
pub const MOST_CELLS: usize = *SIDES.end() * *SIDES.end();

/// A width and a height, written `5x3`. Cells count from 0 in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// Checks a size from any source.
    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        match [width, height].into_iter().find(|side| !SIDES.contains(side)) {
            Some(side) => Err(BoardError::Size(side)),
            None => Ok(Self::of(width, height)),
        }
    }

    /// A size that the program itself names.
    ///
    /// # Panics
    /// If a side is outside [`SIDES`].
    pub const fn of(width: usize, height: usize) -> Self {
        let (least, most) = (*SIDES.start(), *SIDES.end());
        assert!(width >= least && width <= most && height >= least && height <= most);
        Self { width: width as u8, height: height as u8 }
    }

    /// The same, for a square.
    pub const fn square(side: usize) -> Self {
        Self::of(side, side)
    }

    /// Every size, by width and then by height.
    pub fn all() -> impl Iterator<Item = Self> {
        SIDES.flat_map(|width| SIDES.map(move |height| Self::of(width, height)))
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    pub const fn is_square(self) -> bool {
        self.width == self.height
    }

    pub const fn row(self, cell: usize) -> usize {
        cell / self.width()
    }

    pub const fn column(self, cell: usize) -> usize {
        cell % self.width()
    }

    pub const fn cell(self, row: usize, column: usize) -> usize {
        row * self.width() + column
    }

    /// The rows plus the columns between two cells.
    pub const fn span(self, from: usize, to: usize) -> usize {
        self.row(from).abs_diff(self.row(to)) + self.column(from).abs_diff(self.column(to))
    }
}

impl Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl Debug for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

impl FromStr for Size {
    type Err = BoardError;

    /// Reads `5x3`, or `4` for a square.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height),
            _ => Err(BoardError::NotASize),
        }
    }
}

impl TryFrom<String> for Size {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}
