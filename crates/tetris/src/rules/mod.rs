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
#[cfg(test)]
mod tests;
mod versus;
mod well;

pub(crate) use block::{Block, Facing};
pub(crate) use classic::{Classic, ClassicConfig};
pub(crate) use command::{Command, Key, Refusal};
pub(crate) use event::{Event, Happening, Lock};
pub(crate) use falling::{Falling, LOCK_TICKS};
pub(crate) use field::{Column, Field, HEIGHTS, MOST_COLUMNS, WIDTHS, row_bit};
pub(crate) use game::{Control, Game, STRENGTHS};
pub(crate) use gravity::Gravity;
pub(crate) use handling::Handling;
pub(crate) use mode::{DIG_ROWS, Goal, MARATHON_LINES, Mode, SPRINT_LINES, ULTRA_TICKS};
pub(crate) use modern::{Modern, ModernConfig};
pub(crate) use piece::{Cell, Piece, Turn, kicks};
pub(crate) use player::{Player, Status};
pub(crate) use scoring::{Clear, Spin, Streak, Twist};
pub(crate) use versus::{Versus, VersusConfig};
pub(crate) use well::Tile;
