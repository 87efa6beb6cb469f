//! A run: the rules, together with the commands that led to their state.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::file::{checksum, to_ron};
use crate::{Rules, RunResult, Seat, TICKS_PER_SECOND};

/// The longest run that keeps a record: 24 hours.
pub const MOST_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// The most bytes of commands that a run keeps.
pub const MOST_LOG_BYTES: usize = 30 << 20;
/// Seeking replays at most this many ticks, in a run of up to two hours.
const KEYFRAME_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// A longer run spaces its keyframes wider, so that they take no more memory.
const MOST_KEYFRAMES: u32 = 240;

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
    /// Earlier moments in order, [abridged](Rules::abridged), the first being the start.
    pub(crate) keyframes: Vec<Moment<R>>,
}

/// The state at one point of a run, and that point's place in the log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moment<R> {
    /// The rules' state.
    pub state: R,
    /// How many ticks have passed.
    pub tick: u32,
    pub(crate) last_command_tick: u32,
    pub(crate) log_bytes: usize,
}

impl<R> Moment<R> {
    /// Whether a command was applied between this moment and a later one.
    pub fn precedes_a_command_of(&self, later: &Self) -> bool {
        self.log_bytes < later.log_bytes
    }

    /// How long the log is up to this moment.
    pub fn log_bytes(&self) -> usize {
        self.log_bytes
    }

    /// The same point of the run, with its state in another form.
    pub fn with_state<S>(&self, state: S) -> Moment<S> {
        Moment {
            state,
            tick: self.tick,
            last_command_tick: self.last_command_tick,
            log_bytes: self.log_bytes,
        }
    }
}

impl<R: Rules> Moment<R> {
    /// The same point of the run, with its state [abridged](Rules::abridged).
    pub fn abridged(&self) -> Self {
        self.with_state(self.state.abridged())
    }
}

/// The ticks from one keyframe to the next, in a run of this length.
pub(crate) fn keyframe_spacing(ticks: u32) -> u32 {
    KEYFRAME_TICKS * ticks.div_ceil(MOST_KEYFRAMES * KEYFRAME_TICKS).next_power_of_two()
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

    /// Starts a run that keeps no record, which is quicker: for tools that play many.
    pub fn unrecorded(config: R::Config, seed: u64) -> Result<Self, R::Refusal> {
        Ok(Self { log: None, ..Self::new(config, seed)? })
    }

    /// What was chosen before it began.
    pub fn config(&self) -> &R::Config {
        &self.config
    }

    /// The seed that dealt it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether it has had help: a hint, an undo, a take-over or a reduced speed.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Notes for good that it has had help.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// What it has come to so far.
    pub fn result(&self) -> RunResult {
        self.rules().result(&self.config)
    }

    /// The state now.
    pub fn rules(&self) -> &R {
        &self.now.state
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u32 {
        self.now.tick
    }

    /// The CRC-32 of the state's [stored form](Rules::stored_form), which is the same on every platform.
    pub fn checksum(&self) -> u32 {
        checksum(&self.rules().stored_form())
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
            let spacing = keyframe_spacing(self.now.tick);
            self.keyframes.push(self.now.abridged());
            self.keyframes.retain(|keyframe| keyframe.tick.is_multiple_of(spacing));
        }
    }
}
