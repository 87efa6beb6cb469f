//! What is chosen before a game: the players, where it starts, the clock, and a puzzle's solution.

use serde::{Deserialize, Serialize};
use sim::Seat;

use super::{Line, Refusal, Route, Side, Variant};

/// The longest time, in seconds, that a clock starts with or adds: a day.
const MOST_SECONDS: u32 = 24 * 3600;

/// How a game is set up. The default is two people at the usual start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
    /// Who sits in each seat.
    pub players: [Player; 2],
    /// The side that the first seat plays.
    pub first_seat: Side,
    /// The start, the capture rule, and any moves that have been played already.
    pub opening: Line,
    /// Each side's time, if it is limited.
    pub clock: Option<Clock>,
    /// If this is a puzzle, the moves that the first seat has to find.
    pub puzzle: Option<Solution>,
    /// How the opening came about.
    #[serde(default, skip_serializing_if = "Origin::is_usual")]
    pub origin: Origin,
}

/// Where a game's opening comes from, which decides whether the game counts and what follows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The usual start, a chosen opening, or a puzzle's position.
    #[default]
    Usual,
    /// An opening that was drawn for a pair of games, of which this is the first.
    Drawn,
    /// The second game of that pair.
    DrawnReturn,
    /// A position that was set up, pasted or played on from.
    Position,
    /// The position before a mistake that a review found.
    Retry,
    /// The exercise of the course with this number, from 1.
    Course(u8),
    /// A puzzle that has had a wrong try or a hint before.
    Seen,
}

impl Origin {
    fn is_usual(&self) -> bool {
        *self == Self::Usual
    }
}

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    /// A person.
    #[default]
    Person,
    /// The computer.
    Computer(Level),
    /// The rules themselves, from a puzzle's solution.
    Puzzle,
    /// Another program, which was named on the command line.
    Program,
    /// A person at another device.
    Remote,
}

/// The computer's strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

impl Level {
    /// The strongest level.
    pub const TOP: Self = Self(8);

    /// The level with a number, or the nearest one.
    pub const fn nearest(number: u8) -> Self {
        Self(match number {
            0 => 1,
            1..=8 => number,
            _ => 8,
        })
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::TOP.0).map(Self)
    }

    /// Its number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let level = Self::nearest(number);
        if level.0 == number { Ok(level) } else { Err(format!("level {number} is not one of 1 to 8")) }
    }
}

/// A time limit. Whoever runs out loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// What each side starts with.
    pub seconds: u32,
    /// The seconds that each move adds.
    pub increment: u32,
}

/// A puzzle's answer. It is part of the configuration, so that a record outlives any change of the puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The puzzle's number, from 1.
    pub number: u32,
    /// The solver's moves and the replies in turn, beginning and ending with the solver's.
    pub moves: Vec<Route>,
}

impl Config {
    /// A person, playing `side` in the first seat, against the computer.
    pub fn against_computer(side: Side, level: Level) -> Self {
        Self { players: [Player::Person, Player::Computer(level)], first_seat: side, ..Self::default() }
    }

    /// The kind of draughts.
    pub fn variant(&self) -> Variant {
        self.opening.variant()
    }

    /// Whether it is a game from its start, or from an opening of three moves. Only those count.
    pub fn is_whole_game(&self) -> bool {
        matches!(self.origin, Origin::Usual | Origin::Drawn | Origin::DrawnReturn)
            && self.puzzle.is_none()
            && self.opening.start().is_start()
            && self.opening.moves().len() <= 3
    }

    /// The seat that plays a side.
    pub fn seat_of(&self, side: Side) -> Seat {
        Seat((side != self.first_seat).into())
    }

    /// The side that a seat plays, if it is one of the two.
    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat_of(side) == seat)
    }

    /// Who plays a side.
    pub fn player_of(&self, side: Side) -> Player {
        self.players[self.seat_of(side).index()]
    }

    /// Refuses a configuration that cannot be played. Lines and levels are valid by construction.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        let require =
            |holds: bool, cause: &str| if holds { Ok(()) } else { Err(Refusal::Other(cause.into())) };
        require(self.opening.start().total() > 0, "the position has no pieces")?;
        if let Some(Clock { seconds, increment }) = self.clock {
            let sensible = (1..=MOST_SECONDS).contains(&seconds) && increment <= MOST_SECONDS;
            require(sensible, "a clock has from one second to one day")?;
        }
        let scripted = self.players.map(|player| player == Player::Puzzle);
        require(
            scripted == [false, self.puzzle.is_some()],
            "a puzzle, and only that, plays the second seat",
        )?;
        let Some(Solution { moves, .. }) = &self.puzzle else { return Ok(()) };
        let solvers = self.opening.end().turn() == self.first_seat && moves.len() % 2 == 1;
        require(solvers, "a puzzle begins and ends with the first seat's move")?;
        let mut line = self.opening.clone();
        line.push_all(moves)
    }
}
