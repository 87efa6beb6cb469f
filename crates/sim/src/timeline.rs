//! Moving through a run's past: what seeking, undo and saves are built on.

use crate::file::parse_stored;
use crate::run::{Entry, Moment};
use crate::{Rules, Run};

#[doc(hidden)]
impl<R: Rules> Run<R> {
    /// The latest moment.
    pub fn now(&self) -> &Moment<R> {
        &self.now
    }

    /// The accepted commands, a line each, unless the run keeps no record.
    pub fn log(&self) -> Option<&str> {
        self.log.as_deref()
    }

    /// A run that has already reached `now`, by the commands in `log`.
    pub fn resumed(
        config: R::Config,
        seed: u64,
        now: Moment<R>,
        log: Option<String>,
    ) -> Result<Self, R::Refusal> {
        let log = log.filter(|log| log.len() == now.log_bytes);
        Ok(Self { now, log, ..Self::new(config, seed)? })
    }

    /// The ticks from an earlier moment to the next command, if one follows.
    pub fn ticks_to_command(&self, moment: &Moment<R>) -> Option<u32> {
        // Reading the delay alone spares parsing the same command on every tick before it is due.
        let delay: u32 = self.log.as_ref()?.get(moment.log_bytes + 1..)?.split_once(',')?.0.parse().ok()?;
        moment.last_command_tick.saturating_add(delay).checked_sub(moment.tick)
    }

    /// The moment just after `tick` ticks, before that tick's commands; or the end, if that is sooner.
    pub fn moment_at(&self, tick: u32) -> Moment<R> {
        if tick >= self.now.tick {
            return self.now.clone();
        }
        self.first_moment(|moment| moment.tick >= tick)
    }

    /// The first moment at which `reached` holds. It must keep holding from then on.
    pub fn first_moment(&self, reached: impl Fn(&Moment<R>) -> bool) -> Moment<R> {
        let before = self.keyframes.partition_point(|keyframe| !reached(keyframe));
        let mut moment = self.keyframes[before.saturating_sub(1)].clone();
        let mut events = Vec::new();
        while !reached(&moment) && self.advance(&mut moment, &mut events) {
            events.clear();
        }
        moment
    }

    /// Moves an earlier moment forward by one command or one tick. Returns false at the end of the run.
    pub fn advance(&self, moment: &mut Moment<R>, events: &mut Vec<R::Event>) -> bool {
        if self.ticks_to_command(moment) == Some(0) {
            let rest = self.log.as_ref().and_then(|log| log.get(moment.log_bytes..)).unwrap_or_default();
            let Some((line, _)) = rest.split_once(",\n") else { return false };
            let Ok((_, seat, command)) = parse_stored::<Entry<R::Command>>("", line) else {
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
    pub fn rewind(&mut self, moment: Moment<R>) -> Undone<R> {
        self.keyframes
            .retain(|keyframe| keyframe.tick <= moment.tick && keyframe.log_bytes <= moment.log_bytes);
        let log = self.log.as_mut().map(|log| log.split_off(moment.log_bytes)).unwrap_or_default();
        Undone { end: std::mem::replace(&mut self.now, moment), log }
    }

    /// Takes back a [`rewind`](Self::rewind). No command may have been applied since.
    pub fn restore(&mut self, undone: Undone<R>) {
        let rewound = self.now.log_bytes;
        // Keyframes taken while waiting at the rewound point belong to a past that no longer happened.
        self.keyframes.retain(|keyframe| keyframe.tick == 0 || keyframe.log_bytes < rewound);
        if let Some(log) = &mut self.log {
            log.push_str(&undone.log);
        }
        self.now = undone.end;
    }
}

/// The part of a run that an undo removed.
pub struct Undone<R> {
    end: Moment<R>,
    log: String,
}
