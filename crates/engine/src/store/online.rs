//! What a device keeps for online play.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Options;

/// The choices and secrets of online play.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OnlineFile {
    /// The server's address, as given in Settings.
    pub server: String,
    /// By host name, so that no server learns the secret that another knows the player by.
    pub secrets: BTreeMap<String, String>,
    /// The servers to which the player has agreed to send scores.
    pub shares_with: Vec<String>,
    /// The link of a room that was not left on purpose.
    pub room: Option<String>,
    /// The seeds of the last games whose results are stored. A return to their room shows them again.
    pub entered: Vec<u64>,
}

impl Options for OnlineFile {
    const FILE: &'static str = "online.ron";
}
