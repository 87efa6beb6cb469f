//! When a game ends, and who has won it.

use std::cmp::Reverse;

use sim::{Outcome, Seat, TICKS_PER_SECOND};

use super::game::Game;
use crate::message::{Standing, Verdict};
use crate::{Form, Millis};

/// A racer's own ticks are their time unless the server's clock says that they lost more than this.
const GRACE_TICKS: u32 = TICKS_PER_SECOND;
/// How long the last racer goes on, so that a close finish is decided by ticks and not by the network.
const LAST_RACER: Millis = 1000;
/// How long the others have, once a racer has finished.
const AFTER_THE_WINNER: Millis = 60_000;

impl Game {
    pub(super) fn is_decided(&mut self, now: Millis) -> bool {
        let tick = self.tick_at(now);
        if tick >= self.form.most_ticks() {
            return true;
        }
        if self.form != Form::Race {
            return self.position(Seat::FIRST).outcome.is_some()
                || self.seats.iter().any(|seat| seat.has_left);
        }
        let mut racing = 0;
        for seat in self.all_seats() {
            let (position, presence) = (self.position(seat), &mut self.seats[seat.index()]);
            match position.outcome {
                Some(Outcome::Won(_)) => {
                    presence.time.get_or_insert(position.ticks.max(tick.saturating_sub(GRACE_TICKS)));
                }
                None if !presence.has_left => racing += 1,
                _ => {}
            }
        }
        let left = match racing {
            0 => Some(0),
            1 => Some(LAST_RACER),
            _ => self.seats.iter().any(|seat| seat.time.is_some()).then_some(AFTER_THE_WINNER),
        };
        self.deadline = self.deadline.into_iter().chain(left.map(|left| now + left)).min();
        self.deadline.is_some_and(|deadline| now >= deadline)
    }

    pub(super) fn conclude(&mut self) -> Verdict {
        let leaver = self.all_seats().find(|seat| self.seats[seat.index()].has_left);
        if let Some(seat) =
            leaver.filter(|&seat| self.form != Form::Race && self.position(seat).outcome.is_none())
        {
            self.referee.forfeit(seat);
        }
        let ranks: Vec<_> = self.all_seats().map(|seat| self.rank(seat)).collect();
        let standings = self.seats.iter().zip(&ranks).map(|(presence, rank)| Standing {
            place: 1 + ranks.iter().filter(|other| *other < rank).count() as u8,
            time: presence.time,
            has_left: presence.has_left,
        });
        let verdict = Verdict { checksums: self.referee.checksums(), standings: standings.collect() };
        self.verdict.insert(verdict).clone()
    }

    /// What places a seat: the less, the better.
    fn rank(&self, seat: Seat) -> impl Ord + use<> {
        let (position, presence) = (self.position(seat), &self.seats[seat.index()]);
        let is_beaten = match (self.form, position.outcome) {
            (Form::Race, outcome) => outcome.is_some() && presence.time.is_none(),
            (Form::Turns | Form::Duel, Some(Outcome::Won(winner))) => winner != seat,
            _ => false,
        };
        (presence.has_left, presence.time.unwrap_or(u32::MAX), is_beaten, Reverse(position.progress))
    }
}
