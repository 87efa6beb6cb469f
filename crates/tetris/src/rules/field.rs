//! Which cells of a well are filled, as one word for each column. The rules and the AI share it.

use std::ops::RangeInclusive;

use super::piece::{Cell, Piece};

/// The widths that a field can have.
pub const WIDTHS: RangeInclusive<u8> = 5..=MOST_COLUMNS as u8;
/// The visible heights that a field can have.
pub const HEIGHTS: RangeInclusive<u8> = 10..=40;
/// The width of the widest field.
pub const MOST_COLUMNS: usize = 20;
/// The rows above the visible ones, where blocks appear and may also lock.
const HIDDEN_ROWS: i8 = 10;

/// The cells of a column. The highest bit is the bottom row, so a block falls the way a carry travels, and
/// one addition finds everything that it can fall to.
pub type Column = u64;

/// The number of rows up to a column's highest filled cell.
#[inline]
pub const fn column_height(column: Column) -> u32 {
    Column::BITS - column.trailing_zeros()
}

/// The bit of a [`Column`] that stands for a row.
#[inline]
pub const fn row_bit(y: i8) -> Column {
    1 << (63 - y)
}

/// The filled cells of a well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    columns: [Column; MOST_COLUMNS],
    width: u8,
    height: u8,
    /// Kept up to date because searches ask for it at every step.
    stack_height: i8,
}

impl Field {
    /// An empty field, if the size is one of [`WIDTHS`] by [`HEIGHTS`].
    pub fn new(width: u8, height: u8) -> Option<Self> {
        let field = Self { columns: [0; MOST_COLUMNS], width, height, stack_height: 0 };
        (WIDTHS.contains(&width) && HEIGHTS.contains(&height)).then_some(field)
    }

    /// The empty field of 10 by 20.
    pub const STANDARD: Self = Self { columns: [0; MOST_COLUMNS], width: 10, height: 20, stack_height: 0 };

    /// An empty field of the same size.
    pub fn emptied(&self) -> Self {
        Self { columns: [0; MOST_COLUMNS], stack_height: 0, ..*self }
    }

    /// A field of the same size with only `count` rows of this one, from row `first` up, on its floor.
    pub fn rows(&self, first: i8, count: i8) -> Self {
        let columns = self.columns.map(|column| column << first & !(Column::MAX >> count));
        Self { columns, stack_height: (self.stack_height - first).clamp(0, count), ..*self }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> i8 {
        self.width as i8
    }

    /// The number of visible rows.
    #[inline]
    pub fn height(&self) -> i8 {
        self.height as i8
    }

    /// The number of rows with the hidden ones. Nothing can lie above them.
    #[inline]
    pub fn ceiling(&self) -> i8 {
        self.height() + HIDDEN_ROWS
    }

    /// The columns from left to right.
    #[inline]
    pub fn columns(&self) -> &[Column] {
        &self.columns[..usize::from(self.width).min(MOST_COLUMNS)]
    }

    /// The columns, and empty ones after them. Loops over a fixed number of columns are faster.
    #[inline]
    pub fn padded(&self) -> &[Column; MOST_COLUMNS] {
        &self.columns
    }

    /// The number of rows up to the highest filled cell.
    #[inline]
    pub fn stack_height(&self) -> i8 {
        self.stack_height
    }

    /// Whether a cell is filled, or is part of a wall or the floor.
    #[inline]
    pub fn is_solid(&self, (x, y): Cell) -> bool {
        y < 0 || self.columns().get(x as usize).is_none_or(|column| column & row_bit(y.min(63)) != 0)
    }

    /// Whether a piece lies inside the field, on empty cells.
    #[inline]
    pub fn fits(&self, piece: Piece) -> bool {
        let shape = piece.shape();
        (0..=self.width() - shape.width).contains(&piece.x)
            && (0..=self.ceiling() - shape.height).contains(&piece.y)
            && self.under(piece).fold(0, |clash, (column, squares)| clash | column & squares) == 0
    }

    /// How many rows a piece that fits can fall.
    #[inline]
    pub fn room_below(&self, piece: Piece) -> i8 {
        let gap = |(column, squares): (Column, Column)| {
            // A block's squares in one column always touch, so this is the lowest of them.
            let lowest = (squares & !(squares >> 1)).trailing_zeros();
            ((column >> 1 | row_bit(0)) >> lowest).trailing_zeros() as i8
        };
        self.under(piece).map(gap).min().unwrap_or(0)
    }

    /// Where a piece that fits comes to rest if it falls straight down.
    #[inline]
    pub fn landing(&self, piece: Piece) -> Piece {
        piece.moved(0, -self.room_below(piece))
    }

    /// Each column that a piece crosses, with the piece's squares in it.
    #[inline]
    fn under(&self, piece: Piece) -> impl Iterator<Item = (Column, Column)> {
        let shape = piece.shape();
        let squares = shape.columns[..shape.width as usize].iter().map(move |squares| squares >> piece.y);
        self.columns[piece.x as usize..].iter().copied().zip(squares)
    }

    /// Fills one cell inside the field.
    pub fn fill(&mut self, (x, y): Cell) {
        self.columns[x as usize] |= row_bit(y);
        self.stack_height = self.stack_height.max(y + 1);
    }

    /// Fills a piece's cells and removes the full rows, which it returns as a [`Column`].
    #[inline]
    pub fn place(&mut self, piece: Piece) -> Column {
        for (x, y) in piece.shape().squares {
            self.fill((piece.x + x, piece.y + y));
        }
        // Rows are seldom full, which the outer columns and the middle one usually show.
        let columns = self.columns();
        let likely = columns[0] & columns[columns.len() / 2] & columns[columns.len() - 1];
        if likely << piece.y >> (64 - piece.shape().height) == 0 { 0 } else { self.remove_full_rows() }
    }

    fn remove_full_rows(&mut self) -> Column {
        let full = self.columns().iter().fold(Column::MAX, |full, column| full & column);
        let mut left = full;
        while left != 0 {
            let above = !left & (left - 1);
            let below = !(above << 1 | 1);
            for column in &mut self.columns[..usize::from(self.width)] {
                *column = *column & below | (*column & above) << 1;
            }
            left &= left - 1;
            self.stack_height =
                column_height(self.columns.iter().fold(0, |rows, column| rows | column)) as i8;
        }
        full
    }

    /// Pushes the stack up by a row that is full but for one column. The stack must be below the ceiling.
    pub fn raise(&mut self, hole: u8) {
        for (x, column) in (0..self.width).zip(&mut self.columns) {
            *column = *column >> 1 | if x == hole { 0 } else { row_bit(0) };
        }
        self.stack_height += 1;
    }
}
