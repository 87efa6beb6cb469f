//! The numbers of the 1989 console game, in its frames, for which a tick stands here.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::block::Block;
use super::command::Key;
use super::handling::Keys;
use super::piece::{Piece, Turn};

/// The score stops here.
pub(super) const MOST_POINTS: u64 = 999_999;
/// How long the first block hangs, unless Down is pressed.
pub(super) const FIRST_HANG_TICKS: i32 = 96;
/// A held direction repeats when its charge is full, and then recharges from the second figure.
const FULL_CHARGE: u8 = 16;
const REPEAT_CHARGE: u8 = 10;

/// The ticks that a row takes.
pub(super) fn row_ticks(level: u32) -> u8 {
    match level {
        0..=8 => 48 - 5 * level as u8,
        9 => 6,
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        _ => 1,
    }
}

/// The level after some lines. The first rise comes later for a higher start, and the rest every ten lines.
pub(super) fn level(start: u32, lines: u32) -> u32 {
    let first_rise = (10 * start + 10).min((10 * start).saturating_sub(50).max(100));
    match lines.checked_sub(first_rise) {
        Some(since) => start + 1 + since / 10,
        None => start,
    }
}

/// The wait for the next block, which grows with the row of the locked one's pivot.
pub(super) fn entry_ticks(piece: Piece) -> u8 {
    let pivot_row = piece.y - piece.shape().inset.1 + 1;
    10 + 2 * ((pivot_row + 2) / 4).clamp(0, 4) as u8
}

/// A clear takes five steps, each on a tick that is a multiple of four.
pub(super) fn clear_ticks(now: u32) -> u8 {
    20 - (now % 4) as u8
}

/// The points for a clear that leaves the game at `level`.
pub(super) fn points(lines: u8, level: u32) -> u64 {
    [0, 40, 100, 300, 1200][usize::from(lines.min(4))] * (u64::from(level) + 1)
}

/// The block after `previous`. The console's generator runs with the frames; two fair draws stand in for it.
pub(super) fn deal(previous: Option<Block>, rng: &mut Rng) -> Block {
    /// The console's order of the blocks, each with the number that it adds to a second draw.
    const ORDER: [(Block, u32); 7] = [
        (Block::T, 2),
        (Block::J, 7),
        (Block::Z, 8),
        (Block::O, 10),
        (Block::S, 11),
        (Block::L, 14),
        (Block::I, 18),
    ];
    if let Some(&(block, _)) = ORDER.get(rng.below(8) as usize)
        && Some(block) != previous
    {
        return block;
    }
    let offset = ORDER.iter().find(|(block, _)| Some(*block) == previous).map_or(0, |(_, offset)| *offset);
    ORDER[((rng.below(8) + offset) % 7) as usize].0
}

/// The console reads its pad once a frame, so presses wait here for the tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pad {
    /// The keys pressed since the last tick, as in [`Key::ALL`].
    pressed: [bool; 3],
    turn: Option<Turn>,
    /// How near a held direction is to its repeat.
    charge: u8,
    /// The ticks into a soft drop, or 0 if there is none.
    soft_ticks: u8,
    /// The steps of the soft drop so far.
    soft_steps: u8,
}

impl Pad {
    pub fn press(&mut self, key: Key) {
        self.pressed[key as usize] = true;
    }

    /// Clockwise wins over a turn the other way in the same tick.
    pub fn press_turn(&mut self, turn: Turn) {
        if self.turn != Some(Turn::Clockwise) {
            self.turn = Some(turn);
        }
    }

    pub fn is_pressed(&self, key: Key) -> bool {
        self.pressed[key as usize]
    }

    pub fn turn(&self) -> Option<Turn> {
        self.turn
    }

    /// Held now, or tapped within this tick.
    fn is_down(&self, key: Key, keys: &Keys) -> bool {
        self.is_pressed(key) || keys.is_held(key)
    }

    /// The direction to shift in on this tick, if any.
    pub fn shift(&mut self, keys: &Keys) -> Option<Key> {
        let key = [Key::Right, Key::Left].into_iter().find(|&key| self.is_down(key, keys))?;
        if self.is_down(Key::Down, keys) {
            return None;
        }
        if self.is_pressed(Key::Left) || self.is_pressed(Key::Right) {
            self.charge = 0;
            return Some(key);
        }
        self.charge += 1;
        if self.charge < FULL_CHARGE {
            return None;
        }
        self.charge = REPEAT_CHARGE;
        Some(key)
    }

    /// A blocked shift charges the repeat at once.
    pub fn charge_fully(&mut self) {
        self.charge = FULL_CHARGE;
    }

    /// Whether the soft drop takes a step on this tick: on the third after Down alone is pressed, then every second.
    pub fn soft_drop(&mut self, keys: &Keys) -> bool {
        let is_alone = self.is_down(Key::Down, keys)
            && !self.is_down(Key::Left, keys)
            && !self.is_down(Key::Right, keys);
        if !is_alone || self.is_pressed(Key::Down) {
            (self.soft_ticks, self.soft_steps) = (is_alone.into(), 0);
            return false;
        }
        match self.soft_ticks {
            0 => false,
            1 => {
                self.soft_ticks = 2;
                false
            }
            _ => {
                self.soft_ticks = 1;
                self.soft_steps = self.soft_steps.saturating_add(1);
                true
            }
        }
    }

    /// Ends the soft drop, as a lock does, and gives its points.
    pub fn take_soft_points(&mut self) -> u64 {
        self.soft_ticks = 0;
        std::mem::take(&mut self.soft_steps).saturating_sub(1).into()
    }

    /// Forgets this tick's presses.
    pub fn end_tick(&mut self) {
        (self.pressed, self.turn) = ([false; 3], None);
    }
}
