//! What a checksum covers of the things in a battle.
//!
//! The names, order and types of these fields never change, or old records would stop reproducing their checksums.

use serde::Serialize;
use sim::Seat;

use super::{Attack, BossKind, Chain, Colour, Flight, Kind, MissileKind, Point, Post, Weapon};
use crate::rules::Rect;
use crate::rules::stored::Controls;

#[derive(Serialize)]
pub(in crate::rules) struct Multiplier {
    factor: u8,
    left: u32,
}

impl Multiplier {
    pub fn of(multiplier: &super::Multiplier) -> Self {
        Self { factor: multiplier.factor, left: multiplier.left }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Tally {
    ticks: u32,
    kills: u32,
    shots: u32,
    hits: u32,
    chains: u32,
    lives_lost: u32,
}

impl Tally {
    pub fn of(tally: &super::Tally) -> Self {
        Self {
            ticks: tally.ticks,
            kills: tally.kills,
            shots: tally.shots,
            hits: tally.hits,
            chains: tally.chains,
            lives_lost: tally.lives_lost,
        }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Ship {
    x: i32,
    controls: Controls,
    chain: Option<Chain>,
    weapon: Weapon,
    weapon_left: u32,
    shield: bool,
    down: u32,
    grace: u32,
    reload: u32,
    queued: bool,
}

impl Ship {
    pub fn of(ship: &super::Ship) -> Self {
        Self {
            x: ship.x,
            controls: Controls::of(&ship.controls),
            chain: ship.chain,
            weapon: ship.weapon,
            weapon_left: ship.weapon_left,
            shield: ship.shield,
            down: ship.down,
            grace: ship.grace,
            reload: ship.reload,
            queued: ship.queued,
        }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Shot {
    owner: Seat,
    weapon: Weapon,
    at: Point,
    step: Point,
    pierced: Vec<u16>,
}

impl Shot {
    pub fn of(shot: &super::Shot) -> Self {
        Self {
            owner: shot.owner,
            weapon: shot.weapon,
            at: shot.at,
            step: shot.step,
            pierced: shot.pierced.clone(),
        }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Enemy {
    id: u16,
    kind: Kind,
    colour: Colour,
    at: Point,
    step: Point,
    flight: Flight,
    post: Post,
    health: u16,
    flash: u8,
    guard: u8,
}

impl Enemy {
    pub fn of(enemy: &super::Enemy) -> Self {
        Self {
            id: enemy.id,
            kind: enemy.kind,
            colour: enemy.colour,
            at: enemy.at,
            step: enemy.step,
            flight: enemy.flight,
            post: enemy.post,
            health: enemy.health,
            flash: enemy.flash,
            guard: enemy.guard,
        }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Boss {
    kind: BossKind,
    phase: u8,
    rally: u32,
    full_health: u32,
    core_health: u16,
    angle: i32,
    line: u8,
}

impl Boss {
    pub fn of(boss: &super::Boss) -> Self {
        Self {
            kind: boss.kind,
            phase: boss.phase,
            rally: boss.rally,
            full_health: boss.full_health,
            core_health: boss.core_health,
            angle: boss.angle,
            line: boss.line,
        }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct WindUp {
    attack: Attack,
    source: Option<u16>,
    from: Point,
    target: i32,
    left: u32,
    total: u32,
}

impl WindUp {
    pub fn of(wind_up: &super::WindUp) -> Self {
        Self {
            attack: wind_up.attack,
            source: wind_up.source,
            from: wind_up.from,
            target: wind_up.target,
            left: wind_up.left,
            total: wind_up.total,
        }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Missile {
    kind: MissileKind,
    at: Point,
    step: Point,
}

impl Missile {
    pub fn of(missile: &super::Missile) -> Self {
        Self { kind: missile.kind, at: missile.at, step: missile.step }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Burn {
    source: Option<u16>,
    rect: Rect,
    left: u32,
}

impl Burn {
    pub fn of(burn: &super::Burn) -> Self {
        Self { source: burn.source, rect: burn.rect, left: burn.left }
    }
}

#[derive(Serialize)]
pub(in crate::rules) struct Formation {
    angle: i32,
    shift: Point,
    turned_back: bool,
}

impl Formation {
    pub fn of(formation: &super::Formation) -> Self {
        Self { angle: formation.angle, shift: formation.shift, turned_back: formation.turned_back }
    }
}
