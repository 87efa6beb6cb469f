//! Moving through a run's past: what seeking, undo and saves are built on.

use crate::file::parse_stored;
use crate::run::{Entry, Moment, keyframe_spacing};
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

    /// A run that has already reached `now`, by the commands in `log`. That moment may be abridged.
    pub fn resumed(
        config: R::Config,
        seed: u64,
        mut now: Moment<R>,
        log: Option<String>,
    ) -> Result<Self, R::Refusal> {
        let log = log.filter(|log| log.len() == now.log_bytes);
        recall(&mut now, log.as_deref());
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
        self.replay_until(&reached, None)
    }

    /// The same for an undo. A continued run has no keyframes from before its save, so those that are passed
    /// are kept: only the first undo replays the run from its start.
    pub fn moment_to_undo_to(&mut self, steps: u32) -> Moment<R> {
        let mut passed = Vec::new();
        let moment = self.replay_until(&|moment| moment.state.steps() >= steps, Some(&mut passed));
        for keyframe in passed {
            if let Err(index) = self.keyframes.binary_search_by_key(&keyframe.tick, |known| known.tick) {
                self.keyframes.insert(index, keyframe);
            }
        }
        moment
    }

    fn replay_until(
        &self,
        reached: &dyn Fn(&Moment<R>) -> bool,
        mut keyframes: Option<&mut Vec<Moment<R>>>,
    ) -> Moment<R> {
        let before = self.keyframes.partition_point(|keyframe| !reached(keyframe));
        let mut moment = self.keyframes[before.saturating_sub(1)].clone();
        recall(&mut moment, self.log());
        let (spacing, mut last_tick, mut events) = (keyframe_spacing(self.now.tick), moment.tick, Vec::new());
        while !reached(&moment) && self.advance(&mut moment, &mut events) {
            events.clear();
            if let Some(keyframes) = &mut keyframes
                && moment.tick != last_tick
                && moment.tick.is_multiple_of(spacing)
            {
                keyframes.push(moment.abridged());
            }
            last_tick = moment.tick;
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

/// Makes an abridged moment whole. Only the commands that its state asks for are parsed.
fn recall<R: Rules>(moment: &mut Moment<R>, log: Option<&str>) {
    let lines = log.and_then(|log| log.get(..moment.log_bytes)).unwrap_or_default().lines();
    let entry = |line: &str| parse_stored::<Entry<R::Command>>("", line.strip_suffix(',')?).ok();
    moment.state.recall(lines.rev().map_while(entry).map(|(_, _, command)| command));
}

/// The part of a run that an undo removed.
pub struct Undone<R> {
    end: Moment<R>,
    log: String,
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use crate::run::MOST_TICKS;
    use crate::{Outcome, Pace, Report, Rules, Run, Seat};

    /// Counts its ticks and its commands.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Counts(u32, u32);

    impl Rules for Counts {
        const GAME: &str = "counts";
        const NAME: &str = "counts-1";
        const PACE: Pace = Pace::TurnBased;
        type Config = ();
        type Command = ();
        type Event = ();
        type Refusal = &'static str;

        fn new((): &(), _: u64) -> Result<Self, Self::Refusal> {
            Ok(Self::default())
        }

        fn apply(&mut self, _: Seat, (): (), _: &mut Vec<()>) -> Result<(), Self::Refusal> {
            self.1 += 1;
            Ok(())
        }

        fn tick(&mut self, _: &mut Vec<()>) {
            self.0 += 1;
        }

        fn outcome(&self) -> Option<Outcome> {
            None
        }

        fn report(&self) -> Report {
            Report::default()
        }

        fn steps(&self) -> u32 {
            self.1
        }
    }

    /// A command after every 900 ticks, so that some share a tick with a keyframe.
    fn run_of(ticks: u32) -> Run<Counts> {
        let mut run = Run::new((), 0).unwrap();
        for tick in 1..=ticks {
            run.tick(&mut Vec::new());
            if tick.is_multiple_of(900) {
                run.apply(Seat::FIRST, (), &mut Vec::new()).unwrap();
            }
        }
        run
    }

    #[test]
    fn the_longest_run_has_few_keyframes_and_is_sought_exactly() {
        let run = run_of(MOST_TICKS);
        assert_eq!(run.keyframes.len(), 1 + 24 * 60 / 8);
        for tick in [1, 28_800, 28_801, MOST_TICKS - 1] {
            assert_eq!(run.moment_at(tick).state, Counts(tick, (tick - 1) / 900));
        }
    }

    #[test]
    fn an_undo_gives_a_continued_run_the_keyframes_that_it_had() {
        let run = run_of(10_000);
        let mut continued = Run::resumed((), 0, run.now.clone(), run.log.clone()).unwrap();
        for steps in [11, 4] {
            assert_eq!(continued.moment_to_undo_to(steps).state, Counts(900 * steps, steps));
        }
        let states = |run: &Run<Counts>| Vec::from_iter(run.keyframes.iter().map(|key| key.state.clone()));
        assert_eq!(states(&continued), states(&run));
    }
}
