//! The tutor: the method that people use, a goal at a time.
//!
//! Rows are finished from the top, a tile at a time and the last two together. The last two rows are finished
//! by columns, and the last three tiles are turned home. The goal and the next move follow from the board
//! alone, so the tutor carries on from any move that the player makes.

mod pair;
mod path;
#[cfg(test)]
mod tests;
mod words;

use pair::Pair;
pub use pair::Stage;
use path::{Cells, shortest};

use crate::rules::{Board, Size, Way};

/// What is being finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// One tile, which is not among the last two of its row.
    Tile(u8),
    /// The last two tiles of a row.
    RowEnd([u8; 2]),
    /// The upper and the lower tile of a column of the last two rows.
    Column([u8; 2]),
    /// The three tiles round the gap's home.
    LastThree([u8; 3]),
}

/// Why a tile moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is one of the goal's tiles, and this brings it home.
    Home,
    /// This brings it to the step's target.
    Arrives,
    /// This brings it nearer to the step's target.
    Nearer,
    /// The gap is on its way to the cell from which `tile` can move `way`.
    Gap { tile: u8, way: Way },
    /// It is in the way.
    Room,
}

/// The tutor's next move, with what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub size: Size,
    pub goal: Goal,
    /// How far a goal of two tiles is.
    pub stage: Option<Stage>,
    /// The tile that is being led, and the cell to which, if it is one alone.
    pub target: Option<(u8, usize)>,
    /// The tile to move now.
    pub tile: u8,
    pub way: Way,
    pub purpose: Purpose,
    /// Whether every row but the last is finished and the last is out of order. No solution of such a board leaves
    /// the second-last row alone, since tiles cannot pass each other within one row.
    pub must_reopen: bool,
}

impl Goal {
    /// The first goal that a board has not reached.
    pub fn of(board: &Board) -> Option<Self> {
        Self::all(board.size()).find(|goal| !goal.is_reached(board))
    }

    /// Every goal of a size, in order.
    fn all(size: Size) -> impl Iterator<Item = Self> {
        let (width, upper) = (size.width(), size.height() - 2);
        let tile = move |row, column| size.cell(row, column) as u8 + 1;
        let rows = (0..upper).flat_map(move |row| {
            let singles = (0..width - 2).map(move |column| Self::Tile(tile(row, column)));
            singles.chain([Self::RowEnd([tile(row, width - 2), tile(row, width - 1)])])
        });
        let columns =
            (0..width - 2).map(move |column| Self::Column([tile(upper, column), tile(upper + 1, column)]));
        let last =
            Self::LastThree([tile(upper, width - 2), tile(upper, width - 1), tile(upper + 1, width - 2)]);
        rows.chain(columns).chain([last])
    }

    /// The tiles that it brings home.
    pub fn tiles(&self) -> &[u8] {
        match self {
            Self::Tile(tile) => std::slice::from_ref(tile),
            Self::RowEnd(tiles) | Self::Column(tiles) => tiles,
            Self::LastThree(tiles) => tiles,
        }
    }

    /// How many goals a size has.
    pub fn count(size: Size) -> usize {
        Self::all(size).count()
    }

    /// How many goals come before it.
    pub fn place(self, size: Size) -> usize {
        Self::all(size).take_while(|&goal| goal != self).count()
    }

    fn is_reached(&self, board: &Board) -> bool {
        self.tiles().iter().all(|&tile| board.is_home(home(tile)))
    }

    /// The cells that earlier goals have left to it.
    fn open_cells(self, size: Size) -> Cells {
        let mut open = Cells::all(size);
        for earlier in Self::all(size).take_while(|&goal| goal != self) {
            for &tile in earlier.tiles() {
                open = open.without(home(tile));
            }
        }
        open
    }

    fn pair(self, size: Size) -> Option<Pair> {
        match self {
            Self::RowEnd(tiles) => Some(Pair::new(tiles, size.width(), self.open_cells(size), size)),
            Self::Column(tiles) => Some(Pair::new(tiles, 1, self.open_cells(size), size)),
            Self::Tile(_) | Self::LastThree(_) => None,
        }
    }

    /// The moves that reach it.
    fn moves(self, board: &Board) -> Vec<Way> {
        let open = self.open_cells(board.size());
        match (self.pair(board.size()), self.tiles()) {
            (Some(pair), _) => pair.moves(*board),
            (None, &[first, second, _]) => {
                let end = [board.size().cells() - 1, home(first), home(second)];
                shortest(board, &[first, second], open, |_| true, |cells| cells == end)
            }
            (None, tiles) => shortest(board, tiles, open, |_| true, |[_, cell, _]| cell == home(tiles[0])),
        }
    }
}

fn home(tile: u8) -> usize {
    usize::from(tile) - 1
}

/// All the moves that the tutor would make.
pub fn solve(board: &Board) -> Vec<Way> {
    let (mut board, mut moves) = (*board, Vec::new());
    for goal in Goal::all(board.size()) {
        for way in goal.moves(&board) {
            board.shift(way);
            moves.push(way);
        }
    }
    moves
}

/// The next of those moves, unless the board is solved.
pub fn step(board: &Board) -> Option<Step> {
    let (size, goal) = (board.size(), Goal::of(board)?);
    let (moves, pair) = (goal.moves(board), goal.pair(size));
    let way = *moves.first()?;
    let stage = pair.as_ref().map(|pair| pair.stage(board));
    let target = match goal {
        Goal::Tile(tile) => Some((tile, home(tile))),
        _ => pair.zip(stage).and_then(|(pair, stage)| pair.target(stage)),
    };
    let from = board.source(way)?;
    let tile = board.tiles()[from];
    let purpose = match target {
        Some((led, cell)) if led == tile && cell == board.gap() && cell != home(tile) => Purpose::Arrives,
        Some((led, cell)) if led == tile && cell == board.gap() => Purpose::Home,
        Some((led, cell)) if led == tile && size.span(board.gap(), cell) < size.span(from, cell) => {
            Purpose::Nearer
        }
        Some((led, _)) if led == tile => Purpose::Room,
        Some((led, _)) => next_move_of(&[led], *board, &moves),
        None if !goal.tiles().contains(&tile) => next_move_of(goal.tiles(), *board, &moves),
        None if board.gap() == home(tile) && moves.len() <= goal.tiles().len() => Purpose::Home,
        None => Purpose::Room,
    };
    Some(Step { size, goal, stage, target, tile, way, purpose, must_reopen: must_reopen(board) })
}

fn must_reopen(board: &Board) -> bool {
    let size = board.size();
    let last_row = &board.tiles()[size.cells() - size.width()..];
    board.rows_done() == size.height() - 1 && !last_row.iter().filter(|&&tile| tile != 0).is_sorted()
}

/// The purpose of the moves that come before the next move of one of `tiles`.
fn next_move_of(tiles: &[u8], mut board: Board, moves: &[Way]) -> Purpose {
    for &way in moves {
        if let Some(tile) = board.shift(way).filter(|tile| tiles.contains(tile)) {
            return Purpose::Gap { tile, way };
        }
    }
    Purpose::Room
}
