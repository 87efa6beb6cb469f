//! Bringing the next block in: at once, or after a countdown, a clear or an entry delay.

use serde::{Deserialize, Serialize};

use super::{Player, Status};
use crate::rules::console::FIRST_HANG_TICKS;
use crate::rules::{Block, Event, EventKind, Falling, Piece, Turn};

/// The countdown has three counts of this length.
pub const COUNT_TICKS: u8 = 30;

/// The time with no falling block. A held direction charges meanwhile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wait {
    pub ticks_left: u8,
    /// Whether play has not begun, so that the clock stands still.
    pub is_countdown: bool,
    /// The rows just cleared, lowest first, numbered as they were.
    pub cleared: Vec<i8>,
    /// The last so many ticks are the entry delay. Those before show the clear.
    pub entry_ticks: u8,
    pub clear_ticks: u8,
    /// A turn and a hold that were pressed early, and apply as the block enters.
    pub(super) turn: Option<Turn>,
    pub(super) holds: bool,
}

impl Player {
    /// The player with the first block, or waiting for it.
    pub(in crate::rules) fn started(mut self, has_countdown: bool) -> Self {
        if has_countdown {
            self.bag.fill(self.mechanics().dealing);
            self.wait = Some(Wait { ticks_left: 3 * COUNT_TICKS, is_countdown: true, ..Wait::default() });
            return self;
        }
        self.enter_next(Wait::default(), &mut Vec::new());
        let physics = self.physics();
        if physics.lock_ticks.is_none() {
            self.falling.progress = physics.gravity.per_row - FIRST_HANG_TICKS - 1;
        }
        self
    }

    /// Brings the next block after `piece` has locked and cleared some rows, or begins the wait for it.
    pub(super) fn follow(&mut self, piece: Piece, cleared: Vec<i8>, events: &mut Vec<Event>) {
        let (mechanics, level) = (self.mechanics(), self.level());
        let entry_ticks = mechanics.entry_ticks(level, piece);
        let clear_ticks = if cleared.is_empty() { 0 } else { mechanics.clear_ticks(level, self.stats.ticks) };
        let wait = Wait {
            ticks_left: entry_ticks + clear_ticks,
            cleared,
            entry_ticks,
            clear_ticks,
            ..Wait::default()
        };
        self.hold_used = false;
        if wait.ticks_left == 0 {
            self.enter_next(wait, events);
        } else {
            self.wait = Some(wait);
        }
    }

    /// Lets a tick of a wait pass.
    pub(super) fn tick_wait(&mut self, mut wait: Wait, events: &mut Vec<Event>) {
        self.keys.tick(self.setup.handling, |_| false);
        if wait.is_countdown && wait.ticks_left.is_multiple_of(COUNT_TICKS) {
            self.emit(EventKind::Counted(wait.ticks_left / COUNT_TICKS), events);
        }
        wait.ticks_left = wait.ticks_left.saturating_sub(1);
        if wait.ticks_left > 0 {
            self.wait = Some(wait);
            return;
        }
        if wait.is_countdown {
            self.emit(EventKind::Counted(0), events);
        }
        self.enter_next(wait, events);
    }

    /// The last block of a set queue is the held one. With none left, the drill is failed.
    fn enter_next(&mut self, wait: Wait, events: &mut Vec<Event>) {
        let next = match &self.targets {
            Some(targets) => Some(targets.target.block),
            None => self.bag.deal(self.mechanics().dealing).or_else(|| self.held.take()),
        };
        let Some(mut block) = next else { return self.end(Status::Lost, events) };
        if wait.holds && self.can_hold() {
            block = self.swap_held(block, events);
        }
        self.enter(block, wait.turn, events);
    }

    /// Puts a block in the hold, and gives the one that comes in its place.
    pub(super) fn swap_held(&mut self, block: Block, events: &mut Vec<Event>) -> Block {
        self.hold_used = true;
        self.emit(EventKind::Held, events);
        self.held.replace(block).or_else(|| self.bag.deal(self.mechanics().dealing)).unwrap_or(block)
    }

    /// Brings a block in, turned before it falls if `turn` says so, or ends the game if it has no room.
    pub(super) fn enter(&mut self, block: Block, turn: Option<Turn>, events: &mut Vec<Event>) {
        let (physics, field) = (self.physics(), self.well.field());
        let piece = physics.turning.enter(block, field);
        self.falling = Falling::new(piece.unwrap_or_else(|| Piece::above(block, field)));
        self.presses = turn.is_some().into();
        if piece.is_none() {
            return self.end(Status::Lost, events);
        }
        if let Some(turn) = turn {
            self.falling.turn(turn, &physics, field);
        }
        self.falling.settle(&physics, field);
    }
}
