//! All that follows a lock, within the same tick: clears, points, garbage and the next block.

use super::{Player, Status};
use crate::rules::console::{self, MOST_POINTS};
use crate::rules::finesse::shortest_presses;
use crate::rules::mode::{DIG_DEPTH, MOST_RISING_ROWS};
use crate::rules::task::Verdict;
use crate::rules::{
    Clear, Event, EventKind, Goal, Lock, Mode, Press, ROUND_TARGETS, Scoring, Spin, Tile, Well, row_bit,
};

/// More marks than this would fill the bar of a replay.
const MOST_FAULT_TICKS: usize = 200;

impl Player {
    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        let (piece, spin, level) = (self.falling.piece, self.spin(), self.level());
        // Only the console lets a block enter over the stack.
        if !self.field().fits(piece) {
            return self.end(Status::Lost, events);
        }
        let fault = if spin == Spin::None { self.count_wasted() } else { None };
        let rows = self.well.lock(piece);
        let lines = rows.len() as u8;
        self.lines = self.lines.saturating_add(lines.into());
        let (clear, points) = self.score_lock(lines, spin, level);
        self.stats.count(clear, self.lines, self.score);
        self.stats.dug += rows.iter().filter(|(_, row)| row.contains(&Some(Tile::Garbage))).count() as u32;
        let cleared = rows.iter().map(|&(y, _)| y).collect();
        let lock = Lock { piece, rows, clear, points, fault };
        let drill_events = self.judge_drill(&lock);
        self.emit(EventKind::Locked(lock), events);
        events.extend(drill_events);

        if lines == 0 {
            self.raise_garbage(events);
        } else if self.mode() == Mode::Versus {
            self.attack(clear.attack(), events);
        }
        self.check_progress(level, events);
        if self.status == Status::Playing {
            self.follow(piece, cleared, events);
        }
    }

    /// The T-spin that the falling block would lock as, in a mode that has them.
    pub(super) fn spin(&self) -> Spin {
        if self.mechanics().has_spins() { self.falling.spin(self.field()) } else { Spin::None }
    }

    /// Counts the presses wasted on the falling block. If there were any, gives the shortest way.
    fn count_wasted(&mut self) -> Option<Vec<Press>> {
        let mechanics = self.mechanics();
        if !mechanics.has_finesse() {
            return None;
        }
        let shortest = shortest_presses(self.falling.piece, self.field(), mechanics.turning)?;
        let wasted = self.presses.saturating_sub(shortest.len() as u32);
        self.stats.wasted = self.stats.wasted.saturating_add(wasted);
        if wasted > 0 && self.stats.fault_ticks.len() < MOST_FAULT_TICKS {
            self.stats.fault_ticks.push(self.stats.ticks);
        }
        (wasted > 0).then_some(shortest)
    }

    /// Scores a lock that was made at `level`, whose lines are already counted.
    fn score_lock(&mut self, lines: u8, spin: Spin, level: u32) -> (Clear, u64) {
        let plain = Clear { lines, ..Clear::default() };
        let (clear, points) = match self.mechanics().scoring {
            Scoring::Lines => (plain, plain.classic_points()),
            Scoring::Modern => {
                let clear = self.streak.lock(lines, spin, self.well.rows().is_empty());
                (clear, clear.modern_points() * u64::from(level))
            }
            Scoring::Console => {
                let points = console::points(lines, self.level()) + self.pad.take_soft_points();
                (plain, points.min(MOST_POINTS.saturating_sub(self.score)))
            }
        };
        self.score += points;
        (clear, points)
    }

    /// Holds a lock against the drill, if this is one, and gives the events that follow it.
    fn judge_drill(&mut self, lock: &Lock) -> Vec<Event> {
        let mut events = Vec::new();
        let mut verdict = Verdict::Open;
        if let Some(task) = &mut self.task {
            let full = lock.rows.iter().fold(0, |full, &(y, _)| full | row_bit(y));
            verdict = task.judge(lock.piece, full, lock.clear, self.well.field());
        }
        if let Some(targets) = &mut self.targets {
            let is_clean = lock.piece.plain() == targets.target.plain() && lock.fault.is_none();
            targets.judge(is_clean);
            if targets.done >= ROUND_TARGETS {
                verdict = Verdict::Done;
            }
            self.well = Well::new(self.well.field().emptied());
            self.emit(EventKind::Judged { is_clean }, &mut events);
        }
        match verdict {
            Verdict::Open if self.mode() == Mode::FourWide => self.well.build_four_wide(),
            Verdict::Open => {}
            Verdict::Done => self.end(Status::Won, &mut events),
            Verdict::Failed => self.end(Status::Lost, &mut events),
        }
        events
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
