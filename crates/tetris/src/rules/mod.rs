//! The model: three rule sets over one [`Player`]. Nothing here draws, sounds or reads a clock.
//!
//! Columns count from 0 at the left wall and rows from 0 at the floor.

mod bag;
mod block;
mod classic;
mod command;
mod event;
mod falling;
mod field;
mod finesse;
mod game;
mod garbage;
mod gravity;
mod handling;
mod mode;
mod modern;
mod piece;
mod player;
mod scoring;
mod solo;
mod stats;
mod stored;
#[cfg(test)]
mod tests;
mod versus;
mod well;

pub use block::{Block, Facing};
pub use classic::{Classic, ClassicConfig};
pub use command::{Command, Key, Refusal};
pub use event::{Event, EventKind, Lock};
pub use falling::{Falling, LOCK_TICKS};
pub use field::{Column, Field, HEIGHTS, MOST_COLUMNS, WIDTHS, row_bit};
pub use game::{Control, Game, STRENGTHS};
pub use gravity::Gravity;
pub use handling::Handling;
pub use mode::{DIG_ROWS, Goal, MARATHON_LINES, Mode, SPRINT_LINES, ULTRA_TICKS};
pub use modern::{Modern, ModernConfig, Unopposed};
pub use piece::{Cell, Piece, Turn, kicks};
pub use player::{Player, Status};
pub use scoring::{Clear, LastMove, Spin, Streak};
pub use solo::Solo;
pub use stats::{SPLIT_LINES, Stats};
pub use versus::{Versus, VersusConfig, duel_tally};
pub use well::{Row, Tile, Well};
