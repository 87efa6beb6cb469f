//! A board, and the gate that lets only solvable ones exist.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::{MOST_CELLS, SIDES, Size, Slide, Way};

/// A solvable arrangement of tiles.
///
/// Cells count from 0 in reading order. Tiles count from 1, and 0 is the gap. The home of tile `t` is
/// cell `t - 1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: Size,
    gap: u8,
    tiles: [u8; MOST_CELLS],
}

/// Why some text or numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the board is empty: write it like 1 2 3/4 5 6/7 0 8")]
    Empty,
    #[error("the text is too long for a board: the limit is {0} KB")]
    TooLong(usize),
    #[error("{0:?} is not a tile number")]
    NotANumber(String),
    #[error("the board is not square: it has {0} cells, and no / marks its rows")]
    NotSquare(usize),
    #[error("the board is not square or rectangular: row {row} is ragged, {cells} long instead of {width}")]
    UnevenRow { row: usize, cells: usize, width: usize },
    #[error("a {size} board has {wanted} cells, not {cells}", wanted = size.cells())]
    CellCount { size: Size, cells: usize },
    #[error("the size must be from {least} to {most}, not {0}", least = SIDES.start(), most = SIDES.end())]
    Size(usize),
    #[error("write the size like 4, or like 5x3 for five across and three down")]
    NotASize,
    #[error("tile {tile} is out of range: this board has tiles 1 to {last}, and 0 for the gap")]
    NoSuchTile { tile: u32, last: usize },
    #[error("tile {0} appears twice")]
    Twice(u32),
    #[error("the board is unsolvable: swapping any two tiles would make it solvable")]
    Unsolvable,
    #[error("the board is unsolvable here, where the gap ends last: it is solvable only with the gap first")]
    GapFirst,
}

impl Board {
    /// The solved board: ascending, with the gap last.
    pub fn goal(size: Size) -> Self {
        let gap = size.cells() - 1;
        let tiles = std::array::from_fn(|cell| if cell < gap { cell as u8 + 1 } else { 0 });
        Self { size, gap: gap as u8, tiles }
    }

    /// Checks tiles given in reading order.
    pub fn new(size: Size, tiles: &[u32]) -> Result<Self, BoardError> {
        if tiles.len() != size.cells() {
            return Err(BoardError::CellCount { size, cells: tiles.len() });
        }
        let mut board = Self::goal(size);
        let mut seen = [false; MOST_CELLS];
        for (cell, &tile) in tiles.iter().enumerate() {
            if tile as usize >= tiles.len() {
                return Err(BoardError::NoSuchTile { tile, last: tiles.len() - 1 });
            }
            if std::mem::replace(&mut seen[tile as usize], true) {
                return Err(BoardError::Twice(tile));
            }
            board.tiles[cell] = tile as u8;
        }
        board.gap = board.cell_of(0) as u8;
        if board.is_solvable() {
            Ok(board)
        } else if size.width().is_multiple_of(2) && size.height().is_multiple_of(2) {
            // At these sizes the goal that some programs use, with the gap first, lies in the other half.
            Err(BoardError::GapFirst)
        } else {
            Err(BoardError::Unsolvable)
        }
    }

    /// Draws uniformly from the solvable boards other than the goal.
    pub fn deal(size: Size, rng: &mut Rng) -> Self {
        loop {
            let mut board = Self::goal(size);
            rng.shuffle(&mut board.tiles[..size.cells()]);
            board.gap = board.cell_of(0) as u8;
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    /// A move across a row keeps the tiles' order. One between rows passes `width - 1` tiles, so on even
    /// widths it flips the parity of the inversions together with that of the gap's row.
    fn is_solvable(&self) -> bool {
        let (tiles, size) = (self.tiles(), self.size);
        let smaller_after =
            |cell: usize| tiles[cell..].iter().filter(|&&t| t != 0 && t < tiles[cell]).count();
        let inversions: usize = (0..tiles.len()).map(smaller_after).sum();
        let rows_below_gap = size.height() - 1 - size.row(self.gap());
        (inversions + rows_below_gap * (size.width() - 1)).is_multiple_of(2)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    /// The gap's cell.
    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    /// Where one of the board's tiles is.
    pub fn cell_of(&self, tile: u8) -> usize {
        self.tiles().iter().take_while(|&&other| other != tile).count()
    }

    /// Whether the cell holds the tile that belongs there.
    pub fn is_home(&self, cell: usize) -> bool {
        self.tiles().get(cell).is_some_and(|&tile| usize::from(tile) == cell + 1)
    }

    /// Whether every tile is home.
    pub fn is_solved(&self) -> bool {
        (0..self.tiles().len() - 1).all(|cell| self.is_home(cell))
    }

    /// How many tiles are home.
    pub fn tiles_home(&self) -> usize {
        (0..self.tiles().len()).filter(|&cell| self.is_home(cell)).count()
    }

    /// How many rows from the top hold their own tiles.
    pub fn rows_done(&self) -> usize {
        let home = (0..self.tiles().len()).take_while(|&cell| self.is_home(cell)).count();
        if self.is_solved() { self.size.height() } else { home / self.size.width() }
    }

    /// How many columns from the left hold their own tiles.
    pub fn columns_done(&self) -> usize {
        let size = self.size;
        let is_done = |column: &usize| (0..size.height()).all(|row| self.is_home(size.cell(row, *column)));
        if self.is_solved() { size.width() } else { (0..size.width()).take_while(is_done).count() }
    }

    /// The cell whose tile can move this way, if there is one.
    pub fn source(&self, way: Way) -> Option<usize> {
        way.source(self.gap(), self.size)
    }

    /// The slide that moves the tile in `cell`, if that is in the gap's row or column.
    pub fn slide_from(&self, cell: usize) -> Option<Slide> {
        Way::ALL.into_iter().find_map(|way| {
            let before = self.line(way).position(|source| source == cell)?;
            Some(Slide { way, count: before as u8 + 1 })
        })
    }

    /// The cells whose tiles could slide this way together, from the gap outwards.
    pub fn line(&self, way: Way) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        std::iter::successors(self.source(way), move |&cell| way.source(cell, size))
    }

    /// Moves one tile and returns its number, or does nothing if no tile can move that way.
    pub fn shift(&mut self, way: Way) -> Option<u8> {
        let source = self.source(way)?;
        let tile = std::mem::take(&mut self.tiles[source]);
        self.tiles[self.gap()] = tile;
        self.gap = source as u8;
        Some(tile)
    }

    /// The board after these moves, if all of them can be made.
    pub fn after(mut self, moves: &[Way]) -> Option<Self> {
        for &way in moves {
            self.shift(way)?;
        }
        Some(self)
    }

    /// The rows plus the columns between two cells.
    pub fn span(&self, from: usize, to: usize) -> usize {
        self.size.span(from, to)
    }

    /// The Manhattan distance: the moves needed if tiles could pass through each other. Every solution
    /// is longer than this by an even number.
    pub fn manhattan(&self) -> usize {
        let tiles = self.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(cell, &tile)| self.span(cell, usize::from(tile) - 1)).sum()
    }
}
