//! The endless mode: a battle through waves that the seed composes, with an upgrade after each boss.
//!
//! A *sector* is four waves and a boss.

mod compose;
mod config;
mod pressure;
mod showcase;
mod stored;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod upgrade_tests;

pub use config::{Challenge, Config};
use serde::{Deserialize, Serialize};
pub use showcase::Showcase;
use sim::{Controller, Outcome, Pace, Position, Report, Rules, RunResult, Seat, TICKS_PER_SECOND, Unit};

use super::battle::{Backdrop, Battle, BossKind, Event, Upgrade, WIDTH, Wave};
use super::{Clock, Command, GAME_OVER_TICKS, LAST_START_LEVEL, Phase, Refusal, ranked};

pub const SECTOR_WAVES: u32 = 5;
pub const ANNOUNCE_TICKS: u32 = 100;
pub const MOST_LIVES: u8 = 5;
/// A wave pays this times its number, and twice that if it cost no life.
const WAVE_POINTS: u32 = 100;
/// A wave that lasts longer than this attacks like a later one, by a wave each second, so stalling never pays.
const OVERTIME_TICKS: u32 = 75 * TICKS_PER_SECOND;

/// A run of the endless mode.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Endless {
    pub config: Config,
    /// The wave that is being fought, or that has just been won or is about to come. From 1.
    pub wave: u32,
    /// Waves won in this run.
    pub cleared: u32,
    /// The ship's upgrades, in the order in which they came.
    pub upgrades: Vec<Upgrade>,
    /// What can be picked now.
    pub offer: Vec<Upgrade>,
    /// Its tally is the whole run's.
    pub battle: Battle,
    seed: u64,
    /// Whether `wave` has arrived.
    has_arrived: bool,
    /// The run's ticks and lost lives when it did.
    ticks_at_arrival: u32,
    lives_lost_at_arrival: u32,
    /// The wave as composed. It follows from the seed, so a save leaves it out.
    #[serde(skip)]
    plan: Option<Wave>,
}

impl Endless {
    /// The sector that the run is in, from 1.
    pub const fn sector(&self) -> u32 {
        self.wave.div_ceil(SECTOR_WAVES)
    }

    /// The boss that ends this sector.
    pub fn boss(&self) -> BossKind {
        compose::boss(self.seed, self.sector())
    }

    /// Each boss is met where it lives.
    pub fn backdrop(&self) -> Backdrop {
        match self.boss() {
            BossKind::Warden => Backdrop::Orbit,
            BossKind::Serpent => Backdrop::Belt,
            BossKind::Queen => Backdrop::Hive,
        }
    }

    /// The name of this wave's formation, or of its boss.
    pub fn wave_name(&self) -> &'static str {
        if self.is_boss_wave() { self.boss().name() } else { compose::name(self.seed, self.wave) }
    }

    /// Whether it is a challenge whose waves have been cleared.
    pub fn has_met_goal(&self) -> bool {
        self.config.challenge.is_some_and(|challenge| self.cleared >= challenge.goal)
    }

    const fn is_boss_wave(&self) -> bool {
        self.wave.is_multiple_of(SECTOR_WAVES)
    }

    fn install(&mut self, upgrade: Upgrade) {
        self.upgrades.push(upgrade);
        let ship = &mut self.battle.ships[0];
        ship.upgrades = ship.upgrades.with(upgrade);
        ship.shield |= upgrade == Upgrade::Deflector;
    }

    fn fight(&mut self, events: &mut Vec<Event>) {
        let overtime = (self.battle.tally.ticks - self.ticks_at_arrival).saturating_sub(OVERTIME_TICKS);
        self.battle.tempo =
            pressure::tempo(self.wave + overtime / TICKS_PER_SECOND, self.config.difficulty());
        if self.plan.is_none() && self.has_arrived && !self.is_boss_wave() {
            self.plan = Some(compose::wave(self.seed, self.wave));
        }
        let was_fighting = self.battle.lull == 0;
        if self.battle.fight(self.plan.as_ref(), events) {
            self.move_on(events);
        } else if was_fighting && self.battle.lull > 0 {
            self.win_wave(events);
        }
    }

    fn win_wave(&mut self, events: &mut Vec<Event>) {
        let is_flawless = self.battle.tally.lives_lost == self.lives_lost_at_arrival;
        let bonus = WAVE_POINTS * self.wave * if is_flawless { 2 } else { 1 };
        self.battle.score = self.battle.score.saturating_add(bonus);
        self.battle.feats.flawless += u32::from(is_flawless);
        self.cleared += 1;
        if self.is_boss_wave() {
            self.battle.feats.splits.note(self.wave, self.battle.score);
        }
        events.push(Event::WaveCleared { bonus, is_flawless });
        if self.config.challenge.is_some_and(|challenge| challenge.goal == self.cleared) {
            events.push(Event::GoalReached);
        }
    }

    /// After a lull: the next wave arrives, or a fallen boss leaves a life and an offer.
    fn move_on(&mut self, events: &mut Vec<Event>) {
        if self.has_arrived && self.is_boss_wave() {
            self.battle.clear_field();
            self.battle.gain_life(MOST_LIVES, events);
            self.offer = compose::offer(self.seed, self.sector(), self.battle.ships[0].upgrades);
            self.battle.clock = Clock::start(Phase::Pick);
            events.push(Event::StageCleared);
            if self.offer.is_empty() {
                self.announce_next_sector();
            }
            return;
        }
        self.wave += u32::from(self.has_arrived);
        self.has_arrived = true;
        self.ticks_at_arrival = self.battle.tally.ticks;
        self.lives_lost_at_arrival = self.battle.tally.lives_lost;
        self.battle.toughness = pressure::toughness(self.wave);
        self.plan = (!self.is_boss_wave()).then(|| compose::wave(self.seed, self.wave));
        match &self.plan {
            Some(wave) => self.battle.start_wave(wave, self.wave, events),
            None => self.battle.summon_boss(self.boss(), events),
        }
    }

    fn pick(&mut self, place: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let upgrade = *self.offer.get(usize::from(place)).ok_or(Refusal::NotOnOffer)?;
        self.install(upgrade);
        events.push(Event::Picked(upgrade));
        self.announce_next_sector();
        Ok(())
    }

    fn announce_next_sector(&mut self) {
        self.offer.clear();
        (self.wave, self.has_arrived, self.battle.lull) = (self.wave + 1, false, 1);
        self.battle.clock = Clock::start(Phase::Announce);
    }
}

impl Rules for Endless {
    const GAME: &'static str = super::GAME;
    const NAME: &'static str = "endless-1";
    const PACE: Pace = Pace::RealTime;

    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &Config, seed: u64) -> Result<Self, Refusal> {
        Refusal::check_level(config.wave, LAST_START_LEVEL)?;
        let difficulty = config.difficulty();
        let tempo = pressure::tempo(config.wave, difficulty);
        let mut run = Self {
            config: *config,
            wave: config.wave,
            cleared: 0,
            upgrades: Vec::new(),
            offer: Vec::new(),
            battle: Battle::new(&[WIDTH / 2], difficulty.lives(), tempo, seed),
            seed,
            has_arrived: false,
            ticks_at_arrival: 0,
            lives_lost_at_arrival: 0,
            plan: None,
        };
        if let Some(gift) = config.challenge.and_then(|challenge| challenge.gift) {
            run.install(gift);
        }
        for skipped in 1..run.sector() {
            let offer = compose::offer(seed, skipped, run.battle.ships[0].upgrades);
            if offer.is_empty() {
                break;
            }
            run.install(offer[(skipped as usize - 1) % offer.len()]);
        }
        Ok(run)
    }

    fn apply(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        Refusal::check_command(self.outcome(), seat, 1)?;
        match command {
            Command::Pick(place) => self.pick(place, events)?,
            Command::GiveUp => self.battle.clock = Clock::GIVEN_UP,
            _ => self.battle.ships[0].controls.apply(command),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.battle.begin_tick();
        match self.battle.clock.phase {
            Phase::Play => self.fight(events),
            Phase::Announce if self.battle.clock.ticks >= ANNOUNCE_TICKS => self.battle.start_play(events),
            _ => {}
        }
        self.battle.end_tick();
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = if self.has_met_goal() { Outcome::Won(Seat::FIRST) } else { Outcome::Over };
        self.battle.clock.has_lasted(Phase::GameOver, GAME_OVER_TICKS).then_some(outcome)
    }

    fn result(&self, config: &Config) -> RunResult {
        let result = ranked(config.mode(), config.wave, self.battle.score, self.outcome());
        let result = self.battle.feats.splits.add_to(result, "Wave", Unit::Points);
        self.battle
            .add_figures(result, self.battle.tally)
            .with_figure("first_level", config.wave)
            .with_figure("level", self.wave)
            .with_figure("cleared", self.cleared)
            .with_figure("difficulty", config.difficulty() as u8)
            .with_figure("upgrades", self.upgrades.len() as u32)
    }

    fn position(&self) -> Option<Position> {
        Some(Position::new(self.battle.score, "point"))
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }

    fn stored_form(&self) -> impl Serialize {
        stored::Endless::of(self)
    }

    fn controllers(config: &Config) -> Vec<Controller> {
        vec![config.pilot.controller()]
    }

    fn report(&self) -> Report {
        let names = |upgrades: &[Upgrade]| {
            let names: Vec<_> = upgrades.iter().map(|upgrade| upgrade.name()).collect();
            if names.is_empty() { "none".into() } else { names.join(", ") }
        };
        let report = Report::default()
            .with("level", self.wave)
            .with("cleared", self.cleared)
            .with("lives", self.battle.lives)
            .with("score", self.battle.score)
            .with("over", self.battle.clock.is_over())
            .with("upgrades", names(&self.upgrades))
            .with("offer", names(&self.offer));
        self.battle.describe_field(report)
    }
}
