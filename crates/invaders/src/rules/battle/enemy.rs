//! The kinds of enemy, bosses' parts among them, and how one flies.

use serde::{Deserialize, Serialize};

use super::{Attack, FIELD, FINE, HEIGHT, Point, Prize, SHIP_Y, WIDTH};
use crate::rules::Rect;

/// Ticks for which an enemy shows that it was hit.
pub const FLASH_TICKS: u8 = 6;
/// The [`Enemy::guard`] of a boss's part that cannot be hurt in this phase.
pub const LASTING_GUARD: u8 = u8::MAX;
/// How far outside the field an enemy waits, in pixels.
pub(super) const OFF_SCREEN: i32 = 24;
const HOMING_SPEED: i32 = 4 * FINE;

/// An enemy's colour. A chain of one colour wins its prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    pub const fn prize(self) -> Prize {
        match self {
            Self::Red => Prize::Bomb,
            Self::Green => Prize::Wide,
            Self::Blue => Prize::Laser,
            Self::Yellow => Prize::Shield,
        }
    }
}

/// What an enemy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Drops a bolt straight down.
    Drone,
    /// Aims a bolt at a ship.
    Gunner,
    /// Takes three hits, and fires a fan.
    Armoured,
    /// Leaves the formation to ram a ship, and comes round again.
    Diver,
    /// Bursts into two mites.
    Splitter,
    /// Tumbles down the field, off the walls.
    Mite,
    /// Raises and lowers a shield, which only a laser or a bomb gets through.
    Shielded,
    /// Stops to burn a lane with its beam.
    Lancer,
    /// Lobs a shell that sets the ground alight.
    Bomber,
    /// Crosses the top unarmed. Shooting it wins its colour's prize at once.
    Courier,
    /// The first boss's hull.
    Warden,
    /// One of the Warden's four guns.
    Turret,
    /// The second boss's head.
    Serpent,
    /// A link of the Serpent's body.
    Segment,
    /// The last boss's eye.
    Queen,
    /// One of the Queen's two fists.
    Claw,
    /// One of the mirrors that circle the Queen.
    Plate,
}

/// What all enemies of a kind have in common.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    /// The hit box, in pixels.
    pub size: (i32, i32),
    pub health: u16,
    pub points: u32,
    /// What it does when its turn comes in a wave. A boss's parts follow the boss's script.
    pub attack: Option<Attack>,
}

impl Kind {
    pub const fn stats(self) -> Stats {
        let (size, health, points, attack) = match self {
            Self::Drone => ((16, 12), 1, 10, Some(Attack::Drop)),
            Self::Gunner => ((16, 14), 1, 20, Some(Attack::Aim)),
            Self::Armoured => ((20, 16), 3, 40, Some(Attack::Fan)),
            Self::Diver => ((16, 14), 1, 30, Some(Attack::Dive)),
            Self::Splitter => ((18, 16), 1, 20, Some(Attack::Drop)),
            Self::Mite => ((10, 8), 1, 15, None),
            Self::Shielded => ((18, 16), 1, 40, Some(Attack::Aim)),
            Self::Lancer => ((16, 18), 2, 50, Some(Attack::Beam)),
            Self::Bomber => ((20, 14), 2, 50, Some(Attack::Mortar)),
            Self::Courier => ((24, 10), 1, 200, None),
            Self::Warden => ((64, 32), 60, 2000, None),
            Self::Turret => ((18, 18), 8, 150, None),
            Self::Serpent => ((30, 26), 28, 3000, None),
            Self::Segment => ((18, 18), 4, 100, None),
            Self::Queen => ((44, 40), 44, 5000, None),
            Self::Claw => ((28, 28), 12, 500, None),
            Self::Plate => ((16, 16), 4, 150, None),
        };
        Stats { size, health, points, attack }
    }

    /// Whether a boss falls with this part.
    pub const fn is_boss_core(self) -> bool {
        matches!(self, Self::Warden | Self::Serpent | Self::Queen)
    }

    pub const fn is_boss_part(self) -> bool {
        self.is_boss_core() || matches!(self, Self::Turret | Self::Segment | Self::Claw | Self::Plate)
    }
}

/// How an enemy moves just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flight {
    /// Outside the field, for so many more ticks.
    Waiting(u32),
    /// On its way to its post.
    Homing,
    AtPost,
    /// Keeps its [`Enemy::step`], often none, for so many more ticks while it attacks.
    Holding(u32),
    /// Rams along its step until it is past the ships.
    Diving,
    /// Has no post, and keeps its step until it leaves the field.
    Loose,
}

/// An enemy's place in its squad, or among a boss's parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub squad: u8,
    pub row: u8,
    pub column: u8,
}

/// One enemy, or one part of a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    /// Stays the same while it lives.
    pub id: u16,
    pub kind: Kind,
    pub colour: Colour,
    /// Its middle.
    pub at: Point,
    /// Its last move.
    pub step: Point,
    pub flight: Flight,
    pub post: Post,
    pub health: u16,
    /// Ticks left of the flash that follows a hit.
    pub flash: u8,
    /// Ticks until its shield drops: 0 while it is down, or [`LASTING_GUARD`].
    pub guard: u8,
    /// How often the fire on it will still hurt it.
    #[serde(default)]
    pub embers: u8,
}

impl Enemy {
    pub(super) fn new(id: u16, kind: Kind, colour: Colour, at: Point, flight: Flight) -> Self {
        let (step, post, health) = (Point::default(), Post::default(), kind.stats().health);
        Self { id, kind, colour, at, step, flight, post, health, flash: 0, guard: 0, embers: 0 }
    }

    pub const fn rect(&self) -> Rect {
        self.at.rect(self.kind.stats().size)
    }

    pub const fn is_on_field(&self) -> bool {
        self.rect().overlaps(FIELD)
    }

    /// Whether a blow glances off it now.
    pub(super) const fn deflects(&self, breaks_shields: bool) -> bool {
        self.guard == LASTING_GUARD || (self.guard > 0 && !breaks_shields)
    }

    /// Where its attacks come from: the middle of its underside.
    pub const fn muzzle(&self) -> Point {
        Point { x: self.at.x, y: self.at.y + self.kind.stats().size.1 * FINE / 2 }
    }

    /// Flies for a tick; `home` is where its post is now. Returns whether it has just struck the ground.
    pub(super) fn fly(&mut self, home: Point) -> bool {
        self.flash = self.flash.saturating_sub(1);
        match self.flight {
            Flight::Waiting(0) | Flight::Holding(0) | Flight::Homing | Flight::AtPost => {
                self.step = self.at.step_towards(home, HOMING_SPEED);
                self.flight = if self.at + self.step == home { Flight::AtPost } else { Flight::Homing };
            }
            Flight::Waiting(ticks) => self.flight = Flight::Waiting(ticks - 1),
            Flight::Holding(ticks) => self.flight = Flight::Holding(ticks - 1),
            // A boss's part stays in sight, so it rebounds where a diver flies on.
            Flight::Diving if self.kind.is_boss_part() && self.at.y >= SHIP_Y * FINE => {
                (self.flight, self.step) = (Flight::Homing, Point::default());
                return true;
            }
            Flight::Diving if self.at.y > (HEIGHT + OFF_SCREEN) * FINE => {
                (self.flight, self.at) = (Flight::Homing, Point { x: home.x, y: -OFF_SCREEN * FINE });
                self.step = Point::default();
            }
            Flight::Loose if self.kind == Kind::Mite => {
                let rect = self.rect();
                if (rect.x <= 0 && self.step.x < 0) || (rect.right() >= WIDTH && self.step.x > 0) {
                    self.step.x = -self.step.x;
                }
            }
            Flight::Diving | Flight::Loose => {}
        }
        self.at = self.at + self.step;
        false
    }

    /// Whether it has flown out of the field for good.
    pub(super) fn has_left(&self) -> bool {
        let (x, y) = self.at.pixels();
        self.flight == Flight::Loose
            && (y > HEIGHT + OFF_SCREEN || !(-OFF_SCREEN..=WIDTH + OFF_SCREEN).contains(&x))
    }
}
