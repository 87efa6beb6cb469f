//! What the panel's checksum covers.
//!
//! The names, order and types of these fields never change, or old records would stop reproducing their checksums.

use serde::Serialize;
use sim::Rng;

use crate::rules::stored::{Clock, Controls};

#[derive(Serialize)]
pub(super) struct Panel {
    clock: Clock,
    level: u32,
    cleared: u32,
    lives: u8,
    score: u32,
    shots: u32,
    wall: Wall,
    cannon: i32,
    ball: Option<Ball>,
    controls: Controls,
    held_ticks: u32,
    dealt: Wall,
    rng: Rng,
}

impl Panel {
    pub fn of(panel: &super::Panel) -> Self {
        Self {
            clock: Clock::of(&panel.clock),
            level: panel.level,
            cleared: panel.cleared,
            lives: panel.lives,
            score: panel.score,
            shots: panel.shots,
            wall: Wall::of(&panel.wall),
            cannon: panel.cannon,
            ball: panel.ball.as_ref().map(Ball::of),
            controls: Controls::of(&panel.controls),
            held_ticks: panel.held_ticks,
            dealt: Wall::of(&panel.dealt),
            rng: panel.rng.clone(),
        }
    }
}

#[derive(Serialize)]
struct Wall {
    strengths: [u8; 16],
    top: i32,
}

impl Wall {
    fn of(wall: &super::Wall) -> Self {
        Self { strengths: wall.strengths, top: wall.top }
    }
}

#[derive(Serialize)]
struct Ball {
    x: i32,
    y: i32,
    age: u32,
}

impl Ball {
    fn of(ball: &super::Ball) -> Self {
        Self { x: ball.x, y: ball.y, age: ball.age }
    }
}
