//! Stages as data, and the twelve that make up the campaign.
//!
//! Every check runs while the file is parsed, so that a mistake is reported with its line.

use std::sync::OnceLock;

use engine::{FileError, asset, parse_ron};
use serde::Deserialize;

use super::squad::Squad;
use super::{BossKind, Colour};

/// The stages in the campaign.
pub(crate) const STAGES: u32 = 12;
const MOST_WAVES: usize = 12;
const MOST_SQUADS: usize = 8;
/// More would hide the attacks, and slow a tick.
const MOST_ENEMIES: usize = 80;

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

/// Where a stage is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Backdrop {
    /// Above the home planet.
    Orbit,
    /// Among the asteroids.
    Belt,
    /// Inside the invaders' nest.
    Hive,
}

/// A whole number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Within<const LOW: i32, const HIGH: i32>(pub i32);

impl<const LOW: i32, const HIGH: i32> TryFrom<i64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let fitting = i32::try_from(value).ok().filter(|value| (LOW..=HIGH).contains(value));
        fitting.map(Self).ok_or_else(|| format!("{value} is out of range: it must be from {LOW} to {HIGH}"))
    }
}

/// One line of text, of up to `MOST` characters.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Line<const MOST: usize>(String);

impl<const MOST: usize> TryFrom<String> for Line<MOST> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.trim();
        if (1..=MOST).contains(&text.chars().count()) && !text.contains(char::is_control) {
            Ok(Self(text.to_owned()))
        } else {
            Err(format!("this text must be one line of 1 to {MOST} characters"))
        }
    }
}

/// A list of 1 to `MOST` items.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(super) struct Several<T, const MOST: usize>(pub Vec<T>);

impl<T, const MOST: usize> TryFrom<Vec<T>> for Several<T, MOST> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        match items.len() {
            count if (1..=MOST).contains(&count) => Ok(Self(items)),
            count => Err(format!("the list that ends here has {count} entries: it needs 1 to {MOST}")),
        }
    }
}

/// The squads of one wave.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Several<Squad, MOST_SQUADS>")]
struct Squads(Vec<Squad>);

impl TryFrom<Several<Squad, MOST_SQUADS>> for Squads {
    type Error = String;

    fn try_from(Several(squads): Several<Squad, MOST_SQUADS>) -> Result<Self, String> {
        match squads.iter().map(Squad::size).sum() {
            ..=MOST_ENEMIES => Ok(Self(squads)),
            count => Err(format!("the wave that ends here has {count} enemies: the limit is {MOST_ENEMIES}")),
        }
    }
}

/// Enemies that arrive together. The next wave comes when they are gone.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wave {
    /// Ticks from one attack to the next, on normal.
    pub attack_every: Within<10, 600>,
    #[serde(default)]
    pub meteor_every: Option<Within<20, 600>>,
    #[serde(default)]
    pub courier: Option<Colour>,
    squads: Squads,
}

impl Wave {
    pub fn squads(&self) -> &[Squad] {
        &self.squads.0
    }
}

/// A stage that has passed every check.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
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

    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn enemy_count(&self) -> usize {
        self.waves.0.iter().flat_map(Wave::squads).map(Squad::size).sum()
    }

    pub(super) fn wave(&self, index: u8) -> Option<&Wave> {
        self.waves.0.get(usize::from(index))
    }
}
