//! What the ships fire: the weapons, and a shot's flight.

use serde::{Deserialize, Serialize};
use sim::Seat;

use super::{Colour, Enemy, FIELD, FINE, LASTING_GUARD, Point, WIDTH};
use crate::rules::Rect;

pub const BLAST_RADIUS: i32 = 30;
const CHARGED_SIZE: (i32, i32) = (14, 22);
/// A seeking shot turns towards an enemy within so many pixels.
const SEEK_RANGE: i32 = 150;
/// To a seeking shot, an enemy of the chain's colour seems so many pixels nearer.
const CHAIN_PULL: i32 = 40;
/// It adds this part of its speed towards the enemy on each tick.
const SEEK_PART: i32 = 5;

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

/// What made a shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The ship's main gun. Only its kills can break a chain, since only it is aimed.
    #[default]
    MainGun,
    /// Another gun, or the main one before the shot pierced or bounced.
    Stray,
    /// A wreck. The kills of a shard throw no more shards.
    Shard,
}

/// What upgrades have added to a shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boost {
    pub origin: Origin,
    pub extra_damage: u16,
    pub is_heavy: bool,
    pub is_charged: bool,
    pub seeks: bool,
    /// How many more enemies it passes through, and how many more walls it comes back from.
    pub pierces: u8,
    pub bounces: u8,
    /// Ticks until it fades, if it could otherwise circle or fly too far.
    pub life: Option<u8>,
}

/// A player's shot in flight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub owner: Seat,
    pub weapon: Weapon,
    pub at: Point,
    pub step: Point,
    /// The enemies that it has passed through, so that it hurts each once.
    pub pierced: Vec<u16>,
    #[serde(default)]
    pub boost: Boost,
}

/// A blow to an enemy, from a shot or from what a shot set off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub owner: Seat,
    pub origin: Origin,
    pub damage: u16,
    pub breaks_shields: bool,
    /// Whether it sets fire to the enemy, if the ship has embers.
    pub ignites: bool,
    /// Where it is seen to land.
    pub at: (i32, i32),
}

impl Shot {
    pub const fn rect(&self) -> Rect {
        self.at.rect(if self.boost.is_charged { CHARGED_SIZE } else { self.weapon.size() })
    }

    pub const fn damage(&self) -> u16 {
        self.weapon.damage() + self.boost.extra_damage
    }

    pub const fn breaks_shields(&self) -> bool {
        self.weapon.breaks_shields() || self.boost.is_heavy || self.boost.is_charged
    }

    pub(super) const fn hit(&self) -> Hit {
        Hit {
            owner: self.owner,
            origin: self.boost.origin,
            damage: self.damage(),
            breaks_shields: self.breaks_shields(),
            ignites: true,
            at: (self.rect().middle_x(), self.rect().y),
        }
    }

    /// Flies for a tick. Returns whether it is still on the field.
    pub(super) fn fly(&mut self, enemies: &[Enemy], chain: Option<Colour>) -> bool {
        if self.boost.seeks
            && let Some(target) = self.nearest(enemies, chain, SEEK_RANGE)
        {
            let pull = self.at.step_towards(target, self.speed() / SEEK_PART);
            self.step = (self.step + pull).with_length(self.speed());
        }
        self.at = self.at + self.step;
        if self.boost.bounces > 0 {
            self.bounce(enemies, chain);
        }
        self.boost.life = self.boost.life.map(|life| life.saturating_sub(1));
        self.boost.life != Some(0) && self.rect().overlaps(FIELD)
    }

    /// From now on its kills cannot break a chain.
    pub(super) fn go_astray(&mut self) {
        if self.boost.origin == Origin::MainGun {
            self.boost.origin = Origin::Stray;
        }
    }

    const fn speed(&self) -> i32 {
        self.weapon.speed() * FINE
    }

    /// A shot that leaves by a side or by the top comes back, at the nearest enemy if there is one.
    fn bounce(&mut self, enemies: &[Enemy], chain: Option<Colour>) {
        let (x, y) = self.at.pixels();
        if (x <= 0 && self.step.x < 0) || (x >= WIDTH && self.step.x > 0) {
            self.step.x = -self.step.x;
        } else if y <= 0 && self.step.y < 0 {
            self.step.y = -self.step.y;
        } else {
            return;
        }
        self.boost.bounces -= 1;
        self.pierced.clear();
        self.go_astray();
        if let Some(target) = self.nearest(enemies, chain, WIDTH) {
            self.step = (target - self.at).with_length(self.speed());
        }
    }

    /// Where the nearest enemy is that it could hurt, within `range` pixels.
    fn nearest(&self, enemies: &[Enemy], chain: Option<Colour>, range: i32) -> Option<Point> {
        let mut best = None;
        let mut least = range;
        for enemy in enemies {
            let pull = if Some(enemy.colour) == chain { CHAIN_PULL } else { 0 };
            let distance = self.at.rough_distance(enemy.at) - pull;
            let is_open = enemy.guard == 0 || (enemy.guard != LASTING_GUARD && self.breaks_shields());
            if distance < least && is_open && enemy.is_on_field() && !self.pierced.contains(&enemy.id) {
                (best, least) = (Some(enemy.at), distance);
            }
        }
        best
    }
}
