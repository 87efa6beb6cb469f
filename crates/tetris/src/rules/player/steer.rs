//! A player's commands and ticks, up to the moment a block locks.

use sim::Seat;

use super::{Player, Status};
use crate::rules::{Command, Event, EventKind, Key, Refusal, Spin, Turn};

/// Outside Classic, what each row of a soft and of a hard drop scores.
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
            Command::HalfTurn | Command::Hold if !self.mode().is_modern() => {
                return Err(Refusal::NotInClassic);
            }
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
        self.repeat(events);
        let soft_drop = self.is_held(Key::Down);
        let gravity = if soft_drop { self.soft_drop_gravity() } else { self.gravity() };
        let rows = self.falling.tick(gravity, self.well.field());
        self.fell(rows, soft_drop, events);
        if self.falling.is_due() {
            self.lock(events);
        }
        let level = self.level();
        self.stats.ticks = self.stats.ticks.saturating_add(1);
        self.check_progress(level, events);
    }

    pub(super) fn emit(&self, kind: EventKind, events: &mut Vec<Event>) {
        events.push(Event { seat: self.setup.seat, kind });
    }

    fn press(&mut self, key: Key, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.is_held(key) {
            return Err(Refusal::NoChange);
        }
        self.keys.press(key, self.setup.handling);
        if key == Key::Down {
            let rows = self.falling.start_soft_drop(self.soft_drop_gravity(), self.well.field());
            self.fell(rows, true, events);
        } else {
            self.presses = self.presses.saturating_add(1);
            let shifted = self.falling.shift(key.step(), self.well.field());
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

    fn repeat(&mut self, events: &mut Vec<Event>) {
        let (handling, field, falling) = (self.setup.handling, self.well.field(), &mut self.falling);
        let column = falling.piece.x;
        self.keys.tick(handling, |key| {
            let shifted = falling.shift(key.step(), field);
            while handling.rate == 0 && falling.shift(key.step(), field) {}
            shifted
        });
        if self.falling.piece.x != column {
            self.emit(EventKind::Shifted, events);
        }
    }

    fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        self.presses = self.presses.saturating_add(1);
        let turned = self.falling.turn(turn, self.well.field());
        let spin = self.spin() != Spin::None;
        self.emit(if turned { EventKind::Turned { spin } } else { EventKind::Blocked }, events);
    }

    fn hold(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.hold_used {
            return Err(Refusal::AlreadyHeld);
        }
        let block = self.held.replace(self.falling.piece.block).unwrap_or_else(|| self.bag.deal());
        self.hold_used = true;
        self.emit(EventKind::Held, events);
        self.enter(block, events);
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
        if self.mode().is_modern() {
            self.score += rows as u64 * points;
        }
    }
}
