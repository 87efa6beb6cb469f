//! What is said in a room, over a WebSocket at `api/rooms/CODE`.
//!
//! Configurations and commands travel as the text that records hold, which no release changes.

use serde::{Deserialize, Serialize};
use sim::Seat;
use sim::internal::to_ron;

use crate::{Millis, Online, Refusal};

/// All that players can say to each other.
pub const GREETINGS: [&str; 6] = ["Hello!", "Good luck!", "Nice one!", "Oops!", "Good game!", "One more?"];

/// A command with its tick.
pub type Dated = (u32, String);

/// What a room plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The game's name.
    pub game: String,
    /// The rule set's name.
    pub rules: String,
    /// The host's configuration.
    pub config: String,
}

impl Settings {
    /// A room for `R`.
    pub fn of<R: Online>(config: &R::Config) -> Self {
        Self { game: R::GAME.into(), rules: R::NAME.into(), config: to_ron(config) }
    }
}

/// Who is speaking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// The device's secret, as hex digits.
    pub secret: String,
    /// What others see.
    pub name: String,
}

/// What a newcomer expects to find. One who is already in the room returns to it, whatever they expect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    /// No room yet.
    Host(Settings),
    /// A room.
    Join,
    /// Either: of two who were matched, the first to arrive opens it.
    Meet(Settings),
}

/// What a client says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The first message, and only that.
    Hello(Identity, Intent),
    /// Ready for the next game, with the player's own configuration; or no longer ready.
    Ready(Option<String>),
    /// More of the sender's stream. In a turn-based game it is one command, and the ticks are ignored.
    Commands {
        /// In order, and none before the last `through`.
        commands: Vec<Dated>,
        /// No command before this tick will follow.
        through: u32,
    },
    /// One of the [`GREETINGS`].
    Greet(u8),
    /// Asks for a [`ToClient::Pong`] and the clock.
    Ping {
        /// The sender's round trip so far, in milliseconds.
        round_trip: u16,
    },
    /// Gives up the seat, and any game in it.
    Leave,
}

/// What a room says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToClient {
    /// Something was turned down. Unless it was a turn, the socket then closes.
    Refused(Refusal),
    /// Who is here.
    Roster(Roster),
    /// A game from its start, with the receiver's seat. Its streams follow, then its clock or its verdict.
    Game(Setup, Option<Seat>),
    /// More of a seat's stream. In a turn-based game `through` holds for both seats.
    Commands(Seat, Vec<Dated>, u32),
    /// Where the game's clock stands.
    Clock(Clock),
    /// The game has ended.
    Over(Verdict),
    /// The member of this name sends one of the [`GREETINGS`].
    Greeting(String, u8),
    /// The answer to a ping.
    Pong,
}

/// The people in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// What it plays.
    pub settings: Settings,
    /// Those who will play the next game, by seat.
    pub players: Vec<Member>,
    /// How many others watch.
    pub watchers: u8,
    /// The receiver's place among the players.
    pub you: Option<Seat>,
}

/// A player in a [`Roster`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Their name.
    pub name: String,
    /// Whether they have pressed Ready.
    pub is_ready: bool,
    /// Whether they are connected.
    pub is_here: bool,
    /// In milliseconds, as they report it.
    pub round_trip: u16,
    /// The games that they have won in this room.
    pub wins: u16,
}

/// All that a game starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The seed of every run.
    pub seed: u64,
    /// The configuration of each run: one, or in a race one for each seat.
    pub configs: Vec<String>,
    /// By seat.
    pub names: Vec<String>,
}

/// The server's clock for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Its tick. In a turn-based game every command before it has been sent.
    pub tick: u32,
    /// How long until it runs, which is 0 while it does; or none while it waits for somebody.
    pub starts_in: Option<Millis>,
    /// A seat whose player is away, and how long they have left to return.
    pub absent: Option<(Seat, Millis)>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The checksum of each run.
    pub checksums: Vec<u32>,
    /// How each seat did.
    pub standings: Vec<Standing>,
}

/// How one seat did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1. Seats that drew, or played together, share one.
    pub place: u8,
    /// The ticks that a finished race took.
    pub time: Option<u32>,
    /// Whether the player left, or stayed away too long.
    pub has_left: bool,
}

impl Verdict {
    /// The seat that has the first place to itself.
    pub fn winner(&self) -> Option<Seat> {
        let mut first = (0..=u8::MAX).zip(&self.standings).filter(|(_, standing)| standing.place == 1);
        match (first.next(), first.next()) {
            (Some((seat, _)), None) => Some(Seat(seat)),
            _ => None,
        }
    }

    /// One checksum for the whole game: that of its run, or of a race's checksums.
    pub fn checksum(&self) -> u32 {
        match self.checksums[..] {
            [only] => only,
            _ => sim::internal::checksum(&self.checksums),
        }
    }
}
