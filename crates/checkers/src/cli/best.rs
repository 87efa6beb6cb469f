//! `checkers best`: the engine on standard input and output.

use std::time::{Duration, Instant};

use engine::cli::{Failure, input_lines, print};
use engine::{Cache, FileError, Progress};

use crate::ai::endgame::{self, PrepareTables};
use crate::ai::{Query, Searcher};
use crate::rules::{Capturing, Line, Notation, Position, Route, Variant};

/// About how many nodes a millisecond's search has, for sizing the table and the slices.
const NODES_A_MILLISECOND: u64 = 6000;
/// What is kept back from each move's time, beside a twentieth of it, for reading and printing.
const RESERVE: Duration = Duration::from_micros(300);

/// The search, with a time for each move.
pub(super) struct Engine {
    searcher: Searcher,
    time: Duration,
}

/// Answers each line as it arrives.
pub(super) fn run(variant: Variant, time: Duration, cache: Cache) -> Result<(), Failure> {
    let (mut engine, notation) = (Engine::new(variant, time, cache), Notation::of_files(variant));
    let (mut game, mut first_error) = (Line::starting(variant), None);
    for input in input_lines() {
        let asked = Instant::now();
        let (number, fen) = input?;
        match Position::from_fen(&fen, variant) {
            Ok(position) => {
                follow(&mut game, position);
                let best = engine.choose(&game, asked).filter(|&route| game.push(route).is_ok());
                print(format_args!("{}\n", best.map_or("none".into(), |route| notation.route(route))))?;
            }
            Err(error) => {
                print(format_args!("error: {error}\n"))?;
                first_error.get_or_insert(FileError::new("standard input", error).at_line(number));
            }
        }
    }
    first_error.map_or(Ok(()), |error| Err(error.into()))
}

/// Brings the game up to a position. A FEN has no history; but when it follows from the last answer, the
/// game so far is known, and with it which positions would repeat.
fn follow(game: &mut Line, position: Position) {
    let reply =
        game.end().routes(game.capturing()).into_iter().find(|&route| game.end().after(route) == position);
    if game.end() != position && reply.is_none_or(|route| game.push(route).is_err()) {
        *game = Line::new(position, Capturing::Compulsory);
    }
}

impl Engine {
    pub fn new(variant: Variant, time: Duration, cache: Cache) -> Self {
        if variant.is_american() {
            // Searches use each table from the moment that it is ready. Without a thread they do without.
            let _ = std::thread::Builder::new()
                .spawn(|| PrepareTables::up_to(endgame::USUAL_PIECES, cache).finish());
        }
        Self { searcher: Searcher::new(variant, 2 * NODES_A_MILLISECOND * time.as_millis() as u64), time }
    }

    /// The best move that is found in the time from `asked`.
    pub fn choose(&mut self, game: &Line, asked: Instant) -> Option<Route> {
        let deadline = asked + (self.time - self.time / 20).saturating_sub(RESERVE);
        let query = Query { table_pieces: endgame::ready(), ..Query::at_end_of(game, u64::MAX) };
        if query.moves.len() <= 1 {
            return query.moves.first().copied();
        }
        self.searcher.start(&query);
        loop {
            // A slice is sized for a third of the time left, so that it ends in time on a slower machine too.
            let left = deadline.saturating_duration_since(Instant::now());
            let nodes = (left.as_micros() as u64).saturating_mul(NODES_A_MILLISECOND / 3) / 1000;
            if self.searcher.search(nodes.clamp(300, 20_000)) == Progress::Done || Instant::now() >= deadline
            {
                return self.searcher.best_move();
            }
        }
    }
}
