//! Tiles on their way between two cells.
//!
//! The rules move a tile at once, and only its picture lags. A new move lands whatever is still gliding, so
//! the picture is never more than one move behind and input never waits for it.

use engine::gfx::ease_out;

use crate::rules::Board;

/// How long a glide takes.
pub(super) const GLIDE_TICKS: u32 = 9;

/// The board as it is shown.
pub(super) struct Glides {
    board: Board,
    /// The cell that each gliding tile is going to, and the one that it left.
    moving: Vec<(usize, usize)>,
    age: u32,
}

impl Glides {
    /// A board with every tile at rest.
    pub fn still(board: Board) -> Self {
        Self { board, moving: Vec::new(), age: GLIDE_TICKS }
    }

    /// The picture `age` ticks after one board became another. Tiles that went further than a cell jump.
    pub fn between(before: &Board, board: Board, age: u32) -> Self {
        if before.size() != board.size() {
            return Self::still(board);
        }
        let changed =
            board.tiles().iter().enumerate().filter(|&(to, &tile)| tile != 0 && before.tiles()[to] != tile);
        let moving = changed
            .filter_map(|(to, tile)| Some((to, before.tiles().iter().position(|other| other == tile)?)))
            .filter(|&(to, from)| board.span(to, from) == 1)
            .collect();
        Self { board, moving, age }
    }

    /// Lets a tick pass, and sets off the tiles by which `board` differs from the one shown.
    pub fn follow(&mut self, board: &Board, is_instant: bool) {
        if *board == self.board {
            self.age = self.age.saturating_add(1);
        } else {
            *self = Self::between(&self.board, *board, if is_instant { GLIDE_TICKS } else { 1 });
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// If the tile bound for `cell` is still on its way: the cell it left, and how far it has come of 255.
    pub fn arriving_at(&self, cell: usize) -> Option<(usize, u8)> {
        let &(_, from) = self.moving.iter().find(|&&(to, _)| to == cell && self.age < GLIDE_TICKS)?;
        Some((from, ease_out(self.age, GLIDE_TICKS)))
    }
}
