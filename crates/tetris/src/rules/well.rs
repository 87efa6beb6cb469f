//! The well: a field that also remembers what each cell came from.

use serde::{Deserialize, Serialize};

use super::block::Block;
use super::field::{Field, row_bit};
use super::piece::Piece;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A square of a locked block.
    Block(Block),
    /// Part of a row that rose from below.
    Garbage,
}

/// A row's cells from left to right.
pub type Row = Vec<Option<Tile>>;

/// The locked squares of one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Picture", try_from = "Picture")]
pub struct Well {
    field: Field,
    rows: Vec<Row>,
}

impl Well {
    /// An empty well, given an empty field.
    pub(super) fn new(field: Field) -> Self {
        Self { field, rows: Vec::new() }
    }

    /// The well's size, and which of its cells are filled.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The rows from the floor to the top of the stack, which may reach into the hidden rows.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rows from the floor up, with a block's letter, `#` for garbage or `.` for each cell.
    pub fn letters(&self) -> Vec<String> {
        let letter = |cell: &Option<Tile>| match cell {
            Some(Tile::Block(block)) => block.letter(),
            Some(Tile::Garbage) => '#',
            None => '.',
        };
        self.rows.iter().map(|row| row.iter().map(letter).collect()).collect()
    }

    /// Locks a piece that fits, and returns the rows that it completed, lowest first, with their numbers.
    pub(super) fn lock(&mut self, piece: Piece) -> Vec<(i8, Row)> {
        let top = self.rows.len().max((piece.y + piece.shape().height) as usize);
        self.rows.resize_with(top, || vec![None; self.field.width() as usize]);
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = Some(Tile::Block(piece.block));
        }
        let full = self.field.place(piece);
        let numbers = (0..top as i8).filter(|&y| full & row_bit(y) != 0);
        numbers.zip(0..).map(|(y, gone)| (y, self.rows.remove(y as usize - gone))).collect()
    }

    /// Pushes a garbage row in from below. Returns false, and does nothing, if the stack is at the ceiling.
    pub(super) fn raise(&mut self, hole: u8) -> bool {
        let has_room = self.field.stack_height() < self.field.ceiling();
        if has_room {
            self.field.raise(hole);
            let row = (0..self.field.width() as u8).map(|x| (x != hole).then_some(Tile::Garbage));
            self.rows.insert(0, row.collect());
        }
        has_room
    }
}

/// A well as a save has it, in [`Well::letters`].
#[derive(Serialize, Deserialize)]
pub(super) struct Picture {
    pub width: u8,
    pub height: u8,
    pub rows: Vec<String>,
}

impl From<Well> for Picture {
    fn from(well: Well) -> Self {
        Self { width: well.field.width() as u8, height: well.field.height() as u8, rows: well.letters() }
    }
}

impl TryFrom<Picture> for Well {
    type Error = &'static str;

    fn try_from(picture: Picture) -> Result<Self, Self::Error> {
        let mut well = Self::new(Field::new(picture.width, picture.height).ok_or("no well has this size")?);
        for (y, letters) in (0..).zip(&picture.rows) {
            let tile = |letter| match letter {
                '.' => Ok(None),
                '#' => Ok(Some(Tile::Garbage)),
                _ => Block::from_letter(letter).map(|block| Some(Tile::Block(block))).ok_or("unknown block"),
            };
            let row = letters.chars().map(tile).collect::<Result<Row, _>>()?;
            if y >= well.field.ceiling() || row.len() != usize::from(picture.width) {
                return Err("the rows do not fit the well");
            }
            for (x, cell) in (0..).zip(&row) {
                if cell.is_some() {
                    well.field.fill((x, y));
                }
            }
            well.rows.push(row);
        }
        Ok(well)
    }
}
