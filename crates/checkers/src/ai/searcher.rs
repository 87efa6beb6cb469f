//! The root of the search: iterative deepening that can stop after any node and go on later.

use std::sync::Arc;

use sim::{Progress, Rng};

use super::score::{MAN, PROVED, WIN};
use super::tree::{Node, Tree};
use super::{Evaluator, Network, Score, Selectivity};
use crate::rules::{American, Capturing, General, Generator, Line, Position, Route, Side, Variant};

/// The deepest iteration.
const MOST_DEPTH: u32 = 60;
/// The first move is searched this close round its last score, until it falls outside.
const ASPIRATION: i32 = MAN / 10;
/// The most moves of a best line that are reported.
const LINE_PLIES: usize = 16;

/// What to search, and how far.
#[derive(Clone, Debug)]
pub struct Query {
    /// The positions since the game's last progress, ending with the one to search.
    pub history: Vec<Position>,
    /// The rule in force.
    pub capturing: Capturing,
    /// The moves to choose among.
    pub moves: Vec<Route>,
    /// The search ends at this many nodes, though not before it has looked at every move once.
    pub nodes: u64,
    /// It also ends after this iteration.
    pub depth: u32,
    /// Each move gets a random bonus of up to this score, which makes play varied, or careless.
    pub noise: i32,
    /// What the bonuses are drawn from.
    pub seed: u64,
    /// Endings of up to this many pieces are looked up. Their tables must be ready.
    pub table_pieces: u32,
    /// How many of the best moves get an exact score and a line of their own.
    pub lines: usize,
}

impl Query {
    /// Asks for the best move at the end of a line.
    pub fn at_end_of(line: &Line, nodes: u64) -> Self {
        Self {
            history: line.since_progress().to_vec(),
            capturing: line.capturing(),
            moves: if line.variant().is_american() {
                line.end().routes(line.capturing())
            } else {
                line.end().distinct_routes(line.capturing())
            },
            nodes,
            depth: MOST_DEPTH,
            noise: 0,
            seed: 0,
            table_pieces: 0,
            lines: 1,
        }
    }

    /// The position to search.
    pub fn position(&self) -> Position {
        self.history.last().copied().unwrap_or_default()
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchResult {
    /// The side to move.
    pub turn: Side,
    /// For the side to move.
    pub score: Score,
    /// The plies of the last finished iteration.
    pub depth: u32,
    /// The nodes searched.
    pub nodes: u64,
    /// The best move and the play expected after it. It is empty only if there is no move.
    pub line: Vec<Route>,
    /// The next best moves, as far as they were asked for, each with its score and its line.
    pub others: Vec<(Score, Vec<Route>)>,
    /// Whether the position is in the endgame tables, so that the score is exact.
    pub is_looked_up: bool,
}

impl SearchResult {
    /// The score for either side.
    pub fn score_for(&self, side: Side) -> Score {
        self.score.seen_by(side, self.turn)
    }
}

/// A move of the root.
#[derive(Clone, Copy)]
struct Candidate {
    route: Route,
    bonus: i32,
    /// Without the bonus. It is only known for the moves that have a line of their own.
    score: i32,
}

/// A search that keeps what it has learnt from one query to the next.
pub struct Searcher {
    tree: Tree,
    root: Node,
    /// Best first.
    candidates: Vec<Candidate>,
    lines: usize,
    most_nodes: u64,
    most_depth: u32,
    /// The last finished iteration.
    depth: u32,
    /// How many moves the next iteration has finished.
    tried: usize,
}

impl Searcher {
    /// A searcher with the fitted network, and memory for queries of about this many nodes.
    pub fn new(variant: Variant, usual_nodes: u64) -> Self {
        Self::with(Network::fitted(variant), Selectivity::for_play(variant), usual_nodes)
    }

    /// A searcher with any network and selectivity. Its queries must be of the network's kind of draughts.
    pub fn with(network: Arc<Network>, selectivity: Selectivity, usual_nodes: u64) -> Self {
        Self {
            tree: Tree::new(Evaluator::new(network), selectivity, usual_nodes),
            root: Node { position: Position::START, ply: 0, quiet: 0 },
            candidates: Vec::new(),
            lines: 1,
            most_nodes: 0,
            most_depth: 0,
            depth: 0,
            tried: 0,
        }
    }

    /// Starts on a new query.
    pub fn start(&mut self, query: &Query) {
        let position = query.position();
        self.tree.set_root(&query.history);
        self.tree.capturing = query.capturing;
        let has_tables = position.variant().is_american() && !position.has_stranded_man();
        self.tree.table_pieces = if has_tables { query.table_pieces } else { 0 };
        self.root = Node { position, ply: 0, quiet: query.history.len().max(1) - 1 };
        let mut rng = Rng::new(query.seed ^ position.key());
        let candidate = |&route| Candidate { route, bonus: rng.between(0, query.noise), score: 0 };
        self.candidates = query.moves.iter().map(candidate).collect();
        self.lines = query.lines.max(1);
        (self.most_nodes, self.most_depth) = (query.nodes, query.depth.clamp(1, MOST_DEPTH));
        (self.depth, self.tried) = (0, 0);
    }

    /// Searches about this many nodes more.
    pub fn search(&mut self, nodes: u64) -> Progress {
        let pause_at = self.tree.nodes.saturating_add(nodes).min(self.most_nodes);
        while !self.is_finished() {
            // The first iteration is a few hundred nodes at most, and without it there is no answer.
            self.tree.pause_at = if self.depth == 0 { u64::MAX } else { pause_at };
            let tried = if self.root.position.variant().is_american() {
                self.try_next_move::<American>()
            } else {
                self.try_next_move::<General>()
            };
            if tried.is_none() {
                break;
            }
        }
        if self.is_finished() { Progress::Done } else { Progress::Working }
    }

    /// Answers a query in one go.
    pub fn answer(&mut self, query: &Query) -> (Option<Route>, Score) {
        self.start(query);
        self.search(u64::MAX);
        (self.best_move(), self.score())
    }

    /// The best move so far, unless there is no move.
    pub fn best_move(&self) -> Option<Route> {
        self.candidates.first().map(|best| best.route)
    }

    fn score(&self) -> Score {
        Score(self.candidates.first().map_or(-WIN, |best| best.score))
    }

    /// All that has been found so far.
    pub fn result(&self) -> SearchResult {
        // Within an iteration the scores are of two depths, and may be out of order.
        let mut leaders: Vec<_> = self.candidates.iter().take(self.lines.max(1)).collect();
        leaders.sort_by_key(|leader| -leader.score);
        let others = leaders.iter().skip(1).filter(|_| self.depth > 0);
        SearchResult {
            turn: self.root.position.turn(),
            score: leaders.first().map_or(self.score(), |best| Score(best.score)),
            depth: self.depth,
            nodes: self.tree.nodes,
            line: leaders.first().map_or(Vec::new(), |best| self.line_after(best.route)),
            others: others.map(|other| (Score(other.score), self.line_after(other.route))).collect(),
            is_looked_up: self.is_looked_up(),
        }
    }

    /// A move, and the play that is remembered after it.
    fn line_after(&self, first: Route) -> Vec<Route> {
        let mut position = self.root.position;
        let line = std::iter::successors(Some(first), |&route| {
            position = position.after(route);
            let routes = position.distinct_routes(self.tree.capturing);
            let remembered = self.tree.transpositions.find(position.key()).map(|entry| entry.best_ends());
            let expected =
                |route: &Route| routes.len() == 1 || remembered == Some(position.effect(*route).ends());
            routes.iter().copied().find(expected)
        });
        line.take(LINE_PLIES).collect()
    }

    fn is_looked_up(&self) -> bool {
        self.root.position.total() <= self.tree.table_pieces
    }

    fn is_finished(&self) -> bool {
        let proved = self.score().plies_to_end().is_some_and(|plies| plies + 4 <= self.depth);
        let enough = self.is_looked_up()
            || proved
            || self.depth >= self.most_depth
            || self.tree.nodes >= self.most_nodes;
        self.candidates.is_empty() || (self.depth > 0 && enough)
    }

    /// Searches one move of the current iteration, or returns `None` if the nodes ran out first.
    fn try_next_move<G: Generator>(&mut self) -> Option<()> {
        let (depth, index) = (self.depth as i32 + 1, self.tried);
        let candidate = self.candidates[index];
        let child = self.root.child::<G>(self.root.position.effect(candidate.route));
        // A move has to beat this score to come before another. No bonus outweighs a proof.
        let bar = |other: &Candidate| {
            other.score + if other.score.abs() > PROVED { 0 } else { other.bonus - candidate.bonus }
        };
        let mut score = None;
        if index < self.lines {
            score = Some(self.search_near::<G>(&child, depth, candidate.score)?);
        } else {
            let bar = bar(&self.candidates[self.lines - 1]);
            if self.tree.try_root_move::<G>(&child, depth, bar, bar + 1)? > bar {
                score = Some(self.tree.try_root_move::<G>(&child, depth, bar, WIN)?);
            }
        }
        if let Some(score) = score {
            self.candidates[index].score = score;
            let place = self.candidates[..index.min(self.lines)].iter().position(|other| score > bar(other));
            self.candidates[place.unwrap_or(index)..=index].rotate_right(1);
        }
        self.tried += 1;
        if self.tried == self.candidates.len() {
            (self.depth, self.tried) = (self.depth + 1, 0);
        }
        Some(())
    }

    /// A move's exact score, which is likely to be near its last.
    fn search_near<G: Generator>(&mut self, child: &Node, depth: i32, last: i32) -> Option<i32> {
        let mut width = if depth < 4 { 2 * WIN } else { ASPIRATION };
        let (mut alpha, mut beta) = (last - width, last + width);
        loop {
            let score = self.tree.try_root_move::<G>(child, depth, alpha, beta)?;
            width *= 3;
            match score {
                _ if score <= alpha => alpha = score - width,
                _ if score >= beta => beta = score + width,
                _ => return Some(score),
            }
        }
    }
}
