//! The confirmed runs of a game: each seat's stream, merged by tick and then by seat.

use sim::internal::{parse_stored, to_ron};
use sim::{Rules, Run, Seat};

use crate::message::{Dated, Setup};
use crate::{Form, Online, Refusal, limits};

/// A rule set may take this long to turn a forfeit into an outcome.
const FORFEIT_TICKS: u32 = 2 * limits::LEAD_TICKS;

/// One seat's commands.
pub(crate) struct Stream<C> {
    pub commands: Vec<(u32, C)>,
    /// How many of them the run has had.
    pub applied: usize,
    /// No command before this tick will follow.
    pub through: u32,
}

impl<C: serde::Serialize> Stream<C> {
    /// The earliest date that the next command may have.
    pub fn next_tick(&self) -> u32 {
        self.commands.last().map_or(0, |(tick, _)| *tick).max(self.through)
    }

    /// The commands from the one at `first`, as they travel.
    pub fn texts(&self, first: usize) -> Vec<Dated> {
        self.commands.iter().skip(first).map(|(tick, command)| (*tick, to_ron(command))).collect()
    }
}

/// A run and the streams of its seats.
pub(crate) struct Table<R: Rules> {
    pub run: Run<R>,
    pub streams: Vec<Stream<R::Command>>,
}

impl<R: Rules> Table<R> {
    /// The tick up to which every stream is complete.
    pub fn through(&self) -> u32 {
        self.streams.iter().map(|stream| stream.through).min().unwrap_or(0)
    }

    /// Runs as far as the streams are complete, but not past `limit`.
    pub fn confirm(&mut self, limit: u32, events: &mut Vec<R::Event>) {
        let end = self.through().min(limit);
        while self.run.ticks() < end && self.run.rules().outcome().is_none() {
            let now = self.run.ticks();
            for (seat, stream) in (0..).map(Seat).zip(&mut self.streams) {
                while let Some((_, command)) = stream.commands.get(stream.applied).filter(|due| due.0 <= now)
                {
                    stream.applied += 1;
                    // Late news may have made a command pointless. Everybody then passes over it alike.
                    if self.run.rules().check_seat(seat, command).is_ok() {
                        let _ = self.run.apply(seat, command.clone(), events);
                    }
                }
            }
            self.run.tick(events);
        }
    }

    /// The state at `tick`, with that tick's commands, if no stream has more to say than it has said.
    pub fn predict(&self, tick: u32, events: &mut Vec<R::Event>) -> R {
        let mut state = self.run.rules().clone();
        let mut waiting: Vec<_> =
            self.streams.iter().map(|stream| &stream.commands[stream.applied..]).collect();
        for now in self.run.ticks()..=tick {
            for (seat, commands) in (0..).map(Seat).zip(&mut waiting) {
                while let Some(((_, command), rest)) = commands.split_first().filter(|(due, _)| due.0 <= now)
                {
                    *commands = rest;
                    if state.outcome().is_none() && state.check_seat(seat, command).is_ok() {
                        let _ = state.apply(seat, command.clone(), events);
                    }
                }
            }
            if now == tick || state.outcome().is_some() {
                break;
            }
            state.tick(events);
        }
        state
    }
}

/// All the runs of a game: one that the seats share, or in a race one for each.
pub(crate) struct Tables<R: Rules>(pub Vec<Table<R>>);

impl<R: Online> Tables<R> {
    /// The runs at their start. Only a client needs them to keep records.
    pub fn new(setup: &Setup, keeps_records: bool) -> Result<Self, Refusal> {
        let seats = setup.names.len();
        let (runs, seats_each) = if R::FORM == Form::Race { (seats, 1) } else { (1, seats) };
        if !(2..=R::FORM.seats()).contains(&seats) || setup.configs.len() != runs {
            return Err(Refusal::Malformed);
        }
        let mut tables = Vec::new();
        for config in &setup.configs {
            let start = if keeps_records { Run::<R>::new } else { Run::unrecorded };
            let run = start(parse_config::<R>(config)?, setup.seed);
            let run = run.map_err(|refusal| Refusal::Settings(refusal.to_string()))?;
            let streams = (0..seats_each).map(|_| Stream { commands: Vec::new(), applied: 0, through: 0 });
            tables.push(Table { run, streams: streams.collect() });
        }
        Ok(Self(tables))
    }

    /// The index of a seat's table, and the seat that it has there.
    pub fn place(seat: Seat) -> (usize, Seat) {
        if R::FORM == Form::Race { (seat.index(), Seat::FIRST) } else { (0, seat) }
    }

    pub fn stream(&self, seat: Seat) -> Option<&Stream<R::Command>> {
        let (table, seat) = Self::place(seat);
        self.0.get(table)?.streams.get(seat.index())
    }

    pub fn stream_mut(&mut self, seat: Seat) -> Option<&mut Stream<R::Command>> {
        let (table, seat) = Self::place(seat);
        self.0.get_mut(table)?.streams.get_mut(seat.index())
    }

    /// Adds to a seat's stream, or refuses and adds nothing.
    pub fn add(&mut self, seat: Seat, commands: &[Dated], through: u32) -> Result<(), Refusal> {
        let stream = self.stream_mut(seat).ok_or(Refusal::NotYourSeat)?;
        let most = if R::FORM == Form::Turns { limits::TURNS } else { limits::COMMANDS };
        // One more than a player may give, so that there is always room for a forfeit.
        if stream.commands.len() + commands.len() > most + 1 {
            return Err(Refusal::TooLong);
        }
        let (mut earliest, mut parsed) = (stream.next_tick(), Vec::new());
        for (tick, text) in commands {
            if *tick < earliest {
                return Err(Refusal::Late);
            }
            earliest = *tick;
            parsed.push((*tick, parse_command::<R>(text)?));
        }
        stream.commands.extend(parsed);
        stream.through = stream.through.max(through.min(R::FORM.most_ticks()));
        if R::FORM == Form::Turns {
            self.complete_all(through);
        }
        Ok(())
    }

    /// Declares that no seat has anything more to say before a tick.
    pub fn complete_all(&mut self, through: u32) {
        for stream in self.0.iter_mut().flat_map(|table| &mut table.streams) {
            stream.through = stream.through.max(through.min(R::FORM.most_ticks()));
        }
    }

    /// Ends a seat's run on its behalf. What the other seat has played stands.
    pub fn forfeit(&mut self, seat: Seat) {
        let (index, seat) = Self::place(seat);
        let table = &mut self.0[index];
        let mut end = table.streams.iter().map(Stream::next_tick).max().unwrap_or(0);
        if let (Some(command), Some(stream)) =
            (table.run.rules().forfeit(), table.streams.get_mut(seat.index()))
        {
            stream.commands.push((stream.next_tick(), command));
            end += FORFEIT_TICKS;
        }
        for stream in &mut table.streams {
            stream.through = end.min(R::FORM.most_ticks());
        }
        table.confirm(u32::MAX, &mut Vec::new());
    }

    pub fn checksums(&self) -> Vec<u32> {
        self.0.iter().map(|table| table.run.checksum()).collect()
    }
}

pub(crate) fn parse_config<R: Rules>(text: &str) -> Result<R::Config, Refusal> {
    parse_stored("", text).map_err(|error| Refusal::Settings(error.cause))
}

pub(crate) fn parse_command<R: Rules>(text: &str) -> Result<R::Command, Refusal> {
    if text.len() > limits::COMMAND_BYTES {
        return Err(Refusal::TooLarge(limits::COMMAND_BYTES));
    }
    parse_stored("", text).map_err(|_| Refusal::Malformed)
}
