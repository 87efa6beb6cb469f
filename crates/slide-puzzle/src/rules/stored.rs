//! The form in which a game is checksummed and saved.

use serde::{Deserialize, Serialize};

use super::puzzle::Refusal;
use super::{Puzzle, Slide, read_slides};

/// All that the checksum of `classic-1` covers. The board follows from the slides, so the two cannot disagree.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    /// Such as `1 2 3/4 5 6/7 0 8`.
    dealt: String,
    given: bool,
    /// Such as `L2UR3`, with a letter for each slide.
    slides: String,
    ticks: u32,
}

impl Stored {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            dealt: puzzle.dealt().to_string(),
            given: puzzle.is_given(),
            slides: puzzle.slides().iter().map(Slide::to_string).collect(),
            ticks: puzzle.ticks(),
        }
    }
}

impl From<Puzzle> for Stored {
    fn from(puzzle: Puzzle) -> Self {
        Self::of(&puzzle)
    }
}

impl TryFrom<Stored> for Puzzle {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Self, Refusal> {
        let mut puzzle = Self::start(stored.dealt.parse()?, stored.given);
        for slide in read_slides(&stored.slides).ok_or(Refusal::Notation)? {
            puzzle.slide(slide, &mut Vec::new())?;
        }
        puzzle.ticks = stored.ticks;
        Ok(puzzle)
    }
}
