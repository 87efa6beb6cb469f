//! Moves: the way a tile goes, and how many tiles go together.

use serde::{Deserialize, Serialize};

use super::Size;

/// The way a tile moves. The gap goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "D")]
    Down,
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
}

impl Way {
    /// Every way, each at the index that `way as usize` gives.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way that takes this one back.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The way's letter in the notation.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The way as a word.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The cell whose tile would move this way into a gap at `gap`.
    #[inline]
    pub const fn source(self, gap: usize, size: Size) -> Option<usize> {
        let width = size.width();
        match self {
            Self::Up if gap + width < size.cells() => Some(gap + width),
            Self::Down if gap >= width => Some(gap - width),
            Self::Left if gap % width + 1 < width => Some(gap + 1),
            Self::Right if !gap.is_multiple_of(width) => Some(gap - 1),
            _ => None,
        }
    }
}

/// The puzzle's only command: `count` tiles in line with the gap each move one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Way, u8)", into = "(Way, u8)")]
pub struct Slide {
    pub way: Way,
    pub count: u8,
}

impl Slide {
    /// The slide of the one tile beside the gap.
    pub const fn one(way: Way) -> Self {
        Self { way, count: 1 }
    }

    /// The single-tile moves that it counts as.
    pub fn moves(self) -> impl Iterator<Item = Way> {
        std::iter::repeat_n(self.way, self.count.into())
    }
}

impl From<(Way, u8)> for Slide {
    fn from((way, count): (Way, u8)) -> Self {
        Self { way, count }
    }
}

impl From<Slide> for (Way, u8) {
    fn from(slide: Slide) -> Self {
        (slide.way, slide.count)
    }
}
