//! What the rule sets have in common, so that one view draws them and one AI plays them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sim::{Rules, Seat};

use super::command::{Command, Refusal};
use super::event::Event;
use super::player::Player;

/// The strengths of the AI in Versus.
pub const STRENGTHS: RangeInclusive<u8> = 1..=5;

/// Who plays a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    #[default]
    Person,
    /// The AI, at one of the [`STRENGTHS`].
    Ai(u8),
    /// Another program, by the bot protocol.
    Guest,
}

impl Control {
    /// A solo game's player. There the AI always does its best.
    pub(super) fn solo(ai: bool) -> Self {
        if ai { Self::Ai(*STRENGTHS.end()) } else { Self::Person }
    }

    /// Whether it is the AI or another program.
    pub fn is_ai(self) -> bool {
        self != Self::Person
    }
}

/// A Tetris rule set.
pub trait Game: Rules<Command = Command, Event = Event, Refusal = Refusal, Config: Send> + Send {
    /// The players by seat: one, or two in Versus.
    fn players(&self) -> &[Player];

    /// The player in the first seat.
    fn first(&self) -> &Player {
        &self.players()[0]
    }

    /// The player in a seat.
    fn player(&self, seat: Seat) -> Option<&Player> {
        self.players().get(seat.index())
    }
}
