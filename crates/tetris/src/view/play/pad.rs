//! Gestures for Retro, whose rules read a pad once a tick. A drag's taps must come one after another, and
//! Down must stay down.

use std::collections::VecDeque;

use crate::rules::{Command, Key};

/// The ticks from one tap to the next: as fast as the fastest fingers on a real pad.
const TAP_TICKS: u8 = 4;
/// Down stays down this long after a row's drag, which lets the block fall one row.
const ROW_TICKS: u32 = 2;

/// The keys that gestures have still to press, for one block.
#[derive(Default)]
pub(super) struct Pad {
    /// The blocks that were placed before that one.
    pieces: u32,
    taps: VecDeque<Key>,
    ticks_to_tap: u8,
    /// How long Down is held once the taps are done.
    down_ticks: u32,
    is_down: bool,
}

impl Pad {
    /// Takes in a gesture's command. Returns whether it did: a turn need not wait.
    pub fn take(&mut self, command: Command, pieces: u32) -> bool {
        self.follow_block(pieces);
        match command {
            Command::PressLeft => self.tap(Key::Left),
            Command::PressRight => self.tap(Key::Right),
            // The first row takes a tick more.
            Command::PressDown => self.down_ticks = self.down_ticks.max(1).saturating_add(ROW_TICKS),
            Command::Drop => self.down_ticks = u32::MAX,
            Command::Clockwise => return false,
            _ => {}
        }
        true
    }

    /// This tick's tap, if there is one.
    pub fn tick(&mut self, pieces: u32, has_block: bool) -> Option<Key> {
        self.follow_block(pieces);
        self.ticks_to_tap = self.ticks_to_tap.saturating_sub(1);
        self.is_down = has_block && self.taps.is_empty() && self.down_ticks > 0;
        self.down_ticks -= u32::from(self.is_down);
        let tap = self.taps.pop_front_if(|_| has_block && self.ticks_to_tap == 0)?;
        self.ticks_to_tap = TAP_TICKS;
        Some(tap)
    }

    pub fn holds_down(&self) -> bool {
        self.is_down
    }

    fn tap(&mut self, key: Key) {
        self.down_ticks = 0;
        // A drag that turns back takes away the taps that have not been made.
        if self.taps.pop_back_if(|last| *last != key).is_none() {
            self.taps.push_back(key);
        }
    }

    fn follow_block(&mut self, pieces: u32) {
        if pieces != self.pieces {
            *self = Self { pieces, ..Self::default() };
        }
    }
}
