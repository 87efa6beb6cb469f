//! The LED panel: two rows of invaders sink towards a cannon on 32×16 lights.

mod stored;
#[cfg(test)]
mod tests;
mod wall;

use serde::{Deserialize, Serialize};
use sim::{Controller, Outcome, Pace, Position, Report, Rng, Rules, RunResult, Seat, TICKS_PER_SECOND, Unit};
pub use wall::*;

use super::{
    Clock, Command, Controls, GAME_OVER_TICKS, LAST_START_LEVEL, Phase, Refusal, Solo, Splits, accuracy,
    ranked,
};

pub const COLUMNS: i32 = 32;
pub const ROWS: i32 = 16;
pub const BASE_ROW: i32 = ROWS - 1;
pub const BARREL_ROW: i32 = ROWS - 2;
/// How long the level and the lives are announced: a second and three quarters.
pub const ANNOUNCE_TICKS: u32 = 105;
pub const DESCENT_TICKS: u32 = 3 * TICKS_PER_SECOND;
const BALL_STEP_TICKS: u32 = 2;
const REPEAT_DELAY_TICKS: u32 = 10;
const REPEAT_TICKS: u32 = 3;
const POINTS_A_HIT: u32 = 10;
const LIVES: u8 = 3;

/// The cannonball, which is two lights tall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ball {
    pub x: i32,
    /// The row of its lower light, which is always on the panel.
    pub y: i32,
    age: u32,
}

impl Ball {
    /// Its lights that are on the panel, the lower one first.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        [self.y, self.y - 1].into_iter().filter(|&y| y >= 0).map(move |y| (self.x, y))
    }
}

/// What happened on the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The announcement has ended.
    Started,
    Fired,
    /// The ball left the top.
    Missed,
    /// The ball struck an invader whose upper left `corner` is given. It dies if no `strength` is left.
    Hit {
        corner: (i32, i32),
        strength: u8,
    },
    Descended,
    LevelCleared,
    /// The rules have already put the level back, unless no life is left.
    LifeLost,
    GameOver,
}

/// A run on the LED panel.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Panel {
    pub clock: Clock,
    pub level: u32,
    /// Levels won in this run.
    pub cleared: u32,
    pub lives: u8,
    pub score: u32,
    /// Balls fired in this run.
    pub shots: u32,
    pub wall: Wall,
    /// The barrel's column.
    pub cannon: i32,
    pub ball: Option<Ball>,
    pub controls: Controls,
    /// Ticks since the held direction last changed.
    held_ticks: u32,
    /// The level as it began, to which a death returns.
    dealt: Wall,
    rng: Rng,
    /// Ticks of play in this run, and that figure after each level.
    #[serde(default)]
    played: u32,
    #[serde(default)]
    splits: Splits,
}

impl Panel {
    /// A run whose first level has these strengths, for proving that the hardest deal can be won.
    pub fn with_strengths(strengths: [u8; 16], seed: u64) -> Self {
        Self::begin(1, Wall { strengths, top: 0 }, Rng::new(seed))
    }

    fn begin(level: u32, wall: Wall, rng: Rng) -> Self {
        Self {
            clock: Clock::start(Phase::Announce),
            level,
            cleared: 0,
            lives: LIVES,
            score: 0,
            shots: 0,
            wall,
            cannon: COLUMNS / 2,
            ball: None,
            controls: Controls::default(),
            held_ticks: 0,
            dealt: wall,
            rng,
            played: 0,
            splits: Splits::default(),
        }
    }

    /// The cannon's lights that are on the panel, the barrel first.
    pub fn cannon_cells(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let x = self.cannon;
        [(x, BARREL_ROW), (x - 1, BASE_ROW), (x, BASE_ROW), (x + 1, BASE_ROW)]
            .into_iter()
            .filter(|(x, _)| (0..COLUMNS).contains(x))
    }

    /// How many balls have hit in this run.
    pub fn hits(&self) -> u32 {
        self.score / POINTS_A_HIT
    }

    fn put_cannon(&mut self, column: i32) {
        if !self.clock.is_over() {
            self.cannon = column.clamp(0, COLUMNS - 1);
        }
    }

    fn repeat_key(&mut self) {
        let repeating = self.held_ticks.checked_sub(REPEAT_DELAY_TICKS);
        if repeating.is_some_and(|ticks| ticks.is_multiple_of(REPEAT_TICKS)) {
            self.put_cannon(self.cannon + self.controls.direction());
        }
        self.held_ticks = self.held_ticks.saturating_add(1);
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        self.played = self.played.saturating_add(1);
        let fires = if self.ball.is_some() { self.controls.keys.fire } else { self.controls.wants_fire() };
        // The ball is tried after each of the two moves, so it and a row can never swap places.
        self.move_ball(events);
        self.strike(events);
        if self.clock.ticks.is_multiple_of(DESCENT_TICKS) && self.wall.lowest_row().is_some() {
            self.wall.top += 1;
            events.push(Event::Descended);
            self.strike(events);
        }
        if fires && self.ball.is_none() && self.wall.lowest_row().is_some() {
            self.ball = Some(Ball { x: self.cannon, y: BARREL_ROW - 1, age: 0 });
            self.shots = self.shots.saturating_add(1);
            events.push(Event::Fired);
            self.strike(events);
        }
        match self.wall.lowest_row() {
            None => self.win_level(events),
            Some(row) if row >= BASE_ROW || self.wall.light_at(self.cannon, BARREL_ROW).is_some() => {
                self.lose_life(events);
            }
            Some(_) => {}
        }
    }

    fn move_ball(&mut self, events: &mut Vec<Event>) {
        let Some(ball) = &mut self.ball else { return };
        ball.age += 1;
        ball.y -= i32::from(ball.age.is_multiple_of(BALL_STEP_TICKS));
        if ball.y < 0 {
            self.ball = None;
            events.push(Event::Missed);
        }
    }

    fn strike(&mut self, events: &mut Vec<Event>) {
        let struck = self.ball.and_then(|ball| ball.cells().find_map(|(x, y)| self.wall.light_at(x, y)));
        let Some((invader, _)) = struck else { return };
        self.ball = None;
        self.wall.strengths[invader] -= 1;
        self.score = self.score.saturating_add(POINTS_A_HIT);
        let (corner, strength) = (self.wall.corner(invader), self.wall.strengths[invader]);
        events.push(Event::Hit { corner, strength });
    }

    fn win_level(&mut self, events: &mut Vec<Event>) {
        self.splits.note(self.level, self.played);
        self.level = self.level.saturating_add(1);
        self.cleared = self.cleared.saturating_add(1);
        self.dealt = Wall::deal(self.level, &mut self.rng);
        events.push(Event::LevelCleared);
        self.announce();
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(1);
        events.push(Event::LifeLost);
        if self.lives > 0 {
            return self.announce();
        }
        (self.clock, self.ball) = (Clock::start(Phase::GameOver), None);
        events.push(Event::GameOver);
    }

    fn announce(&mut self) {
        (self.clock, self.wall, self.ball) = (Clock::start(Phase::Announce), self.dealt, None);
    }
}

impl Rules for Panel {
    const GAME: &'static str = super::GAME;
    const NAME: &'static str = "panel-1";
    const PACE: Pace = Pace::RealTime;

    type Config = Solo;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(config: &Solo, seed: u64) -> Result<Self, Refusal> {
        Refusal::check_level(config.level, LAST_START_LEVEL)?;
        let mut rng = Rng::new(seed);
        Ok(Self::begin(config.level, Wall::deal(config.level, &mut rng), rng))
    }

    fn apply(&mut self, seat: Seat, command: Command, _: &mut Vec<Event>) -> Result<(), Refusal> {
        Refusal::check_command(self.outcome(), seat, 1)?;
        let before = self.controls;
        self.controls.apply(command);
        if self.controls.direction() != before.direction() {
            self.held_ticks = 0;
        }
        match command {
            Command::Left(true) if !before.keys.left => self.put_cannon(self.cannon - 1),
            Command::Right(true) if !before.keys.right => self.put_cannon(self.cannon + 1),
            Command::GoTo(column) => self.put_cannon(column.into()),
            Command::Pick(_) => return Err(Refusal::NotOnOffer),
            Command::GiveUp => (self.clock, self.ball) = (Clock::GIVEN_UP, None),
            _ => {}
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.clock.advance();
        self.repeat_key();
        if self.clock.phase == Phase::Play {
            self.play(events);
        } else if self.clock.has_lasted(Phase::Announce, ANNOUNCE_TICKS) {
            self.clock = Clock::start(Phase::Play);
            events.push(Event::Started);
        }
        self.controls.end_tick();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.clock.has_lasted(Phase::GameOver, GAME_OVER_TICKS).then_some(Outcome::Over)
    }

    fn result(&self, config: &Solo) -> RunResult {
        let result = ranked("panel", config.level, self.score, self.outcome());
        self.splits
            .add_to(result, "Level", Unit::Time)
            .with_figure("score", self.score)
            .with_figure("first_level", config.level)
            .with_figure("level", self.level)
            .with_figure("cleared", self.cleared)
            .with_figure("lives", self.lives)
            .with_figure("shots", self.shots)
            .with_figure("hits", self.hits())
            .with_figure("accuracy", accuracy(self.hits(), self.shots))
    }

    fn position(&self) -> Option<Position> {
        Some(Position::new(self.score, "point"))
    }

    fn give_up(&self) -> Option<Command> {
        Some(Command::GiveUp)
    }

    fn stored_form(&self) -> impl Serialize {
        stored::Panel::of(self)
    }

    fn controllers(config: &Solo) -> Vec<Controller> {
        vec![config.pilot.controller()]
    }

    fn report(&self) -> Report {
        let strengths: String = self.wall.strengths.iter().map(u8::to_string).collect();
        Report::default()
            .with("level", self.level)
            .with("cleared", self.cleared)
            .with("lives", self.lives)
            .with("score", self.score)
            .with("over", self.clock.is_over())
            .with("strengths", strengths)
            .with("cannon", self.cannon)
            .with("ball", self.ball.map_or("none".into(), |ball| format!("{},{}", ball.x, ball.y)))
            .with("top", self.wall.top)
    }
}
