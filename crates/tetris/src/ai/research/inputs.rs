//! What the network sees of a field: about thirty facts out of a fixed list, each true or not.

use crate::rules::Field;

/// The width and the height of the benchmark's field.
pub const SIDE: usize = 10;

/// A column's height is one of so many.
const LEVELS: usize = SIDE + 1;
/// Steps between columns are told apart up to this size, and so come in this many kinds.
const STEEPEST: i32 = 3;
const STEPS: usize = 2 * STEEPEST as usize + 1;

/// Where each family of inputs begins. First, the heights of each two neighbouring columns.
const PAIRS: usize = 0;
/// The two steps across each three neighbouring columns.
const SLOPES: usize = PAIRS + (SIDE - 1) * LEVELS * LEVELS;
/// Each cell that is a hole.
const HOLES: usize = SLOPES + (SIDE - 2) * STEPS * STEPS;
/// For a column with a hole, the row of its highest one and the column's height.
const ROOFS: usize = HOLES + SIDE * SIDE;
/// Each row that has a hole.
const HOLE_ROWS: usize = ROOFS + SIDE * LEVELS;
/// The number of such rows, with the height of the stack.
const BURDEN: usize = HOLE_ROWS + SIDE;
/// Half the number of changes between filled and empty along the rows.
const CHANGES: usize = BURDEN + LEVELS * LEVELS;
const MOST_CHANGES: usize = 23;
/// The number of inputs.
pub(super) const INPUTS: usize = CHANGES + MOST_CHANGES + 1;

/// A field of 10 by 10. In each column, bit 9 is the bottom row.
#[derive(Clone, Copy, Debug)]
pub struct Stack([u16; SIDE]);

impl Stack {
    /// The bottom left 10 by 10 of a field.
    #[inline]
    pub fn of(field: &Field) -> Self {
        let columns = &field.columns()[..SIDE];
        Self(std::array::from_fn(|x| (columns[x] >> (64 - SIDE)) as u16))
    }

    /// Its mirror image, which is just as risky because every block has a mirror image in the set.
    pub fn mirrored(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Visits the inputs that are true.
    #[inline]
    fn inputs(&self, mut visit: impl FnMut(usize)) {
        let height = |cells: u16| SIDE - (cells | 1 << SIDE).trailing_zeros() as usize;
        let heights = self.0.map(height);
        let step =
            |x: usize| (heights[x + 1] as i32 - heights[x] as i32).clamp(-STEEPEST, STEEPEST) + STEEPEST;
        for x in 0..SIDE - 1 {
            visit(PAIRS + (x * LEVELS + heights[x]) * LEVELS + heights[x + 1]);
        }
        for x in 0..SIDE - 2 {
            visit(SLOPES + (x * STEPS + step(x) as usize) * STEPS + step(x + 1) as usize);
        }

        // Five columns are packed in a word, to scan or count their bits at once.
        let pack = |columns: &[u16]| columns.iter().rfold(0, |all, &cells| all << SIDE | u64::from(cells));
        let full = (1 << SIDE) - 1;
        let holes = self.0.map(|cells| cells.wrapping_neg() & !cells & full);
        let mut cells = u128::from(pack(&holes[..5])) | u128::from(pack(&holes[5..])) << (5 * SIDE);
        let (mut last_column, mut rows) = (SIDE, 0_u16);
        while cells != 0 {
            let cell = cells.trailing_zeros() as usize;
            let (x, depth) = (cell / SIDE, cell % SIDE);
            visit(HOLES + cell);
            if x != last_column {
                visit(ROOFS + depth * LEVELS + heights[x]);
            }
            if rows & 1 << depth == 0 {
                visit(HOLE_ROWS + depth);
            }
            (last_column, rows, cells) = (x, rows | 1 << depth, cells & (cells - 1));
        }
        let peak = height(self.0.iter().fold(0, |all, cells| all | cells));
        visit(BURDEN + rows.count_ones() as usize * LEVELS + peak);

        let (left, right) = (pack(&self.0[..5]), pack(&self.0[5..]));
        let left_changes = (left << SIDE | u64::from(full)) ^ (left | u64::from(self.0[5]) << (5 * SIDE));
        let right_changes = right ^ (right >> SIDE | u64::from(full) << (4 * SIDE));
        let changes = (left_changes.count_ones() + right_changes.count_ones()) as usize;
        // Every row has at least two.
        visit(CHANGES + (changes / 2).saturating_sub(SIDE).min(MOST_CHANGES));
    }
}

/// The inputs that are true of one stack.
pub(super) struct Inputs {
    /// Room for a stack that is all holes.
    numbers: [u16; 256],
    count: u8,
}

impl Inputs {
    #[inline]
    pub fn of(stack: &Stack) -> Self {
        let (mut numbers, mut count) = ([0; 256], 0_u8);
        stack.inputs(|input| {
            numbers[usize::from(count)] = input as u16;
            count += 1;
        });
        Self { numbers, count }
    }

    #[inline]
    pub fn all(&self) -> &[u16] {
        &self.numbers[..self.count.into()]
    }
}
