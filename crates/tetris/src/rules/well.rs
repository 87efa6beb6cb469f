//! The well: a field that also remembers what each cell came from.

use serde::{Deserialize, Serialize};

use super::block::Block;
use super::field::{Field, row_bit};
use super::piece::{Cell, Piece};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A square of a locked block.
    Block(Block),
    /// Part of a row that rose from below.
    Garbage,
}

impl Tile {
    /// The tile of a block's letter. `.` and `_` are none, and anything else is garbage.
    pub fn from_letter(letter: char) -> Option<Self> {
        (letter != '.' && letter != '_')
            .then(|| Block::from_letter(letter).map_or(Self::Garbage, Self::Block))
    }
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
    pub fn new(field: Field) -> Self {
        Self { field, rows: Vec::new() }
    }

    /// A well of this one's size with these rows, from the floor up. What does not fit is left out.
    pub fn with_rows(&self, rows: impl IntoIterator<Item = Row>) -> Self {
        let mut well = Self::new(self.field.emptied());
        for (y, mut row) in (0..self.field.ceiling()).zip(rows) {
            row.resize(self.field.width() as usize, None);
            for (x, cell) in (0..).zip(&row) {
                if cell.is_some() {
                    well.field.fill((x, y));
                }
            }
            well.rows.push(row);
        }
        well.rows.truncate(well.field.stack_height() as usize);
        well
    }

    /// The standard well with these rows, from the top down, in [`letters`](Self::letters).
    pub fn drawn(rows: &[impl AsRef<str>]) -> Self {
        let row = |letters: &str| letters.chars().map(Tile::from_letter).collect();
        Self::new(Field::STANDARD).with_rows(rows.iter().rev().map(|letters| row(letters.as_ref())))
    }

    /// What fills a cell.
    pub fn tile(&self, (x, y): Cell) -> Option<Tile> {
        *self.rows.get(y as usize)?.get(x as usize)?
    }

    /// Fills or empties a cell of the well.
    pub fn paint(&mut self, (x, y): Cell, tile: Option<Tile>) {
        if (0..self.field.width()).contains(&x) && (0..self.field.ceiling()).contains(&y) {
            let mut rows = self.rows.clone();
            rows.resize(rows.len().max(y as usize + 1), vec![None; self.field.width() as usize]);
            rows[y as usize][x as usize] = tile;
            *self = self.with_rows(rows);
        }
    }

    /// The same well without its full rows.
    pub fn settled(&self) -> Self {
        self.with_rows(self.rows.iter().filter(|row| row.contains(&None)).cloned())
    }

    /// Builds the walls of the 4-wide drill up to their height. An empty well also gets its three cells.
    pub(super) fn build_four_wide(&mut self) {
        const WALL_HEIGHT: usize = 16;
        let mut rows = self.rows.clone();
        if rows.is_empty() {
            rows.push((0..6).map(|_| Some(Tile::Garbage)).collect());
        }
        rows.resize(rows.len().max(WALL_HEIGHT), Vec::new());
        for row in &mut rows[..WALL_HEIGHT] {
            row.resize(10, None);
            for x in [0, 1, 2, 7, 8, 9] {
                row[x].get_or_insert(Tile::Garbage);
            }
        }
        *self = self.with_rows(rows);
    }

    /// The rows as the tools print them: from the top, joined by `/`, with `_` for empty and `X` for garbage.
    pub fn text(&self) -> String {
        let rows: Vec<_> = self.letters().into_iter().rev().collect();
        rows.join("/").replace('.', "_").replace('#', "X")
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
    pub fn lock(&mut self, piece: Piece) -> Vec<(i8, Row)> {
        let top = self.rows.len().max((piece.y + piece.shape().height) as usize);
        self.rows.resize_with(top, || vec![None; self.field.width() as usize]);
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = Some(Tile::Block(piece.block));
        }
        let full = self.field.place(piece);
        let numbers = (0..top as i8).filter(|&y| full & row_bit(y) != 0);
        let cleared = numbers.zip(0..).map(|(y, gone)| (y, self.rows.remove(y as usize - gone))).collect();
        self.rows.truncate(self.field.stack_height() as usize);
        cleared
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
        let empty = Self::new(Field::new(picture.width, picture.height).ok_or("no well has this size")?);
        let mut rows = Vec::new();
        for letters in &picture.rows {
            if letters.chars().any(|letter| !".#".contains(letter) && Block::from_letter(letter).is_none()) {
                return Err("unknown block");
            }
            if rows.len() >= empty.field.ceiling() as usize || letters.len() != usize::from(picture.width) {
                return Err("the rows do not fit the well");
            }
            rows.push(letters.chars().map(Tile::from_letter).collect());
        }
        Ok(empty.with_rows(rows))
    }
}
