//! A board, and the gate that lets only solvable ones exist.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::{Slide, Way};

/// The widths that a board may have.
pub const SIZES: RangeInclusive<usize> = 2..=10;
/// The cells of the largest board.
pub const MOST_CELLS: usize = *SIZES.end() * *SIZES.end();

/// A square, solvable arrangement of tiles.
///
/// Cells count from 0 in reading order. Tiles count from 1, and 0 is the gap. The home of tile `t` is
/// cell `t - 1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: u8,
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
    #[error("the board is not square: it has {0} cells")]
    NotSquare(usize),
    #[error("the board is not square: it has {rows} rows, but row {row} is {cells} long")]
    UnevenRow { rows: usize, row: usize, cells: usize },
    #[error("the size must be from {least} to {most}, not {0}", least = SIZES.start(), most = SIZES.end())]
    Size(usize),
    #[error("tile {tile} is out of range: this board has tiles 1 to {last}, and 0 for the gap")]
    NoSuchTile { tile: u32, last: usize },
    #[error("tile {0} appears twice")]
    Twice(u32),
    #[error("the board is unsolvable: swapping any two tiles would make it solvable")]
    Unsolvable,
}

impl Board {
    /// The solved board: ascending, with the gap last.
    pub fn goal(size: usize) -> Result<Self, BoardError> {
        if !SIZES.contains(&size) {
            return Err(BoardError::Size(size));
        }
        let gap = size * size - 1;
        let tiles = std::array::from_fn(|cell| if cell < gap { cell as u8 + 1 } else { 0 });
        Ok(Self { size: size as u8, gap: gap as u8, tiles })
    }

    /// Checks tiles given in reading order.
    pub fn new(tiles: &[u32]) -> Result<Self, BoardError> {
        let size = tiles.len().isqrt();
        if size * size != tiles.len() {
            return Err(BoardError::NotSquare(tiles.len()));
        }
        let mut board = Self::goal(size)?;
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
        board.find_gap();
        if board.is_solvable() { Ok(board) } else { Err(BoardError::Unsolvable) }
    }

    /// Draws uniformly from the solvable boards other than the goal.
    pub fn deal(size: usize, rng: &mut Rng) -> Result<Self, BoardError> {
        loop {
            let mut board = Self::goal(size)?;
            rng.shuffle(&mut board.tiles[..size * size]);
            board.find_gap();
            if board.is_solvable() && !board.is_solved() {
                return Ok(board);
            }
        }
    }

    fn find_gap(&mut self) {
        self.gap = self.tiles().iter().take_while(|&&tile| tile != 0).count() as u8;
    }

    /// A move across a row keeps the tiles' order. One between rows passes `size - 1` tiles, so on even
    /// sizes it flips the parity of the inversions together with that of the gap's row.
    fn is_solvable(&self) -> bool {
        let (tiles, size) = (self.tiles(), self.size());
        let smaller_after =
            |cell: usize| tiles[cell..].iter().filter(|&&t| t != 0 && t < tiles[cell]).count();
        let inversions: usize = (0..tiles.len()).map(smaller_after).sum();
        let rows_below_gap = size - 1 - self.gap() / size;
        (inversions + rows_below_gap * (size - 1)).is_multiple_of(2)
    }

    /// The number of cells in a row or a column.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The tile in each cell.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size() * self.size()]
    }

    /// The gap's cell.
    pub fn gap(&self) -> usize {
        self.gap.into()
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
        if self.is_solved() { self.size() } else { home / self.size() }
    }

    /// The cell whose tile can move this way, if there is one.
    pub fn source(&self, way: Way) -> Option<usize> {
        way.source(self.gap(), self.size())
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
        let size = self.size();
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
        moves.iter().all(|&way| self.shift(way).is_some()).then_some(self)
    }

    /// The rows plus the columns between two cells.
    pub fn span(&self, from: usize, to: usize) -> usize {
        let size = self.size();
        (from / size).abs_diff(to / size) + (from % size).abs_diff(to % size)
    }

    /// The Manhattan distance: the moves needed if tiles could pass through each other. Every solution
    /// is longer than this by an even number.
    pub fn manhattan(&self) -> usize {
        let tiles = self.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(cell, &tile)| self.span(cell, usize::from(tile) - 1)).sum()
    }
}
