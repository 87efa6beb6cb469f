//! A wave as data: its squads, and how often they attack.

use serde::Deserialize;

use super::Colour;
use super::squad::Squad;
use crate::rules::checked::{Several, Within};

const MOST_SQUADS: usize = 8;
/// More would hide the attacks, and slow a tick.
const MOST_ENEMIES: usize = 80;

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
pub(in crate::rules) struct Wave {
    /// Ticks from one attack to the next, on normal.
    pub attack_every: Within<10, 600>,
    #[serde(default)]
    pub meteor_every: Option<Within<20, 600>>,
    #[serde(default)]
    pub courier: Option<Colour>,
    squads: Squads,
}

impl Wave {
    /// A wave that was put together, with no meteors and no courier.
    pub fn of(squads: Vec<Squad>, attack_every: i32) -> Self {
        Self { attack_every: Within(attack_every), meteor_every: None, courier: None, squads: Squads(squads) }
    }

    pub fn squads(&self) -> &[Squad] {
        &self.squads.0
    }

    pub fn enemy_count(&self) -> usize {
        self.squads().iter().map(Squad::size).sum()
    }
}
