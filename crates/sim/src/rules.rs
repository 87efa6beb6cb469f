//! The contract of a rule set.

use std::fmt::{self, Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Controller, Outcome, Position, RunResult, Seat};

/// How often the simulation steps, on every display.
pub const TICKS_PER_SECOND: u32 = 60;

/// A rule set: one value that holds all players, clocks and the generator.
///
/// The state must follow from the configuration, the seed and the commands alone: integers only, an
/// [`Rng`](crate::Rng) for chance, and no clock or hash-map order. A released rule set changes neither its
/// outcomes nor its [`stored_form`](Self::stored_form). A change is a new rule set, with a new
/// [`NAME`](Self::NAME), beside the old.
pub trait Rules: Clone + Serialize + DeserializeOwned + 'static {
    /// The game's name in records, folders and links, such as `tetris`.
    const GAME: &'static str;
    /// The rule set's name within the game, with its revision, such as `classic-1`.
    const NAME: &'static str;
    /// Whether the game moves on by itself.
    const PACE: Pace;

    /// What is chosen before a run starts. It may also name who plays. A record's seal covers it, so a field
    /// that is added after a release must be left out while it has its default.
    type Config: Clone + Debug + Serialize + DeserializeOwned;
    /// What a person, a bot or a record asks for. Every accepted one is recorded, so keep names short, and
    /// send one only when something changes.
    type Command: Clone + Debug + Serialize + DeserializeOwned;
    /// What happened, for the view to animate and sound.
    type Event;
    /// Why a configuration or a command is turned down, in words for the player.
    type Refusal: Debug + Display;

    /// Starts a run. This is the gate at which a configuration from any source is checked.
    fn new(config: &Self::Config, seed: u64) -> Result<Self, Self::Refusal>;

    /// Carries out a command, or refuses it and changes nothing. No seat or command may cause a panic.
    fn apply(
        &mut self,
        seat: Seat,
        command: Self::Command,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Lets one tick pass. It is not called once there is an outcome.
    fn tick(&mut self, events: &mut Vec<Self::Event>);

    /// How the run ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The state as the script step `state` and the tools print it.
    fn report(&self) -> Report;

    /// What the run has come to so far. It is also asked of a run that was left before its end.
    fn result(&self, _config: &Self::Config) -> RunResult {
        RunResult::new(Self::NAME, self.outcome())
    }

    /// How far a solo run has come. A rule set that says so can be raced against a ghost.
    fn position(&self) -> Option<Position> {
        None
    }

    /// Exactly what a record's checksum covers.
    ///
    /// Before a release, give the rule set a type that lists the fields that decide its outcomes. Working
    /// fields can then come and go, each `#[serde(default)]` for the sake of older saves.
    fn stored_form(&self) -> impl Serialize {
        self
    }

    /// The state as saves and keyframes hold it. One that lists its own commands, and so grows for as long as
    /// the run lasts, leaves them out here. Only [`steps`](Self::steps) and [`position`](Self::position) are
    /// asked of the copy before [`recall`](Self::recall) has made it whole.
    fn abridged(&self) -> Self {
        self.clone()
    }

    /// Gives an [`abridged`](Self::abridged) state back what it left out, from the commands that led to it.
    /// There are none if the run's log is lost, and the game must then go on without.
    fn recall(&mut self, _latest_first: impl Iterator<Item = Self::Command>) {}

    /// Who takes each seat in a run of this configuration.
    fn controllers(_config: &Self::Config) -> Vec<Controller> {
        vec![Controller::Local]
    }

    /// Refuses a command that is not this seat's to give now, such as a move on the other side's turn. It is
    /// asked before [`apply`](Self::apply) wherever a seat is remote.
    fn check_seat(&self, _seat: Seat, _command: &Self::Command) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// How many undoable steps (moves, placed blocks) are complete. It never falls. Undo returns to the
    /// moment at which this first reached an earlier value.
    fn steps(&self) -> u32 {
        0
    }

    /// The command that ends the run when the first seat chooses to finish, if that counts as an outcome.
    fn give_up(&self) -> Option<Self::Command> {
        None
    }
}

/// Whether a game moves on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It does, so it pauses when the window loses focus and resumes paused.
    RealTime,
    /// It waits for the player; only clocks run.
    TurnBased,
}

/// A game's state as `key=value` lines.
///
/// ```
/// let report = sim::Report::default().with("score", 100).with("over", false);
/// assert_eq!(report.to_string(), "score=100\nover=false\n");
/// assert_eq!(report.get("score"), Some("100"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report(Vec<(&'static str, String)>);

impl Report {
    /// Adds a line.
    pub fn with(mut self, key: &'static str, value: impl Display) -> Self {
        self.0.push((key, value.to_string()));
        self
    }

    /// The value of a line.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value.as_str())
    }
}

impl Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (key, value) in &self.0 {
            writeln!(formatter, "{key}={value}")?;
        }
        Ok(())
    }
}
