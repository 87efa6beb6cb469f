//! Fumen, the text in which players share fields: pages, each with a field, a piece and a comment.
//!
//! Version 115 is read and written, and 110 read. `docs/tetris-training.md` lists the forms that are accepted.

mod quiz;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{FumenError, MOST_BYTES, is_fumen, read};
pub use write::write;

use self::quiz::Quiz;
use crate::rules::{Block, Board, Facing, Piece, Tile, Well};

/// The digits, of which the least significant comes first.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const WIDTH: usize = 10;
/// The rows of version 115, with the one under the floor.
const ROWS: usize = 24;
/// The blocks from code 1. Code 0 is empty and 8 garbage.
const BLOCKS: [Block; 7] = [Block::I, Block::L, Block::O, Block::Z, Block::T, Block::J, Block::S];
const GARBAGE: u8 = 8;
const FACINGS: [Facing; 4] = [Facing::Down, Facing::Right, Facing::Up, Facing::Left];
/// A comment is stored as characters from the space on, four to a number.
const COMMENT_BASE: u32 = 96;
const MOST_COMMENT_CHARACTERS: usize = 4095;

/// One page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The field before the piece locks.
    pub well: Well,
    pub piece: Option<Piece>,
    pub comment: String,
}

impl Page {
    /// The page that shows a board, with its blocks as a quiz before the words of its comment.
    pub fn of(board: &Board, words: &str) -> Self {
        let quiz = Quiz { held: board.held, queue: board.queue.clone(), rest: words.to_owned() };
        let comment = if board.queue.is_empty() && board.held.is_none() { quiz.rest } else { quiz.comment() };
        Self { well: board.well.clone(), piece: None, comment }
    }

    /// The board of the first of some pages. Its blocks are those of a quiz, or else the pieces of the pages.
    pub fn board(pages: &[Self]) -> Board {
        let Some(page) = pages.first() else { return Board::default() };
        let well = page.well.clone();
        match Quiz::read(&page.comment) {
            Some(Quiz { held, queue, .. }) => Board { well, queue, held },
            None => Board {
                well,
                queue: pages.iter().filter_map(|page| Some(page.piece?.block)).collect(),
                held: None,
            },
        }
    }

    /// The comment without its quiz.
    pub fn words(&self) -> String {
        Quiz::read(&self.comment).map_or(self.comment.clone(), |quiz| quiz.rest)
    }
}

/// A field as the format has it: a code for each cell, by rows from the top, and the row under the floor last.
#[derive(Clone, PartialEq)]
struct Grid(Vec<[u8; WIDTH]>);

impl Grid {
    fn empty(rows: usize) -> Self {
        Self(vec![[0; WIDTH]; rows])
    }

    fn of(well: &Well) -> Self {
        let mut grid = Self::empty(ROWS);
        for (row, codes) in well.rows().iter().zip(grid.0[..ROWS - 1].iter_mut().rev()) {
            for (tile, code) in row.iter().zip(codes) {
                *code = match tile {
                    Some(Tile::Block(block)) => block_code(*block).unwrap_or(GARBAGE),
                    Some(Tile::Garbage) => GARBAGE,
                    None => 0,
                };
            }
        }
        grid
    }

    fn well(&self) -> Well {
        let tile = |code: u8| match code {
            0 => None,
            GARBAGE => Some(Tile::Garbage),
            _ => Some(Tile::Block(BLOCKS[usize::from(code - 1)])),
        };
        Board::default().well.with_rows(self.0.iter().rev().skip(1).map(|codes| codes.map(tile).to_vec()))
    }

    /// Whether a piece lies between the walls, the floor and the top.
    fn holds(&self, piece: Piece) -> bool {
        piece.cells().all(|(x, y)| (0..WIDTH as i8).contains(&x) && (0..self.0.len() as i8 - 1).contains(&y))
    }

    /// Locks a piece that it [`holds`](Self::holds), if there is one, and clears the full rows.
    fn lock(&mut self, piece: Option<Piece>) {
        let floor = self.0.len() - 2;
        for (x, y) in piece.into_iter().flat_map(Piece::cells) {
            self.0[floor - y as usize][x as usize] =
                piece.and_then(|piece| block_code(piece.block)).unwrap_or(GARBAGE);
        }
        for row in 0..=floor {
            if !self.0[row].contains(&0) {
                self.0.remove(row);
                self.0.insert(0, [0; WIDTH]);
            }
        }
    }
}

fn block_code(block: Block) -> Option<u8> {
    BLOCKS.iter().position(|&other| other == block).map(|index| index as u8 + 1)
}

/// What is added to the cell that the format stores to get a piece's centre, with y up.
fn centre_offset(block: Block, facing: Facing) -> (i8, i8) {
    match (block, facing) {
        (Block::O | Block::S | Block::Z, Facing::Up) | (Block::I, Facing::Left) => (0, -1),
        (Block::O | Block::I, Facing::Down) | (Block::Z, Facing::Left) => (1, 0),
        (Block::O, Facing::Left) => (1, -1),
        (Block::S, Facing::Right) => (-1, 0),
        _ => (0, 0),
    }
}
