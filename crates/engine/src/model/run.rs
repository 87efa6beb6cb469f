//! A run: the rules, together with the commands that led to their state.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Rules, Seat, TICKS_PER_SECOND};
use crate::file::to_ron;

/// The longest run that keeps a record: 24 hours.
pub(crate) const MOST_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// The most bytes of commands that a run keeps.
pub(crate) const MOST_LOG_BYTES: usize = 30 << 20;
/// Seeking replays at most this many ticks.
const KEYFRAME_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// A line of the log: the ticks since the command before it, the seat and the command.
pub(crate) type Entry<C> = (u32, Seat, C);

/// One game from its seed to now. Every accepted command is recorded.
#[derive(Clone)]
pub struct Run<R: Rules> {
    pub(crate) config: R::Config,
    pub(crate) seed: u64,
    pub(crate) assisted: bool,
    pub(crate) now: Moment<R>,
    /// An [`Entry`] a line, as RON. Keeping it as text makes saving a copy, however long the run. A run
    /// that outgrows the limits goes on without one.
    pub(crate) log: Option<String>,
    /// Earlier moments in order, the first being the start.
    keyframes: Vec<Moment<R>>,
}

/// The state at one point of a run, and that point's place in the log.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Moment<R> {
    pub state: R,
    pub tick: u32,
    last_command_tick: u32,
    log_bytes: usize,
}

impl<R> Moment<R> {
    /// Whether a command was applied between this moment and a later one.
    pub fn precedes_a_command_of(&self, later: &Self) -> bool {
        self.log_bytes < later.log_bytes
    }
}

impl<R: Rules> Run<R> {
    /// Starts a run.
    pub fn new(config: R::Config, seed: u64) -> Result<Self, R::Refusal> {
        let now = Moment { state: R::new(&config, seed)?, tick: 0, last_command_tick: 0, log_bytes: 0 };
        Ok(Self {
            config,
            seed,
            assisted: false,
            keyframes: vec![now.clone()],
            now,
            log: Some(String::new()),
        })
    }

    /// A run that has already reached `now`, by the commands in `log`.
    pub(crate) fn resumed(
        config: R::Config,
        seed: u64,
        now: Moment<R>,
        log: Option<String>,
    ) -> Result<Self, R::Refusal> {
        let log = log.filter(|log| log.len() == now.log_bytes);
        Ok(Self { now, log, ..Self::new(config, seed)? })
    }

    /// The ticks from an earlier moment to the next command, if one follows.
    pub(crate) fn ticks_to_command(&self, moment: &Moment<R>) -> Option<u32> {
        // Reading the delay alone spares parsing the same command on every tick before it is due.
        let delay: u32 = self.log.as_ref()?.get(moment.log_bytes + 1..)?.split_once(',')?.0.parse().ok()?;
        moment.last_command_tick.saturating_add(delay).checked_sub(moment.tick)
    }

    /// The state now.
    pub fn rules(&self) -> &R {
        &self.now.state
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u32 {
        self.now.tick
    }

    /// The CRC-32 of the serialised state, which is the same on every platform.
    pub fn checksum(&self) -> u32 {
        checksum(self.rules())
    }

    /// Applies a command, and records it if the rules accept it.
    pub fn apply(
        &mut self,
        seat: Seat,
        command: R::Command,
        events: &mut Vec<R::Event>,
    ) -> Result<(), R::Refusal> {
        let now = &mut self.now;
        now.state.apply(seat, command.clone(), events)?;
        if let Some(log) = &mut self.log {
            let _ = writeln!(log, "{},", to_ron(&(now.tick - now.last_command_tick, seat, command)));
            now.last_command_tick = now.tick;
            now.log_bytes = log.len();
        }
        Ok(())
    }

    /// Lets one tick pass, unless the run has ended.
    pub fn tick(&mut self, events: &mut Vec<R::Event>) {
        if self.rules().outcome().is_some() {
            return;
        }
        self.now.state.tick(events);
        self.now.tick = self.now.tick.saturating_add(1);
        if self.now.tick > MOST_TICKS || self.now.log_bytes > MOST_LOG_BYTES {
            self.log = None;
            self.keyframes.truncate(1);
        } else if self.now.tick.is_multiple_of(KEYFRAME_TICKS) && self.log.is_some() {
            self.keyframes.push(self.now.clone());
        }
    }

    /// The moment just after `tick` ticks, before that tick's commands; or the end, if that is sooner.
    pub(crate) fn moment_at(&self, tick: u32) -> Moment<R> {
        if tick >= self.now.tick {
            return self.now.clone();
        }
        self.first_moment(|moment| moment.tick >= tick)
    }

    /// The first moment at which `reached` holds. It must keep holding from then on.
    pub(crate) fn first_moment(&self, reached: impl Fn(&Moment<R>) -> bool) -> Moment<R> {
        let before = self.keyframes.partition_point(|keyframe| !reached(keyframe));
        let mut moment = self.keyframes[before.saturating_sub(1)].clone();
        let mut events = Vec::new();
        while !reached(&moment) && self.advance(&mut moment, &mut events) {
            events.clear();
        }
        moment
    }

    /// Moves an earlier moment on by one command or one tick. Returns false at the end of the run.
    pub(crate) fn advance(&self, moment: &mut Moment<R>, events: &mut Vec<R::Event>) -> bool {
        if self.ticks_to_command(moment) == Some(0) {
            let rest = self.log.as_ref().and_then(|log| log.get(moment.log_bytes..)).unwrap_or_default();
            let Some((line, _)) = rest.split_once(",\n") else { return false };
            let Ok((_, seat, command)) = crate::file::parse_stored::<Entry<R::Command>>("", line) else {
                return false;
            };
            moment.log_bytes += line.len() + 2;
            moment.last_command_tick = moment.tick;
            return moment.state.apply(seat, command, events).is_ok();
        }
        let more = moment.tick < self.now.tick;
        if more {
            moment.state.tick(events);
            moment.tick += 1;
        }
        more
    }

    /// Returns to an earlier moment, and gives back what came after it.
    pub(crate) fn rewind(&mut self, moment: Moment<R>) -> Future<R> {
        self.keyframes
            .retain(|keyframe| keyframe.tick <= moment.tick && keyframe.log_bytes <= moment.log_bytes);
        let log = self.log.as_mut().map(|log| log.split_off(moment.log_bytes)).unwrap_or_default();
        Future { end: std::mem::replace(&mut self.now, moment), log }
    }

    /// Takes back a [`rewind`](Self::rewind). No command may have been applied since.
    pub(crate) fn restore(&mut self, future: Future<R>) {
        let rewound = self.now.log_bytes;
        // Keyframes taken while waiting at the rewound point belong to a past that no longer happened.
        self.keyframes.retain(|keyframe| keyframe.tick == 0 || keyframe.log_bytes < rewound);
        if let Some(log) = &mut self.log {
            log.push_str(&future.log);
        }
        self.now = future.end;
    }
}

/// The part of a run that an undo removed.
pub(crate) struct Future<R> {
    end: Moment<R>,
    log: String,
}

/// The CRC-32 of a value's RON. `std::hash` would differ between platforms.
pub(crate) fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(to_ron(value).as_bytes())
}
