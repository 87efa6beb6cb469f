//! Portable Draughts Notation: reading it as people really write it, and writing it cleanly.
//!
//! Text becomes tokens (`tokens`), tokens are gathered into games (`transcript`), and a game's rules are found
//! (`kind`) and its moves checked by playing them (`replay`). With its notes, a game is a tree (`notebook`).
//! `file` indexes a whole file for browsing, and `stream` reads one in little memory.

mod annotations;
mod fault;
mod file;
mod kind;
mod lookup;
mod notebook;
mod replay;
mod stream;
mod tags;
#[cfg(test)]
mod tests;
mod tokens;
mod transcript;
mod writer;

pub use fault::Fault;
pub use file::{PdnFile, Reader, Reading, Summary};
pub use kind::guess_variant;
pub use lookup::{Continuation, Lookup, Occurrences};
pub use notebook::{Mark, NodeId, Notebook, Notes};
pub use replay::{Replay, Replays};
pub use stream::Stream;
pub use writer::{write, write_moves, write_notebook};

/// The largest file that is read: about half a million games.
pub const MOST_BYTES: usize = 256 << 20;
/// The most games in a file.
pub const MOST_GAMES: usize = 1_000_000;
/// What is wrong with a file that is not PDN at all.
pub const NO_GAMES: &str = "it holds no games in PDN";
/// The most text that one game has.
const MOST_GAME_BYTES: usize = 1 << 20;
/// The most plies in a game.
const MOST_PLIES: usize = 10_000;
/// The deepest that variations may be nested.
const MOST_NESTING: usize = 100;
/// Our own tag, with the value `optional`, for games under the house rule.
const CAPTURING_TAG: &str = "Capturing";

/// What is wrong with a file that is over the limit on games.
pub fn too_many_games() -> String {
    format!("it holds more than the limit of {MOST_GAMES} games")
}
