//! What can be wrong with one game of a file.

use super::{MOST_GAME_BYTES, MOST_NESTING, MOST_PLIES};
use crate::rules::{FenError, Side, SideNames, Variant};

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
    #[error("move {number} ({}), {written}, is illegal", SideNames::Draughts.of(*side))]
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
    /// A position that is set up among the moves cannot be read.
    #[error("bad FEN among the moves: {0}")]
    Setup(FenError),
    /// It is a game of something else, with this name.
    #[error("this is {0}, which this program does not play")]
    OtherGame(String),
    /// It is read by these rules, whose board is too small for it.
    #[error("this game is on a 10x10 board, but the file is read by the {0} rules")]
    LargerBoard(Variant),
    /// A comment or a variation runs on into the next game, or to the end of the file.
    #[error("a {0} is never closed")]
    Unclosed(&'static str),
    /// It is over the limit on nesting.
    #[error("variations are nested deeper than the limit of {MOST_NESTING}")]
    TooDeep,
    /// It is over the limit on length.
    #[error("the game is longer than the limit of {MOST_PLIES} plies")]
    TooLong,
    /// It is over the limit on size.
    #[error("the game has more text than the limit of {} MB", MOST_GAME_BYTES >> 20)]
    TooLarge,
}
