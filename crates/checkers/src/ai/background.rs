//! Searching one position in the background: for the computer's move, a hint, or live analysis.

use sim::{Progress, Search, Searches};

use super::endgame::{self, PrepareTables, USUAL_PIECES};
use super::{Query, SearchResult, Searcher};
use crate::rules::{Capturing, Line};

/// Live analysis stops after this many nodes.
const ANALYSIS_NODES: u64 = 40_000_000;
/// It shows this many of the best moves.
const ANALYSIS_LINES: usize = 3;
/// With more pieces than this, a search seldom reaches the tables, and is not made to wait for them.
const NEAR_THE_END: u32 = 8;

/// How many pieces the tables should cover for a search at the end of a line.
///
/// It does not depend on which tables happen to be ready, so the same position always gets the same move.
pub(super) fn table_pieces(line: &Line, frugal: bool) -> u32 {
    match line.end().total() {
        _ if line.capturing() == Capturing::Optional || !line.variant().is_american() => 0,
        pieces if pieces > NEAR_THE_END => 0,
        pieces if frugal && pieces > USUAL_PIECES + 1 => USUAL_PIECES - 1,
        pieces => pieces.min(USUAL_PIECES),
    }
}

/// A [`Query`] as a [`Search`]. It first makes the tables ready that the query counts on.
pub struct BackgroundSearch {
    query: Query,
    tables: PrepareTables,
    /// Its memory is claimed by the search's own thread.
    searcher: Option<Searcher>,
}

impl BackgroundSearch {
    /// The search for a query.
    pub fn new(query: Query, searches: &Searches) -> Self {
        let tables = PrepareTables::up_to(query.table_pieces, searches.cache().clone());
        Self { query, tables, searcher: None }
    }

    /// Live analysis of the end of a line: its best lines, ever deeper, for some seconds.
    pub fn analysis(line: &Line, searches: &Searches) -> Self {
        let mut table_pieces = table_pieces(line, searches.is_frugal());
        if table_pieces == USUAL_PIECES {
            // The largest table is only there once the player has asked for it.
            table_pieces = table_pieces.max(endgame::ready());
        }
        Self::new(
            Query { table_pieces, lines: ANALYSIS_LINES, ..Query::at_end_of(line, ANALYSIS_NODES) },
            searches,
        )
    }
}

impl Search for BackgroundSearch {
    type Answer = SearchResult;

    fn advance(&mut self, nodes: u32) -> Progress {
        if self.tables.advance(nodes) == Progress::Working {
            return Progress::Working;
        }
        let start = || {
            let mut searcher = Searcher::new(self.query.position().variant(), self.query.nodes);
            searcher.start(&self.query);
            searcher
        };
        self.searcher.get_or_insert_with(start).search(nodes.into())
    }

    fn best(&self) -> Option<SearchResult> {
        self.searcher.as_ref().map(Searcher::result)
    }
}
