//! Playing a room's game: the confirmed runs, and the guess that runs ahead of them.

use std::collections::VecDeque;

use sim::internal::to_ron;
use sim::{Run, Seat};

use super::feed::News;
use super::heard::Heard;
use super::{Client, Link};
use crate::message::{Setup, ToRoom};
use crate::table::{Table, Tables};
use crate::{Form, Online, Refusal, limits};

/// A stream that has no command to send still says how far it has come, after this many ticks.
const HEARTBEAT_TICKS: u32 = 3;
/// The most commands in one message.
const BATCH: usize = 100;
/// A game that is this far ahead of the server's clock waits. Less than that may be jitter.
const AHEAD: u32 = 6;
/// One that is this far behind runs two ticks in one.
const BEHIND: u32 = 4;
/// A game that has had to wait for this many ticks takes no commands, since time stands still.
const FROZEN: u32 = 15;
/// A watcher stays up to this far behind the news, which comes in bursts.
const WATCHING_TICKS: u32 = 12;
/// One who is further behind than this jumps, and a turn-based clock is never guessed further ahead.
const JUMP_TICKS: u32 = 300;

/// What one tick has brought.
pub struct Update<Event> {
    /// What the view has not heard yet.
    pub events: Vec<Event>,
    /// Whether the state has changed in a way that no event tells of.
    pub has_jumped: bool,
    /// Why the server turned a move down.
    pub refusal: Option<String>,
}

/// A game of `R`, as one client plays or watches it.
pub struct Prediction<R: Online> {
    setup: Setup,
    seat: Option<Seat>,
    /// The seat that is shown: the player's own, or the one that a watcher follows.
    shown_seat: Seat,
    tables: Tables<R>,
    /// The tick that is shown.
    now: u32,
    predicted: R,
    heard: Heard<R>,
    /// The turns that the server has not answered yet.
    turns: VecDeque<R::Command>,
    /// How much of the own stream, or how many of those turns, the server has been sent.
    sent: usize,
    sent_through: u32,
    /// For how many ticks the game has not been able to move.
    waited: u32,
}

impl<R: Online> Prediction<R> {
    /// The start of a client's [`game`](Client::game). The first [`tick`](Self::tick) brings it up to date.
    pub fn new(setup: &Setup, seat: Option<Seat>) -> Result<Self, Refusal> {
        let tables = Tables::<R>::new(setup, true)?;
        let shown_seat = seat.unwrap_or(Seat::FIRST);
        let own = tables.0.get(Tables::<R>::place(shown_seat).0).ok_or(Refusal::Malformed)?;
        Ok(Self {
            setup: setup.clone(),
            seat,
            shown_seat,
            predicted: own.run.rules().clone(),
            tables,
            now: 0,
            heard: Heard::new(),
            turns: VecDeque::new(),
            sent: 0,
            sent_through: 0,
            waited: FROZEN,
        })
    }

    /// Whether this is still the game that the client has.
    pub fn is_of(&self, client: &Client) -> bool {
        client.game() == Some((&self.setup, self.seat))
    }

    /// The tick that is shown.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// The seat from which the game is seen.
    pub fn shown_seat(&self) -> Seat {
        self.shown_seat
    }

    /// The confirmed run in which a seat plays.
    pub fn confirmed(&self, seat: Seat) -> Option<&Run<R>> {
        self.tables.0.get(Tables::<R>::place(seat).0).map(|table| &table.run)
    }

    /// The state to draw, with the player in the first seat.
    pub fn shown(&self) -> R {
        R::shown(&self.predicted, self.table().run.rules(), self.seat_at_table())
    }

    /// The configuration that goes with it.
    pub fn shown_config(&self) -> R::Config {
        R::shown_config(self.table().run.config(), self.seat_at_table())
    }

    /// Lets a watcher follow another seat.
    pub fn follow(&mut self, seat: Seat) {
        if self.seat.is_none() && self.tables.stream(seat).is_some() {
            self.shown_seat = seat;
            (self.now, self.predicted) = (self.table().run.ticks(), self.table().run.rules().clone());
        }
    }

    /// Whether the player can act now.
    pub fn takes_commands(&self) -> bool {
        self.seat.is_some() && self.waited < FROZEN && self.predicted.outcome().is_none()
    }

    /// Gives the player's command. It shows at once, and its events come with the next tick.
    pub fn command(&mut self, command: R::Command) {
        let seat = self.seat_at_table();
        let is_allowed = self.takes_commands() && self.predicted.check_seat(seat, &command).is_ok();
        if !is_allowed || self.predicted.apply(seat, command.clone(), &mut Vec::new()).is_err() {
            return;
        }
        if R::FORM == Form::Turns {
            self.turns.push_back(command);
        } else if let Some(stream) = self.tables.stream_mut(self.shown_seat) {
            stream.commands.push((self.now.max(stream.next_tick()), command));
        }
    }

    /// Reads the client's news, lets a tick pass if one is due, and sends what the player has done. An error
    /// means that the server's game is not one that these rules can play.
    pub fn tick(&mut self, client: &mut Client) -> Result<Update<R::Event>, Refusal> {
        let mut update = Update { events: Vec::new(), has_jumped: false, refusal: None };
        let (now, is_open) = (client.now(), client.link == Link::Open);
        let Some(feed) = &mut client.feed else { return Ok(update) };
        let is_over = feed.verdict.is_some();
        if std::mem::take(&mut feed.is_whole) {
            self.start_again(feed.take_news(), is_over)?;
            update.has_jumped = true;
        } else {
            self.read(feed.take_news(), &mut update)?;
        }
        if is_over {
            self.turns.clear();
            self.waited = FROZEN;
        } else {
            self.pass_time(feed.tick_at(now));
        }
        update.events = self.run(is_over, &mut update.has_jumped);
        if is_open && feed.is_current && !is_over {
            self.send(client);
        }
        Ok(update)
    }

    /// Ends the player's run as the server does for one who leaves, since they will not be there to be told.
    pub fn forfeit(&mut self) {
        if let Some(seat) = self.seat {
            self.tables.forfeit(seat);
            (self.now, self.predicted) = (self.table().run.ticks(), self.table().run.rules().clone());
        }
    }

    /// Whether every run has come to the checksum that the server's has.
    pub fn agrees_with(&self, checksums: &[u32]) -> bool {
        self.tables.checksums() == checksums
    }

    fn table(&self) -> &Table<R> {
        &self.tables.0[Tables::<R>::place(self.shown_seat).0]
    }

    fn seat_at_table(&self) -> Seat {
        Tables::<R>::place(self.shown_seat).1
    }

    fn read(&mut self, news: Vec<News>, update: &mut Update<R::Event>) -> Result<(), Refusal> {
        for news in news {
            let answered = match news {
                News::Commands(seat, commands, through) => {
                    self.tables.add(seat, &commands, through)?;
                    if Some(seat) == self.seat { commands.len() } else { 0 }
                }
                News::Tick(tick) if R::FORM == Form::Turns => {
                    self.tables.complete_all(tick);
                    0
                }
                News::Tick(_) => 0,
                News::RefusedTurn(cause) => {
                    (update.has_jumped, update.refusal) = (true, Some(cause));
                    1
                }
            };
            if R::FORM == Form::Turns {
                self.turns.drain(..answered.min(self.turns.len()));
                self.sent = self.sent.saturating_sub(answered);
            }
        }
        Ok(())
    }

    /// Takes the server's whole game in place of the one here, and keeps what the player has done since the
    /// last of theirs that it has.
    fn start_again(&mut self, news: Vec<News>, is_over: bool) -> Result<(), Refusal> {
        let old = std::mem::replace(&mut self.tables, Tables::new(&self.setup, true)?);
        let turns = std::mem::take(&mut self.turns);
        self.read(news, &mut Update { events: Vec::new(), has_jumped: false, refusal: None })?;
        let (before, mut now) = (self.now, self.table().through());
        self.sent = 0;
        let own = self
            .seat
            .filter(|_| !is_over)
            .and_then(|seat| old.stream(seat).zip(self.tables.stream_mut(seat)));
        if let Some((old, new)) = own {
            let known = new.commands.len();
            if R::FORM == Form::Turns {
                self.turns = turns.into_iter().skip(known.saturating_sub(old.commands.len())).collect();
            } else {
                (self.sent, self.sent_through, now) = (known, new.through, new.next_tick());
                let rest = old.commands.get(known..).unwrap_or_default();
                // Another window may have played in this seat meanwhile.
                if old.texts(0).starts_with(&new.texts(0)) && rest.iter().all(|(tick, _)| *tick >= now) {
                    new.commands.extend_from_slice(rest);
                    now = now.max(before);
                    new.through = now;
                }
            }
        }
        self.now = now;
        // What has happened meanwhile is not heard, but some of it may have been foreseen.
        let (shown, mut missed) = (Tables::<R>::place(self.shown_seat).0, Vec::new());
        self.tables.0[shown].confirm(old.0[shown].run.ticks(), &mut Vec::new());
        self.tables.0[shown].confirm(u32::MAX, &mut missed);
        self.heard.confirm(missed);
        self.predict(is_over);
        Ok(())
    }

    /// Moves `now` forward by as many ticks as keep it with the server's clock.
    fn pass_time(&mut self, clock: Option<u32>) {
        let (now, through) = (self.now, self.table().through());
        if self.seat.is_none() && R::FORM != Form::Turns {
            let behind = through.saturating_sub(now);
            self.now += if behind > JUMP_TICKS { behind } else { behind.min(1 + behind / WATCHING_TICKS) };
            return;
        }
        let due = match clock {
            Some(clock) if now > clock.saturating_add(AHEAD) => 0,
            // A slow racer's game runs late, as it would offline.
            Some(clock) if now + BEHIND < clock && R::FORM != Form::Race => 2,
            Some(_) => 1,
            None => 0,
        };
        if R::FORM == Form::Turns {
            (self.now, self.waited) = ((now + due).clamp(through, through + JUMP_TICKS), 0);
            return;
        }
        let (table, own) = (self.table(), self.seat_at_table().index());
        let others = table.streams.iter().enumerate().filter(|(seat, _)| *seat != own);
        let leash = others.map(|(_, stream)| stream.through + limits::LEAD_TICKS).min();
        let end =
            if table.run.rules().outcome().is_some() && R::FORM == Form::Race { now } else { now + due };
        self.now = end.min(leash.unwrap_or(u32::MAX)).min(limits::RUN_TICKS).max(now);
        self.waited = match clock {
            None => FROZEN,
            Some(_) if self.now == now => (self.waited + 1).min(FROZEN),
            Some(_) => 0,
        };
        if let Some(stream) = self.tables.stream_mut(self.shown_seat) {
            stream.through = stream.through.max(self.now);
        }
    }

    /// Confirms what can be, predicts the rest, and gives the events that are new.
    fn run(&mut self, is_over: bool, has_jumped: &mut bool) -> Vec<R::Event> {
        let (shown, seat) = Tables::<R>::place(self.shown_seat);
        let (before, mut confirmed) = (self.table().run.ticks(), Vec::new());
        for (index, table) in self.tables.0.iter_mut().enumerate() {
            if index == shown {
                table.confirm(if is_over { u32::MAX } else { self.now }, &mut confirmed);
            } else {
                table.confirm(u32::MAX, &mut Vec::new());
            }
        }
        let tick = self.table().run.ticks();
        let mut events = self.heard.confirm(confirmed);
        if R::FORM == Form::Turns && self.turns.is_empty() {
            // What is left came from a turn that was refused, and may be played anew.
            self.heard = Heard::new();
        }
        events.extend(self.predict(is_over));
        if R::FORM != Form::Turns && tick > before + JUMP_TICKS {
            *has_jumped = true;
            events.clear();
        }
        events.into_iter().map(|event| R::shown_event(event, seat)).collect()
    }

    fn predict(&mut self, is_over: bool) -> Vec<R::Event> {
        let (table, seat, mut events) = (self.table(), self.seat_at_table(), Vec::new());
        let confirmed = table.run.rules();
        let mut state = match R::FORM {
            _ if is_over => confirmed.clone(),
            // Only the server may say that a clock has run out.
            Form::Turns => Some(table.predict(self.now, &mut Vec::new()))
                .filter(|state| state.outcome().is_none())
                .unwrap_or_else(|| confirmed.clone()),
            _ if self.seat.is_none() => confirmed.clone(),
            _ => table.predict(self.now, &mut events),
        };
        for turn in &self.turns {
            if state.check_seat(seat, turn).is_ok() {
                let _ = state.apply(seat, turn.clone(), &mut events);
            }
        }
        self.predicted = state;
        events.retain(|event| R::is_foreseen(event, seat));
        self.heard.predict(events)
    }

    fn send(&mut self, client: &mut Client) {
        let Some(stream) = self.seat.and_then(|seat| self.tables.stream(seat)) else { return };
        if R::FORM == Form::Turns {
            for turn in self.turns.iter().skip(self.sent) {
                client.send(&ToRoom::Commands { commands: vec![(0, to_ron(turn))], through: 0 });
            }
            self.sent = self.turns.len();
            return;
        }
        let unsent = stream.texts(self.sent);
        let owed = stream.through.saturating_sub(self.sent_through);
        let has_stopped = self.waited > 0 || self.predicted.outcome().is_some();
        if unsent.is_empty() && owed < if has_stopped { 1 } else { HEARTBEAT_TICKS } {
            return;
        }
        let mut batches: Vec<_> = unsent.chunks(BATCH).map(<[_]>::to_vec).collect();
        let last = batches.pop().unwrap_or_default();
        for commands in batches {
            client.send(&ToRoom::Commands { commands, through: self.sent_through });
        }
        client.send(&ToRoom::Commands { commands: last, through: stream.through });
        (self.sent, self.sent_through) = (stream.commands.len(), stream.through);
    }
}
