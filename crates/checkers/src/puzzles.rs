//! The puzzles: combinations from self-play, each with one solution.

use std::sync::OnceLock;

use serde::Deserialize;
use sim::Day;

use crate::rules::{Capturing, Config, Line, Player, Position, Route, Solution};

/// A position in which the side to move wins material by force.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Puzzle {
    /// From 1, the easiest, to 5.
    pub grade: u8,
    /// The solver is to move.
    pub position: Position,
    /// The solver's moves and the best replies in turn, beginning and ending with the solver's.
    pub moves: Vec<Route>,
}

/// Every puzzle, easiest first.
pub fn all() -> &'static [Puzzle] {
    static PUZZLES: OnceLock<Vec<Puzzle>> = OnceLock::new();
    // The tests see to it that the file parses.
    PUZZLES.get_or_init(|| {
        sim::parse_ron("puzzles.ron", sim::asset!("checkers/puzzles.ron")).unwrap_or_default()
    })
}

/// The game in which a person solves the puzzle at an index of [`all`].
pub fn config(index: usize) -> Option<Config> {
    let puzzle = all().get(index)?;
    Some(Config {
        players: [Player::Person, Player::Puzzle],
        first_seat: puzzle.position.turn(),
        opening: Line::new(puzzle.position, Capturing::Compulsory),
        puzzle: Some(Solution { number: index as u32 + 1, moves: puzzle.moves.clone() }),
        ..Config::default()
    })
}

/// The index of a day's puzzle. Where days are graded, it is easiest on Monday and hardest on Sunday.
pub fn daily_index(day: Day) -> usize {
    const GRADES: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
    let fits = |index: &usize| !day.is_graded() || all()[*index].grade == GRADES[day.weekday()];
    let choices: Vec<_> = (0..all().len()).filter(fits).collect();
    day.seed().checked_rem(choices.len() as u64).map_or(0, |place| choices[place as usize])
}

/// The game of a day's puzzle.
pub fn daily(day: Day) -> Option<Config> {
    config(daily_index(day))
}

#[cfg(test)]
mod tests {
    use sim::{Rules, Seat};

    use super::*;
    use crate::ai::{Network, Query, Searcher, Selectivity};
    use crate::rules::{Command, Ending, Game, Variant};

    #[test]
    fn there_are_over_a_hundred_in_rising_grades() {
        assert!(all().len() >= 100 && all().is_sorted_by_key(|puzzle| puzzle.grade));
        assert!((1..=5).all(|grade| all().iter().any(|puzzle| puzzle.grade == grade)));
    }

    #[test]
    fn every_solution_solves_its_puzzle_and_wins_material() {
        for (index, puzzle) in all().iter().enumerate() {
            let (mut game, solver) = (Game::new(&config(index).unwrap(), 0).unwrap(), puzzle.position.turn());
            for &route in puzzle.moves.iter().step_by(2) {
                while game.turn() != solver {
                    game.tick(&mut Vec::new());
                }
                game.apply(Seat::FIRST, Command::Move(route), &mut Vec::new()).unwrap();
            }
            assert_eq!(game.ending(), Some(Ending::Solved(solver.other())));
            assert!(game.board().count(solver) > game.board().count(solver.other()));
        }
    }

    #[test]
    fn a_short_search_finds_every_first_move() {
        let mut searcher = Searcher::with(Network::fitted(Variant::American), Selectivity::NONE, 300_000);
        for puzzle in all() {
            let start = Line::new(puzzle.position, Capturing::Compulsory);
            let query = Query { depth: 6, ..Query::at_end_of(&start, u64::MAX) };
            assert_eq!(searcher.answer(&query).0, Some(puzzle.moves[0]), "{}", puzzle.position);
        }
    }
}
