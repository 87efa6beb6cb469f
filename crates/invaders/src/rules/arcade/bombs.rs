//! The aliens' fire: three kinds of bomb, which take turns to move or to be dropped.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::{Alien, RACK_COLUMNS, Rack};
use crate::rules::Rect;

pub const BOMB_SIZE: (i32, i32) = (3, 7);
/// Each kind has its turn on every third tick.
pub const BOMB_STEP_TICKS: i32 = 3;
/// From each score on, the steps that falling bombs must have made before another is dropped.
const RELOAD_STEPS: [(u32, u8); 5] = [(3100, 7), (2100, 8), (1100, 11), (300, 16), (0, 48)];
/// How many columns on each cycling kind goes. Eleven is prime, so both visit every column.
const COLUMN_STRIDES: [u8; 2] = [4, 9];

/// The three kinds of bomb. At most one of each is in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BombKind {
    /// Dropped from the column that is nearest to the cannon.
    Aimed,
    /// Dropped from one column after another.
    Dart,
    /// The same, in another order.
    Zigzag,
}

/// A falling bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bomb {
    pub kind: BombKind,
    pub rect: Rect,
    /// How often it has moved, which also picks its pose.
    pub steps: u8,
}

/// How far a bomb falls in one step while so many aliens live.
pub const fn bomb_stride(aliens: usize) -> i32 {
    if aliens <= 8 { 5 } else { 4 }
}

pub(super) fn reload_steps(score: u32) -> u8 {
    RELOAD_STEPS.iter().find(|(from, _)| score >= *from).map_or(0, |&(_, steps)| steps)
}

/// Whose turn it is, and which columns drop next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct BombSchedule {
    /// The kind that had the last turn.
    pub turn: BombKind,
    pub(super) columns: [u8; 2],
}

impl BombSchedule {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self { turn: BombKind::Zigzag, columns: [(); 2].map(|()| rng.below(RACK_COLUMNS.into()) as u8) }
    }

    pub fn next_turn(&mut self) -> BombKind {
        self.turn = match self.turn {
            BombKind::Aimed => BombKind::Dart,
            BombKind::Dart => BombKind::Zigzag,
            BombKind::Zigzag => BombKind::Aimed,
        };
        self.turn
    }

    /// A new bomb of the kind whose turn it is, just under the lowest alien of its column.
    pub fn release(&mut self, rack: &Rack, cannon: i32) -> Option<Bomb> {
        let alien = match self.turn {
            BombKind::Aimed => (0..RACK_COLUMNS)
                .filter_map(|column| rack.lowest_in(column))
                .min_by_key(|alien| (alien.rect().middle_x() - cannon).abs()),
            BombKind::Dart => self.cycle(0, rack),
            BombKind::Zigzag => self.cycle(1, rack),
        };
        let (from, (w, h)) = (alien?.rect(), BOMB_SIZE);
        Some(Bomb {
            kind: self.turn,
            rect: Rect::new(from.middle_x() - w / 2, from.bottom(), w, h),
            steps: 0,
        })
    }

    fn cycle(&mut self, which: usize, rack: &Rack) -> Option<Alien> {
        let column = &mut self.columns[which];
        (0..RACK_COLUMNS).find_map(|_| {
            *column = (*column % RACK_COLUMNS + COLUMN_STRIDES[which]) % RACK_COLUMNS;
            rack.lowest_in(*column)
        })
    }
}
