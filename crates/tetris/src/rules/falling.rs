//! The falling block and its clocks: gravity, the lock delay and its restarts.
//!
//! The AI plans by running this same code ahead, so its plans hold to the tick.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::gravity::Gravity;
use super::mechanics::Physics;
use super::piece::{Piece, Turn};
use super::scoring::{LastMove, Spin};

/// How often moves and turns restart the lock delay, until the block reaches a new lowest row.
const RESTARTS: u8 = 15;

/// The block that the player steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Falling {
    pub piece: Piece,
    /// Progress towards the next row, in [`Gravity`]'s unit.
    pub(super) progress: i32,
    /// The ticks for which it has been supported.
    pub(super) rested: u8,
    pub(super) restarts_left: u8,
    pub(super) lowest_row: i8,
    pub(super) twist: LastMove,
}

impl Falling {
    /// A block that has just entered.
    pub fn new(piece: Piece) -> Self {
        let twist = LastMove::None;
        Self { piece, progress: 0, rested: 0, restarts_left: RESTARTS, lowest_row: piece.y, twist }
    }

    /// How much of the lock delay has passed.
    pub fn rested(&self) -> u8 {
        self.rested
    }

    /// Whether the lock delay has run out.
    pub fn is_due(&self, physics: &Physics) -> bool {
        self.rested >= physics.lock_ticks.unwrap_or(1)
    }

    /// The T-spin that it would be if it locked here.
    pub fn spin(&self, field: &Field) -> Spin {
        Spin::of(self.piece, self.twist, field)
    }

    /// Moves a column right (1) or left (-1), if there is room.
    pub fn shift(&mut self, step: i8, physics: &Physics, field: &Field) -> bool {
        let piece = self.piece.moved(step, 0);
        let fits = field.fits(piece);
        if fits {
            self.steer(piece, LastMove::None, physics, field);
        }
        fits
    }

    /// Turns, if any kick makes room.
    pub fn turn(&mut self, turn: Turn, physics: &Physics, field: &Field) -> bool {
        let Some((piece, kick)) = physics.turning.turn(self.piece, turn, field) else { return false };
        self.steer(piece, LastMove::by(kick), physics, field);
        true
    }

    /// Falls by up to `rows`, and returns by how many.
    pub fn fall(&mut self, rows: i8, field: &Field) -> i8 {
        let rows = rows.min(field.room_below(self.piece));
        if rows > 0 {
            self.arrive(self.piece.moved(0, -rows), LastMove::None);
        }
        rows
    }

    /// Down is pressed. The first row comes at once so that a tap shows, and this tick's fall pays for it.
    pub fn start_soft_drop(&mut self, soft_drop: Gravity, field: &Field) -> i8 {
        self.progress = -soft_drop.per_tick.min(soft_drop.per_row);
        self.fall(1, field)
    }

    /// Down is released.
    pub fn stop_soft_drop(&mut self) {
        self.progress = self.progress.max(0);
    }

    /// Under instant gravity, comes down at once.
    pub fn settle(&mut self, physics: &Physics, field: &Field) {
        if physics.gravity == Gravity::INSTANT {
            self.fall(i8::MAX, field);
        }
    }

    /// One step down where there is no lock delay: if it is blocked, the block is due. Returns the rows fallen.
    pub fn step_down(&mut self, field: &Field) -> i8 {
        let lower = self.piece.moved(0, -1);
        self.progress = 0;
        if field.fits(lower) {
            self.arrive(lower, LastMove::None);
            1
        } else {
            self.rested = 1;
            0
        }
    }

    /// Lets a tick pass under `gravity`, which is one of those of `physics`, and returns the rows fallen.
    pub fn tick(&mut self, gravity: Gravity, physics: &Physics, field: &Field) -> i8 {
        self.progress = self.progress.saturating_add(gravity.per_tick);
        if physics.lock_ticks.is_none() {
            return if self.progress >= gravity.per_row { self.step_down(field) } else { 0 };
        }
        if self.progress >= gravity.per_row {
            let rows = (self.progress / gravity.per_row).min(i8::MAX.into()) as i8;
            self.progress %= gravity.per_row;
            let fallen = self.fall(rows, field);
            if fallen > 0 {
                return fallen;
            }
        }
        if !field.fits(self.piece.moved(0, -1)) {
            self.rested = self.rested.saturating_add(1);
        }
        0
    }

    fn steer(&mut self, piece: Piece, twist: LastMove, physics: &Physics, field: &Field) {
        if self.rested > 0 && self.restarts_left > 0 {
            self.restarts_left -= 1;
            self.rested = 0;
        }
        self.arrive(piece, twist);
        self.settle(physics, field);
    }

    fn arrive(&mut self, piece: Piece, twist: LastMove) {
        (self.piece, self.twist) = (piece, twist);
        if piece.y < self.lowest_row {
            (self.lowest_row, self.restarts_left, self.rested) = (piece.y, RESTARTS, 0);
        }
    }
}
