//! What the endless mode's checksum covers.
//!
//! The names, order and types of these fields never change, or old records would stop reproducing their checksums.

use serde::Serialize;
use sim::Rng;

use crate::rules::battle::Upgrade;
use crate::rules::battle::stored::*;
use crate::rules::stored::Clock;

#[derive(Serialize)]
pub(super) struct Endless {
    clock: Clock,
    wave: u32,
    cleared: u32,
    lives: u8,
    score: u32,
    upgrades: Vec<Upgrade>,
    multiplier: Multiplier,
    tally: Tally,
    ships: Vec<Ship>,
    shots: Vec<Shot>,
    enemies: Vec<Enemy>,
    missiles: Vec<Missile>,
    rng: Rng,
}

impl Endless {
    pub fn of(run: &super::Endless) -> Self {
        let battle = &run.battle;
        Self {
            clock: Clock::of(&battle.clock),
            wave: run.wave,
            cleared: run.cleared,
            lives: battle.lives,
            score: battle.score,
            upgrades: run.upgrades.clone(),
            multiplier: Multiplier::of(&battle.multiplier),
            tally: Tally::of(&battle.tally),
            ships: battle.ships.iter().map(Ship::of).collect(),
            shots: battle.shots.iter().map(Shot::of).collect(),
            enemies: battle.enemies.iter().map(Enemy::of).collect(),
            missiles: battle.missiles.iter().map(Missile::of).collect(),
            rng: battle.rng.clone(),
        }
    }
}
