//! The nine blocks, and their shapes in each facing.

use serde::{Deserialize, Serialize};

use super::field::{Column, row_bit};

/// A tetromino, or one of the extended game's two blocks of three squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Block {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    /// Three squares in a line.
    Straight,
    /// Three squares round a corner.
    Corner,
}

impl Block {
    /// Every block, the tetrominoes first.
    pub const ALL: [Self; 9] =
        [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L, Self::Straight, Self::Corner];

    /// The blocks of the normal or the extended game.
    pub fn set(extended: bool) -> &'static [Self] {
        if extended { &Self::ALL } else { &Self::ALL[..7] }
    }

    /// The block's name in stored wells and on the command line.
    pub fn letter(self) -> char {
        b"IOTSZJL3C"[self as usize].into()
    }

    /// The block that a capital letter names.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|block| block.letter() == letter)
    }

    /// The blocks that these capital letters name, passing over any other.
    pub fn from_letters(letters: &str) -> Vec<Self> {
        letters.chars().filter_map(Self::from_letter).collect()
    }

    /// The block that a mirror shows.
    pub fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            other => other,
        }
    }

    /// The squares that the block covers in a facing.
    #[inline]
    pub const fn shape(self, facing: Facing) -> &'static Shape {
        &SHAPES[self as usize][facing as usize]
    }

    /// How many facings look different. Facing `n` has the shape of facing `n % looks`.
    #[inline]
    pub const fn looks(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z | Self::Straight => 2,
            _ => 4,
        }
    }

    /// The side of the box that the block turns in, and its squares there, flat side down.
    const fn in_box(self) -> (i8, &'static [(i8, i8)]) {
        match self {
            Self::I => (4, &[(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, &[(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, &[(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::S => (3, &[(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, &[(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::J => (3, &[(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, &[(0, 1), (1, 1), (2, 1), (2, 2)]),
            Self::Straight => (3, &[(0, 1), (1, 1), (2, 1)]),
            Self::Corner => (2, &[(0, 0), (1, 0), (0, 1)]),
        }
    }
}

/// Which way a block's top points. It appears facing up; the Super Rotation System calls these 0, R, 2, L.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    /// The facings in clockwise order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
}

/// A block in one facing, measured from the bottom left of the smallest rectangle round it.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The squares. A block of three repeats its last, so that loops over all four need no count.
    pub squares: [(i8, i8); 4],
    /// How many different squares there are.
    pub size: usize,
    pub width: i8,
    pub height: i8,
    /// The squares in each column, with the shape standing on the floor.
    pub columns: [Column; 4],
    /// Where the rectangle lies in the box that the block turns in.
    pub inset: (i8, i8),
}

const SHAPES: [[Shape; 4]; 9] = {
    let mut shapes = [[Shape::of(Block::I, 0); 4]; 9];
    let mut index = 0;
    while index < 36 {
        shapes[index / 4][index % 4] = Shape::of(Block::ALL[index / 4], index % 4);
        index += 1;
    }
    shapes
};

impl Shape {
    const fn of(block: Block, quarter_turns: usize) -> Self {
        let (side, upright) = block.in_box();
        let mut shape = Self {
            squares: [(0, 0); 4],
            size: upright.len(),
            width: 0,
            height: 0,
            columns: [0; 4],
            inset: (side, side),
        };
        let mut index = 0;
        while index < 4 {
            let (mut x, mut y) = upright[if index < shape.size { index } else { shape.size - 1 }];
            let mut turns = 0;
            while turns < quarter_turns {
                (x, y) = (y, side - 1 - x);
                turns += 1;
            }
            shape.squares[index] = (x, y);
            shape.inset = (least(shape.inset.0, x), least(shape.inset.1, y));
            index += 1;
        }
        while index > 0 {
            index -= 1;
            let (x, y) = (shape.squares[index].0 - shape.inset.0, shape.squares[index].1 - shape.inset.1);
            shape.squares[index] = (x, y);
            shape.columns[x as usize] |= row_bit(y);
            shape.width = greatest(shape.width, x + 1);
            shape.height = greatest(shape.height, y + 1);
        }
        shape
    }
}

const fn least(a: i8, b: i8) -> i8 {
    if a < b { a } else { b }
}

const fn greatest(a: i8, b: i8) -> i8 {
    if a > b { a } else { b }
}
