//! A player's ship: how it moves, its chain, and the prizes that chains win.

use serde::{Deserialize, Serialize};
use sim::TICKS_PER_SECOND;

use super::{Colour, SHIP_Y, Upgrade, Upgrades, WIDTH, Weapon};
use crate::rules::{Controls, Rect};

/// The ship as it is drawn.
pub const SHIP_SIZE: (i32, i32) = (20, 16);
/// The part of it that can be hit. It is smaller, so that a graze is a miss.
pub const HULL_SIZE: (i32, i32) = (12, 10);
/// Pixels a tick.
pub const SHIP_SPEED: i32 = 3;
/// The leftmost and rightmost x of its middle.
pub const SHIP_RANGE: (i32, i32) = (10, WIDTH - 10);
/// Kills of one colour in a row that win its prize.
pub const CHAIN_LENGTH: u8 = 4;
pub const WEAPON_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// How long a lost ship is away.
pub const DOWN_TICKS: u32 = 60;
/// How long a deflector takes to grow a shield.
pub const DEFLECTOR_TICKS: u32 = 12 * TICKS_PER_SECOND;

/// What a chain wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Wide,
    Laser,
    Bomb,
    /// Takes one hit for the ship, whatever its weapon.
    Shield,
}

/// The last kills, which were all of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub colour: Colour,
    /// From 1, below [`CHAIN_LENGTH`].
    pub length: u8,
}

impl Chain {
    /// The chain after one more kill, or `None` if that makes the `needed` number.
    pub fn extended(chain: Option<Self>, colour: Colour, needed: u8) -> Option<Self> {
        let length = chain.filter(|chain| chain.colour == colour).map_or(1, |chain| chain.length + 1);
        (length < needed).then_some(Self { colour, length })
    }
}

/// One player's ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    /// Its middle, in pixels.
    pub x: i32,
    pub controls: Controls,
    pub chain: Option<Chain>,
    pub weapon: Weapon,
    /// Ticks until a won weapon runs out.
    pub weapon_left: u32,
    pub shield: bool,
    /// Ticks until a lost ship is back.
    pub down: u32,
    /// Ticks for which nothing can hurt it.
    pub grace: u32,
    /// Ticks until it can fire.
    pub reload: u32,
    /// Whether fire was pressed while it reloaded. The shot then follows as soon as it can.
    pub(super) queued: bool,
    #[serde(default)]
    pub upgrades: Upgrades,
    /// Ticks for which a charging gun has been ready and not fired.
    #[serde(default)]
    pub charge: u32,
    /// Ticks for which a deflector has been growing a shield.
    #[serde(default)]
    pub regrowth: u32,
    /// How far it moved on the last tick.
    #[serde(default)]
    pub drift: i32,
}

impl Ship {
    pub fn new(x: i32) -> Self {
        Self {
            x,
            controls: Controls::default(),
            chain: None,
            weapon: Weapon::Cannon,
            weapon_left: 0,
            shield: false,
            down: 0,
            grace: 0,
            reload: 0,
            queued: false,
            upgrades: Upgrades::default(),
            charge: 0,
            regrowth: 0,
            drift: 0,
        }
    }

    pub const fn rect(&self) -> Rect {
        Rect::around(self.x, SHIP_Y, SHIP_SIZE)
    }

    pub const fn hull(&self) -> Rect {
        Rect::around(self.x, SHIP_Y, HULL_SIZE)
    }

    pub const fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.has(upgrade)
    }

    /// Pixels a tick.
    pub const fn speed(&self) -> i32 {
        if self.has(Upgrade::Afterburner) { SHIP_SPEED + 1 } else { SHIP_SPEED }
    }

    /// The kills of one colour in a row that win it a prize.
    pub const fn chain_length(&self) -> u8 {
        if self.has(Upgrade::QuickChain) { CHAIN_LENGTH - 1 } else { CHAIN_LENGTH }
    }

    /// How long a weapon that it wins lasts.
    pub const fn weapon_ticks(&self) -> u32 {
        if self.has(Upgrade::QuickChain) { 2 * WEAPON_TICKS } else { WEAPON_TICKS }
    }

    pub(super) fn steer(&mut self) {
        let stride = if self.down == 0 { self.controls.stride(self.x, self.speed()) } else { 0 };
        self.drift = (self.x + stride).clamp(SHIP_RANGE.0, SHIP_RANGE.1) - self.x;
        self.x += self.drift;
    }

    /// Runs its timers for a tick. Returns whether a won weapon has just run out.
    pub(super) fn count_down(&mut self) -> bool {
        let expired = self.weapon_left == 1;
        for timer in [&mut self.down, &mut self.grace, &mut self.reload, &mut self.weapon_left] {
            *timer = timer.saturating_sub(1);
        }
        if expired {
            self.weapon = Weapon::Cannon;
        }
        expired
    }

    /// Lets a deflector work for a tick. Returns whether it has just finished a shield.
    pub(super) fn regrow_shield(&mut self) -> bool {
        let is_growing = self.has(Upgrade::Deflector) && !self.shield && self.down == 0;
        self.regrowth = if is_growing { self.regrowth + 1 } else { 0 };
        let is_done = self.regrowth >= DEFLECTOR_TICKS;
        self.shield |= is_done;
        is_done
    }

    /// Adds a kill to the chain. Returns whether that completes it.
    pub(super) fn link(&mut self, colour: Colour) -> bool {
        self.chain = Chain::extended(self.chain, colour, self.chain_length());
        self.chain.is_none()
    }

    pub fn take(&mut self, prize: Prize) {
        self.weapon = match prize {
            Prize::Wide => Weapon::Wide,
            Prize::Laser => Weapon::Laser,
            Prize::Bomb => Weapon::Bomb,
            Prize::Shield => return self.shield = true,
        };
        self.weapon_left = self.weapon_ticks();
    }

    pub(super) fn disarm(&mut self) {
        (self.chain, self.weapon, self.weapon_left) = (None, Weapon::Cannon, 0);
        self.charge = 0;
    }
}
