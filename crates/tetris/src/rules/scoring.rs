//! What a lock is worth: T-spins, streaks, points and the rows that it sends.

use serde::{Deserialize, Serialize};

use super::block::{Block, Facing};
use super::field::Field;
use super::piece::Piece;

/// Whether a block's last movement was a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LastMove {
    None,
    Turned,
    /// By the last kick, one column and two rows, which always makes a full T-spin.
    Kicked,
}

impl LastMove {
    /// The last move after a turn that succeeded with this kick.
    pub fn by(kick: usize) -> Self {
        if kick == 4 { Self::Kicked } else { Self::Turned }
    }
}

/// The kinds of T-spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    /// The three-corner rule: a T that turned into place with three of the cells diagonal to its middle
    /// solid. It is a mini unless both of those that it points between are.
    #[inline]
    pub fn of(piece: Piece, twist: LastMove, field: &Field) -> Self {
        if piece.block != Block::T || twist == LastMove::None {
            return Self::None;
        }
        let x = piece.x + i8::from(piece.facing != Facing::Right);
        let y = piece.y + i8::from(piece.facing != Facing::Up);
        // Clockwise from the top left, so that a facing's own number is its first front corner.
        let corners = [(x - 1, y + 1), (x + 1, y + 1), (x + 1, y - 1), (x - 1, y - 1)];
        let solid = corners.map(|corner| field.is_solid(corner));
        let front = piece.facing as usize;
        if solid.iter().filter(|&&solid| solid).count() < 3 {
            Self::None
        } else if twist == LastMove::Kicked || solid[front] && solid[(front + 1) % 4] {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// What earlier locks carry over to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// How many blocks in a row have cleared lines.
    pub clears: u8,
    /// Whether the last clear was four lines or a T-spin.
    pub difficult: bool,
}

impl Streak {
    /// Judges a lock, and moves the streak on.
    #[inline]
    pub fn lock(&mut self, lines: u8, spin: Spin, perfect: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let difficult = lines == 4 || spin != Spin::None;
        let back_to_back = difficult && self.difficult;
        let clear = Clear { lines, spin, back_to_back, combo: self.clears, perfect };
        *self = Self { clears: self.clears.saturating_add(1), difficult };
        clear
    }
}

/// What a lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// From 0 to 4.
    pub lines: u8,
    pub spin: Spin,
    /// This clear and the one before were each four lines or a T-spin.
    pub back_to_back: bool,
    /// How many blocks directly before this one also cleared lines.
    pub combo: u8,
    /// It left the well empty.
    pub perfect: bool,
}

impl Clear {
    /// The points in Classic, at any level.
    pub fn classic_points(self) -> u64 {
        capped(&[0, 100, 300, 600, 1000], self.lines)
    }

    /// The points in the other modes, which the level multiplies.
    pub fn modern_points(self) -> u64 {
        let points: &[u64] = match self.spin {
            Spin::None => &[0, 100, 300, 500, 800],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        };
        let perfect = match (self.perfect, self.lines, self.back_to_back) {
            (false, ..) => 0,
            (true, 4, true) => 3200,
            (true, lines, _) => capped(&[0, 800, 1200, 1800, 2000], lines),
        };
        let halves = if self.back_to_back { 3 } else { 2 };
        capped(points, self.lines) * halves / 2 + 50 * u64::from(self.combo) + perfect
    }

    /// The rows that it sends in Versus. A mini sends what its lines alone would.
    #[inline]
    pub fn attack(self) -> u8 {
        let rows: &[u8] = if self.spin == Spin::Full { &[0, 2, 4, 6] } else { &[0, 0, 1, 2, 4] };
        capped(rows, self.lines)
            + u8::from(self.back_to_back)
            + capped(&[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], self.combo)
            + if self.perfect { 10 } else { 0 }
    }
}

/// A table's entry, or its last one past the end.
#[inline]
fn capped<T: Copy>(table: &[T], index: u8) -> T {
    table[usize::from(index).min(table.len() - 1)]
}
