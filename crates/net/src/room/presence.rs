//! Dropping out of a game, and coming back.

use sim::Seat;

use super::game::{COUNTDOWN, Game};
use super::{Player, Room};
use crate::{Form, Millis, limits};

/// A real-time player whose game has not moved for this long has dropped out, as a hidden tab does.
const STALL: Millis = 3000;

/// Whether a seat's player is there.
pub(super) struct Presence {
    pub player: Player,
    /// When their stream last grew, or was last free not to.
    pub moved_at: Millis,
    pub away_since: Option<Millis>,
    /// How often they have dropped out.
    pub drops: u8,
    pub has_left: bool,
    /// The ticks that their race took, once they have finished it.
    pub time: Option<u32>,
}

impl Presence {
    pub fn new(player: Player, start: Millis) -> Self {
        Self { player, moved_at: start, away_since: None, drops: 0, has_left: false, time: None }
    }

    fn is_here(&self) -> bool {
        self.away_since.is_none() && !self.has_left
    }
}

impl Game {
    pub(super) fn note_absence(&mut self, seat: Seat, now: Millis) {
        // Nobody waits for a racer whose run has ended.
        let is_done = self.verdict.is_some() || self.position(seat).outcome.is_some();
        let presence = &mut self.seats[seat.index()];
        if is_done || !presence.is_here() {
            return;
        }
        presence.away_since = Some(now);
        presence.drops = presence.drops.saturating_add(1);
        self.has_clock_news = true;
        if presence.drops <= limits::HOLDS && self.form != Form::Race {
            self.set_clock(self.tick_at(now), None);
        } else if self.form.keeps_step() {
            presence.has_left = true;
        }
    }

    pub(super) fn note_leaving(&mut self, seat: Seat) {
        // A racer who has crossed the line keeps their place.
        if self.verdict.is_none() && self.position(seat).outcome.is_none() {
            self.seats[seat.index()].has_left = true;
        }
    }

    fn note_return(&mut self, seat: Seat, now: Millis) {
        let presence = &mut self.seats[seat.index()];
        if self.verdict.is_some() || presence.away_since.take().is_none() {
            return;
        }
        presence.moved_at = now;
        self.has_clock_news = true;
        if self.runs_from.is_some() || !self.seats.iter().all(Presence::is_here) {
            return;
        }
        if self.form == Form::Turns {
            return self.set_clock(self.tick, Some(now));
        }
        self.set_clock(self.slowest(), Some(now + COUNTDOWN));
        for presence in &mut self.seats {
            presence.moved_at = now + COUNTDOWN;
        }
    }

    /// Notices who has fallen silent, and who has been away for too long.
    pub(super) fn watch_seats(&mut self, now: Millis) {
        let (slowest, is_anybody_here) = (self.slowest(), self.seats.iter().any(Presence::is_here));
        for seat in self.all_seats() {
            let position = self.position(seat);
            let is_due = match self.form {
                Form::Turns => false,
                Form::Race => position.outcome.is_none(),
                Form::Duel | Form::Team => self.runs_from.is_some() && position.through == slowest,
            };
            let presence = &mut self.seats[seat.index()];
            match presence.away_since {
                Some(since) if is_anybody_here && now >= since + limits::ABSENCE => self.note_leaving(seat),
                None if !is_due => presence.moved_at = presence.moved_at.max(now),
                None if now >= presence.moved_at + STALL => self.note_absence(seat, now),
                _ => {}
            }
        }
    }

    /// The seat that has been waited for longest, and how long it still will be.
    pub(super) fn longest_absent(&self, now: Millis) -> Option<(Seat, Millis)> {
        let awaited = self.all_seats().zip(&self.seats).filter(|(_, presence)| !presence.has_left);
        let (since, seat) =
            awaited.filter_map(|(seat, presence)| Some((presence.away_since?, seat))).min()?;
        Some((seat, (since + limits::ABSENCE).saturating_sub(now)))
    }
}

impl Room {
    /// Notes a sign of life from the member at `index`.
    pub(super) fn hear_from(&mut self, index: usize, now: Millis) {
        if let Some(game) = &mut self.game
            && let Some(seat) = game.seat_of(&self.members[index].player)
        {
            game.note_return(seat, now);
        }
    }
}
