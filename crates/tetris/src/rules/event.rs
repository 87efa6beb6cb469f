//! What happened, for the view to animate and sound. The rules never wait for an animation.

use sim::Seat;

use super::finesse::Press;
use super::piece::Piece;
use super::scoring::Clear;
use super::well::Row;

/// Something that happened to one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub seat: Seat,
    pub kind: EventKind,
}

/// The kinds of [`Event`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// The block moved sideways.
    Shifted,
    /// The block turned. `spin` says that it would lock as a T-spin where it is.
    Turned { spin: bool },
    /// A press could not move or turn the block.
    Blocked,
    /// Down moved the block.
    SoftDropped,
    /// The block fell onto the stack or the floor, and has not locked yet.
    Landed,
    /// The block was dropped at once by this many rows, to `piece`. [`EventKind::Locked`] follows.
    HardDropped { piece: Piece, rows: i8 },
    /// The block went into the hold.
    Held,
    /// A block locked. Its rows are already gone from the well.
    Locked(Lock),
    /// The level rose to this.
    LevelUp(u32),
    /// This many rows went to the opponent's meter.
    Sent(u8),
    /// A clear took this many rows off the player's own meter.
    Cancelled(u8),
    /// This many garbage rows pushed the stack up.
    Rose(u8),
    /// A count of the countdown began; 0 is the start of play.
    Counted(u8),
    /// A block of the finesse drill was placed cleanly on its target, or not.
    Judged { is_clean: bool },
    /// A new block had no room, a drill was failed, or the player gave up.
    Lost,
    /// The mode's goal was reached, or the opponent lost.
    Won,
}

/// A block locking, and all that it earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where it locked, before any row was removed.
    pub piece: Piece,
    /// The rows that it completed, lowest first, numbered as they were before they were removed.
    pub rows: Vec<(i8, Row)>,
    /// What to announce. In Classic only `lines` is ever set.
    pub clear: Clear,
    /// What it scored.
    pub points: u64,
    /// If presses were wasted on it, the shortest way.
    pub fault: Option<Vec<Press>>,
}
