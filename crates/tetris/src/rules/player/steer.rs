//! A player's commands and ticks, up to the moment a block locks.

use sim::Seat;

use super::{Player, Status};
use crate::rules::{Command, Delays, Event, EventKind, Key, Physics, Refusal, Spin, Turn};

/// With modern scoring, what each row of a soft and of a hard drop scores.
const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

impl Player {
    pub(in crate::rules) fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if seat != self.setup.seat {
            return Err(Refusal::NoSuchSeat);
        }
        if self.status != Status::Playing {
            return Err(Refusal::Over);
        }
        match command {
            Command::ReleaseLeft => return self.release(Key::Left),
            Command::ReleaseRight => return self.release(Key::Right),
            Command::ReleaseDown => return self.release(Key::Down),
            Command::GiveUp => {
                self.end(Status::Lost, events);
                return Ok(());
            }
            Command::HalfTurn if !self.mechanics().has_half_turn() => return Err(Refusal::NotInMode),
            Command::Hold if !self.mechanics().has_hold => return Err(Refusal::NotInMode),
            Command::Drop if !self.mechanics().has_hard_drop() => return Err(Refusal::NotInMode),
            Command::Drop if self.wait.is_some() => return Err(Refusal::NoBlock),
            Command::PressLeft => self.press(Key::Left, events)?,
            Command::PressRight => self.press(Key::Right, events)?,
            Command::PressDown => self.press(Key::Down, events)?,
            Command::Clockwise => self.turn(Turn::Clockwise, events),
            Command::Anticlockwise => self.turn(Turn::Anticlockwise, events),
            Command::HalfTurn => self.turn(Turn::Half, events),
            Command::Hold => self.hold(events)?,
            Command::Drop => self.hard_drop(events),
        }
        self.stats.keys = self.stats.keys.saturating_add(1);
        Ok(())
    }

    pub(in crate::rules) fn tick(&mut self, events: &mut Vec<Event>) {
        if self.status != Status::Playing {
            return;
        }
        let is_countdown = self.wait.as_ref().is_some_and(|wait| wait.is_countdown);
        if let Some(wait) = self.wait.take() {
            self.tick_wait(wait, events);
        } else {
            self.tick_block(events);
        }
        self.pad.end_tick();
        if is_countdown {
            return;
        }
        let level = self.level();
        self.stats.ticks = self.stats.ticks.saturating_add(1);
        self.check_progress(level, events);
    }

    fn tick_block(&mut self, events: &mut Vec<Event>) {
        let physics = self.physics();
        if self.reads_pad() {
            self.read_pad(&physics, events);
        } else {
            self.repeat(&physics, events);
            let is_soft = self.is_held(Key::Down);
            let gravity = if is_soft { physics.soft_drop } else { physics.gravity };
            let rows = self.falling.tick(gravity, &physics, self.well.field());
            self.fell(rows, is_soft, events);
        }
        if self.falling.is_due(&physics) {
            self.lock(events);
        }
    }

    /// Whether presses wait for the tick, as on the console.
    fn reads_pad(&self) -> bool {
        self.mechanics().delays == Delays::Console
    }

    /// One frame of the console: shift, turn, fall.
    fn read_pad(&mut self, physics: &Physics, events: &mut Vec<Event>) {
        if let Some(key) = self.pad.shift(&self.keys) {
            if self.falling.shift(key.step(), physics, self.well.field()) {
                self.emit(EventKind::Shifted, events);
            } else {
                self.pad.charge_fully();
            }
        }
        if let Some(turn) = self.pad.turn() {
            self.turn_now(turn, events);
        }
        if self.pad.is_pressed(Key::Down) {
            // This ends the first block's hang.
            self.falling.stop_soft_drop();
        }
        let is_soft = self.pad.soft_drop(&self.keys);
        let field = self.well.field();
        let rows = if is_soft {
            self.falling.step_down(field)
        } else {
            self.falling.tick(physics.gravity, physics, field)
        };
        if rows > 0 && is_soft {
            self.emit(EventKind::SoftDropped, events);
        }
    }

    pub(super) fn emit(&self, kind: EventKind, events: &mut Vec<Event>) {
        events.push(Event { seat: self.setup.seat, kind });
    }

    fn press(&mut self, key: Key, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.is_held(key) {
            return Err(Refusal::NoChange);
        }
        self.keys.press(key, self.setup.handling);
        let physics = self.physics();
        if self.reads_pad() {
            self.pad.press(key);
        } else if self.wait.is_some() {
            // The key only charges.
        } else if key == Key::Down {
            let rows = self.falling.start_soft_drop(physics.soft_drop, self.well.field());
            self.fell(rows, true, events);
        } else {
            self.presses = self.presses.saturating_add(1);
            let shifted = self.falling.shift(key.step(), &physics, self.well.field());
            self.emit(if shifted { EventKind::Shifted } else { EventKind::Blocked }, events);
        }
        Ok(())
    }

    fn release(&mut self, key: Key) -> Result<(), Refusal> {
        if !self.is_held(key) {
            return Err(Refusal::NoChange);
        }
        self.keys.release(key);
        if key == Key::Down {
            self.falling.stop_soft_drop();
        }
        Ok(())
    }

    fn repeat(&mut self, physics: &Physics, events: &mut Vec<Event>) {
        let (handling, field, falling) = (self.setup.handling, self.well.field(), &mut self.falling);
        let column = falling.piece.x;
        self.keys.tick(handling, |key| {
            let shifted = falling.shift(key.step(), physics, field);
            while handling.rate == 0 && falling.shift(key.step(), physics, field) {}
            shifted
        });
        if self.falling.piece.x != column {
            self.emit(EventKind::Shifted, events);
        }
    }

    fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        if self.reads_pad() {
            self.pad.press_turn(turn);
        } else if let Some(wait) = &mut self.wait {
            wait.turn = Some(turn);
        } else {
            self.turn_now(turn, events);
        }
    }

    fn turn_now(&mut self, turn: Turn, events: &mut Vec<Event>) {
        self.presses = self.presses.saturating_add(1);
        let turned = self.falling.turn(turn, &self.physics(), self.well.field());
        let spin = self.spin() != Spin::None;
        self.emit(if turned { EventKind::Turned { spin } } else { EventKind::Blocked }, events);
    }

    fn hold(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if !self.can_hold() {
            return Err(Refusal::AlreadyHeld);
        }
        if let Some(wait) = &mut self.wait {
            wait.holds = true;
        } else {
            let block = self.swap_held(self.falling.piece.block, events);
            self.enter(block, None, events);
        }
        Ok(())
    }

    fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let rows = self.falling.fall(i8::MAX, self.well.field());
        self.score_drop(rows, HARD_DROP_POINTS);
        self.emit(EventKind::HardDropped { piece: self.falling.piece, rows }, events);
        self.lock(events);
    }

    fn fell(&mut self, rows: i8, soft_drop: bool, events: &mut Vec<Event>) {
        if rows > 0 && soft_drop {
            self.score_drop(rows, SOFT_DROP_POINTS);
            self.emit(EventKind::SoftDropped, events);
        }
        if rows > 0 && self.field().room_below(self.falling.piece) == 0 {
            self.emit(EventKind::Landed, events);
        }
    }

    fn score_drop(&mut self, rows: i8, points: u64) {
        if self.mechanics().has_spins() {
            self.score += rows as u64 * points;
        }
    }
}
