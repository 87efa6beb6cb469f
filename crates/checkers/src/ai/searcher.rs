//! The root of the search: iterative deepening that can stop after any node and go on later.

use std::sync::Arc;

use sim::{Progress, Rng};

use super::score::{MAN, PROVED, WIN};
use super::tree::{Node, Tree};
use super::{Evaluator, Network, Score, Selectivity};
use crate::rules::{Capturing, Line, Move, Position, Route, Side};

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
}

impl Query {
    /// Asks for the best move at the end of a line.
    pub fn at_end_of(line: &Line, nodes: u64) -> Self {
        Self {
            history: line.since_progress().to_vec(),
            capturing: line.capturing(),
            moves: line.end().routes(line.capturing()),
            nodes,
            depth: MOST_DEPTH,
            noise: 0,
            seed: 0,
            table_pieces: 0,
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
}

impl SearchResult {
    /// The score for either side.
    pub fn score_for(&self, side: Side) -> Score {
        self.score.seen_by(side, self.turn)
    }
}

/// A search that keeps what it has learnt from one query to the next.
pub struct Searcher {
    tree: Tree,
    root: Node,
    /// The moves with their bonuses, best first.
    candidates: Vec<(Route, i32)>,
    limits: (u64, u32),
    /// The last finished iteration, and how many moves the next one has finished.
    done: (u32, usize),
    /// The best move's score, without its bonus.
    score: i32,
}

impl Searcher {
    /// A searcher with the fitted network, and memory for queries of about this many nodes.
    pub fn new(usual_nodes: u64) -> Self {
        Self::with(Network::fitted(), Selectivity::PLAY, usual_nodes)
    }

    /// A searcher with any network and selectivity.
    pub fn with(network: Arc<Network>, selectivity: Selectivity, usual_nodes: u64) -> Self {
        Self {
            tree: Tree::new(Evaluator::new(network), selectivity, usual_nodes),
            root: Node { position: Position::EMPTY, ply: 0, quiet: 0 },
            candidates: Vec::new(),
            limits: (0, 0),
            done: (0, 0),
            score: -WIN,
        }
    }

    /// Starts on a new query.
    pub fn start(&mut self, query: &Query) {
        self.tree.set_root(&query.history);
        self.tree.capturing = query.capturing;
        self.tree.table_pieces = if query.position().has_stranded_man() { 0 } else { query.table_pieces };
        self.root = Node { position: query.position(), ply: 0, quiet: query.history.len().max(1) - 1 };
        let mut rng = Rng::new(query.seed ^ self.root.position.key());
        self.candidates.clear();
        self.candidates.extend(query.moves.iter().map(|&route| (route, rng.between(0, query.noise))));
        self.limits = (query.nodes, query.depth.clamp(1, MOST_DEPTH));
        self.done = (0, 0);
        self.score = if self.candidates.is_empty() { -WIN } else { 0 };
    }

    /// Searches about this many nodes more.
    pub fn search(&mut self, nodes: u64) -> Progress {
        let pause_at = self.tree.nodes.saturating_add(nodes).min(self.limits.0);
        while !self.is_finished() {
            // The first iteration is a few hundred nodes at most, and without it there is no answer.
            self.tree.pause_at = if self.done.0 == 0 { u64::MAX } else { pause_at };
            if self.try_next_move().is_none() {
                break;
            }
        }
        if self.is_finished() { Progress::Done } else { Progress::Working }
    }

    /// Answers a query in one go.
    pub fn answer(&mut self, query: &Query) -> (Option<Route>, Score) {
        self.start(query);
        self.search(u64::MAX);
        (self.best_move(), Score(self.score))
    }

    /// The best move so far, unless there is no move.
    pub fn best_move(&self) -> Option<Route> {
        self.candidates.first().map(|&(route, _)| route)
    }

    /// All that has been found so far.
    pub fn result(&self) -> SearchResult {
        let mut position = self.root.position;
        let line = std::iter::successors(self.best_move(), |&route| {
            position = position.after(route);
            let routes = position.routes(self.tree.capturing);
            let remembered = self.tree.transpositions.find(position.key()).map(|entry| entry.best_ends());
            let expected = |route: &Route| routes.len() == 1 || remembered == Some(Move::from(*route).ends());
            routes.iter().copied().find(expected)
        });
        let line = line.take(LINE_PLIES).collect();
        let turn = self.root.position.turn();
        SearchResult { turn, score: Score(self.score), depth: self.done.0, nodes: self.tree.nodes, line }
    }

    fn is_finished(&self) -> bool {
        let (depth, (most_nodes, most_depth)) = (self.done.0, self.limits);
        let proved = Score(self.score).plies_to_end().is_some_and(|plies| plies + 4 <= depth);
        let looked_up = self.root.position.total() <= self.tree.table_pieces;
        let enough = looked_up || proved || depth >= most_depth || self.tree.nodes >= most_nodes;
        self.candidates.is_empty() || (depth > 0 && enough)
    }

    /// Searches one move of the current iteration, or returns `None` if the nodes ran out first.
    fn try_next_move(&mut self) -> Option<()> {
        let (depth, index) = (self.done.0 as i32 + 1, self.done.1);
        let (route, bonus) = self.candidates[index];
        let child = self.root.child(route.into());
        if index == 0 {
            self.score = self.search_near_last_score(&child, depth)?;
        } else {
            let handicap = if self.score.abs() > PROVED { 0 } else { self.candidates[0].1 - bonus };
            let bar = self.score + handicap;
            if self.tree.try_root_move(&child, depth, bar, bar + 1)? > bar {
                let score = self.tree.try_root_move(&child, depth, bar, WIN)?;
                if score > bar {
                    self.score = score;
                    self.candidates[..=index].rotate_right(1);
                }
            }
        }
        self.done =
            if index + 1 < self.candidates.len() { (self.done.0, index + 1) } else { (depth as u32, 0) };
        Some(())
    }

    fn search_near_last_score(&mut self, child: &Node, depth: i32) -> Option<i32> {
        let mut width = if depth < 4 { 2 * WIN } else { ASPIRATION };
        let (mut alpha, mut beta) = (self.score - width, self.score + width);
        loop {
            let score = self.tree.try_root_move(child, depth, alpha, beta)?;
            width *= 3;
            match score {
                _ if score <= alpha => alpha = score - width,
                _ if score >= beta => beta = score + width,
                _ => return Some(score),
            }
        }
    }
}
