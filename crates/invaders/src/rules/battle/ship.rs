//! A player's ship: its chain, the prizes that chains win, and the shots that it fires.

use serde::{Deserialize, Serialize};
use sim::{Seat, TICKS_PER_SECOND};

use super::{Colour, FINE, Point, SHIP_Y, WIDTH};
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
pub const BLAST_RADIUS: i32 = 30;

/// What a chain wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Wide,
    Laser,
    Bomb,
    /// Takes one hit for the ship, whatever its weapon.
    Shield,
}

/// What a ship fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    Cannon,
    /// Three shots that spread.
    Wide,
    /// Passes through every enemy in its column, and their shields, but stops at a boss.
    Laser,
    /// Bursts, and hurts all within [`BLAST_RADIUS`], shielded or not.
    Bomb,
}

impl Weapon {
    /// A shot's hit box.
    pub const fn size(self) -> (i32, i32) {
        match self {
            Self::Cannon | Self::Wide => (4, 10),
            Self::Laser => (6, 28),
            Self::Bomb => (8, 8),
        }
    }

    /// Pixels a tick. No shot is faster than it is long, so none skips an enemy.
    pub const fn speed(self) -> i32 {
        match self {
            Self::Cannon | Self::Wide => 7,
            Self::Laser => 14,
            Self::Bomb => 5,
        }
    }

    /// Ticks from one shot to the next.
    pub const fn reload(self) -> u32 {
        match self {
            Self::Cannon => 16,
            Self::Wide | Self::Laser => 20,
            Self::Bomb => 36,
        }
    }

    pub const fn breaks_shields(self) -> bool {
        matches!(self, Self::Laser | Self::Bomb)
    }

    pub const fn damage(self) -> u16 {
        match self {
            Self::Cannon | Self::Wide => 1,
            Self::Laser => 2,
            Self::Bomb => 3,
        }
    }
}

/// A player's shot in flight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub owner: Seat,
    pub weapon: Weapon,
    pub at: Point,
    pub step: Point,
    /// The enemies that a laser has passed through, so that it hurts each once.
    pub pierced: Vec<u16>,
}

impl Shot {
    pub const fn rect(&self) -> Rect {
        self.at.rect(self.weapon.size())
    }
}

/// The last kills, which were all of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub colour: Colour,
    /// From 1, below [`CHAIN_LENGTH`].
    pub length: u8,
}

impl Chain {
    /// The chain after one more kill, or `None` if that completes it.
    pub fn extended(chain: Option<Self>, colour: Colour) -> Option<Self> {
        let length = chain.filter(|chain| chain.colour == colour).map_or(1, |chain| chain.length + 1);
        (length < CHAIN_LENGTH).then_some(Self { colour, length })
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
        }
    }

    pub const fn rect(&self) -> Rect {
        Rect::around(self.x, SHIP_Y, SHIP_SIZE)
    }

    pub const fn hull(&self) -> Rect {
        Rect::around(self.x, SHIP_Y, HULL_SIZE)
    }

    pub(super) fn steer(&mut self) {
        if self.down == 0 {
            self.x = (self.x + self.controls.stride(self.x, SHIP_SPEED)).clamp(SHIP_RANGE.0, SHIP_RANGE.1);
        }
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

    /// Fires if it is asked to and can, and gives the number of shots.
    pub(super) fn fire(&mut self, owner: Seat, shots: &mut Vec<Shot>) -> u32 {
        self.queued = self.down == 0 && (self.queued || self.controls.pressed_fire());
        if self.down > 0 || self.reload > 0 || !(self.queued || self.controls.keys.fire) {
            return 0;
        }
        let weapon = self.weapon;
        (self.reload, self.queued) = (weapon.reload(), false);
        let slants: &[i32] = if weapon == Weapon::Wide { &[0, -1, 1] } else { &[0] };
        shots.extend(slants.iter().map(|slant| Shot {
            owner,
            weapon,
            at: Point::from_pixels(self.x + 6 * slant, self.rect().y),
            step: Point { x: slant * FINE * 5 / 8, y: -weapon.speed() * FINE },
            pierced: Vec::new(),
        }));
        slants.len() as u32
    }

    /// Adds a kill to the chain. Returns whether that completes it.
    pub(super) fn link(&mut self, colour: Colour) -> bool {
        self.chain = Chain::extended(self.chain, colour);
        self.chain.is_none()
    }

    pub fn take(&mut self, prize: Prize) {
        self.weapon = match prize {
            Prize::Wide => Weapon::Wide,
            Prize::Laser => Weapon::Laser,
            Prize::Bomb => Weapon::Bomb,
            Prize::Shield => return self.shield = true,
        };
        self.weapon_left = WEAPON_TICKS;
    }

    pub(super) fn disarm(&mut self) {
        (self.chain, self.weapon, self.weapon_left) = (None, Weapon::Cannon, 0);
    }
}
