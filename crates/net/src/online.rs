//! What a rule set adds in order to be played online.

use sim::{Rules, Seat};

use crate::limits;

/// How the players of a room share a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Two take turns in one run. The server dates their commands, and stores each before it confirms it.
    Turns,
    /// Two play against each other in one real-time run.
    Duel,
    /// Two play together in one real-time run.
    Team,
    /// Each has a run of their own, on one seed.
    Race,
}

impl Form {
    /// The most players. The fewest are always two.
    pub fn seats(self) -> usize {
        if self == Self::Race { limits::RACERS } else { 2 }
    }

    /// Whether each player's game has to keep step with the other's.
    pub fn keeps_step(self) -> bool {
        matches!(self, Self::Duel | Self::Team)
    }

    /// The last tick of a game.
    pub(crate) fn most_ticks(self) -> u32 {
        if self == Self::Turns { limits::TURNS_TICKS } else { limits::RUN_TICKS }
    }
}

/// What a room knows when it sets up a run.
pub struct Round<'a, Config> {
    /// What the host chose.
    pub settings: &'a Config,
    /// For each seat of the run, what that player would have chosen. Only matters of taste, such as the
    /// handling of keys, should be taken from it.
    pub own: &'a [Config],
    /// How many games the room has had.
    pub number: u32,
    /// The games that each seat of the run has won.
    pub wins: &'a [u16],
}

/// A rule set that can be played in a room.
///
/// Opponents each find themselves in the first seat of what they see. The three `shown` methods bring that
/// about. A team sees one picture and a racer has one seat, so they need none of them.
pub trait Online: Rules<Config: Send, Command: Send, Event: Clone + PartialEq> + Send {
    /// How its players share it.
    const FORM: Form;

    /// The configuration of a run. It comes from strangers, so this puts people in all the seats and refuses
    /// what cannot be played online.
    fn arrange(round: &Round<Self::Config>) -> Result<Self::Config, String>;

    /// The settings in at most 48 characters. Quick match pairs players whose words are the same.
    fn describe(settings: &Self::Config) -> String;

    /// The command by which a seat that is left empty loses.
    fn forfeit(&self) -> Option<Self::Command> {
        self.give_up()
    }

    /// How much of a race is done, in percent.
    fn progress(&self) -> u8 {
        0
    }

    /// The state as a seat sees it. Parts that are better late than wrong may come from `confirmed`.
    fn shown(predicted: &Self, _confirmed: &Self, _seat: Seat) -> Self {
        predicted.clone()
    }

    /// The configuration as a seat sees it.
    fn shown_config(config: &Self::Config, _seat: Seat) -> Self::Config {
        config.clone()
    }

    /// An event as a seat sees it.
    fn shown_event(event: Self::Event, _seat: Seat) -> Self::Event {
        event
    }

    /// Whether a seat hears an event as soon as it is predicted, and not only once it is confirmed.
    fn is_foreseen(_event: &Self::Event, _seat: Seat) -> bool {
        true
    }

    /// Whether two events are one happening, although late news has moved or changed it a little. An event that
    /// was foreseen wrongly takes the place of the next for which this holds.
    fn is_same_event(first: &Self::Event, second: &Self::Event) -> bool {
        first == second
    }
}
