//! Counting the features of a move and of a field. Higher is better.

use super::combo;
use super::weights::{Feature, Weights};
use crate::rules::{
    Block, Clear, Column, Facing, Field, MOST_COLUMNS, Mode, Piece, Player, Spin, Streak, column_height,
    row_bit,
};

/// The worth of a field in which the next block may have no room: below that of any other.
const BLOCKED: f32 = -1e5;

/// A point in a game, as far as the AI foresees it.
#[derive(Clone, Copy)]
pub struct Position {
    pub field: Field,
    pub held: Option<Block>,
    pub streak: Streak,
    /// The garbage rows that no clear has cancelled.
    pub incoming: u8,
}

impl Position {
    /// A field with nothing held or pending.
    pub fn new(field: Field) -> Self {
        Self { field, held: None, streak: Streak::default(), incoming: 0 }
    }

    /// Where a player is now.
    pub fn of(player: &Player) -> Self {
        let incoming = if player.mode() == Mode::Versus { player.incoming().min(40) as u8 } else { 0 };
        Self { field: *player.field(), held: player.held(), streak: player.streak(), incoming }
    }

    /// Locks a piece, and returns what that achieved and the worth of the move itself.
    #[inline]
    pub fn play(&mut self, piece: Piece, spin: Spin, weights: &Weights) -> (Clear, f32) {
        let shape = piece.shape();
        let full = self.field.place(piece);
        let mut worth = weights.of(Feature::Landing, 2 * piece.y + shape.height - 1) / 2.0;
        if piece.block == Block::T && (spin == Spin::None || full == 0) {
            worth += weights.of(Feature::WastedT, 1);
        }
        if full == 0 {
            return (self.streak.lock(0, spin, false), worth);
        }
        let was_charged = self.streak.difficult;
        let clear = self.streak.lock(count(full) as u8, spin, self.field.stack_height() == 0);
        let own = piece.cells().filter(|&(_, y)| full & row_bit(y) != 0).count() as u8;
        self.incoming = self.incoming.saturating_sub(clear.attack());
        worth += weights.of(Feature::Eroded, clear.lines * own)
            + weights.of(Feature::Attack, clear.attack())
            + weights.of(Feature::SpinSingle, spin == Spin::Full && clear.lines == 1)
            + weights.of(Feature::Mini, spin == Spin::Mini);
        if !self.streak.difficult {
            worth += weights.of(Feature::Burned, clear.lines) + weights.of(Feature::Broke, was_charged);
        }
        (clear, worth)
    }

    /// Places the first block of a queue, or the one that holding brings, and takes what it uses off the queue.
    pub fn play_from(
        &mut self,
        queue: &mut Vec<Block>,
        (piece, spin): (Piece, Spin),
    ) -> Result<Clear, &'static str> {
        let holds = queue.first() != Some(&piece.block);
        let other = self.held.or(queue.get(1).copied());
        if queue.is_empty() || (holds && other != Some(piece.block)) {
            return Err("the move is of neither the falling block nor the one that holding brings");
        }
        if !self.field.fits(piece) {
            return Err("the move does not fit the board");
        }
        let falling = queue.remove(0);
        if holds && self.held.replace(falling).is_none() {
            queue.remove(0);
        }
        Ok(self.play(piece, spin, Weights::attack()).0)
    }

    /// The worth of being here.
    pub fn worth(&self, weights: &Weights) -> f32 {
        let field = &self.field;
        // Only the bot protocol plays for combos, and the browser has none.
        if cfg!(not(target_arch = "wasm32")) && weights.uses(Feature::Promise) {
            return combo::worth(self, weights) + blocking(field);
        }
        let heights = Heights::of(field);
        let peak = i32::from(field.stack_height());
        let excess = (peak + i32::from(self.incoming) - i32::from(field.height() / 2)).max(0);
        let mut worth = weights.of(Feature::Height, peak)
            + weights.of(Feature::Danger, excess * excess)
            + weights.of(Feature::Charged, self.streak.difficult)
            + weights.of(Feature::HeldT, self.held == Some(Block::T))
            + weights.of(Feature::HeldI, self.held == Some(Block::I))
            + blocking(field);
        if weights.uses(Feature::Slot2)
            && let Some(slot) = spin_slot(field, &heights)
        {
            let mut after = *field;
            let lines = count(after.place(slot)) as usize;
            worth += weights.of([Feature::Slot0, Feature::Slot1, Feature::Slot2][lines.min(2)], 1);
            // A finished slot's roof is no flaw, so judge the field that the spin will leave.
            if lines == 2 {
                return worth + inside(&after, weights) + surface(&after, &Heights::of(&after), weights);
            }
        }
        worth + inside(field, weights) + surface(field, &heights, weights)
    }
}

/// [`BLOCKED`] if the stack reaches into the place where blocks appear.
#[inline]
fn blocking(field: &Field) -> f32 {
    let middle = (field.width() as usize - 4) / 2;
    let is_blocked = field.columns()[middle..middle + 4].iter().any(|column| column << field.height() != 0);
    if is_blocked { BLOCKED } else { 0.0 }
}

/// A number that tells fields with their held blocks apart, but for a chance of one in 2⁶⁴.
#[inline]
pub(super) fn fingerprint(field: &Field, held: Option<Block>) -> u64 {
    let mut mixed = held.map_or(0, |block| block as u64 + 1);
    for &column in field.columns() {
        mixed = (mixed ^ column.swap_bytes()).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^= mixed >> 32;
    }
    mixed
}

struct Heights([i32; MOST_COLUMNS], usize);

impl Heights {
    #[inline]
    fn of(field: &Field) -> Self {
        let mut heights = Self([0; MOST_COLUMNS], field.columns().len());
        for (height, column) in heights.0.iter_mut().zip(field.columns()) {
            *height = column_height(*column) as i32;
        }
        heights
    }

    #[inline]
    fn all(&self) -> &[i32] {
        &self.0[..self.1]
    }
}

#[inline]
fn count(cells: Column) -> i32 {
    cells.count_ones() as i32
}

/// The features of what lies under the surface.
fn inside(field: &Field, weights: &Weights) -> f32 {
    let columns = field.columns();
    let (mut gaps, mut holes, mut cover, mut hole_rows) = (0, 0, 0, 0);
    for &column in columns {
        // Negating flips every bit past the column's top cell.
        let empty = column.wrapping_neg() & !column;
        if empty != 0 {
            gaps += count(empty & column << 1);
            holes += count(empty);
            cover += count(column & Column::MAX >> empty.leading_zeros());
            hole_rows |= empty;
        }
    }
    // An empty row has two changes, which are left out so that the field's height does not matter.
    let walls = count(columns[0]) + count(columns[columns.len() - 1]);
    let row_changes = columns.windows(2).map(|pair| count(pair[0] ^ pair[1])).sum::<i32>() - walls;
    weights.of(Feature::RowChanges, row_changes)
        + weights.of(Feature::Gaps, gaps)
        + weights.of(Feature::Holes, holes)
        + weights.of(Feature::Cover, cover)
        + weights.of(Feature::HoleRows, count(hole_rows))
}

/// The features of the skyline.
fn surface(field: &Field, heights: &Heights, weights: &Weights) -> f32 {
    const WALL: i32 = 64;
    let heights = heights.all();
    let (mut wells, mut steps, mut lowest, mut left) = (0, 0, i32::MAX, WALL);
    for (x, &height) in heights.iter().enumerate() {
        let right = heights.get(x + 1).copied().unwrap_or(WALL);
        let depth = (left.min(right) - height).max(0);
        wells += depth * (depth + 1) / 2;
        steps |= 1 << (right - height + 2).cast_unsigned().min(5);
        lowest = lowest.min(height << 8 | x as i32);
        left = height;
    }
    let (floor, well) = (lowest >> 8, (lowest & 0xFF) as usize);
    let (mut bumps, mut cliffs, mut filled) = (0, 0, Column::MAX);
    let mut left = heights[usize::from(well == 0)];
    for index in 0..heights.len() - 1 {
        let x = index + usize::from(index >= well);
        let step = (heights[x] - left).abs();
        (bumps, cliffs, left) = (bumps + step, cliffs + step * step, heights[x]);
        filled &= field.columns()[x];
    }
    weights.of(Feature::Wells, wells)
        + weights.of(Feature::Variety, count(steps & 0b11111))
        + weights.of(Feature::Bumps, bumps)
        + weights.of(Feature::Cliffs, cliffs)
        + weights.of(Feature::Ready, (filled << floor).leading_ones().min(4) as i32)
        + weights.of(Feature::Inland, well.min(heights.len() - 1 - well).min(3) as i32)
}

/// A place for a T that points down, with a roof on one side and open sky on the other.
fn spin_slot(field: &Field, heights: &Heights) -> Option<Piece> {
    let (columns, heights) = (field.columns(), heights.all());
    (1..columns.len() - 1).find_map(|x| {
        let (open, roofed) = if heights[x - 1] < heights[x + 1] { (x - 1, x + 1) } else { (x + 1, x - 1) };
        let y = heights[open] - 1;
        let slot = Piece { block: Block::T, facing: Facing::Down, x: x as i8 - 1, y: y as i8 };
        (heights[x] <= y && columns[roofed] << y >> 61 == 0b101).then_some(slot)
    })
}
