//! Steering with the mouse or a finger in the well.
//!
//! A drag moves the block a cell for each cell, a tap turns it, a flick down drops it and a flick up holds it.
//! The mouse also drops it by a click where it would land.

use engine::gfx::Point;
use engine::input::{Input, Phase};
use engine::{Context, Seat};

use super::keyboard::SeatCommands;
use super::pad::Pad;
use super::snapshot::Snapshot;
use crate::rules::{Command, Key, Player};

/// A flick covers this many pixels in at most so many ticks.
const FLICK: (i32, u32) = (44, 14);
/// The least that a drag must cover for a step, however small the cells are.
const SHORTEST_STEP: i32 = 12;

#[derive(Default)]
pub(super) struct Gestures {
    strokes: Vec<Stroke>,
    pad: Pad,
}

/// A pointer that is down in a well.
struct Stroke {
    finger: Option<u32>,
    seat: Seat,
    /// The blocks that were placed when it began. It steers only the next.
    pieces: u32,
    start: Point,
    /// How far its movement has been turned into steps.
    spent: Point,
    age: u32,
    has_stepped: bool,
}

impl Gestures {
    /// Gives the taps that have waited for this tick.
    pub fn tick(&mut self, first: &Player) -> SeatCommands {
        for stroke in &mut self.strokes {
            stroke.age = stroke.age.saturating_add(1);
        }
        let tap = self.pad.tick(first.stats().pieces, first.piece().is_some());
        tap.map_or_else(Vec::new, |key| vec![(Seat::FIRST, key.press()), (Seat::FIRST, key.release())])
    }

    pub fn holds_down(&self) -> bool {
        self.pad.holds_down()
    }

    pub fn handle(&mut self, input: &Input, snapshot: &Snapshot, context: &Context) -> SeatCommands {
        let Some(pointer) = input.pointer() else { return SeatCommands::new() };
        let (grids, at, finger) = (snapshot.grids(context), pointer.at, pointer.finger);
        let known = self.strokes.extract_if(.., |stroke| stroke.finger == finger).last();
        if pointer.phase == Phase::Pressed {
            let seat =
                grids.iter().position(|grid| grid.frame().contains(at)).filter(|&seat| snapshot.people[seat]);
            if let Some(seat) = seat {
                let (seat, pieces) = (Seat(seat as u8), snapshot.players[seat].stats().pieces);
                self.strokes.push(Stroke {
                    finger,
                    seat,
                    pieces,
                    start: at,
                    spent: at,
                    age: 0,
                    has_stepped: false,
                });
            }
            return SeatCommands::new();
        }
        let is_current =
            |stroke: &Stroke| snapshot.players[stroke.seat.index()].stats().pieces == stroke.pieces;
        let Some(mut stroke) = known.filter(is_current) else { return SeatCommands::new() };
        let (seat, pieces, grid) = (stroke.seat, stroke.pieces, grids[stroke.seat.index()]);
        let mut commands = stroke.follow(at, grid.side().max(SHORTEST_STEP));
        if pointer.phase == Phase::Released {
            let landing = snapshot.players[seat.index()].shadow().filter(|_| finger.is_none());
            let is_on_landing =
                landing.is_some_and(|piece| piece.cells().any(|cell| grid.cell(cell).contains(at)));
            commands.extend(stroke.finish(at, is_on_landing));
        } else {
            self.strokes.push(stroke);
        }
        if !snapshot.players[seat.index()].mechanics().has_hard_drop() {
            commands.retain(|&command| !self.pad.take(command, pieces));
        }
        commands.into_iter().map(|command| (seat, command)).collect()
    }
}

impl Stroke {
    /// A tap of a key for each step that the pointer has made since the last.
    fn follow(&mut self, at: Point, step: i32) -> Vec<Command> {
        let way = at - self.spent;
        // Only the main direction counts, so that a flick does not also shift the block.
        let (key, steps) = if way.x.abs() > way.y.abs() {
            (if way.x < 0 { Key::Left } else { Key::Right }, way.x.abs() / step)
        } else {
            (Key::Down, way.y.max(0) / step)
        };
        if steps > 0 {
            self.has_stepped = true;
            self.spent = match key {
                Key::Down => Point::new(at.x, self.spent.y + steps * step),
                _ => Point::new(self.spent.x + i32::from(key.step()) * steps * step, at.y),
            };
        }
        [key.press(), key.release()].repeat(steps.min(40) as usize)
    }

    fn finish(&self, at: Point, is_on_landing: bool) -> Option<Command> {
        let way = at - self.start;
        let is_upright = way.y.abs() >= FLICK.0 && way.y.abs() > 2 * way.x.abs();
        if is_upright && way.y < 0 {
            Some(Command::Hold)
        } else if is_upright && self.age <= FLICK.1 {
            Some(Command::Drop)
        } else if self.has_stepped || way.y.abs() >= SHORTEST_STEP {
            None
        } else if is_on_landing {
            Some(Command::Drop)
        } else {
            Some(Command::Clockwise)
        }
    }
}
