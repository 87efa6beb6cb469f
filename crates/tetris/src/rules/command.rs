//! What a player can ask for, and why it may be refused.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::piece::Turn;

/// A key going down or up. The stored names are short because a record holds tens of thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    #[serde(rename = "L")]
    PressLeft,
    #[serde(rename = "R")]
    PressRight,
    #[serde(rename = "D")]
    PressDown,
    #[serde(rename = "l")]
    ReleaseLeft,
    #[serde(rename = "r")]
    ReleaseRight,
    #[serde(rename = "d")]
    ReleaseDown,
    #[serde(rename = "Cw")]
    Clockwise,
    #[serde(rename = "Acw")]
    Anticlockwise,
    #[serde(rename = "Half")]
    HalfTurn,
    /// Drop and lock at once.
    Drop,
    /// Swap the block with the held one.
    Hold,
    /// End the game.
    GiveUp,
}

impl From<Turn> for Command {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::Half => Self::HalfTurn,
            Turn::Anticlockwise => Self::Anticlockwise,
        }
    }
}

/// A key that acts for as long as it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Left,
    Right,
    Down,
}

impl Key {
    /// Every such key.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Down];

    /// The command that presses it.
    pub fn press(self) -> Command {
        [Command::PressLeft, Command::PressRight, Command::PressDown][self as usize]
    }

    /// The command that releases it.
    pub fn release(self) -> Command {
        [Command::ReleaseLeft, Command::ReleaseRight, Command::ReleaseDown][self as usize]
    }

    /// The columns that it moves a block to the right.
    pub fn step(self) -> i8 {
        [-1, 1, 0][self as usize]
    }
}

/// Why a configuration or a command is turned down.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the {setting} must be from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange { setting: &'static str, value: u8, range: RangeInclusive<u8> },
    #[error("that mode belongs to another rule set")]
    WrongMode,
    #[error("nobody plays in that seat")]
    NoSuchSeat,
    #[error("the game is over")]
    Over,
    #[error("that key is already down, or already up")]
    NoChange,
    #[error("this mode does not have that move")]
    NotInMode,
    #[error("no block is falling")]
    NoBlock,
    #[error("{0}")]
    BadDrill(&'static str),
    #[error("a block can be held only once")]
    AlreadyHeld,
}

/// Refuses a setting that is outside its range.
pub(super) fn check(setting: &'static str, value: u8, range: RangeInclusive<u8>) -> Result<(), Refusal> {
    if range.contains(&value) { Ok(()) } else { Err(Refusal::OutOfRange { setting, value, range }) }
}
