//! The model: every rule set is built on one [`Player`]. Nothing here draws, sounds or reads a clock.
//!
//! Columns count from 0 at the left wall and rows from 0 at the floor.

mod bag;
mod block;
mod classic;
mod command;
mod console;
mod drill;
mod event;
mod falling;
mod field;
mod finesse;
mod game;
mod garbage;
mod goals;
mod gravity;
mod handling;
mod master;
mod mechanics;
mod mode;
mod modern;
pub(crate) mod online;
mod piece;
mod player;
mod race;
mod retro;
mod scoring;
mod solo;
mod stats;
mod stored;
mod targets;
mod task;
#[cfg(test)]
mod tests;
mod versus;
mod well;

pub use block::{Block, Facing};
pub use classic::{Classic, ClassicConfig};
pub use command::{Command, Key, Refusal};
pub use drill::{Board, Drill, DrillConfig, MOST_QUEUED, drill_tally};
pub use event::{Event, EventKind, Lock};
pub use falling::Falling;
pub use field::{Column, Field, HEIGHTS, MOST_COLUMNS, WIDTHS, column_height, row_bit};
pub use finesse::{Press, shortest_presses};
pub use game::{Control, Game, STRENGTHS};
pub use goals::{GOALS, LADDER, STRENGTH_RATINGS, daily};
pub use gravity::Gravity;
pub use handling::Handling;
pub use master::{Master, MasterConfig};
pub use mechanics::{Dealing, Delays, Mechanics, Physics, Scoring, Speed, Turning};
pub use mode::{Goal, Mode};
pub use modern::{Modern, ModernConfig, Unopposed};
pub use online::{OnlineVersus, ROOM_RACES};
pub use piece::{Cell, Piece, Turn, kicks};
pub use player::{COUNT_TICKS, Player, Status, Wait};
pub use race::{Race, RaceConfig};
pub use retro::{Retro, RetroConfig};
pub use scoring::{Clear, LastMove, Spin, Streak};
pub use solo::Solo;
pub use stats::{SPLIT_LINES, Stats};
pub use targets::{ROUND_TARGETS, Targets};
pub use task::{Outline, Task, Verdict};
pub use versus::{Versus, VersusConfig, duel_tally};
pub use well::{Row, Tile, Well};
