//! A block at a place in the field, and how it turns there by the Super Rotation System.

use serde::{Deserialize, Serialize};

use super::block::{Block, Facing, Shape};
use super::field::Field;

/// A square of the field: its column and its row.
pub type Cell = (i8, i8);

/// A block with a facing and a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub block: Block,
    pub facing: Facing,
    /// The leftmost column that it covers.
    pub x: i8,
    /// The lowest row that it covers.
    pub y: i8,
}

/// A way to turn. Its value is the number of clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

impl Turn {
    /// The turns that a mode allows.
    pub fn allowed(half: bool) -> &'static [Self] {
        &[Self::Clockwise, Self::Anticlockwise, Self::Half][..2 + usize::from(half)]
    }

    /// The facing that this turn leads to.
    #[inline]
    pub const fn of(self, facing: Facing) -> Facing {
        Facing::ALL[(facing as usize + self as usize) % 4]
    }
}

impl Piece {
    /// A block facing up with its bottom left at the origin, as a preview shows it.
    pub fn upright(block: Block) -> Self {
        Self { block, facing: Facing::Up, x: 0, y: 0 }
    }

    /// A new block: it appears centred above the field, and drops into view as far as the stack lets it.
    /// `None` if it has no room.
    pub fn entering(block: Block, field: &Field) -> Option<Self> {
        let hidden = Self::above(block, field);
        field.fits(hidden).then(|| hidden.moved(0, -field.room_below(hidden).min(hidden.shape().height)))
    }

    /// Where a block appears, in the hidden rows.
    pub fn above(block: Block, field: &Field) -> Self {
        let piece = Self::upright(block);
        piece.moved((field.width() - piece.shape().width) / 2, field.height())
    }

    /// The piece that covers just these cells with this block, if there is one.
    pub fn covering(block: Block, cells: &[Cell]) -> Option<Self> {
        let x = cells.iter().map(|cell| cell.0).min()?;
        let y = cells.iter().map(|cell| cell.1).min()?;
        let pieces = Facing::ALL.map(|facing| Self { block, facing, x, y });
        pieces.into_iter().find(|piece| {
            piece.shape().size == cells.len() && piece.cells().all(|cell| cells.contains(&cell))
        })
    }

    /// The piece whose centre is at a cell, as fumen and the bot protocol give places.
    pub fn around(block: Block, facing: Facing, (x, y): Cell) -> Self {
        let (right, up) = centre_offset(block, facing);
        Self { block, facing, x: x - right, y: y - up }
    }

    /// The cell that [`around`](Self::around) takes.
    pub fn centre(self) -> Cell {
        let (right, up) = centre_offset(self.block, self.facing);
        (self.x + right, self.y + up)
    }

    /// The block's shape in this facing.
    #[inline]
    pub fn shape(self) -> &'static Shape {
        self.block.shape(self.facing)
    }

    /// The three or four cells that it covers.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let shape = self.shape();
        shape.squares[..shape.size].iter().map(move |&(x, y)| (self.x + x, self.y + y))
    }

    /// The cells as the tools print them, `x,y x,y …`, from the bottom left.
    pub fn cells_text(self) -> String {
        let square = (0..16).map(|index| (self.x + index % 4, self.y + index / 4));
        let cells = square.filter(|&cell| self.cells().any(|own| own == cell));
        cells.map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
    }

    /// The same piece, further right and up.
    #[inline]
    pub fn moved(self, right: i8, up: i8) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    /// The first facing that covers the same cells, so that equal cells give equal pieces.
    #[inline]
    pub fn plain(self) -> Self {
        Self { facing: Facing::ALL[self.facing as usize & (self.block.looks() - 1)], ..self }
    }

    /// The piece after a turn, and which kick made it fit: 0 for none.
    #[inline]
    pub fn turned(self, turn: Turn, field: &Field) -> Option<(Self, usize)> {
        let turned = Self { facing: turn.of(self.facing), ..self };
        let tries = kicks(self.block, self.facing, turn).iter().map(|&(x, y)| turned.moved(x, y));
        tries.zip(0..).find(|&(piece, _)| field.fits(piece))
    }
}

/// Where the centre lies from a piece's bottom left. That of I and O, which turn about a corner, is the cell
/// that goes round that corner with them.
fn centre_offset(block: Block, facing: Facing) -> (i8, i8) {
    let in_box = match block {
        Block::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing as usize],
        Block::O | Block::Corner => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (1, 1),
    };
    let inset = block.shape(facing).inset;
    (in_box.0 - inset.0, in_box.1 - inset.1)
}

/// The moves that a turn tries in order, as changes of a [`Piece`]'s `x` and `y`. Shorter lists repeat the
/// plain turn, which has failed by then and fails again.
#[inline]
pub const fn kicks(block: Block, from: Facing, turn: Turn) -> &'static Kicks {
    &KICKS[block as usize][from as usize][turn as usize - 1]
}

type Kicks = [(i8, i8); 5];

/// The offsets of the clockwise turns from each facing, x right and y up. The reverse turn negates them.
const COMMON: [Kicks; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const LONG: [Kicks; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const CORNER: [Kicks; 4] = [
    [(0, 0), (-1, 0), (1, 0), (0, 0), (0, 0)],
    [(0, 0), (0, 1), (0, -1), (0, 0), (0, 0)],
    [(0, 0), (1, 0), (-1, 0), (0, 0), (0, 0)],
    [(0, 0), (0, -1), (0, 1), (0, 0), (0, 0)],
];
/// The Super Rotation System has no half turn. Ours steps away from a floor or a wall.
const HALF: Kicks = [(0, 0), (0, 1), (1, 0), (-1, 0), (0, 0)];

const KICKS: [[[Kicks; 3]; 4]; 9] = {
    let mut table = [[[HALF; 3]; 4]; 9];
    let mut index = 0;
    while index < 36 {
        let (block, from) = (Block::ALL[index / 4], Facing::ALL[index % 4]);
        table[index / 4][index % 4] = [
            moves(block, from, Turn::Clockwise),
            moves(block, from, Turn::Half),
            moves(block, from, Turn::Anticlockwise),
        ];
        index += 1;
    }
    table
};

/// The offsets move the box that a block turns in; this adds the shape's own move within that box.
const fn moves(block: Block, from: Facing, turn: Turn) -> Kicks {
    let to = turn.of(from);
    let offsets = match block {
        Block::I => &LONG,
        Block::Corner => &CORNER,
        _ => &COMMON,
    };
    let (mut kicks, sign) = match turn {
        Turn::Clockwise => (offsets[from as usize], 1),
        Turn::Anticlockwise => (offsets[to as usize], -1),
        Turn::Half => (HALF, 1),
    };
    let (before, after) = (block.shape(from).inset, block.shape(to).inset);
    let mut index = 0;
    while index < kicks.len() {
        let (x, y) = kicks[index];
        kicks[index] = (sign * x + after.0 - before.0, sign * y + after.1 - before.1);
        index += 1;
    }
    kicks
}
