//! The player's choices: the settings that all games share, and each game's options.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::input::Bindings;

pub(crate) const MOST_NAME_CHARACTERS: usize = 16;

/// A name as the score tables show it.
pub(crate) fn or_unnamed(name: &str) -> String {
    let name: String =
        name.trim().chars().filter(|letter| !letter.is_control()).take(MOST_NAME_CHARACTERS).collect();
    if name.is_empty() { "Player".into() } else { name }
}

/// A game's remembered choices, read and written through [`Context::options`](crate::Context::options).
///
/// Mark the type `#[serde(default)]`, so that a file from before a field was added still opens. People
/// edit these files, so bring numbers into range where they are used.
pub trait Options: Default + Serialize + DeserializeOwned + 'static {
    /// The file in the data folder, such as `tetris/options.ron`.
    const FILE: &'static str;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub muted: bool,
    /// In percent, as are the next two.
    pub music: u8,
    pub effects: u8,
    pub speed: u8,
    pub crt: bool,
    pub reduced_motion: bool,
    /// The name last entered in a score table.
    pub name: String,
    /// Whether a result with a place asks for a name, or takes the last one.
    pub asks_name: bool,
    /// The address of a site that has the collection, with which links begin. The browser knows its own.
    pub site: String,
    pub bindings: Bindings,
}

impl Settings {
    pub const FILE: &str = "settings.ron";
    pub const SLOWEST: u8 = 50;

    pub fn speed(&self) -> u32 {
        self.speed.clamp(Self::SLOWEST, 100).into()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            muted: false,
            music: 80,
            effects: 100,
            speed: 100,
            crt: false,
            reduced_motion: false,
            name: String::new(),
            asks_name: true,
            site: String::new(),
            bindings: Bindings::default(),
        }
    }
}
