//! What the campaign's checksum covers.
//!
//! The names, order and types of these fields never change, or old records would stop reproducing their checksums.

use serde::Serialize;
use sim::Rng;

use crate::rules::Pilot;
use crate::rules::battle::Difficulty;
use crate::rules::battle::stored::*;
use crate::rules::stored::Clock;

#[derive(Serialize)]
pub(super) struct Campaign {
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
}

impl Campaign {
    pub fn of(run: &super::Campaign) -> Self {
        Self {
            config: Config::of(&run.config),
            clock: Clock::of(&run.battle.clock),
            stage: run.stage,
            cleared: run.cleared,
            lives: run.battle.lives,
            score: run.battle.score,
            multiplier: Multiplier::of(&run.battle.multiplier),
            tally: Tally::of(&run.battle.tally),
            ships: run.battle.ships.iter().map(Ship::of).collect(),
            shots: run.battle.shots.iter().map(Shot::of).collect(),
            wave: run.wave,
            lull: run.battle.lull,
            enemies: run.battle.enemies.iter().map(Enemy::of).collect(),
            boss: run.battle.boss.as_ref().map(Boss::of),
            wreck: run.battle.wreck.as_ref().map(Enemy::of),
            wind_ups: run.battle.wind_ups.iter().map(WindUp::of).collect(),
            missiles: run.battle.missiles.iter().map(Missile::of).collect(),
            burns: run.battle.burns.iter().map(Burn::of).collect(),
            earlier: Tally::of(&run.earlier),
            formations: run.battle.formations.iter().map(Formation::of).collect(),
            wave_ticks: run.battle.wave_ticks,
            attack_wait: run.battle.attack_wait,
            last_id: run.battle.last_id,
            rng: run.battle.rng.clone(),
        }
    }
}

#[derive(Serialize)]
struct Config {
    stage: u32,
    one_stage: bool,
    difficulty: Difficulty,
    pilot: Pilot,
    partner: Option<Pilot>,
}

impl Config {
    fn of(config: &super::Config) -> Self {
        Self {
            stage: config.stage,
            one_stage: config.one_stage,
            difficulty: config.difficulty,
            pilot: config.pilot,
            partner: config.partner,
        }
    }
}
