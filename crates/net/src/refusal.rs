//! Why a server turns something down.

use serde::{Deserialize, Serialize};

use crate::limits;

/// The cause of a refusal, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("The server is older than this game. Ask whoever runs it to update the server.")]
    OldServer,
    #[error("This game is older than the server. Update the game, or reload its page.")]
    OldClient,
    #[error("A message could not be read.")]
    Malformed,
    #[error("A message was larger than {0} bytes.")]
    TooLarge(usize),
    #[error("Too many {0} from this address. Wait a moment.")]
    TooMany(String),
    #[error("The server is busy. Try again soon.")]
    Busy,
    #[error("The secret must be 32 to 256 hex digits.")]
    Secret,
    #[error("A name has 1 to {} characters, and no control characters.", limits::NAME_LETTERS)]
    Name,
    #[error("This player is banned from the server.")]
    Banned,
    #[error("No room has that code.")]
    NoSuchRoom,
    #[error("Another room has that code.")]
    CodeTaken,
    #[error("The room is full.")]
    RoomFull,
    #[error("Your seat was taken over in another window.")]
    Replaced,
    #[error("The server does not have that game. Ask whoever runs it to update the server.")]
    UnknownMode,
    #[error("Those settings cannot be played: {0}")]
    Settings(String),
    #[error("That seat is not yours.")]
    NotYourSeat,
    #[error("A command was dated before a confirmed tick.")]
    Late,
    #[error("A command was dated far ahead of the clock.")]
    Early,
    #[error("The game has had too many commands.")]
    TooLong,
    #[error("{0}")]
    Command(String),
    #[error("{0}")]
    Record(String),
    #[error("That entry is no longer there.")]
    NoSuchRecord,
}

impl Refusal {
    /// Whether asking again would only bring the same answer.
    pub fn is_final(&self) -> bool {
        use Refusal::{Busy, Command, Early, Late, NotYourSeat, TooMany};
        !matches!(self, Busy | TooMany(_) | Late | Early | NotYourSeat | Command(_))
    }
}
