//! A campaign in a save file. It is one flat list of fields, as in the first release, whose saves must open.
//!
//! `stored` lists nearly the same names for the checksum, but its list and its types are frozen, while a save
//! holds every working field and may gain more, as it has gained `feats`.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::{Campaign, Config};
use crate::rules::Clock;
use crate::rules::battle::*;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    config: Config,
    clock: Clock,
    stage: u32,
    cleared: u32,
    lives: u8,
    score: u32,
    multiplier: Multiplier,
    tally: Tally,
    ships: Vec<Ship>,
    shots: Vec<Shot>,
    wave: u8,
    lull: u32,
    enemies: Vec<Enemy>,
    boss: Option<Boss>,
    wreck: Option<Enemy>,
    wind_ups: Vec<WindUp>,
    missiles: Vec<Missile>,
    burns: Vec<Burn>,
    earlier: Tally,
    formations: Vec<Formation>,
    wave_ticks: u32,
    attack_wait: u32,
    last_id: u16,
    rng: Rng,
    #[serde(default)]
    feats: Feats,
}

impl From<Campaign> for Saved {
    fn from(Campaign { config, stage, cleared, wave, battle, earlier, .. }: Campaign) -> Self {
        Self {
            config,
            clock: battle.clock,
            stage,
            cleared,
            lives: battle.lives,
            score: battle.score,
            multiplier: battle.multiplier,
            tally: battle.tally,
            ships: battle.ships,
            shots: battle.shots,
            wave,
            lull: battle.lull,
            enemies: battle.enemies,
            boss: battle.boss,
            wreck: battle.wreck,
            wind_ups: battle.wind_ups,
            missiles: battle.missiles,
            burns: battle.burns,
            earlier,
            formations: battle.formations,
            wave_ticks: battle.wave_ticks,
            attack_wait: battle.attack_wait,
            last_id: battle.last_id,
            rng: battle.rng,
            feats: battle.feats,
        }
    }
}

impl From<Saved> for Campaign {
    fn from(saved: Saved) -> Self {
        let Saved { config, stage, cleared, wave, earlier, .. } = saved;
        let battle = Battle {
            tempo: config.difficulty.tempo(),
            toughness: 100,
            clock: saved.clock,
            lives: saved.lives,
            score: saved.score,
            multiplier: saved.multiplier,
            tally: saved.tally,
            ships: saved.ships,
            shots: saved.shots,
            lull: saved.lull,
            enemies: saved.enemies,
            boss: saved.boss,
            wreck: saved.wreck,
            wind_ups: saved.wind_ups,
            missiles: saved.missiles,
            burns: saved.burns,
            formations: saved.formations,
            wave_ticks: saved.wave_ticks,
            attack_wait: saved.attack_wait,
            last_id: saved.last_id,
            rng: saved.rng,
            feats: saved.feats,
        };
        Self { config, stage, cleared, wave, battle, earlier, custom_stage: None }
    }
}
