//! What the arcade mode's checksum covers.
//!
//! The names, order and types of these fields never change, or old records would stop reproducing their checksums.

use serde::Serialize;

use super::BombKind;
use crate::rules::Rect;
use crate::rules::stored::{Clock, Controls};

#[derive(Serialize)]
pub(super) struct Arcade {
    clock: Clock,
    wave: u32,
    cleared: u32,
    lives: u8,
    score: u32,
    shots: u32,
    kills: u32,
    cannon: i32,
    shot: Option<Rect>,
    rack: Rack,
    bombs: Vec<Bomb>,
    shields: [Shield; 4],
    saucer: Option<Saucer>,
    controls: Controls,
    wave_shots: u32,
    wave_ticks: u32,
    march: March,
    bay: BombSchedule,
}

impl Arcade {
    pub fn of(arcade: &super::Arcade) -> Self {
        Self {
            clock: Clock::of(&arcade.clock),
            wave: arcade.wave,
            cleared: arcade.cleared,
            lives: arcade.lives,
            score: arcade.score,
            shots: arcade.shots,
            kills: arcade.kills,
            cannon: arcade.cannon,
            shot: arcade.shot,
            rack: Rack::of(&arcade.rack),
            bombs: arcade.bombs.iter().map(Bomb::of).collect(),
            shields: arcade.shields.each_ref().map(Shield::of),
            saucer: arcade.saucer.as_ref().map(Saucer::of),
            controls: Controls::of(&arcade.controls),
            wave_shots: arcade.wave_shots,
            wave_ticks: arcade.wave_ticks,
            march: March::of(&arcade.march),
            bay: BombSchedule::of(&arcade.bay),
        }
    }
}

#[derive(Serialize)]
struct Rack {
    aliens: Vec<Alien>,
    heading_right: bool,
    halt: u8,
    next: u8,
    dropping: bool,
}

impl Rack {
    fn of(rack: &super::Rack) -> Self {
        Self {
            aliens: rack.aliens.iter().map(Alien::of).collect(),
            heading_right: rack.heading_right,
            halt: rack.halt,
            next: rack.next,
            dropping: rack.dropping,
        }
    }
}

#[derive(Serialize)]
struct Alien {
    row: u8,
    column: u8,
    x: i32,
    height: i32,
    pose: bool,
}

impl Alien {
    fn of(alien: &super::Alien) -> Self {
        Self { row: alien.row, column: alien.column, x: alien.x, height: alien.height, pose: alien.pose }
    }
}

#[derive(Serialize)]
struct Bomb {
    kind: BombKind,
    rect: Rect,
    steps: u8,
}

impl Bomb {
    fn of(bomb: &super::Bomb) -> Self {
        Self { kind: bomb.kind, rect: bomb.rect, steps: bomb.steps }
    }
}

#[derive(Serialize)]
struct Shield {
    x: i32,
    rows: [u32; 16],
}

impl Shield {
    fn of(shield: &super::Shield) -> Self {
        Self { x: shield.x, rows: shield.rows }
    }
}

#[derive(Serialize)]
struct Saucer {
    rect: Rect,
    heading_right: bool,
    age: u32,
}

impl Saucer {
    fn of(saucer: &super::Saucer) -> Self {
        Self { rect: saucer.rect, heading_right: saucer.heading_right, age: saucer.age }
    }
}

#[derive(Serialize)]
struct March {
    note: u8,
    wait: u8,
}

impl March {
    fn of(march: &super::March) -> Self {
        Self { note: march.note, wait: march.wait }
    }
}

#[derive(Serialize)]
struct BombSchedule {
    turn: BombKind,
    columns: [u8; 2],
}

impl BombSchedule {
    fn of(bomb_schedule: &super::BombSchedule) -> Self {
        Self { turn: bomb_schedule.turn, columns: bomb_schedule.columns }
    }
}
