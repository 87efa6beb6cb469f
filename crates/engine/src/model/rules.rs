//! The contract of a rule set.

use std::fmt::{self, Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// How often the simulation steps, on every display.
pub const TICKS_PER_SECOND: u32 = 60;

/// A rule set: one value that holds all players, clocks and the generator.
///
/// The state must follow from the configuration, the seed and the commands alone: integers only, an
/// [`Rng`](crate::Rng) for chance, and no clock or hash-map order. A record's checksum is taken over the
/// serialised state, so a released rule set changes neither its outcomes nor its serialised form. A change
/// is a new rule set, with a new [`NAME`](Self::NAME), beside the old.
pub trait Rules: Clone + Serialize + DeserializeOwned + 'static {
    /// The game's name in records, folders and links, such as `tetris`.
    const GAME: &'static str;
    /// The rule set's name within the game, with its revision, such as `classic-1`.
    const NAME: &'static str;
    /// Whether the game moves on by itself.
    const PACE: Pace;

    /// What is chosen before a run starts. It may also name who plays, for the view and the score table.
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

/// A player's place in a game, counted from 0. A person, a bot or a record feeds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// The only seat of a solo game.
    pub const FIRST: Self = Self(0);
    /// The opponent's or partner's seat.
    pub const SECOND: Self = Self(1);

    /// The seat as an index into per-player data.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat won, or reached a solo game's goal.
    Won(Seat),
    /// Neither side won.
    Drawn,
    /// The game beat its players, or they gave up.
    Over,
}

/// A game's state as `key=value` lines.
///
/// ```
/// let report = engine::Report::default().with("score", 100).with("over", false);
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
        self.0.iter().try_for_each(|(key, value)| writeln!(formatter, "{key}={value}"))
    }
}
