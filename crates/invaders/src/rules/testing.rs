//! What the rules' tests share: a run that is driven by hand.

use sim::{Rules, Seat};

use super::Command;

/// A run, and everything that has happened in it.
pub(super) struct TestRun<R: Rules> {
    pub run: R,
    pub events: Vec<R::Event>,
}

impl<R: Rules<Command = Command>> TestRun<R> {
    /// A run whose first announcement has `ticks` behind it.
    pub fn after(ticks: u32, config: &R::Config, seed: u64) -> Self {
        let mut test = Self { run: R::new(config, seed).unwrap(), events: Vec::new() };
        test.wait(ticks);
        test.events.clear();
        test
    }

    pub fn send(&mut self, command: Command) {
        self.run.apply(Seat::FIRST, command, &mut self.events).unwrap();
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.run.tick(&mut self.events);
        }
    }

    /// Presses fire for one tick.
    pub fn fire(&mut self) {
        self.send(Command::Fire(true));
        self.wait(1);
        self.send(Command::Fire(false));
    }

    /// Ticks until `done` holds, and gives the ticks that it took.
    pub fn wait_for(&mut self, done: impl Fn(&R) -> bool) -> u32 {
        let waited = (0..20_000).find(|_| {
            let is_done = done(&self.run);
            self.wait((!is_done).into());
            is_done
        });
        waited.expect("it happens within five minutes")
    }

    /// What `look` gives after each of the next ticks.
    pub fn watch<T>(&mut self, ticks: u32, look: impl Fn(&R) -> T) -> Vec<T> {
        let after_a_tick = |_| {
            self.wait(1);
            look(&self.run)
        };
        (0..ticks).map(after_a_tick).collect()
    }

    pub fn count(&self, wanted: impl Fn(&R::Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }
}
