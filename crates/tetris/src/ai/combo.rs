//! Judging a field for a long combo: two walls three wide, and a well four wide between them.
//!
//! With three cells left in such a well, nearly every block can clear one line and leave three again. Blocks
//! enter above the well, so the walls may rise to the top of the field.

use std::ops::Range;
use std::sync::LazyLock;

use super::features::Position;
use super::reach::for_each_place;
use super::weights::{Feature, Weights};
use crate::rules::{Block, Clear, Column, Field, Spin, column_height};

const WELL: Range<usize> = 3..7;
/// Each wall's columns, from the side of the field inwards.
const WALLS: [[usize; 3]; 2] = [[0, 1, 2], [9, 8, 7]];
/// The height to which the walls are built.
const TOP: u32 = 18;
/// New walls are begun after this many blocks with no garbage.
const CALM_BLOCKS: u32 = 60;
/// They are begun on a floor no higher than this. On a higher one they would be too short to pay.
const HIGHEST_FLOOR: u32 = 5;
/// Walls with this many finished rows are carried on, however high the floor has risen.
const ROWS_WORTH_KEEPING: u32 = 4;
/// The rows above the floor in which the next clear is looked for.
const CLEARING_ROWS: i8 = 5;
/// From here on every clear of a combo sends the same.
const LONG_COMBO: u32 = 20;

/// The well between the walls of a field 10 wide.
struct Shaft {
    /// The row on which its loose cells lie.
    floor: u32,
    /// The rows from there up in which both walls are whole.
    rows: u32,
}

impl Shaft {
    fn of(field: &Field) -> Self {
        let columns = field.padded();
        let mut heights: [u32; 4] = std::array::from_fn(|x| column_height(columns[WELL.start + x]));
        heights.sort_unstable();
        // One deep column is a hole in the garbage under the floor.
        let floor = heights[0].max(heights[1].saturating_sub(1));
        let whole = WALLS.as_flattened().iter().fold(Column::MAX, |whole, &x| whole & columns[x]);
        Self { floor, rows: (whole << floor).leading_ones() }
    }
}

/// When to play for combos. Walls take thirty blocks and cancel no garbage, so they are begun only against an
/// opponent who has long sent none.
#[derive(Clone, Copy, Default)]
pub struct Strategy {
    /// The blocks placed since garbage last rose.
    calm: u32,
    is_building: bool,
}

impl Strategy {
    /// Whether to judge by the weights for combos.
    pub fn is_building(&self) -> bool {
        self.is_building
    }

    /// Takes in the position that a move has left.
    pub fn follow_move(&mut self, position: &Position) {
        self.calm = self.calm.saturating_add(1);
        let Shaft { floor, rows } = Shaft::of(&position.field);
        let goes_on = rows >= ROWS_WORTH_KEEPING || (position.streak.clears > 0 && rows > 0);
        self.is_building =
            (self.calm >= CALM_BLOCKS && floor <= HIGHEST_FLOOR) || (self.is_building && goes_on);
    }

    /// Takes in a position that garbage has left, or a new game's.
    pub fn follow_garbage(&mut self, position: &Position) {
        self.calm = 0;
        self.is_building &= Shaft::of(&position.field).rows >= ROWS_WORTH_KEEPING;
    }
}

/// The worth of being here.
pub(super) fn worth(position: &Position, weights: &Weights) -> f32 {
    let (field, shaft) = (&position.field, Shaft::of(&position.field));
    let mut worth = weights.of(Feature::Promise, 1) * promise(&shaft, position.streak.clears.into())
        + weights.of(Feature::Floor, shaft.floor as i32)
        + weights.of(Feature::HeldT, position.held == Some(Block::T))
        + weights.of(Feature::HeldI, position.held == Some(Block::I))
        + walls(field, &shaft, weights)
        + loose_cells(field, &shaft, weights);
    if position.streak.clears > 0 && shaft.rows > 0 {
        let bottom = field.rows(shaft.floor as i8, CLEARING_ROWS);
        for &block in Block::set(false).iter().filter(|&&block| !can_clear(block, &bottom)) {
            worth += weights.of(Feature::Misfits, 1);
            worth += weights.of(Feature::HeldMisfit, position.held == Some(block));
        }
    }
    worth
}

/// The rows that the walls will send: by going on with this combo, or as their share of a whole new one.
fn promise(shaft: &Shaft, clears: u32) -> f32 {
    let planned = TOP.saturating_sub(shaft.floor).max(shaft.rows).max(1);
    let share = combo_rows(0, planned) * shaft.rows as f32 / planned as f32;
    share.max(combo_rows(clears, shaft.rows))
}

/// The rows that `more` single lines send, after so many clears in a row.
fn combo_rows(clears: u32, more: u32) -> f32 {
    static SENT: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let mut sent = vec![0.0];
        for combo in 0..(LONG_COMBO + Column::BITS) as u8 {
            let rows = Clear { lines: 1, spin: Spin::None, combo, ..Clear::default() }.attack();
            sent.push(sent[usize::from(combo)] + f32::from(rows));
        }
        sent
    });
    let first = clears.min(LONG_COMBO) as usize;
    SENT[first + more as usize] - SENT[first]
}

fn walls(field: &Field, shaft: &Shaft, weights: &Weights) -> f32 {
    let (mut worth, mut sizes) = (0.0, [0; 2]);
    for (wall, size) in WALLS.iter().zip(&mut sizes) {
        let columns = wall.map(|x| field.padded()[x]);
        for column in columns.map(|column| column << shaft.floor) {
            let empty = column.wrapping_neg() & !column;
            if empty != 0 {
                worth += weights.of(Feature::Holes, empty.count_ones() as i32)
                    + weights.of(Feature::Gaps, (empty & column << 1).count_ones() as i32)
                    + weights.of(Feature::Cover, (column_height(column) - empty.leading_zeros()) as i32);
            }
        }
        let [outer, middle, inner] = columns.map(|column| column_height(column) as i32);
        let steps = [outer - middle, middle - inner];
        let pit = (middle - outer).max(outer.min(inner) - middle).max(0);
        let excess = (outer.max(middle).max(inner) - TOP as i32).max(0);
        worth += weights.of(Feature::Bumps, steps[0].abs() + steps[1].abs())
            + weights.of(Feature::Cliffs, steps[0].pow(2) + steps[1].pow(2))
            + weights.of(Feature::Wells, pit * (pit + 1) / 2)
            + weights.of(Feature::Danger, excess * excess);
        *size = outer + middle + inner;
    }
    let unfinished = (sizes[0] + sizes[1] - 6 * (shaft.floor + shaft.rows) as i32).max(0);
    worth
        + weights.of(Feature::Lean, (sizes[0] - sizes[1]).abs())
        + weights.of(Feature::Unfinished, unfinished)
}

fn loose_cells(field: &Field, shaft: &Shaft, weights: &Weights) -> f32 {
    let (mut cells, mut rows) = (0, 0);
    for column in field.padded()[WELL].iter().map(|column| column << shaft.floor) {
        (cells, rows) = (cells + column.count_ones() as i32, rows | column);
    }
    // A clear takes four cells from the well and a block brings four, so the remainder never changes.
    let remainder = [Feature::Loose0, Feature::Loose1, Feature::Loose2, Feature::Loose3][cells as usize % 4];
    weights.of(remainder, 1)
        + weights.of(Feature::Loose, (cells - 3).abs())
        + weights.of(Feature::Height, column_height(rows) as i32)
}

fn can_clear(block: Block, field: &Field) -> bool {
    let mut clears = false;
    for_each_place(block, field, &mut |piece, _| {
        let mut after = *field;
        clears = clears || (piece.y < CLEARING_ROWS - 2 && after.place(piece).count_ones() == 1);
    });
    clears
}
