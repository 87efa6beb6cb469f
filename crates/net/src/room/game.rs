//! One game of a room: its commands and its clock.

use sim::Seat;

use super::presence::Presence;
use super::{Player, Room};
use crate::message::{Clock, Dated, Setup, ToClient, Verdict};
use crate::referee::{Position, Referee};
use crate::{Form, Millis, Mode, Refusal, limits, ticks_in};

/// A real-time game starts, and starts again, after this countdown.
pub(super) const COUNTDOWN: Millis = 3000;
/// The most commands in one message of a game that is sent whole.
const BATCH: usize = 4096;
/// The clock is set back, and everybody told, once it has run this far past the slowest seat's leash.
const SLIP_TICKS: u32 = 6;

pub(super) struct Game {
    pub form: Form,
    pub setup: Setup,
    pub seats: Vec<Presence>,
    pub referee: Box<dyn Referee>,
    /// The clock's tick at `runs_from`.
    pub tick: u32,
    /// When the clock starts or started to run from `tick`; none while it waits for somebody.
    pub runs_from: Option<Millis>,
    /// When a race ends at the latest, once that is known.
    pub deadline: Option<Millis>,
    pub verdict: Option<Verdict>,
    /// Whether the clock has done something that the clients cannot foresee.
    pub has_clock_news: bool,
}

impl Game {
    pub fn new(mode: Mode, setup: Setup, players: Vec<Player>, now: Millis) -> Result<Self, Refusal> {
        let start = if mode.form == Form::Turns { now } else { now + COUNTDOWN };
        Ok(Self {
            form: mode.form,
            referee: (mode.start)(&setup)?,
            setup,
            seats: players.into_iter().map(|player| Presence::new(player, start)).collect(),
            tick: 0,
            runs_from: Some(start),
            deadline: None,
            verdict: None,
            has_clock_news: false,
        })
    }

    pub fn seat_of(&self, player: &Player) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.player.id == player.id).map(|index| Seat(index as u8))
    }

    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats.len() as u8).map(Seat)
    }

    pub fn position(&self, seat: Seat) -> Position {
        self.referee.position(seat)
    }

    /// The tick up to which every seat's stream is complete.
    pub fn slowest(&self) -> u32 {
        self.all_seats().map(|seat| self.position(seat).through).min().unwrap_or(0)
    }

    pub fn tick_at(&self, now: Millis) -> u32 {
        self.tick.saturating_add(self.runs_from.map_or(0, |from| ticks_in(now.saturating_sub(from))))
    }

    pub fn clock(&self, now: Millis) -> Clock {
        let starts_in = self.runs_from.map(|from| from.saturating_sub(now));
        Clock { tick: self.tick_at(now), starts_in, absent: self.longest_absent(now) }
    }

    pub fn set_clock(&mut self, tick: u32, runs_from: Option<Millis>) {
        (self.tick, self.runs_from, self.has_clock_news) = (tick, runs_from, true);
    }

    /// Runs a turn-based game's clocks, and keeps a shared game's clock from leaving its players behind.
    fn pass_time(&mut self, now: Millis) {
        let tick = self.tick_at(now);
        if self.form == Form::Turns {
            self.referee.pass_time(tick);
        } else if self.form.keeps_step() && tick > self.slowest() + limits::LEAD_TICKS + SLIP_TICKS {
            self.set_clock(self.slowest() + limits::LEAD_TICKS, self.runs_from.map(|from| from.max(now)));
        }
    }

    /// Takes a seat's commands, and gives them back with the dates that they are to have.
    fn accept(
        &mut self,
        seat: Seat,
        commands: &mut [Dated],
        through: u32,
        now: Millis,
    ) -> Result<u32, Refusal> {
        let before = self.position(seat);
        let most = if self.form == Form::Turns { limits::TURNS } else { limits::COMMANDS };
        if before.commands + commands.len() > most {
            return Err(Refusal::TooLong);
        }
        if self.form == Form::Turns {
            let [(tick, command)] = commands else { return Err(Refusal::Malformed) };
            self.referee.check_turn(seat, command)?;
            // Each turn has a tick to itself, so that merging by tick and seat keeps their order.
            *tick = before.through;
            self.referee.add(seat, commands, before.through + 1)?;
            return Ok(before.through + 1);
        }
        let latest = commands.iter().map(|(tick, _)| *tick).fold(through, u32::max);
        if latest > self.tick_at(now).saturating_add(limits::AHEAD_TICKS) {
            return Err(Refusal::Early);
        }
        self.referee.add(seat, commands, through)?;
        if through > before.through {
            // During a countdown it is still in the future.
            let moved_at = &mut self.seats[seat.index()].moved_at;
            *moved_at = now.max(*moved_at);
        }
        Ok(through)
    }

    /// Every stream from its start.
    fn streams(&self) -> Vec<ToClient> {
        let mut messages = Vec::new();
        for seat in self.all_seats() {
            for batch in self.referee.commands(seat).chunks(BATCH) {
                messages.push(ToClient::Commands(seat, batch.to_vec(), 0));
            }
        }
        messages.extend(self.stream_ends());
        messages
    }

    fn stream_ends(&self) -> Vec<ToClient> {
        self.all_seats()
            .map(|seat| ToClient::Commands(seat, Vec::new(), self.position(seat).through))
            .collect()
    }
}

impl Room {
    /// Takes the commands of the member at `index`, and sends them on.
    pub(super) fn play(
        &mut self,
        index: usize,
        mut commands: Vec<Dated>,
        through: u32,
        now: Millis,
    ) -> Result<(), Refusal> {
        if self.mode.form == Form::Turns {
            // A move that comes after its clock has run out is too late.
            self.update_game(now);
        }
        let game = self.game.as_mut().ok_or(Refusal::NotYourSeat)?;
        let seat = game.seat_of(&self.members[index].player).ok_or(Refusal::NotYourSeat)?;
        if game.verdict.is_some() || game.seats[seat.index()].has_left {
            return Ok(());
        }
        let through = game.accept(seat, &mut commands, through, now)?;
        // A real-time player has their own stream already, but a turn's date is news to them too.
        let except = (game.form != Form::Turns).then_some(index);
        self.has_unstored_change = true;
        self.broadcast(&ToClient::Commands(seat, commands, through), except);
        Ok(())
    }

    pub(super) fn update_game(&mut self, now: Millis) {
        let Some(game) = self.game.as_mut().filter(|game| game.verdict.is_none()) else { return };
        game.watch_seats(now);
        game.pass_time(now);
        if game.is_decided(now) {
            self.end_game(now);
        } else if std::mem::take(&mut game.has_clock_news) {
            let clock = game.clock(now);
            self.broadcast(&ToClient::Clock(clock), None);
        }
    }

    fn end_game(&mut self, now: Millis) {
        let Some(game) = &mut self.game else { return };
        let is_natural = game.form != Form::Race && game.position(Seat::FIRST).outcome.is_some();
        let verdict = game.conclude();
        let winner = verdict.winner().map(|seat| &game.seats[seat.index()].player);
        if let Some(member) =
            self.members.iter_mut().find(|member| Some(&member.player.id) == winner.map(|player| &player.id))
        {
            member.wins = member.wins.saturating_add(1);
        }
        self.has_unstored_change = true;
        if is_natural {
            for message in game.stream_ends() {
                self.broadcast(&message, None);
            }
            self.broadcast(&ToClient::Over(verdict), None);
        } else {
            // The players have run on past the point at which the game was cut off.
            for index in 0..self.members.len() {
                self.send_game(index, now);
            }
        }
        self.send_rosters();
    }

    /// Sends the member at `index` the whole game so far.
    pub(super) fn send_game(&mut self, index: usize, now: Millis) {
        let member = &self.members[index];
        let (Some(game), Some(peer)) = (&self.game, member.peer) else { return };
        let seat = game.seat_of(&member.player);
        let mut messages = vec![ToClient::Game(game.setup.clone(), seat)];
        messages.extend(game.streams());
        messages.push(game.verdict.clone().map_or_else(|| ToClient::Clock(game.clock(now)), ToClient::Over));
        for message in &messages {
            self.send(peer, message);
        }
    }
}
