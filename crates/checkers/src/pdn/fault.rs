//! What can be wrong with one game of a file.

use super::{MOST_NESTING, MOST_PLIES};
use crate::rules::{FenError, Side};

/// Why a game cannot be replayed to its end. It displays with the game's number, and without the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}: {cause}")]
pub struct Fault {
    /// The game's number in the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// A move cannot be played.
    #[error("move {number} ({}), {written}, is illegal", if *side == Side::Black { "Black" } else { "White" })]
    Illegal {
        /// The move's number.
        number: usize,
        /// Whose move it is.
        side: Side,
        /// The move as the file has it.
        written: String,
    },
    /// The starting position cannot be read.
    #[error("bad FEN tag: {0}")]
    Fen(FenError),
    /// It is a game of something else, with this name.
    #[error("this is {0}, not American checkers (English draughts)")]
    OtherGame(String),
    /// A comment or a variation runs on into the next game, or to the end of the file.
    #[error("a {0} is never closed")]
    Unclosed(&'static str),
    /// It is over the limit on nesting.
    #[error("variations are nested deeper than the limit of {MOST_NESTING}")]
    TooDeep,
    /// It is over the limit on length.
    #[error("the game is longer than the limit of {MOST_PLIES} plies")]
    TooLong,
}

impl Cause {
    /// The fault of a game with this `GameType`, unless that is American checkers.
    pub(super) fn of_game_type(tag: &str) -> Option<Self> {
        let number = tag.split(',').next()?.trim();
        let name = match number.parse::<u32>() {
            Ok(21) | Err(_) => return None,
            Ok(0) => "chess",
            Ok(20) => "international draughts on a 10x10 board",
            Ok(22) => "Italian draughts",
            Ok(23) => "American pool checkers",
            Ok(24) => "Spanish draughts",
            Ok(25) => "Russian draughts",
            Ok(26) => "Brazilian draughts",
            Ok(27) => "Canadian draughts on a 12x12 board",
            Ok(28) => "Portuguese draughts",
            Ok(29) => "Czech draughts",
            Ok(30) => "Turkish draughts",
            Ok(31) => "Thai draughts",
            Ok(40) => "Frisian draughts",
            Ok(_) => "another kind of draughts",
        };
        Some(Self::OtherGame(format!("{name} (GameType {number})")))
    }

    /// The fault of a game that does not say what it is, but uses squares above 32.
    pub(super) fn larger_board() -> Self {
        Self::OtherGame("draughts on a larger board, such as international 10x10".into())
    }
}
