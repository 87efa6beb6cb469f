//! The date, the ticks that have passed, and the time that a frame has to spare.

use std::cell::Cell;
use std::rc::Rc;

/// The seconds of a frame that work such as a fast-forward may fill.
const SPARE_SECONDS: f64 = 0.005;
const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(Clone)]
pub(crate) struct Time {
    /// Seconds since 1970.
    clock: Rc<dyn Fn() -> f64>,
    /// Whether frames have a deadline.
    is_paced: bool,
    /// When the frame's spare time runs out, by the clock.
    deadline: f64,
    ticks: u32,
    /// Whether a script has asked to be treated as a player.
    is_script_as_played: bool,
    last_stamp: Cell<u64>,
}

impl Time {
    pub fn new(clock: Rc<dyn Fn() -> f64>, is_paced: bool) -> Self {
        Self {
            clock,
            is_paced,
            deadline: 0.0,
            ticks: 0,
            is_script_as_played: false,
            last_stamp: Cell::new(0),
        }
    }

    /// The same, with no tick passed yet.
    pub fn restarted(&self) -> Self {
        Self { ticks: 0, ..self.clone() }
    }

    /// Seconds since 1970.
    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// Microseconds since 1970. Each stamp is later than the last, even while the clock stands still.
    pub fn stamp(&self) -> u64 {
        self.last_stamp.set(((self.now() * 1e6) as u64).max(self.last_stamp.get().saturating_add(1)));
        self.last_stamp.get()
    }

    /// Makes the stamps to come later than a stored one, even if the clock has been set back since.
    pub fn note_stamp(&self, stamp: u64) {
        self.last_stamp.set(self.last_stamp.get().max(stamp));
    }

    /// Days since 1970, in UTC.
    pub fn today(&self) -> u32 {
        (self.now() / SECONDS_A_DAY) as u32
    }

    /// Stops the clock at the start of a day, as a script may.
    pub fn set_day(&mut self, day: u32) {
        self.clock = Rc::new(move || f64::from(day) * SECONDS_A_DAY);
    }

    /// Ticks since the program started.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
    }

    /// Whether pages and runs open as they do for a player. Scripts that were written for the first release
    /// count on there being no countdown, and on pages opening at their first choice or table.
    pub fn is_as_played(&self) -> bool {
        self.is_paced || self.is_script_as_played
    }

    pub fn treat_script_as_played(&mut self) {
        self.is_script_as_played = true;
    }

    pub fn begin_frame(&mut self) {
        self.deadline = self.now() + SPARE_SECONDS;
    }

    /// Whether frames have a deadline, as a script's have not.
    pub fn is_paced(&self) -> bool {
        self.is_paced
    }

    /// Whether this frame has time for work that can as well wait.
    pub fn has_spare(&self) -> bool {
        !self.is_paced || self.now() < self.deadline
    }
}
