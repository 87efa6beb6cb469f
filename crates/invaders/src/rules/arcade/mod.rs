//! The game of the 1978 cabinet. Its figures are from Computer Archeology's annotated listing.
//!
//! A *height* counts up from the bottom of the field, as the cabinet did. A [`Rect`] counts down from the top.

mod bombs;
mod fight;
mod march;
mod rack;
mod saucer;
mod shield;
mod stored;
#[cfg(test)]
mod tests;

pub use bombs::*;
use march::March;
pub use rack::*;
pub use saucer::*;
use serde::{Deserialize, Serialize};
pub use shield::*;
use sim::{Controller, Outcome, Pace, Position, Report, Rules, RunResult, Seat, Unit};

use super::{
    Clock, Command, Controls, GAME_OVER_TICKS, LAST_START_LEVEL, Phase, Rect, Refusal, Solo, Splits,
    accuracy, ranked,
};

pub const WIDTH: i32 = 224;
pub const HEIGHT: i32 = 256;
/// The row of the ground line, on which bombs burst.
pub const GROUND_Y: i32 = HEIGHT - 17;
/// The row at which a shot that missed bursts. Scores may be drawn above it.
pub const CEILING_Y: i32 = 34;
pub const CANNON_SIZE: (i32, i32) = (13, 8);
/// The barrel's leftmost and rightmost x.
pub const CANNON_RANGE: (i32, i32) = (16, WIDTH - 17);
pub const SHOT_SIZE: (i32, i32) = (1, 4);
pub const SHOT_SPEED: i32 = 4;
/// An alien below this height has landed.
pub const LOWEST_HEIGHT: i32 = 40;
pub const ANNOUNCE_TICKS: u32 = 105;
pub const DYING_TICKS: u32 = 100;
const CANNON_HEIGHT: i32 = 32;
const CANNON_START: i32 = 24;
const LIVES: u8 = 3;
const EXTRA_LIFE_SCORE: u32 = 1500;

/// The rectangle whose left edge is at `x` and whose underside is at `height`.
const fn standing(x: i32, height: i32, (w, h): (i32, i32)) -> Rect {
    Rect::new(x, HEIGHT - height - h, w, h)
}

/// The cannon whose barrel is at `x`.
pub const fn cannon_at(x: i32) -> Rect {
    standing(x - CANNON_SIZE.0 / 2, CANNON_HEIGHT, CANNON_SIZE)
}

/// A shot as it leaves a barrel at `x`.
pub const fn shot_from(x: i32) -> Rect {
    standing(x, CANNON_HEIGHT + CANNON_SIZE.1 - SHOT_SIZE.1, SHOT_SIZE)
}

/// What a shot or a bomb burst on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Ceiling,
    Ground,
    Shield,
    /// An alien walked into a bomb, which does it no harm.
    Alien,
    /// A shot and a bomb met.
    EachOther,
}

/// What happened in the cabinet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Play begins, after an announcement or a death.
    Started,
    Fired,
    /// One of the march's four notes, from 0.
    March(u8),
    BombDropped(BombKind),
    Burst {
        x: i32,
        y: i32,
        on: Obstacle,
    },
    AlienKilled(Alien),
    SaucerEntered,
    SaucerLeft,
    SaucerKilled {
        rect: Rect,
        points: u32,
    },
    ExtraLife,
    CannonHit,
    /// An alien reached the bottom, which takes every life.
    Landed,
    WaveCleared,
    GameOver,
}

/// A run of the arcade mode.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arcade {
    pub clock: Clock,
    pub wave: u32,
    /// Waves won in this run.
    pub cleared: u32,
    pub lives: u8,
    pub score: u32,
    /// Shots fired in this run.
    pub shots: u32,
    /// Aliens and saucers shot in this run.
    pub kills: u32,
    /// Saucers shot in this run, and the most that one of them was worth.
    #[serde(default)]
    pub saucers: u32,
    #[serde(default)]
    pub best_saucer: u32,
    /// The barrel's x.
    pub cannon: i32,
    pub shot: Option<Rect>,
    pub rack: Rack,
    pub bombs: Vec<Bomb>,
    pub shields: [Shield; 4],
    pub saucer: Option<Saucer>,
    pub controls: Controls,
    /// Shots fired in this wave, which steer the saucer and set its worth.
    wave_shots: u32,
    /// Ticks of play in this wave.
    wave_ticks: u32,
    march: March,
    bay: BombSchedule,
    /// The score after each wave.
    #[serde(default)]
    splits: Splits,
}

impl Arcade {
    pub const fn cannon_rect(&self) -> Rect {
        cannon_at(self.cannon)
    }

    /// In how many ticks a bomb of this kind moves: 1, 2 or 3.
    pub fn ticks_until_turn(&self, kind: BombKind) -> i32 {
        (kind as i32 - self.bay.turn as i32 - 1).rem_euclid(BOMB_STEP_TICKS) + 1
    }

    fn move_cannon(&mut self) {
        let x = self.cannon + self.controls.stride(self.cannon, 1);
        self.cannon = x.clamp(CANNON_RANGE.0, CANNON_RANGE.1);
    }

    fn add_points(&mut self, points: u32, events: &mut Vec<Event>) {
        let before = self.score;
        self.score = before.saturating_add(points);
        self.kills = self.kills.saturating_add(1);
        if before < EXTRA_LIFE_SCORE && self.score >= EXTRA_LIFE_SCORE {
            self.lives = self.lives.saturating_add(1);
            events.push(Event::ExtraLife);
        }
    }

    fn next_wave(&mut self, events: &mut Vec<Event>) {
        events.push(Event::WaveCleared);
        self.clear_the_air(events);
        self.splits.note(self.wave, self.score);
        self.wave = self.wave.saturating_add(1);
        self.cleared = self.cleared.saturating_add(1);
        (self.rack, self.shields) = (Rack::new(self.wave), Shield::all());
        (self.wave_shots, self.wave_ticks, self.march) = (0, 0, March::default());
        self.clock = Clock::start(Phase::Announce);
    }

    fn lose_lives(&mut self, lives: u8, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(lives);
        self.clear_the_air(events);
        self.clock = Clock::start(if self.lives > 0 { Phase::Dying } else { Phase::GameOver });
        if self.lives == 0 {
            events.push(Event::GameOver);
        }
    }

    fn clear_the_air(&mut self, events: &mut Vec<Event>) {
        self.shot = None;
        self.bombs.clear();
        if self.saucer.take().is_some() {
            events.push(Event::SaucerLeft);
        }
    }

    fn start_play(&mut self, events: &mut Vec<Event>) {
        self.clock = Clock::start(Phase::Play);
        events.push(Event::Started);
    }
}

impl Rules for Arcade {
    const GAME: &'static str = super::GAME;
    const NAME: &'static str = "arcade-1";
    const PACE: Pace = Pace::RealTime;

    type Config = Solo;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &Solo, seed: u64) -> Result<Self, Refusal> {
        Refusal::check_level(config.level, LAST_START_LEVEL)?;
        Ok(Self {
            clock: Clock::start(Phase::Announce),
            wave: config.level,
            cleared: 0,
            lives: LIVES,
            score: 0,
            shots: 0,
            kills: 0,
            saucers: 0,
            best_saucer: 0,
            cannon: CANNON_START,
            shot: None,
            rack: Rack::new(config.level),
            bombs: Vec::new(),
            shields: Shield::all(),
            saucer: None,
            controls: Controls::default(),
            wave_shots: 0,
            wave_ticks: 0,
            march: March::default(),
            bay: BombSchedule::new(seed),
            splits: Splits::default(),
        })
    }

    fn apply(&mut self, seat: Seat, command: Command, _: &mut Vec<Event>) -> Result<(), Refusal> {
        Refusal::check_command(self.outcome(), seat, 1)?;
        match command {
            Command::Pick(_) => return Err(Refusal::NotOnOffer),
            Command::GiveUp => self.clock = Clock::GIVEN_UP,
            _ => self.controls.apply(command),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.clock.advance();
        match self.clock.phase {
            Phase::Play => self.fight(events),
            Phase::Announce => {
                self.move_cannon();
                if self.clock.ticks >= ANNOUNCE_TICKS {
                    self.start_play(events);
                }
            }
            Phase::Dying if self.clock.ticks >= DYING_TICKS => {
                self.cannon = CANNON_START;
                self.start_play(events);
            }
            _ => {}
        }
        self.controls.end_tick();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.clock.has_lasted(Phase::GameOver, GAME_OVER_TICKS).then_some(Outcome::Over)
    }

    fn result(&self, config: &Solo) -> RunResult {
        let result = ranked("arcade", config.level, self.score, self.outcome());
        self.splits
            .add_to(result, "Wave", Unit::Points)
            .with_figure("score", self.score)
            .with_figure("first_level", config.level)
            .with_figure("level", self.wave)
            .with_figure("cleared", self.cleared)
            .with_figure("lives", self.lives)
            .with_figure("shots", self.shots)
            .with_figure("kills", self.kills)
            .with_figure("saucers", self.saucers)
            .with_figure("best_saucer", self.best_saucer)
            .with_figure("accuracy", accuracy(self.kills, self.shots))
    }

    fn position(&self) -> Option<Position> {
        Some(Position::new(self.score, "point"))
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }

    fn stored_form(&self) -> impl Serialize {
        stored::Arcade::of(self)
    }

    fn controllers(config: &Solo) -> Vec<Controller> {
        vec![config.pilot.controller()]
    }

    fn report(&self) -> Report {
        Report::default()
            .with("level", self.wave)
            .with("cleared", self.cleared)
            .with("lives", self.lives)
            .with("score", self.score)
            .with("over", self.clock.is_over())
            .with("aliens", self.rack.aliens.len())
            .with("cannon", self.cannon)
            .with("shots", self.shots)
    }
}
