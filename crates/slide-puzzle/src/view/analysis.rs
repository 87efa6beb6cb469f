//! What the solver has to say about a game: its par and, once it is solved, its review.

use std::cell::OnceCell;
use std::cmp::Ordering;

use engine::{Searches, Task};

use super::count_moves;
use crate::ai::{Par, Review, Reviewer, Solution};
use crate::rules::Puzzle;

/// The searches about one game. The play screen and the review page share them.
pub struct Analysis {
    par: Par,
    review: OnceCell<Task<Review>>,
}

impl Analysis {
    /// Starts the search for par.
    pub fn start(puzzle: &Puzzle, searches: &Searches) -> Self {
        Self { par: Par::start(puzzle.dealt(), searches), review: OnceCell::new() }
    }

    /// Starts the review when the game is over and par is final, so that the two agree.
    pub fn keep_up(&self, puzzle: &Puzzle, searches: &Searches) {
        if puzzle.board().is_solved() && self.par.is_done() {
            self.review.get_or_init(|| searches.start(Reviewer::new(puzzle, self.par().as_ref(), searches)));
        }
    }

    /// The best solution of the deal so far.
    pub fn par(&self) -> Option<Solution> {
        self.par.best()
    }

    /// What can be said of par. Only a proved one is called optimal.
    pub fn standing(&self) -> &'static str {
        match self.par() {
            None => "searching",
            Some(par) if par.is_optimal() => "optimal",
            Some(_) if self.par.is_done() => "best found",
            Some(_) => "best found so far",
        }
    }

    /// The review as far as it has come.
    pub fn review(&self) -> Review {
        self.review.get().and_then(Task::best).unwrap_or_default()
    }

    /// How a solution of so many moves compares with par.
    pub fn verdict(&self, moves: u32) -> String {
        let Some(par) = self.par() else { return "Finding par".into() };
        let difference = (moves as usize).abs_diff(par.moves.len());
        match (moves as usize).cmp(&par.moves.len()) {
            Ordering::Greater => format!("{difference} over par"),
            Ordering::Less => format!("{difference} under par"),
            Ordering::Equal if moves == 0 => "Nothing to do".into(),
            Ordering::Equal if par.is_optimal() => "Par: perfect!".into(),
            Ordering::Equal => "Level with par".into(),
        }
    }

    /// How many moves lost ground, or how far the review is.
    pub fn losses(&self) -> String {
        let review = self.review();
        let note = if review.exact { "" } else { " (estimated)" };
        match review.losses() {
            _ if let Some(percent) = self.par().and_then(|par| par.building) => {
                format!("Building tables: {percent}%")
            }
            _ if !self.par.is_done() => "Waiting for par".into(),
            _ if let Some(percent) = review.building => format!("Building tables: {percent}%"),
            _ if review.remaining.is_empty() => format!("Reviewing: {}%", review.percent),
            0 => format!("No move lost ground{note}"),
            count => format!("{} lost ground{note}", count_moves(count)),
        }
    }
}
