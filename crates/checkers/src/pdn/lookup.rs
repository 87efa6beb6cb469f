//! Finding a position among a file's games, and what was played from it.

use std::cmp::Reverse;
use std::sync::Arc;

use sim::{Progress, Search};

use super::PdnFile;
use super::file::BYTES_A_NODE;
use crate::rules::{Position, Route};

/// A move that was played from the position, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// The move.
    pub route: Route,
    /// How many games went this way.
    pub games: u32,
    /// How many of them the first mover won, how many were drawn, and how many the second mover won.
    pub results: [u32; 3],
}

/// Where a position stands in a file's main lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Occurrences {
    /// The index of each game that reaches it, with the moves and set-ups after which it first does.
    pub games: Vec<(usize, usize)>,
    /// The moves played from it, the commonest first.
    pub continuations: Vec<Continuation>,
}

/// The search for a position. It replays every game, so it needs no memory beyond the file's own.
pub struct Lookup {
    file: Arc<PdnFile>,
    position: Position,
    next: usize,
    found: Occurrences,
    answer: Option<Arc<Occurrences>>,
}

impl Lookup {
    /// Starts looking.
    pub fn new(file: Arc<PdnFile>, position: Position) -> Self {
        Self { file, position, next: 0, found: Occurrences::default(), answer: None }
    }

    fn look_in(&mut self, index: usize) {
        let Some(game) = self.file.replay(index).filter(|game| game.last_position().is_some()) else {
            return;
        };
        let mut steps = 0;
        for line in game.lines() {
            if let Some(ply) = line.positions().iter().position(|&other| other == self.position) {
                self.found.games.push((index, steps + ply));
                if let Some(&route) = line.moves().get(ply) {
                    self.count(route, game.result);
                }
                return;
            }
            steps += line.positions().len();
        }
    }

    fn count(&mut self, route: Route, result: &str) {
        let (known, after) = (&mut self.found.continuations, self.position.after(route));
        let place =
            known.iter().position(|other| self.position.after(other.route) == after).unwrap_or_else(|| {
                known.push(Continuation { route, games: 0, results: [0; 3] });
                known.len() - 1
            });
        known[place].games += 1;
        if let Some(result) = ["1-0", "1/2-1/2", "0-1"].iter().position(|&known| known == result) {
            known[place].results[result] += 1;
        }
    }
}

impl Search for Lookup {
    type Answer = Arc<Occurrences>;

    fn advance(&mut self, nodes: u32) -> Progress {
        let file = Arc::clone(&self.file);
        let start = |index: usize| file.games().get(index).map(|game| game.place.at);
        let goal = start(self.next).unwrap_or(0).saturating_add(BYTES_A_NODE.saturating_mul(nodes as usize));
        while let Some(at) = start(self.next) {
            if at > goal {
                return Progress::Working;
            }
            self.look_in(self.next);
            self.next += 1;
        }
        self.found.continuations.sort_by_key(|continuation| Reverse(continuation.games));
        self.answer.get_or_insert_with(|| Arc::new(std::mem::take(&mut self.found)));
        Progress::Done
    }

    fn best(&self) -> Option<Arc<Occurrences>> {
        self.answer.clone()
    }
}
