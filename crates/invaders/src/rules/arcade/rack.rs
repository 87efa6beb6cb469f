//! The rack of 55 aliens, which ripples along because only one of them moves on each tick.

use serde::{Deserialize, Serialize};

use super::standing;
use crate::rules::Rect;

pub const RACK_COLUMNS: u8 = 11;
const RACK_ROWS: u8 = 5;
const PITCH: i32 = 16;
const FIRST_X: i32 = 24;
/// The rack turns once an alien touches one of these columns of pixels.
pub const LEFT_TURN_X: i32 = 9;
pub const RIGHT_TURN_X: i32 = 213;
const DROP: i32 = 8;
pub const HALT_TICKS: u8 = 16;
/// The lowest row's height in the first wave, and then in the eight that repeat.
const FIRST_HEIGHT: i32 = 120;
const LATER_HEIGHTS: [i32; 8] = [96, 80, 72, 72, 72, 64, 64, 64];

/// The three shapes of alien, from the bottom of the rack up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// 12×8, in the two lowest rows.
    Large,
    /// 11×8, in the next two.
    Medium,
    /// 8×8, in the top row.
    Small,
}

impl Species {
    pub const fn points(self) -> u32 {
        match self {
            Self::Large => 10,
            Self::Medium => 20,
            Self::Small => 30,
        }
    }

    pub const fn size(self) -> (i32, i32) {
        match self {
            Self::Large => (12, 8),
            Self::Medium => (11, 8),
            Self::Small => (8, 8),
        }
    }
}

/// A living alien.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alien {
    /// Counted from the bottom.
    pub row: u8,
    pub column: u8,
    /// The left edge of its 16-pixel cell.
    pub x: i32,
    pub height: i32,
    /// Which of its two poses it shows. Every move changes it.
    pub pose: bool,
}

impl Alien {
    pub const fn species(self) -> Species {
        match self.row {
            0 | 1 => Species::Large,
            2 | 3 => Species::Medium,
            _ => Species::Small,
        }
    }

    pub const fn rect(self) -> Rect {
        let size = self.species().size();
        standing(self.x + (PITCH + 1 - size.0) / 2, self.height, size)
    }
}

/// The aliens, and where their ripple has got to. All of it can be seen on the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rack {
    /// In the order in which they move: row by row from the bottom, each from the left.
    pub aliens: Vec<Alien>,
    pub heading_right: bool,
    /// Ticks for which the rack still stands after a kill.
    pub halt: u8,
    /// The alien that moves next.
    pub(super) next: u8,
    /// Whether this ripple also steps down.
    pub(super) dropping: bool,
}

impl Rack {
    pub(super) fn new(wave: u32) -> Self {
        let later = wave.checked_sub(2).map(|index| LATER_HEIGHTS[index as usize % LATER_HEIGHTS.len()]);
        let lowest = later.unwrap_or(FIRST_HEIGHT);
        let alien = |row, column| Alien {
            row,
            column,
            x: FIRST_X + PITCH * i32::from(column),
            height: lowest + PITCH * i32::from(row),
            pose: false,
        };
        let aliens = (0..RACK_ROWS).flat_map(|row| (0..RACK_COLUMNS).map(move |column| alien(row, column)));
        Self { aliens: aliens.collect(), heading_right: true, halt: 0, next: 0, dropping: false }
    }

    /// Lets a tick pass, and gives the index of the alien that moved.
    pub fn advance(&mut self) -> Option<usize> {
        if self.halt > 0 {
            self.halt -= 1;
            return None;
        }
        if usize::from(self.next) >= self.aliens.len() {
            self.next = 0;
            self.dropping = self.touches_edge();
            self.heading_right ^= self.dropping;
        }
        let stride = match (self.heading_right, self.aliens.len()) {
            (true, 1) => 3,
            (true, _) => 2,
            (false, _) => -2,
        };
        let index = usize::from(self.next);
        let alien = self.aliens.get_mut(index)?;
        alien.x += stride;
        alien.height -= if self.dropping { DROP } else { 0 };
        alien.pose = !alien.pose;
        self.next += 1;
        Some(index)
    }

    fn touches_edge(&self) -> bool {
        let touches = |rect: Rect| {
            if self.heading_right { rect.right() > RIGHT_TURN_X } else { rect.x <= LEFT_TURN_X }
        };
        self.aliens.iter().any(|alien| touches(alien.rect()))
    }

    /// Takes out the first alien that `shot` overlaps, and halts the rest.
    pub fn kill(&mut self, shot: Rect) -> Option<Alien> {
        let index = self.aliens.iter().position(|alien| alien.rect().overlaps(shot))?;
        self.next -= u8::from(index < usize::from(self.next));
        self.halt = HALT_TICKS;
        Some(self.aliens.remove(index))
    }

    /// The lowest living alien of a column.
    pub fn lowest_in(&self, column: u8) -> Option<Alien> {
        self.aliens.iter().copied().find(|alien| alien.column == column)
    }
}
