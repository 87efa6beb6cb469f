//! What a drill asks for, and the judge of each placement. The rules and the solver share it.

use serde::{Deserialize, Serialize};

use super::field::{Column, Field, row_bit};
use super::piece::Piece;
use super::scoring::{Clear, Spin};

/// What is still to be done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Fill an outline.
    Build(Outline),
    /// Clear this many lines with a full T-spin.
    Spin(u8),
    /// Empty the well by clearing this many lines.
    PerfectClear(u8),
    /// Clear this many rows at the bottom.
    Dig(u8),
    /// Clear a line with each of this many blocks.
    Combo(u8),
    /// Place one block on any of these places.
    Choose(Vec<Piece>),
}

/// Places to fill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// One stage after another. Within a stage any order will do, and its places sink as rows are cleared.
    pub stages: Vec<Vec<Piece>>,
    /// Whether every clear must be a full T-spin.
    pub needs_spins: bool,
    /// The lines of a perfect clear that must follow.
    pub then_clear: Option<u8>,
}

/// What a placement did to a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Done,
    Failed,
}

impl Verdict {
    fn done_if(is_done: bool) -> Self {
        if is_done { Self::Done } else { Self::Open }
    }
}

impl Task {
    /// Takes in a placement, which completed the rows of `full` and left `field`.
    #[inline]
    pub fn judge(&mut self, piece: Piece, full: Column, clear: Clear, field: &Field) -> Verdict {
        match self {
            Self::Build(outline) => match (outline.fill(piece, full, clear), outline.then_clear) {
                (Verdict::Done, Some(lines)) => {
                    *self = Self::PerfectClear(lines);
                    Verdict::Open
                }
                (verdict, _) => verdict,
            },
            Self::Spin(lines) => Verdict::done_if(clear.spin == Spin::Full && clear.lines >= *lines),
            Self::PerfectClear(lines) => {
                *lines = lines.saturating_sub(clear.lines);
                if field.stack_height() as u8 > *lines {
                    Verdict::Failed
                } else {
                    Verdict::done_if(field.stack_height() == 0)
                }
            }
            Self::Dig(rows) => {
                *rows -= cleared_below(full, *rows as i8) as u8;
                Verdict::done_if(*rows == 0)
            }
            Self::Combo(_) if clear.lines == 0 => Verdict::Failed,
            Self::Combo(left) => {
                *left = left.saturating_sub(1);
                Verdict::done_if(*left == 0)
            }
            Self::Choose(places) if places.iter().any(|place| place.plain() == piece.plain()) => {
                Verdict::Done
            }
            Self::Choose(_) => Verdict::Failed,
        }
    }

    /// The places that may be filled next, if the task is an outline.
    pub fn outline(&self) -> &[Piece] {
        match self {
            Self::Build(outline) => outline.stages.first().map_or(&[], Vec::as_slice),
            _ => &[],
        }
    }

    /// Whether all that it names lies in a field.
    pub(super) fn suits(&self, field: &Field) -> bool {
        let open = field.emptied();
        let is_height = |rows: u8| (1..=field.height() as u8).contains(&rows);
        let are_places = |places: &Vec<Piece>| {
            (1..=100).contains(&places.len()) && places.iter().all(|&place| open.fits(place))
        };
        match self {
            Self::Build(Outline { stages, then_clear, .. }) => {
                (1..=100).contains(&stages.len())
                    && stages.iter().all(are_places)
                    && then_clear.is_none_or(is_height)
            }
            Self::Spin(lines) => (1..=3).contains(lines),
            Self::PerfectClear(rows) | Self::Dig(rows) => is_height(*rows),
            Self::Combo(clears) => *clears > 0,
            Self::Choose(places) => are_places(places),
        }
    }
}

impl Outline {
    fn fill(&mut self, piece: Piece, full: Column, clear: Clear) -> Verdict {
        let Some(stage) = self.stages.first_mut() else { return Verdict::Failed };
        let Some(index) = stage.iter().position(|place| place.plain() == piece.plain()) else {
            return Verdict::Failed;
        };
        if self.needs_spins && clear.lines > 0 && clear.spin != Spin::Full {
            return Verdict::Failed;
        }
        stage.remove(index);
        for place in stage.iter_mut() {
            place.y -= cleared_below(full, place.y);
        }
        if stage.is_empty() {
            self.stages.remove(0);
        }
        Verdict::done_if(self.stages.is_empty())
    }
}

/// How many of the rows of `full` lie below row `y`.
fn cleared_below(full: Column, y: i8) -> i8 {
    (full & !(row_bit(y) | (row_bit(y) - 1))).count_ones() as i8
}
