//! The forms in which games are checksummed and saved.

use serde::{Deserialize, Serialize};

use sim::Rules;

use super::{Board, Puzzle, Refusal, Slide, Split, read_slides};

/// All that the checksum of `classic-1` covers.
#[derive(Serialize)]
pub(super) struct StoredPuzzle {
    /// Such as `1 2 3/4 5 6/7 0 8`.
    dealt: String,
    given: bool,
    /// Such as `L2UR3`, with a letter for each slide.
    slides: String,
    ticks: u32,
}

/// All that the checksum of `modes-1` covers.
#[derive(Serialize)]
pub(super) struct StoredSeries {
    pub current: StoredPuzzle,
    pub waiting: Vec<String>,
    /// The ticks and the moves so far, as each earlier board was solved.
    pub solved: Vec<(u32, u32)>,
    pub ticks: u32,
}

impl StoredPuzzle {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            dealt: puzzle.dealt().to_string(),
            given: puzzle.is_given(),
            slides: puzzle.slides().iter().map(Slide::to_string).collect(),
            ticks: puzzle.ticks(),
        }
    }
}

/// A puzzle in a save. The board follows from the slides, so the two cannot disagree.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedPuzzle {
    dealt: String,
    given: bool,
    slides: String,
    ticks: u32,
    /// The time of each split. Which lines they finished follows from the slides.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    splits: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    abridged: Option<Abridged>,
}

/// What stands in a save for slides that are too many to list.
#[derive(Serialize, Deserialize)]
struct Abridged {
    slides: u32,
    moves: u32,
    board: Board,
    splits: Vec<Split>,
}

impl From<Puzzle> for SavedPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        let StoredPuzzle { dealt, given, slides, ticks } = StoredPuzzle::of(&puzzle);
        Self {
            dealt,
            given,
            slides,
            ticks,
            splits: puzzle.splits().iter().map(|split| split.ticks).collect(),
            abridged: (puzzle.unlisted > 0).then(|| Abridged {
                slides: puzzle.steps(),
                moves: puzzle.moves,
                board: puzzle.board,
                splits: puzzle.splits,
            }),
        }
    }
}

impl TryFrom<SavedPuzzle> for Puzzle {
    type Error = Refusal;

    fn try_from(saved: SavedPuzzle) -> Result<Self, Refusal> {
        let mut puzzle = Self::start(saved.dealt.parse()?, saved.given);
        if let Some(Abridged { slides, moves, board, splits }) = saved.abridged {
            (puzzle.unlisted, puzzle.moves, puzzle.ticks) = (slides, moves, saved.ticks);
            (puzzle.board, puzzle.splits) = (board, splits);
            return Ok(puzzle);
        }
        for slide in read_slides(&saved.slides).ok_or(Refusal::Notation)? {
            puzzle.slide(slide, &mut Vec::new())?;
        }
        puzzle.ticks = saved.ticks;
        for (index, split) in puzzle.splits.iter_mut().enumerate() {
            split.ticks = saved.splits.get(index).copied().unwrap_or(saved.ticks);
        }
        Ok(puzzle)
    }
}
