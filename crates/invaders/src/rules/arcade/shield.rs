//! The four shields, which are worn away pixel by pixel.

use serde::{Deserialize, Serialize};

use super::standing;
use crate::rules::Rect;

pub const SHIELD_SIZE: (i32, i32) = (22, 16);
const LEFT_EDGES: [i32; 4] = [32, 77, 122, 167];
const HEIGHT: i32 = 48;

/// A dome with a gate. Rows run from the top, and bit 0 is the leftmost pixel.
const WHOLE: [u32; 16] = [
    0b0000000011111100000000,
    0b0000011111111111100000,
    0b0001111111111111111000,
    0b0011111111111111111100,
    0b0111111111111111111110,
    0b0111111111111111111110,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111110000111111111,
    0b1111111000000001111111,
    0b1111110000000000111111,
    0b1111110000000000111111,
    0b0111100000000000011110,
];

/// What a burst takes out of a shield: seven pixels square, around the pixel that was struck.
pub type Crater = [u32; 7];
pub const SHOT_CRATER: Crater = [0b0001010, 0b0101100, 0b0011110, 0b1111101, 0b0011110, 0b0111100, 0b1001001];
pub const BOMB_CRATER: Crater = [0b0100100, 0b0011101, 0b1011110, 0b0111110, 0b0011101, 0b0111100, 0b0001010];

/// What is left of one shield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shield {
    pub(super) x: i32,
    /// Rows from the top; bit 0 is the leftmost pixel.
    pub rows: [u32; 16],
}

impl Shield {
    pub(super) fn all() -> [Self; 4] {
        LEFT_EDGES.map(|x| Self { x, rows: WHOLE })
    }

    pub const fn rect(&self) -> Rect {
        standing(self.x, HEIGHT, SHIELD_SIZE)
    }

    /// The field's rows, from the top, in which `area` covers a pixel of the shield.
    pub fn rows_touching(&self, area: Rect) -> impl DoubleEndedIterator<Item = i32> {
        let (top, columns) = (self.rect().y, self.columns(area));
        let rows = if columns == 0 { 0..0 } else { area.y.max(top)..area.bottom().min(self.rect().bottom()) };
        rows.filter(move |y| self.rows[(y - top) as usize] & columns != 0)
    }

    /// The bits of a row that lie within `area`'s columns.
    fn columns(&self, area: Rect) -> u32 {
        let left_of = |x: i32| (1 << (x - self.x).clamp(0, SHIELD_SIZE.0)) - 1;
        left_of(area.right()) & !left_of(area.x)
    }

    pub(super) fn erase(&mut self, area: Rect) {
        let columns = self.columns(area);
        for y in area.y..area.bottom() {
            self.clear(y, columns);
        }
    }

    pub(super) fn blast(&mut self, x: i32, y: i32, crater: &Crater) {
        let reach = crater.len() as i32 / 2;
        let shift = x - reach - self.x;
        for (y, row) in (y - reach..).zip(crater) {
            let left = row.unbounded_shl(shift.max(0).unsigned_abs());
            self.clear(y, left.unbounded_shr(shift.min(0).unsigned_abs()));
        }
    }

    fn clear(&mut self, y: i32, columns: u32) {
        let index = usize::try_from(y - self.rect().y).ok();
        if let Some(row) = index.and_then(|index| self.rows.get_mut(index)) {
            *row &= !columns;
        }
    }
}
