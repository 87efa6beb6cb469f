//! The campaign: a battle through twelve designed stages, for one ship or two.

mod config;
mod saved;
mod stage;
#[cfg(test)]
mod stage_tests;
mod stored;
#[cfg(test)]
mod tests;

pub use config::*;
use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Position, Report, Rules, RunResult, Seat, Unit};
pub use stage::*;

use super::battle::{Battle, Bonus, Event, Tally, WIDTH};
use super::{Clock, Command, GAME_OVER_TICKS, Phase, Pilot, Refusal, ranked};

pub const ANNOUNCE_TICKS: u32 = 150;
/// How long the tally stands, and from when a fresh press of fire ends it.
pub const TALLY_TICKS: u32 = 360;
pub const TALLY_SKIP_TICKS: u32 = 120;
pub const VICTORY_TICKS: u32 = 240;
pub const MOST_LIVES: u8 = 8;
/// What a second player adds to the shared lives.
const PARTNER_LIVES: u8 = 2;

/// A run of the campaign.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "saved::Saved", into = "saved::Saved")]
pub struct Campaign {
    pub config: Config,
    /// From 1.
    pub stage: u32,
    /// Stages won in this run.
    pub cleared: u32,
    /// The stage's wave that is under way, from 1. It is 0 before the first, and a boss counts as one more.
    pub wave: u8,
    /// Its tally is this stage's.
    pub battle: Battle,
    /// The stages before this one.
    earlier: Tally,
    /// A writer's stage, flown in place of the campaign's. Such a run is never stored.
    custom_stage: Option<&'static Stage>,
}

impl Campaign {
    /// The stage that is being played.
    pub fn plan(&self) -> &'static Stage {
        self.custom_stage.unwrap_or_else(|| Stage::numbered(self.stage))
    }

    /// The same run on a stage from outside the campaign.
    pub fn with_stage(self, stage: &'static Stage) -> Self {
        Self { custom_stage: Some(stage), ..self }
    }

    /// What this stage's tally pays. It is in the score from the moment that the tally begins.
    pub fn bonus(&self) -> Bonus {
        self.battle.tally.bonus(self.plan().par_seconds())
    }

    /// Whether this stage's tally gives a life: for beating a boss, or for losing none.
    pub fn earns_life(&self) -> bool {
        self.plan().boss.is_some() || self.battle.tally.lives_lost == 0
    }

    /// The whole run so far.
    pub fn totals(&self) -> Tally {
        self.earlier.plus(self.battle.tally)
    }

    /// Whether the run's last stage has been cleared.
    pub fn is_won(&self) -> bool {
        let is_last = self.config.one_stage || self.stage >= STAGES;
        is_last && matches!(self.battle.clock.phase, Phase::Tally | Phase::Victory)
    }

    fn fight(&mut self, events: &mut Vec<Event>) {
        let plan = self.plan();
        let wave = self.wave.checked_sub(1).and_then(|index| plan.wave(index));
        if !self.battle.fight(wave, events) {
            return;
        }
        let boss = plan.boss.filter(|_| usize::from(self.wave) == plan.wave_count());
        match (plan.wave(self.wave), boss) {
            (Some(wave), _) => self.battle.start_wave(wave, u32::from(self.wave) + 1, events),
            (None, Some(boss)) => self.battle.summon_boss(boss, events),
            (None, None) => return self.win_stage(events),
        }
        self.wave += 1;
    }

    fn win_stage(&mut self, events: &mut Vec<Event>) {
        self.battle.clear_field();
        self.cleared += 1;
        self.battle.feats.flawless += u32::from(self.battle.tally.lives_lost == 0);
        self.battle.score = self.battle.score.saturating_add(self.bonus().total());
        self.battle.feats.splits.note(self.stage, self.battle.score);
        self.battle.clock = Clock::start(Phase::Tally);
        events.push(Event::StageCleared);
        if self.earns_life() {
            self.battle.gain_life(MOST_LIVES, events);
        }
    }

    fn tally_is_done(&self) -> bool {
        let pressed = self.battle.ships.iter().any(|ship| ship.controls.pressed_fire());
        self.battle.clock.ticks >= if pressed { TALLY_SKIP_TICKS } else { TALLY_TICKS }
    }

    fn leave_stage(&mut self, events: &mut Vec<Event>) {
        if self.is_won() {
            self.battle.clock = Clock::start(Phase::Victory);
            return events.push(Event::Victory);
        }
        (self.earlier, self.battle.tally) = (self.totals(), Tally::default());
        (self.stage, self.wave, self.battle.lull) = (self.stage + 1, 0, 1);
        self.battle.clock = Clock::start(Phase::Announce);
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
        let (places, spare_lives): (&[i32], u8) = match config.partner {
            None => (&[WIDTH / 2], 0),
            Some(_) => (&[WIDTH / 3, WIDTH - WIDTH / 3], PARTNER_LIVES),
        };
        let lives = config.difficulty.lives() + spare_lives;
        Ok(Self {
            config: *config,
            stage: config.stage,
            cleared: 0,
            wave: 0,
            battle: Battle::new(places, lives, config.difficulty.tempo(), seed),
            earlier: Tally::default(),
            custom_stage: None,
        })
    }

    fn apply(&mut self, seat: Seat, command: Command, _: &mut Vec<Event>) -> Result<(), Refusal> {
        Refusal::check_command(self.outcome(), seat, self.battle.ships.len())?;
        match command {
            Command::Pick(_) => return Err(Refusal::NotOnOffer),
            // Leaving while the last tally or the fireworks are on show gives no victory away.
            Command::GiveUp if self.is_won() => {
                self.battle.clock = Clock { phase: Phase::Victory, ticks: VICTORY_TICKS };
            }
            Command::GiveUp => self.battle.clock = Clock::GIVEN_UP,
            _ => self.battle.ships[seat.index()].controls.apply(command),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.battle.begin_tick();
        match self.battle.clock.phase {
            Phase::Play => self.fight(events),
            Phase::Announce if self.battle.clock.ticks >= ANNOUNCE_TICKS => self.battle.start_play(events),
            Phase::Tally if self.tally_is_done() => self.leave_stage(events),
            _ => {}
        }
        self.battle.end_tick();
    }

    fn outcome(&self) -> Option<Outcome> {
        let clock = self.battle.clock;
        if clock.has_lasted(Phase::Victory, VICTORY_TICKS) {
            return Some(Outcome::Won(Seat::FIRST));
        }
        clock.has_lasted(Phase::GameOver, GAME_OVER_TICKS).then_some(Outcome::Over)
    }

    fn result(&self, config: &Config) -> RunResult {
        let result = if config.one_stage {
            RunResult::new(format!("practice-{}", config.stage), self.outcome())
        } else {
            ranked("campaign", config.stage, self.battle.score, self.outcome())
        };
        let mut result = self.battle.feats.splits.add_to(result, "Stage", Unit::Points);
        result.is_shared = config.partner.is_some() && !Self::controllers(config).contains(&Controller::Bot);
        self.battle
            .add_figures(result, self.totals())
            .with_figure("first_level", config.stage)
            .with_figure("level", self.stage)
            .with_figure("cleared", self.cleared)
            .with_figure("difficulty", config.difficulty as u8)
    }

    fn position(&self) -> Option<Position> {
        let is_solo_campaign = !self.config.one_stage && self.config.partner.is_none();
        is_solo_campaign.then(|| Position::new(self.battle.score, "point"))
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }

    fn stored_form(&self) -> impl Serialize {
        stored::Campaign::of(self)
    }

    fn controllers(config: &Config) -> Vec<Controller> {
        [config.pilot].into_iter().chain(config.partner).map(Pilot::controller).collect()
    }

    fn report(&self) -> Report {
        let battle = &self.battle;
        let report = Report::default()
            .with("level", self.stage)
            .with("cleared", self.cleared)
            .with("lives", battle.lives)
            .with("score", battle.score)
            .with("over", battle.clock.is_over())
            .with("difficulty", self.config.difficulty.name())
            .with("wave", self.wave);
        battle.describe_field(report)
    }
}
