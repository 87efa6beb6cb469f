//! Finding puzzles in self-play, and proving that each has one solution.

use std::collections::HashSet;
use std::fmt::Write;

use checkers::ai::{MAN, Network, Query, Searcher, Selectivity};
use checkers::puzzles::{self, Puzzle};
use checkers::rules::{Capturing, Line, Position, Route, Side, Variant};
use engine::cli::{Failure, write_file};

use super::prepare_tables;
use super::self_play::SelfPlay;
use crate::job::{Options, in_workspace};
use crate::table;

/// A solution's moves score at least this.
const WINNING: i32 = MAN * 7 / 10;
/// Every other move scores at most this.
const NOT_WINNING: i32 = MAN / 5;
/// A proof looks at every move to this depth, forced captures apart.
const PROOF_DEPTH: u32 = 10;
/// It is then confirmed by a selective search, which goes about twice as deep in this many nodes.
const CONFIRMING_NODES: u64 = 300_000;
/// The longest solution, in plies.
const MOST_PLIES: usize = 13;
const GRADES: usize = 5;
const EACH_GRADE: usize = 24;
/// Mining stops here even if a grade is not full.
const MOST_GAMES: u32 = 40_000;

/// A search that judges whether exactly one move wins.
struct Judge {
    searcher: Searcher,
    depth: u32,
    nodes: u64,
}

impl Judge {
    /// One that looks at every move to a depth.
    pub fn exhaustive(depth: u32) -> Self {
        Self {
            searcher: Searcher::with(Network::fitted(Variant::American), Selectivity::NONE, CONFIRMING_NODES),
            depth,
            nodes: u64::MAX,
        }
    }

    fn selective(nodes: u64) -> Self {
        Self { searcher: Searcher::new(Variant::American, nodes), depth: u32::MAX, nodes }
    }

    /// The best of the moves that `allowed` lets through, and its score.
    pub fn best(&mut self, line: &Line, allowed: impl Fn(&Route) -> bool) -> (Option<Route>, i32) {
        let mut query = Query { depth: self.depth, ..Query::at_end_of(line, self.nodes) };
        query.moves.retain(allowed);
        let (route, score) = self.searcher.answer(&query);
        (route, score.0)
    }

    /// Whether each of the solver's moves wins, and no other does.
    fn upholds(&mut self, puzzle: &Puzzle) -> bool {
        let mut line = Line::new(puzzle.position, Capturing::Compulsory);
        puzzle.moves.iter().enumerate().all(|(ply, &route)| {
            let is_choice = ply % 2 == 0 && line.end().routes(line.capturing()).len() > 1;
            let mut is_only_win = || {
                self.best(&line, |&other| other != route).1 <= NOT_WINNING
                    && self.best(&line, |&other| other == route).1 >= WINNING
            };
            (!is_choice || is_only_win()) && line.push(route).is_ok()
        })
    }

    /// The combination that starts here, if there is one: a sacrifice, and best play until the solver has
    /// made a capture that leaves the board calm and more pieces than the opponent.
    fn combination(&mut self, position: Position) -> Option<Puzzle> {
        let (solver, mut line) = (position.turn(), Line::new(position, Capturing::Compulsory));
        let (sacrifice, score) = self.best(&line, |&route| position.after(route).can_capture());
        line.push(sacrifice.filter(|_| score >= WINNING)?).ok()?;
        while line.moves().len() < MOST_PLIES {
            for _ in 0..2 {
                let route = self.best(&line, |_| true).0?;
                line.push(route).ok()?;
            }
            if !line.end().can_capture() && lead(&line.end(), solver) > 0 {
                return Some(Puzzle { grade: grade(&line), position, moves: line.moves().to_vec() });
            }
        }
        None
    }
}

fn lead(position: &Position, side: Side) -> i32 {
    position.count(side) as i32 - position.count(side.other()) as i32
}

/// Longer solutions are harder, and so are those on a crowded board.
fn grade(solution: &Line) -> u8 {
    let crowded = u8::from(solution.start().total() > 14);
    match solution.moves().len().div_ceil(2) {
        ..=2 => 1 + crowded,
        3 => 3 + crowded,
        _ => 5,
    }
}

fn provers() -> [Judge; 2] {
    [Judge::exhaustive(PROOF_DEPTH), Judge::selective(CONFIRMING_NODES)]
}

/// Mines self-play until each grade is full, and writes `puzzles.ron`.
pub fn mine(_: &Options) -> Result<(), Failure> {
    prepare_tables();
    let (mut games, mut scout, mut sifter) = (
        SelfPlay::new(Variant::American, Network::fitted(Variant::American), 300, 2),
        Judge::selective(250),
        Judge::selective(5000),
    );
    let (mut provers, mut found, mut tried) = (provers(), Vec::<Puzzle>::new(), HashSet::new());
    let mut played = 0;
    while found.len() < GRADES * EACH_GRADE && played < MOST_GAMES {
        played += 1;
        let line = games.play(&mut Vec::new());
        let is_open = |position: &&Position| {
            position.total() >= 7 && !position.can_capture() && lead(position, position.turn()) <= 0
        };
        let has_room =
            |puzzle: &Puzzle| found.iter().filter(|other| other.grade == puzzle.grade).count() < EACH_GRADE;
        let puzzle = line.positions().iter().filter(is_open).find_map(|&position| {
            scout.combination(position).filter(|puzzle| has_room(puzzle) && scout.upholds(puzzle))?;
            let puzzle = sifter.combination(position).filter(has_room)?;
            // The same few moves in another setting are the same puzzle.
            let is_new = tried.insert(puzzle.moves.iter().take(3).copied().collect::<Vec<_>>());
            (is_new && sifter.upholds(&puzzle) && provers.iter_mut().all(|judge| judge.upholds(&puzzle)))
                .then_some(puzzle)
        });
        found.extend(puzzle);
    }
    found.sort_by_key(|puzzle| (puzzle.grade, puzzle.moves.len(), puzzle.position.total()));
    let mut text =
        String::from("// Written by `cargo xtask tune checkers puzzles`. The solver is to move.\n[\n");
    for Puzzle { grade, position, moves } in &found {
        let moves: Vec<_> = moves.iter().map(Route::to_string).collect();
        let _ = writeln!(text, "    (grade: {grade}, position: \"{position}\", moves: {moves:?}),");
    }
    write_file(&in_workspace("assets/checkers/puzzles.ron"), (text + "]\n").as_bytes())?;
    table::figure("Puzzles", format!("{} from {played} games", found.len()));
    Ok(())
}

/// Proves the game's puzzles again.
pub fn prove(_: &Options) -> Result<(), Failure> {
    let mut provers = provers();
    let upheld =
        puzzles::all().iter().filter(|puzzle| provers.iter_mut().all(|judge| judge.upholds(puzzle))).count();
    let all = puzzles::all().len();
    table::row(
        "Puzzles with one solution",
        format!("{upheld} of {all}"),
        "all, and 100 or more",
        upheld == all && all >= 100,
    );
    Ok(())
}
