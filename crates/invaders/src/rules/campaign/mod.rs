//! The campaign: twelve designed stages for one ship or two.
//!
//! This file holds the state and the phases. A tick of play is in `waves` and `boss` (the enemy moves),
//! `assault` (it attacks) and `combat` (the ships fire and are hit).

mod assault;
mod attack;
mod boss;
mod combat;
mod config;
mod enemy;
mod event;
mod score;
mod ship;
mod space;
mod squad;
mod stage;
#[cfg(test)]
mod stage_tests;
#[cfg(test)]
mod tests;
mod waves;

pub(crate) use attack::*;
pub(crate) use boss::*;
pub(crate) use config::*;
pub(crate) use enemy::*;
use engine::{Outcome, Pace, Report, Rng, Rules, Seat};
pub(crate) use event::*;
pub(crate) use score::*;
use serde::{Deserialize, Serialize};
pub(crate) use ship::*;
pub(crate) use space::*;
pub(crate) use stage::*;

use super::{Clock, Command, GAME_OVER_TICKS, Phase, Rect, Refusal};

pub(crate) const ANNOUNCE_TICKS: u32 = 150;
/// How long the tally stands, and from when a fresh press of fire ends it.
pub(crate) const TALLY_TICKS: u32 = 360;
pub(crate) const TALLY_SKIP_TICKS: u32 = 120;
pub(crate) const VICTORY_TICKS: u32 = 240;
pub(crate) const MOST_LIVES: u8 = 8;
/// What a second player adds to the shared lives.
const PARTNER_LIVES: u8 = 2;

/// A run of the campaign.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Campaign {
    pub config: Config,
    pub clock: Clock,
    /// From 1.
    pub stage: u32,
    /// Stages won in this run.
    pub cleared: u32,
    /// Shared by both players, like the score.
    pub lives: u8,
    pub score: u32,
    pub multiplier: Multiplier,
    /// This stage so far.
    pub tally: Tally,
    /// One for each seat.
    pub ships: Vec<Ship>,
    pub shots: Vec<Shot>,
    /// The wave under way, from 1. It is 0 before the first, and a boss counts as one more.
    pub wave: u8,
    /// Ticks until the next wave, the boss or the tally; 0 while there is something to fight.
    pub lull: u32,
    /// In a boss fight the core comes first. Some may be outside the field.
    pub enemies: Vec<Enemy>,
    pub boss: Option<Boss>,
    /// The core of this stage's boss, once it has fallen. It breaks up during the lull.
    pub wreck: Option<Enemy>,
    pub wind_ups: Vec<WindUp>,
    pub missiles: Vec<Missile>,
    pub burns: Vec<Burn>,
    /// The stages before this one.
    earlier: Tally,
    formations: Vec<squad::Formation>,
    wave_ticks: u32,
    attack_wait: u32,
    last_id: u16,
    rng: Rng,
    /// A writer's stage, flown in place of the campaign's. Such a run is never stored.
    #[serde(skip)]
    draft: Option<&'static Stage>,
}

impl Campaign {
    /// The stage that is being played.
    pub fn plan(&self) -> &'static Stage {
        self.draft.unwrap_or_else(|| Stage::numbered(self.stage))
    }

    /// The same run on a stage from outside the campaign.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_draft(self, stage: &'static Stage) -> Self {
        Self { draft: Some(stage), ..self }
    }

    pub fn enemy(&self, id: u16) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// What this stage's tally pays. It is in the score from the moment that the tally begins.
    pub fn bonus(&self) -> Bonus {
        self.tally.bonus(self.plan().par_seconds())
    }

    /// Whether this stage's tally gives a life: for beating a boss, or for losing none.
    pub fn earns_life(&self) -> bool {
        self.plan().boss.is_some() || self.tally.lives_lost == 0
    }

    /// The whole run so far.
    pub fn totals(&self) -> Tally {
        self.earlier.plus(self.tally)
    }

    fn fight(&mut self, events: &mut Vec<Event>) {
        self.tally.ticks = self.tally.ticks.saturating_add(1);
        // A boss offers too few kills to keep the multiplier up.
        if self.lull == 0 && self.boss.is_none() {
            self.multiplier.fade();
        }
        self.work_ships(events);
        self.advance_enemies(events);
        self.advance_wind_ups(events);
        self.move_missiles(events);
        self.move_shots(events);
        self.hit_ships(events);
        if !self.clock.is_over() {
            self.advance_stage(events);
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

    fn win_stage(&mut self, events: &mut Vec<Event>) {
        self.clear_the_air();
        self.enemies.clear();
        self.shots.clear();
        for ship in &mut self.ships {
            ship.disarm();
            (ship.down, ship.grace) = (0, 0);
        }
        self.wreck = None;
        self.cleared += 1;
        self.score = self.score.saturating_add(self.bonus().total());
        self.clock = Clock::start(Phase::Tally);
        events.push(Event::StageCleared);
        if self.earns_life() && self.lives < MOST_LIVES {
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
    }

    fn tally_is_done(&self) -> bool {
        let pressed = self.ships.iter().any(|ship| ship.controls.pressed_fire());
        self.clock.ticks >= if pressed { TALLY_SKIP_TICKS } else { TALLY_TICKS }
    }

    fn leave_stage(&mut self, events: &mut Vec<Event>) {
        if self.config.one_stage || self.stage >= STAGES {
            self.clock = Clock::start(Phase::Victory);
            return events.push(Event::Victory);
        }
        (self.earlier, self.tally) = (self.totals(), Tally::default());
        (self.stage, self.wave, self.lull) = (self.stage + 1, 0, 1);
        self.clock = Clock::start(Phase::Announce);
    }
}

impl Rules for Campaign {
    const GAME: &'static str = super::GAME;
    const NAME: &'static str = "campaign-1";
    const PACE: Pace = Pace::RealTime;

    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &Config, seed: u64) -> Result<Self, Refusal> {
        Refusal::check_level(config.stage, STAGES)?;
        let (ships, spare_lives) = match config.partner {
            None => (vec![Ship::new(WIDTH / 2)], 0),
            Some(_) => (vec![Ship::new(WIDTH / 3), Ship::new(WIDTH - WIDTH / 3)], PARTNER_LIVES),
        };
        Ok(Self {
            config: *config,
            clock: Clock::start(Phase::Announce),
            stage: config.stage,
            cleared: 0,
            lives: config.difficulty.lives() + spare_lives,
            score: 0,
            multiplier: Multiplier::NONE,
            tally: Tally::default(),
            ships,
            shots: Vec::new(),
            wave: 0,
            lull: 1,
            enemies: Vec::new(),
            boss: None,
            wreck: None,
            wind_ups: Vec::new(),
            missiles: Vec::new(),
            burns: Vec::new(),
            earlier: Tally::default(),
            formations: Vec::new(),
            wave_ticks: 0,
            attack_wait: 0,
            last_id: 0,
            rng: Rng::new(seed),
            draft: None,
        })
    }

    fn apply(&mut self, seat: Seat, command: Command, _: &mut Vec<Event>) -> Result<(), Refusal> {
        Refusal::check_command(self.outcome(), seat, self.ships.len())?;
        self.ships[seat.index()].controls.apply(command);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.clock.advance();
        if self.clock.phase != Phase::GameOver {
            self.ships.iter_mut().for_each(Ship::steer);
        }
        match self.clock.phase {
            Phase::Play => self.fight(events),
            Phase::Announce if self.clock.ticks >= ANNOUNCE_TICKS => {
                self.clock = Clock::start(Phase::Play);
                events.push(Event::Started);
            }
            Phase::Tally if self.tally_is_done() => self.leave_stage(events),
            _ => {}
        }
        self.ships.iter_mut().for_each(|ship| ship.controls.end_tick());
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.clock.has_lasted(Phase::Victory, VICTORY_TICKS).then_some(Outcome::Won(Seat::FIRST));
        won.or(self.clock.has_lasted(Phase::GameOver, GAME_OVER_TICKS).then_some(Outcome::Over))
    }

    fn report(&self) -> Report {
        let ships: Vec<_> = self.ships.iter().map(|ship| ship.x.to_string()).collect();
        Report::default()
            .with("level", self.stage)
            .with("cleared", self.cleared)
            .with("lives", self.lives)
            .with("score", self.score)
            .with("over", self.clock.is_over())
            .with("difficulty", self.config.difficulty.name())
            .with("wave", self.wave)
            .with("enemies", self.enemies.len())
            .with("boss", self.boss.map_or("none".into(), |boss| format!("phase {}", boss.phase + 1)))
            .with("multiplier", self.multiplier.factor)
            .with("cannon", ships.join(" "))
    }
}
