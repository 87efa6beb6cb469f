//! The drills' material. Each drill is a configuration of the rule set of set positions.

mod openers;
mod problems;
#[cfg(test)]
mod tests;

pub use openers::{MOST_FADING, Opener};
pub use problems::{GRADES, Problem, Theme};

use crate::ai::Mistake;
use crate::rules::{Board, DrillConfig, MOST_QUEUED, Mode, Outline, Piece, Task};

/// The clears in a row that complete the 4-wide drill.
pub const FOUR_WIDE_CLEARS: u8 = 100;

/// A round of the finesse drill that returns to these targets.
pub fn finesse(weak: Vec<Piece>) -> DrillConfig {
    DrillConfig { mode: Mode::Finesse, weak, ..DrillConfig::default() }
}

/// The 4-wide drill: a line with every block, for as long as that lasts.
pub fn four_wide() -> DrillConfig {
    DrillConfig { mode: Mode::FourWide, task: Some(Task::Combo(FOUR_WIDE_CLEARS)), ..DrillConfig::default() }
}

/// Free play from a board. Random bags follow its queue.
pub fn practice(mut board: Board) -> DrillConfig {
    board.queue.truncate(MOST_QUEUED);
    DrillConfig { mode: Mode::Practice, board, ..DrillConfig::default() }
}

/// A board, with some placements outlined one after another.
pub fn follow(board: Board, places: &[Piece]) -> DrillConfig {
    let outline = Outline { stages: places.iter().map(|&place| vec![place]).collect(), ..Outline::default() };
    DrillConfig { mode: Mode::Retry, task: Some(Task::Build(outline)), ..practice(board) }
}

/// Another try at a reviewed placement.
pub fn retry(mistake: &Mistake) -> DrillConfig {
    DrillConfig {
        mode: mistake.mode.retry(),
        task: Some(Task::Choose(mistake.better.clone())),
        ..practice(mistake.board.clone())
    }
}
