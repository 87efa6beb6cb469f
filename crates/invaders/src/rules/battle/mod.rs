//! A battle: ships against waves and bosses. A rule set built on it says only who comes next.
//!
//! A tick is in `waves` and `boss` (the enemy moves), `assault` (it attacks), `combat` (the ships fire and
//! are hit) and `aftermath` (what their upgrades set off).

mod aftermath;
mod assault;
mod attack;
mod boss;
mod combat;
mod enemy;
mod event;
mod guns;
mod score;
mod ship;
mod shot;
mod space;
mod squad;
pub(super) mod stored;
mod tempo;
mod upgrade;
mod wave;
mod waves;

pub use aftermath::NOVA_RADIUS;
pub use attack::*;
pub use boss::*;
pub use enemy::*;
pub use event::*;
pub use guns::*;
pub use score::*;
use serde::{Deserialize, Serialize};
pub use ship::*;
pub use shot::*;
use sim::{Report, Rng, RunResult, Seat};
pub use space::*;
pub(super) use squad::{Formation, Squad};
pub use tempo::{Difficulty, Tempo};
pub use upgrade::*;
pub(super) use wave::Wave;

use super::{Clock, Phase, Rect};

/// Everything on the field, with the lives and the score.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    pub clock: Clock,
    pub tempo: Tempo,
    /// The health of enemies that arrive now, in percent of their kind's.
    pub toughness: u32,
    /// Shared by both players, like the score.
    pub lives: u8,
    pub score: u32,
    pub multiplier: Multiplier,
    /// What has been done since the rule set last took the tally.
    pub tally: Tally,
    pub feats: Feats,
    /// One for each seat.
    pub ships: Vec<Ship>,
    pub shots: Vec<Shot>,
    /// Ticks until whatever comes next; 0 while there is something to fight.
    pub lull: u32,
    /// In a boss fight the core comes first. Some may be outside the field.
    pub enemies: Vec<Enemy>,
    pub boss: Option<Boss>,
    /// The core of a boss that has fallen. It breaks up during the lull.
    pub wreck: Option<Enemy>,
    pub wind_ups: Vec<WindUp>,
    pub missiles: Vec<Missile>,
    pub burns: Vec<Burn>,
    pub(super) formations: Vec<Formation>,
    pub(super) wave_ticks: u32,
    pub(super) attack_wait: u32,
    pub(super) last_id: u16,
    pub(super) rng: Rng,
}

impl Battle {
    /// A battle that is being announced, with a ship at each x of `places`.
    pub(super) fn new(places: &[i32], lives: u8, tempo: Tempo, seed: u64) -> Self {
        Self {
            clock: Clock::start(Phase::Announce),
            tempo,
            toughness: 100,
            feats: Feats::default(),
            lives,
            score: 0,
            multiplier: Multiplier::NONE,
            tally: Tally::default(),
            ships: places.iter().map(|&x| Ship::new(x)).collect(),
            shots: Vec::new(),
            lull: 1,
            enemies: Vec::new(),
            boss: None,
            wreck: None,
            wind_ups: Vec::new(),
            missiles: Vec::new(),
            burns: Vec::new(),
            formations: Vec::new(),
            wave_ticks: 0,
            attack_wait: 0,
            last_id: 0,
            rng: Rng::new(seed),
        }
    }

    pub fn enemy(&self, id: u16) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// The hits that an enemy of this kind takes when it arrives. What has no post is always frail.
    pub fn full_health(&self, kind: Kind) -> u16 {
        let toughness = if matches!(kind, Kind::Mite | Kind::Courier) { 100 } else { self.toughness };
        (u32::from(kind.stats().health).saturating_mul(toughness) / 100).clamp(1, 10_000) as u16
    }

    fn new_enemy(&mut self, kind: Kind, colour: Colour, at: Point, flight: Flight) -> Enemy {
        self.last_id = self.last_id.wrapping_add(1);
        Enemy { health: self.full_health(kind), ..Enemy::new(self.last_id, kind, colour, at, flight) }
    }

    /// Adds the lines about the enemies and the ships to a report.
    pub(super) fn describe_field(&self, report: Report) -> Report {
        let ships: Vec<_> = self.ships.iter().map(|ship| ship.x.to_string()).collect();
        report
            .with("enemies", self.enemies.len())
            .with("boss", self.boss.map_or("none".into(), |boss| format!("phase {}", boss.phase + 1)))
            .with("multiplier", self.multiplier.factor)
            .with("cannon", ships.join(" "))
    }

    /// Adds the figures of every battle to a result, given the whole run's tally.
    pub(super) fn add_figures(&self, result: RunResult, totals: Tally) -> RunResult {
        result
            .with_figure("score", self.score)
            .with_figure("players", self.ships.len() as u32)
            .with_figure("lives", self.lives)
            .with_figure("lives_lost", totals.lives_lost)
            .with_figure("time", totals.ticks)
            .with_figure("kills", totals.kills)
            .with_figure("shots", totals.shots)
            .with_figure("accuracy", totals.accuracy())
            .with_figure("chains", totals.chains)
            .with_figure("bosses", self.feats.bosses)
            .with_figure("flawless", self.feats.flawless)
            .with_figure("best_multiplier", self.feats.best_multiplier)
    }

    /// The part of a tick that every phase begins with: the clock runs, and the ships move.
    pub(super) fn begin_tick(&mut self) {
        self.clock.advance();
        if !matches!(self.clock.phase, Phase::GameOver | Phase::Pick) {
            for ship in &mut self.ships {
                ship.steer();
            }
        }
    }

    pub(super) fn end_tick(&mut self) {
        for ship in &mut self.ships {
            ship.controls.end_tick();
        }
    }

    pub(super) fn start_play(&mut self, events: &mut Vec<Event>) {
        self.clock = Clock::start(Phase::Play);
        events.push(Event::Started);
    }

    /// A tick of play against the boss, or else against `wave`. Returns whether it is time for what comes next.
    pub(super) fn fight(&mut self, wave: Option<&Wave>, events: &mut Vec<Event>) -> bool {
        self.tally.ticks = self.tally.ticks.saturating_add(1);
        // A boss offers too few kills to keep the multiplier up.
        if self.lull == 0 && self.boss.is_none() {
            self.multiplier.fade();
        }
        let first_event = events.len();
        self.work_ships(events);
        self.advance_enemies(wave, events);
        self.advance_wind_ups(events);
        self.move_missiles(events);
        self.move_shots(events);
        self.burn_embers(events);
        self.hit_ships(events);
        if self.clock.is_over() {
            return false;
        }
        self.reward_near_misses(events);
        self.set_off_novas(first_event, events);
        self.feats.best_multiplier = self.feats.best_multiplier.max(self.multiplier.factor);
        self.advance_lull()
    }

    /// Empties the field for a break, and brings back any ship that is down.
    pub(super) fn clear_field(&mut self) {
        self.clear_the_air();
        self.enemies.clear();
        self.shots.clear();
        self.wreck = None;
        for ship in &mut self.ships {
            ship.disarm();
            (ship.down, ship.grace) = (0, 0);
        }
    }

    /// Adds a life, unless there are `most` already.
    pub(super) fn gain_life(&mut self, most: u8, events: &mut Vec<Event>) {
        if self.lives < most {
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(1);
        self.tally.lives_lost += 1;
        self.multiplier = Multiplier::NONE;
        if self.lives == 0 {
            self.clock = Clock::start(Phase::GameOver);
            events.push(Event::GameOver);
        }
    }
}
