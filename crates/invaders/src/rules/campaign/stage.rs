//! Stages as data, and the twelve that make up the campaign.
//!
//! Every check runs while the file is parsed, so that a mistake is reported with its line.

use std::sync::OnceLock;

use serde::Deserialize;
use sim::{FileError, asset, parse_ron};

use crate::rules::battle::{Backdrop, BossKind, Wave};
use crate::rules::checked::{Line, Several, Within};

/// The stages in the campaign.
pub const STAGES: u32 = 12;
const MOST_WAVES: usize = 12;

macro_rules! stage_files {
    ($($path:literal),* $(,)?) => { [$(($path, asset!($path))),*] };
}

const FILES: [(&str, &str); STAGES as usize] = stage_files![
    "invaders/stages/01-first-contact.ron",
    "invaders/stages/02-ironclads.ron",
    "invaders/stages/03-hawks.ron",
    "invaders/stages/04-the-warden.ron",
    "invaders/stages/05-mitosis.ron",
    "invaders/stages/06-phalanx.ron",
    "invaders/stages/07-rockfall.ron",
    "invaders/stages/08-the-serpent.ron",
    "invaders/stages/09-searchlights.ron",
    "invaders/stages/10-firestorm.ron",
    "invaders/stages/11-the-last-wall.ron",
    "invaders/stages/12-the-queen.ron",
];

/// A stage that has passed every check.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    name: Line<20>,
    hint: Line<48>,
    pub backdrop: Backdrop,
    par: Within<10, 600>,
    waves: Several<Wave, MOST_WAVES>,
    /// Who comes after the last wave.
    #[serde(default)]
    pub boss: Option<BossKind>,
}

impl Stage {
    /// Reads a stage, naming `file`, the line and the cause of any mistake.
    pub fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        if text.trim().is_empty() {
            return Err(FileError::new(file, "it is empty"));
        }
        parse_ron(file, text)
    }

    /// The campaign's stage of this number, from 1. A number beyond either end gives the stage at that end.
    pub fn numbered(number: u32) -> &'static Self {
        static PARSED: [OnceLock<Stage>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let index = number.clamp(1, STAGES) as usize - 1;
        let (file, text) = FILES[index];
        PARSED[index].get_or_init(|| Self::parse(file, text).unwrap_or_else(|error| panic!("{error}")))
    }

    pub fn name(&self) -> &str {
        &self.name.0
    }

    /// A line that says what is new here.
    pub fn hint(&self) -> &str {
        &self.hint.0
    }

    /// The seconds under which the stage pays a bonus for speed.
    pub fn par_seconds(&self) -> u32 {
        self.par.0.unsigned_abs()
    }

    pub fn wave_count(&self) -> usize {
        self.waves.0.len()
    }

    pub fn enemy_count(&self) -> usize {
        self.waves.0.iter().map(Wave::enemy_count).sum()
    }

    pub(super) fn wave(&self, index: u8) -> Option<&Wave> {
        self.waves.0.get(usize::from(index))
    }
}
