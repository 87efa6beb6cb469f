//! Reviewing a whole game: a score for each position, and the moves that threw something away.

use std::sync::Arc;

use sim::{Progress, Search, Searches};

use super::background::table_pieces;
use super::endgame::PrepareTables;
use super::{Query, Score, Searcher};
use crate::rules::{Line, Route, Side};

/// The nodes for each position.
const NODES: u64 = 100_000;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It gave up a part of the player's chances.
    Inaccuracy,
    /// It probably changed the result.
    Mistake,
    /// It clearly did.
    Blunder,
}

impl Severity {
    /// The name for a fall in the expected result, which runs from −1 to 1.
    fn of(fall: f32) -> Option<Self> {
        let grades = [(0.45, Self::Blunder), (0.28, Self::Mistake), (0.18, Self::Inaccuracy)];
        grades.into_iter().find(|&(least, _)| fall >= least).map(|(_, severity)| severity)
    }
}

/// A move that was clearly worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place among the line's moves. The line [`until`](Line::until) here is where to try again.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// The move that was played.
    pub played: Route,
    /// The move that was best.
    pub better: Route,
    /// How bad it was.
    pub severity: Severity,
}

/// What a review has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Black's score in each of the line's positions. They are filled in from the end.
    pub scores: Vec<Option<Score>>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// Whether the endgame tables are ready, which the first score has to wait for.
    pub has_tables: bool,
}

/// Reviews a line from its end to its start, so that each search knows what came of the move played.
pub struct Review {
    line: Line,
    tables: PrepareTables,
    table_pieces: u32,
    searcher: Option<Searcher>,
    /// The first position to be scored.
    first: usize,
    /// How many positions are still to be scored, and whether the last of them is being searched.
    left: usize,
    asked: bool,
    findings: Arc<Findings>,
}

impl Review {
    /// The review of a line.
    pub fn new(line: &Line, searches: &Searches) -> Self {
        Self::after(0, line, searches)
    }

    /// The review of the moves that follow a line's first `plies`.
    pub fn after(plies: usize, line: &Line, searches: &Searches) -> Self {
        let (table_pieces, left) = (table_pieces(line, searches.is_frugal()), line.positions().len());
        Self {
            line: line.clone(),
            tables: PrepareTables::up_to(table_pieces, searches.cache().clone()),
            table_pieces,
            searcher: None,
            first: plies,
            left,
            asked: false,
            findings: Arc::new(Findings {
                scores: vec![None; left],
                mistakes: Vec::new(),
                has_tables: false,
            }),
        }
    }

    fn note(&mut self, ply: usize, best: Option<Route>, score: Score) {
        let findings = Arc::make_mut(&mut self.findings);
        let side = self.line.positions()[ply].turn();
        findings.scores[ply] = Some(score.seen_by(Side::Black, side));
        let (Some(&played), Some(better)) = (self.line.moves().get(ply), best) else { return };
        let after = findings.scores[ply + 1].unwrap_or_default().seen_by(side, Side::Black);
        if let Some(severity) = Severity::of(score.expectation() - after.expectation())
            && self.line.positions()[ply].after(better) != self.line.positions()[ply + 1]
        {
            findings.mistakes.insert(0, Mistake { ply, side, played, better, severity });
        }
    }
}

impl Search for Review {
    type Answer = Arc<Findings>;

    fn advance(&mut self, nodes: u32) -> Progress {
        let Some(ply) = self.left.checked_sub(1).filter(|&ply| ply >= self.first) else {
            return Progress::Done;
        };
        if self.tables.advance(nodes) == Progress::Working {
            return Progress::Working;
        }
        Arc::make_mut(&mut self.findings).has_tables = true;
        let searcher = self.searcher.get_or_insert_with(|| Searcher::new(self.line.variant(), 4 * NODES));
        if !std::mem::replace(&mut self.asked, true) {
            let query = Query::at_end_of(&self.line.until(ply), NODES);
            searcher.start(&Query { table_pieces: self.table_pieces, ..query });
        }
        if searcher.search(nodes.into()) == Progress::Done {
            let found = searcher.result();
            self.note(ply, found.line.first().copied(), found.score);
            (self.left, self.asked) = (ply, false);
        }
        Progress::Working
    }

    fn best(&self) -> Option<Arc<Findings>> {
        Some(self.findings.clone())
    }
}
