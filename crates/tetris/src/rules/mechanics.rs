//! How a mode turns, deals, delays and scores. The rules and the AI both read this one description.

use super::bag::MOST_PREVIEWS;
use super::block::{Block, Facing};
use super::console;
use super::field::Field;
use super::gravity::Gravity;
use super::piece::{Piece, Turn, kicks};

/// The mechanics of a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mechanics {
    pub turning: Turning,
    pub dealing: Dealing,
    pub speed: Speed,
    pub delays: Delays,
    pub scoring: Scoring,
    /// How many of the coming blocks are shown.
    pub previews: usize,
    pub has_hold: bool,
}

/// How blocks turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// The Super Rotation System.
    Kicks,
    /// The same, and the half turn.
    KicksAndHalf,
    /// No kicks, and I, S and Z have two facings.
    Console,
}

/// How the next block is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// Every block once, shuffled, and then again.
    Bags,
    /// At random, with one second try against a repeat.
    Console,
}

/// How fast blocks fall by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Still,
    /// Faster with each level, up to the fifteenth.
    Curve,
    /// All the way down at once.
    Instant,
    Console,
}

/// How long a block rests before it locks, and how long the next one waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delays {
    /// Half a second to lock, and no wait.
    Steady,
    /// All shorter with each level.
    Shrinking,
    /// No lock delay. The keys work as the console's pad does too, so there is no hard drop.
    Console,
}

/// What scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Lines alone, at any level.
    Lines,
    /// Also T-spins, streaks, perfect clears and drops.
    Modern,
    Console,
}

/// The lock delay of [`Delays::Steady`]: 500 ms.
const STEADY_LOCK_TICKS: u8 = 30;
/// [`Delays::Shrinking`] in ticks, for levels 1 to 15.
const SHRINKING_LOCK: [u8; 15] = [30, 28, 26, 24, 22, 20, 18, 16, 15, 14, 14, 13, 12, 11, 11];
const SHRINKING_ENTRY: [u8; 15] = [15, 14, 14, 13, 13, 12, 11, 11, 10, 10, 10, 10, 9, 9, 9];
const SHRINKING_CLEAR: [u8; 15] = [20, 20, 20, 19, 19, 18, 16, 14, 13, 12, 12, 11, 11, 10, 10];

fn at_level(table: [u8; 15], level: u32) -> u8 {
    table[level.clamp(1, 15) as usize - 1]
}

impl Mechanics {
    pub const MODERN: Self = Self {
        turning: Turning::KicksAndHalf,
        dealing: Dealing::Bags,
        speed: Speed::Curve,
        delays: Delays::Steady,
        scoring: Scoring::Modern,
        previews: MOST_PREVIEWS,
        has_hold: true,
    };
    pub const CLASSIC: Self = Self {
        turning: Turning::Kicks,
        scoring: Scoring::Lines,
        previews: 1,
        has_hold: false,
        ..Self::MODERN
    };
    pub const STILL: Self = Self { speed: Speed::Still, ..Self::MODERN };
    pub const MASTER: Self = Self { speed: Speed::Instant, delays: Delays::Shrinking, ..Self::MODERN };
    pub const CONSOLE: Self = Self {
        turning: Turning::Console,
        dealing: Dealing::Console,
        speed: Speed::Console,
        delays: Delays::Console,
        scoring: Scoring::Console,
        previews: 1,
        has_hold: false,
    };

    /// Whether T-spins, combos and back-to-back clears count.
    pub fn has_spins(&self) -> bool {
        self.scoring == Scoring::Modern
    }

    pub fn has_half_turn(&self) -> bool {
        self.turning == Turning::KicksAndHalf
    }

    pub fn has_hard_drop(&self) -> bool {
        self.delays != Delays::Console
    }

    /// Whether every block can be steered above the stack, so that its fewest presses are known.
    pub fn has_finesse(&self) -> bool {
        matches!(self.speed, Speed::Still | Speed::Curve) && self.turning != Turning::Console
    }

    /// How a block moves at a level, for a player whose Down is `soft_drop` times as fast.
    pub fn physics(&self, level: u32, soft_drop: u8) -> Physics {
        let gravity = match self.speed {
            Speed::Still => Gravity::NONE,
            Speed::Curve => Gravity::at(level),
            Speed::Instant => Gravity::INSTANT,
            Speed::Console => Gravity { per_tick: 1, per_row: console::row_ticks(level).into() },
        };
        let lock_ticks = match self.delays {
            Delays::Steady => Some(STEADY_LOCK_TICKS),
            Delays::Shrinking => Some(at_level(SHRINKING_LOCK, level)),
            Delays::Console => None,
        };
        Physics { gravity, soft_drop: gravity.soft_drop(soft_drop), lock_ticks, turning: self.turning }
    }

    /// The ticks from the lock of `piece` to the next block, with no line cleared.
    pub(super) fn entry_ticks(&self, level: u32, piece: Piece) -> u8 {
        match self.delays {
            Delays::Steady => 0,
            Delays::Shrinking => at_level(SHRINKING_ENTRY, level),
            Delays::Console => console::entry_ticks(piece),
        }
    }

    /// The ticks that a clear adds to those, at the game's tick `now`.
    pub(super) fn clear_ticks(&self, level: u32, now: u32) -> u8 {
        match self.delays {
            Delays::Steady => 0,
            Delays::Shrinking => at_level(SHRINKING_CLEAR, level),
            Delays::Console => console::clear_ticks(now),
        }
    }
}

/// All that moves the falling block, at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Physics {
    pub gravity: Gravity,
    /// The gravity with Down held.
    pub soft_drop: Gravity,
    /// How long a supported block waits. With `None` it locks on the first step down that is blocked.
    pub lock_ticks: Option<u8>,
    pub turning: Turning,
}

impl Turning {
    /// The turns that a player can ask for.
    pub fn turns(self) -> &'static [Turn] {
        Turn::allowed(self == Self::KicksAndHalf)
    }

    /// The piece after a turn, and which kick made it fit: 0 for none.
    #[inline]
    pub fn turn(self, piece: Piece, turn: Turn, field: &Field) -> Option<(Piece, usize)> {
        if self != Self::Console {
            return piece.turned(turn, field);
        }
        // The console's facings are those of the Super Rotation System that point down and right.
        let turn = match (piece.block.looks(), piece.facing) {
            (4, _) => turn,
            (_, Facing::Down) => Turn::Anticlockwise,
            _ => Turn::Clockwise,
        };
        let (right, up) = kicks(piece.block, piece.facing, turn)[0];
        let turned = Piece { facing: turn.of(piece.facing), ..piece.moved(right, up) };
        field.fits(turned).then_some((turned, 0))
    }

    /// A new block in view, or `None` if it has no room. The console's may overlap the stack.
    pub fn enter(self, block: Block, field: &Field) -> Option<Piece> {
        if self != Self::Console {
            return Piece::entering(block, field);
        }
        let shape = block.shape(Facing::Down);
        Some(Piece {
            block,
            facing: Facing::Down,
            x: (field.width() + 1 - shape.width) / 2,
            y: field.height() - shape.height,
        })
    }
}
