//! The enemy's attacks: how each announces itself, and what it sends down the field.

use serde::{Deserialize, Serialize};

use super::{FINE, HEIGHT, Point, SHIP_Y, Tempo, WIDTH};
use crate::rules::Rect;

pub(super) const BEAM_WIDTH: i32 = 16;
const BEAM_TICKS: u32 = 45;
pub const BLAZE_SIZE: (i32, i32) = (40, 20);
pub const BLAZE_TICKS: u32 = 54;
/// The opening in a curtain, in pixels.
pub(super) const CURTAIN_GAP: i32 = 56;
const CURTAIN_PITCH: usize = 12;
/// How far apart a fan's bolts are when they reach the ships.
const FAN_SPACING: i32 = 48;

/// A way to attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    /// A bolt straight down.
    Drop,
    /// A bolt at where a ship was when the wind-up began.
    Aim,
    /// Three bolts around that place.
    Fan,
    /// Five of them.
    Barrage,
    /// The attacker itself rams that place.
    Dive,
    /// A beam straight down.
    Beam,
    /// A beam that the attacker drags across the field.
    Sweep,
    /// A shell that leaves a blaze on the ground.
    Mortar,
    /// A rock from above the field.
    Meteor,
    /// A row of bolts from wall to wall, with one gap.
    Curtain,
    /// Four mites of one colour.
    Summon,
}

impl Attack {
    /// The ticks for which it is announced, on normal.
    pub(super) const fn warning_ticks(self) -> u32 {
        match self {
            Self::Drop => 24,
            Self::Aim | Self::Mortar => 30,
            Self::Fan | Self::Barrage | Self::Summon => 36,
            Self::Dive => 40,
            Self::Beam | Self::Meteor | Self::Curtain => 50,
            Self::Sweep => 70,
        }
    }

    /// The speed of what it sends, on normal, in 256ths of a pixel a tick.
    pub(super) const fn speed(self) -> i32 {
        let tenths = match self {
            Self::Beam => 0,
            Self::Summon => 13,
            Self::Sweep => 15,
            Self::Curtain => 20,
            Self::Drop | Self::Fan | Self::Barrage => 28,
            Self::Mortar => 32,
            Self::Aim => 36,
            Self::Dive => 42,
            Self::Meteor => 60,
        };
        tenths * FINE / 10
    }
}

/// What a wind-up shows of the harm to come, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Something will fly along this line.
    Line { from: (i32, i32), to: (i32, i32) },
    /// All of this area will be unsafe.
    Lane(Rect),
}

/// An attack that has been announced. Killing its source calls it off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindUp {
    pub attack: Attack,
    /// The attacker's id. A meteor has none.
    pub source: Option<u16>,
    /// The attacker's muzzle, which it follows.
    pub from: Point,
    /// The x on the ships' row at which it is aimed: a sweep's end, or a curtain's gap.
    pub target: i32,
    /// Ticks until it strikes.
    pub left: u32,
    /// Ticks from its start until it strikes.
    pub total: u32,
}

impl WindUp {
    /// The lines and lanes to show. A summons has none.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> + use<> {
        let (from, target) = (self.from.pixels(), self.target);
        let lane = |left: i32, right: i32, top: i32| Some(Rect::new(left, top, right - left, HEIGHT - top));
        let lanes = match self.attack {
            Attack::Beam | Attack::Sweep => {
                let reach = BEAM_WIDTH / 2;
                [lane(from.0.min(target) - reach, from.0.max(target) + reach, from.1), None]
            }
            Attack::Meteor => {
                let reach = MissileKind::Meteor.size().0 / 2;
                [lane(target - reach, target + reach, 0), None]
            }
            Attack::Mortar => [Some(blaze_at(target)), None],
            Attack::Curtain => {
                [lane(0, target - CURTAIN_GAP / 2, from.1), lane(target + CURTAIN_GAP / 2, WIDTH, from.1)]
            }
            _ => [None, None],
        };
        let lines = self.line_ends().map(move |x| Warning::Line { from, to: (x, SHIP_Y) });
        lines.chain(lanes.into_iter().flatten().map(Warning::Lane))
    }

    /// The missiles that it sends when it strikes.
    pub fn missiles(&self, tempo: Tempo) -> Vec<Missile> {
        let down = Point { x: 0, y: tempo.speed(self.attack.speed()) };
        let falling = |kind, x| Missile { kind, at: Point { x, ..self.from }, step: down };
        let aimed = |kind| {
            let step = move |target| Self { target, ..*self }.step(tempo);
            self.line_ends().map(|x| Missile { kind, at: self.from, step: step(x) }).collect()
        };
        match self.attack {
            Attack::Drop => vec![falling(MissileKind::Bolt, self.from.x)],
            Attack::Meteor => vec![falling(MissileKind::Meteor, self.from.x)],
            Attack::Aim | Attack::Fan | Attack::Barrage => aimed(MissileKind::Orb),
            Attack::Mortar => aimed(MissileKind::Shell),
            Attack::Curtain => {
                let reach = (CURTAIN_GAP + MissileKind::Bolt.size().0) / 2;
                let left = (0..=self.target - reach).rev().step_by(CURTAIN_PITCH);
                let right = (self.target + reach..WIDTH).step_by(CURTAIN_PITCH);
                left.chain(right).map(|x| falling(MissileKind::Bolt, x * FINE)).collect()
            }
            Attack::Dive | Attack::Beam | Attack::Sweep | Attack::Summon => Vec::new(),
        }
    }

    /// A tick's flight from the muzzle towards the target.
    pub fn step(&self, tempo: Tempo) -> Point {
        self.from.step_towards(Point::from_pixels(self.target, SHIP_Y), tempo.speed(self.attack.speed()))
    }

    /// How long it burns, if it is a beam or a sweep.
    pub fn beam_ticks(&self, tempo: Tempo) -> u32 {
        let way = (self.target * FINE - self.from.x).checked_div(tempo.speed(self.attack.speed()));
        way.unwrap_or(0).unsigned_abs().max(BEAM_TICKS)
    }

    /// Where each of its lines meets the ships' row.
    fn line_ends(&self) -> impl Iterator<Item = i32> + use<> {
        let (lines, target) = match self.attack {
            Attack::Drop | Attack::Aim | Attack::Dive | Attack::Mortar => (1, self.target),
            Attack::Fan => (3, self.target),
            Attack::Barrage => (5, self.target),
            _ => (0, 0),
        };
        (0..lines).map(move |line| target + (line - lines / 2) * FAN_SPACING)
    }
}

/// The ground that a shell sets alight when it lands at `x`.
pub const fn blaze_at(x: i32) -> Rect {
    Rect::around(x, SHIP_Y, BLAZE_SIZE)
}

/// What a missile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissileKind {
    /// Falls straight down.
    Bolt,
    /// Was aimed.
    Orb,
    /// Becomes a blaze on the ships' row.
    Shell,
    Meteor,
}

impl MissileKind {
    pub const fn size(self) -> (i32, i32) {
        match self {
            Self::Bolt => (4, 10),
            Self::Orb => (6, 6),
            Self::Shell => (8, 8),
            Self::Meteor => (22, 22),
        }
    }
}

/// Something that the enemy has sent on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missile {
    pub kind: MissileKind,
    pub at: Point,
    pub step: Point,
}

impl Missile {
    pub const fn rect(&self) -> Rect {
        self.at.rect(self.kind.size())
    }

    /// The ground that it will set alight, if it is a shell.
    pub fn landing(&self) -> Option<Rect> {
        let ticks = (SHIP_Y * FINE - self.at.y).max(0) / self.step.y.max(1);
        (self.kind == MissileKind::Shell).then(|| blaze_at((self.at.x + self.step.x * ticks) / FINE))
    }
}

/// An area that burns for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Burn {
    /// For a beam, the id of the enemy that it follows and ends with. A blaze on the ground has none.
    pub source: Option<u16>,
    pub rect: Rect,
    /// Ticks until it goes out.
    pub left: u32,
}

/// The beam under a muzzle.
pub(super) const fn beam_from(muzzle: Point) -> Rect {
    let (x, y) = muzzle.pixels();
    Rect::new(x - BEAM_WIDTH / 2, y, BEAM_WIDTH, HEIGHT - y)
}
