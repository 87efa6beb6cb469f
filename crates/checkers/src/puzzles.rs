//! The puzzles: combinations from self-play, each with one solution.

use std::sync::OnceLock;

use serde::Deserialize;

use crate::rules::{Capturing, Config, Line, Player, Position, Route, Solution};

/// A position in which the side to move wins material by force.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Puzzle {
    /// From 1, the easiest, to 5.
    pub grade: u8,
    /// The solver is to move.
    pub position: Position,
    /// The solver's moves and the best replies in turn, beginning and ending with the solver's.
    pub moves: Vec<Route>,
}

/// Every puzzle, easiest first.
pub(crate) fn all() -> &'static [Puzzle] {
    static PUZZLES: OnceLock<Vec<Puzzle>> = OnceLock::new();
    // The tests see to it that the file parses.
    PUZZLES.get_or_init(|| {
        engine::parse_ron("puzzles.ron", engine::asset!("checkers/puzzles.ron")).unwrap_or_default()
    })
}

/// The game in which a person solves the puzzle at an index of [`all`].
pub(crate) fn config(index: usize) -> Option<Config> {
    let puzzle = all().get(index)?;
    Some(Config {
        players: [Player::Person, Player::Puzzle],
        first_seat: puzzle.position.turn(),
        opening: Line::new(puzzle.position, Capturing::Compulsory),
        clock: None,
        puzzle: Some(Solution { number: index as u32 + 1, moves: puzzle.moves.clone() }),
    })
}
