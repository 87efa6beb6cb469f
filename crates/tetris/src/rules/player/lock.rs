//! All that follows a lock, within the same tick: clears, points, garbage and the next block.

use super::{Player, Status};
use crate::rules::finesse::fewest_presses;
use crate::rules::mode::{DIG_DEPTH, MOST_RISING_ROWS};
use crate::rules::{Block, Clear, Event, EventKind, Falling, Goal, Lock, Mode, Piece, Spin, Tile};

impl Player {
    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        let (piece, spin, level) = (self.falling.piece, self.spin(), self.level());
        if let Some(fewest) = fewest_presses(piece, self.field(), self.mode().is_modern())
            && spin == Spin::None
        {
            self.stats.wasted = self.stats.wasted.saturating_add(self.presses.saturating_sub(fewest));
        }
        let rows = self.well.lock(piece);
        let lines = rows.len() as u8;
        let (clear, points) = if self.mode().is_modern() {
            let clear = self.streak.lock(lines, spin, self.well.rows().is_empty());
            (clear, clear.modern_points() * u64::from(level))
        } else {
            let clear = Clear { lines, ..Clear::default() };
            (clear, clear.classic_points())
        };
        self.score += points;
        self.lines = self.lines.saturating_add(lines.into());
        self.stats.count(clear, self.lines, self.score);
        self.stats.dug += rows.iter().filter(|(_, row)| row.contains(&Some(Tile::Garbage))).count() as u32;
        self.emit(EventKind::Locked(Lock { piece, rows, clear, points }), events);

        if lines == 0 {
            self.raise_garbage(events);
        } else if self.mode() == Mode::Versus {
            self.attack(clear.attack(), events);
        }
        self.check_progress(level, events);
        if self.status == Status::Playing {
            self.hold_used = false;
            let block = self.bag.deal();
            self.enter(block, events);
        }
    }

    /// The T-spin that the falling block would lock as, in a mode that has them.
    pub(super) fn spin(&self) -> Spin {
        if self.mode().is_modern() { self.falling.spin(self.field()) } else { Spin::None }
    }

    /// Brings a block in, or ends the game if it has no room.
    pub(super) fn enter(&mut self, block: Block, events: &mut Vec<Event>) {
        let piece = Piece::entering(block, self.field());
        self.falling = Falling::new(piece.unwrap_or_else(|| Piece::above(block, self.field())));
        self.presses = 0;
        if piece.is_none() {
            self.end(Status::Lost, events);
        }
    }

    /// Announces a level above `level`, and ends a game whose goal is reached.
    pub(super) fn check_progress(&mut self, level: u32, events: &mut Vec<Event>) {
        if self.level() > level {
            self.emit(EventKind::LevelUp(self.level()), events);
        }
        if matches!(self.goal(), Goal::Lines(0) | Goal::Ticks(0) | Goal::Garbage(0)) {
            self.end(Status::Won, events);
        }
    }

    pub(super) fn end(&mut self, status: Status, events: &mut Vec<Event>) {
        if self.status == Status::Playing {
            self.status = status;
            self.emit(if status == Status::Won { EventKind::Won } else { EventKind::Lost }, events);
        }
    }

    /// Takes what the opponent has sent, and wins if the opponent has lost.
    pub(in crate::rules) fn face(&mut self, opponent: &mut Self, events: &mut Vec<Event>) {
        self.garbage.add(std::mem::take(&mut opponent.outgoing));
        if opponent.status == Status::Lost {
            self.end(Status::Won, events);
        }
    }

    pub(super) fn raise_garbage(&mut self, events: &mut Vec<Event>) {
        let most = match self.goal() {
            Goal::Garbage(left) => DIG_DEPTH.saturating_sub(left.saturating_sub(self.incoming())),
            _ => MOST_RISING_ROWS,
        };
        let holes = std::iter::from_fn(|| self.garbage.take()).take(most as usize);
        let (mut rows, mut overflowed) = (0, false);
        for hole in holes {
            overflowed |= !self.well.raise(hole);
            rows += u8::from(!overflowed);
        }
        if rows > 0 {
            self.emit(EventKind::Rose(rows), events);
        }
        if overflowed {
            self.end(Status::Lost, events);
        }
    }

    fn attack(&mut self, rows: u8, events: &mut Vec<Event>) {
        self.stats.attack += u32::from(rows);
        let cancelled = (0..rows).map_while(|_| self.garbage.take()).count() as u8;
        self.outgoing = rows - cancelled;
        if cancelled > 0 {
            self.emit(EventKind::Cancelled(cancelled), events);
        }
        if self.outgoing > 0 {
            self.emit(EventKind::Sent(self.outgoing), events);
        }
    }
}
