//! Searching one position in the background: for the computer's move, a hint, or live analysis.

use engine::{Progress, Search, Searches};

use super::endgame::{MOST_PIECES, Tables};
use super::{Question, Thinker, Verdict};
use crate::rules::{Capturing, Line};

/// Live analysis stops after this many nodes.
const ANALYSIS_NODES: u64 = 40_000_000;
/// With more pieces than this, a search seldom reaches the tables, and is not made to wait for them.
const NEAR_THE_END: u32 = 8;

/// How many pieces the tables should cover for a search at the end of a line.
///
/// It does not depend on which tables happen to be ready, so the same position always gets the same move.
pub(super) fn table_pieces(line: &Line, frugal: bool) -> u32 {
    match line.end().total() {
        _ if line.capturing() == Capturing::Optional => 0,
        pieces if pieces > NEAR_THE_END => 0,
        pieces if frugal && pieces > MOST_PIECES + 1 => MOST_PIECES - 1,
        pieces => pieces.min(MOST_PIECES),
    }
}

/// A [`Question`] as a [`Search`]. It first makes the tables ready that the question counts on.
pub(crate) struct Inquiry {
    question: Question,
    tables: Tables,
    /// Its memory is claimed by the search's own thread.
    thinker: Option<Thinker>,
}

impl Inquiry {
    /// The search for a question.
    pub fn new(question: Question, searches: &Searches) -> Self {
        let tables = Tables::up_to(question.table_pieces, searches.cache().clone());
        Self { question, tables, thinker: None }
    }

    /// Live analysis of the end of a line: ever deeper, for some seconds.
    pub fn analysis(line: &Line, searches: &Searches) -> Self {
        let table_pieces = table_pieces(line, searches.is_frugal());
        Self::new(Question { table_pieces, ..Question::at_end_of(line, ANALYSIS_NODES) }, searches)
    }
}

impl Search for Inquiry {
    type Answer = Verdict;

    fn advance(&mut self, nodes: u32) -> Progress {
        if self.tables.advance(nodes) == Progress::Working {
            return Progress::Working;
        }
        let start = || {
            let mut thinker = Thinker::new(self.question.nodes);
            thinker.ask(&self.question);
            thinker
        };
        self.thinker.get_or_insert_with(start).think(nodes.into())
    }

    fn best(&self) -> Option<Verdict> {
        self.thinker.as_ref().map(Thinker::verdict)
    }
}
