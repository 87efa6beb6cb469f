//! What happens in a battle, for the view to animate and sound.

use sim::Seat;

use super::{Attack, BossKind, Enemy, Kind, Prize, Upgrade, Weapon};

/// Something that happened. Every `at` is in the field's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The stage's announcement has ended.
    Started,
    /// The wave of this number, from 1, begins to fly in.
    WaveArrived(u32),
    CourierEntered,
    Fired {
        seat: Seat,
        weapon: Weapon,
        is_charged: bool,
    },
    /// A ship's next shot is now a charged one.
    Charged(Seat),
    /// Lightning jumped between two enemies.
    Arced {
        from: (i32, i32),
        to: (i32, i32),
    },
    /// A missile was destroyed on its way.
    Intercepted {
        at: (i32, i32),
    },
    Nova {
        at: (i32, i32),
    },
    NearMiss(Seat),
    ShieldGrew(Seat),
    /// A shot glanced off a shield.
    Deflected {
        at: (i32, i32),
    },
    /// An enemy was hit and lives.
    Hurt {
        kind: Kind,
        at: (i32, i32),
    },
    /// An enemy is gone. It gave no points if it rammed a ship or fell with its boss.
    Destroyed {
        enemy: Enemy,
        points: u32,
    },
    /// A player's bomb went off.
    Blast {
        at: (i32, i32),
    },
    PrizeWon {
        seat: Seat,
        prize: Prize,
    },
    WeaponSpent(Seat),
    WoundUp(Attack),
    Attacked {
        attack: Attack,
        at: (i32, i32),
    },
    ShellBurst {
        at: (i32, i32),
    },
    /// A meteor or a boss's part hit the ground.
    GroundStruck {
        at: (i32, i32),
    },
    ShieldBroke(Seat),
    ShipLost {
        seat: Seat,
        at: (i32, i32),
    },
    ShipReturned(Seat),
    /// A formation reached the ships' row. It costs a life, and the formation withdraws.
    Breached {
        at: (i32, i32),
    },
    BossArrived(BossKind),
    /// The boss entered this phase, counted from 0.
    BossPhase(u8),
    BossFell {
        at: (i32, i32),
    },
    /// The tally begins.
    StageCleared,
    /// A wave of the endless mode is won, and pays these points.
    WaveCleared {
        bonus: u32,
        is_flawless: bool,
    },
    /// The waves that a daily challenge asks for are won.
    GoalReached,
    Picked(Upgrade),
    ExtraLife,
    Victory,
    GameOver,
}

/// How hard a hit should feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Impact {
    /// A short shake.
    Jolt,
    /// A shake, and a freeze of a few ticks.
    Heavy,
    /// The longest of both.
    Shattering,
}

impl Event {
    /// How hard this hits, if it is one of the big ones.
    pub const fn impact(&self) -> Option<Impact> {
        match self {
            Self::Blast { .. } | Self::GroundStruck { .. } | Self::ShieldBroke(_) => Some(Impact::Jolt),
            Self::Destroyed { enemy, .. } if enemy.kind.is_boss_part() => Some(Impact::Jolt),
            Self::ShipLost { .. } | Self::Breached { .. } | Self::BossPhase(_) => Some(Impact::Heavy),
            Self::BossFell { .. } => Some(Impact::Shattering),
            _ => None,
        }
    }
}
