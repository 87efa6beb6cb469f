//! Messages as bytes: one for the protocol's version, which will always come first, and then postcard.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Refusal;

/// The protocol's version. Any change to a message makes a new one.
pub const VERSION: u8 = 1;

/// Why bytes are not a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The sender speaks this other version.
    Version(u8),
    /// They are more than this limit.
    TooLarge(usize),
    /// They are cut short, run on, or make no sense.
    Malformed,
}

impl Fault {
    /// The fault of a message that a client sent.
    pub fn of_client(self) -> Refusal {
        match self {
            Self::Version(theirs) if theirs < VERSION => Refusal::OldClient,
            Self::Version(_) => Refusal::OldServer,
            Self::TooLarge(limit) => Refusal::TooLarge(limit),
            Self::Malformed => Refusal::Malformed,
        }
    }

    /// The fault of a message that a server sent.
    pub fn of_server(self) -> Refusal {
        match self.of_client() {
            Refusal::OldClient => Refusal::OldServer,
            Refusal::OldServer => Refusal::OldClient,
            refusal => refusal,
        }
    }
}

/// A message's bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(32);
    bytes.push(VERSION);
    postcard::to_extend(message, bytes).expect("messages hold only what postcard can write")
}

/// The message in at most `limit` bytes.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<T, Fault> {
    match bytes {
        _ if bytes.len() > limit => Err(Fault::TooLarge(limit)),
        [VERSION, body @ ..] => match postcard::take_from_bytes(body) {
            Ok((message, [])) => Ok(message),
            _ => Err(Fault::Malformed),
        },
        [version, ..] => Err(Fault::Version(*version)),
        [] => Err(Fault::Malformed),
    }
}
