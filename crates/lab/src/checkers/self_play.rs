//! Self-play: games of very short searches, which label their positions for fitting.

use std::sync::Arc;

use checkers::ai::endgame::{self, Layout};
use checkers::ai::{MAN, Network, Query, Score, Searcher, Selectivity, WIN};
use checkers::openings::random_line;
use checkers::rules::{Line, Position, Route, Variant};
use sim::Rng;

/// A label is this much of the next position's label, and the rest its own search's score: TD(λ).
const LAMBDA: f32 = 0.8;
/// What a result keeps of its worth for each ply that it is away, so that nearer wins score higher.
const DISCOUNT: f32 = 0.998;
/// One move in this many is random, so that the network also sees what bad play leads to.
const STRAY_ONE_IN: u32 = 16;
/// A game is given up after this many plies without progress.
const STALE_PLIES: usize = 20;

/// A position with no capture due, and its expected result for the side to move, from −1 to 1.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub label: f32,
}

/// What became of a position in a game.
enum Ply {
    /// It had one move.
    Forced,
    /// It was searched, with this expected result, and the move found was played.
    Searched(f32),
    /// It was searched, but a random move was played, so what follows says nothing about it.
    Strayed(f32),
}

/// Plays games with one network.
pub struct SelfPlay {
    variant: Variant,
    searcher: Searcher,
    nodes: u64,
    endings: Layout,
    rng: Rng,
}

impl SelfPlay {
    /// Games at `nodes` a move. American checkers needs the usual endgame tables, and uses all that are ready.
    pub fn new(variant: Variant, network: Arc<Network>, nodes: u64, seed: u64) -> Self {
        let searcher = Searcher::with(network, Selectivity::for_practice(variant), 32 * nodes);
        Self { variant, searcher, nodes, endings: Layout::new(endgame::USUAL_PIECES), rng: Rng::new(seed) }
    }

    /// Plays one game and adds its samples, and one from the tables for play before they are ready.
    pub fn play(&mut self, samples: &mut Vec<Sample>) -> Line {
        let mut line = random_line(self.variant, 2 + self.rng.below(8), &mut self.rng);
        let opening = line.moves().len();
        let mut plies = Vec::new();
        let lopsided = if self.rng.below(8) == 0 { 6 * MAN } else { 5 * MAN / 2 };
        let mut label = loop {
            match self.next_move(&line, lopsided) {
                Ok((route, ply)) if line.push(route).is_ok() => plies.push(ply),
                Ok(_) => break 0.0,
                Err(label) => break label,
            }
        };
        samples.extend(sample(line.end(), label));
        for (ply, &position) in plies.iter().zip(&line.positions()[opening..]).rev() {
            label = match *ply {
                Ply::Forced => -label * DISCOUNT,
                Ply::Searched(own) => (1.0 - LAMBDA) * own - LAMBDA * label * DISCOUNT,
                Ply::Strayed(own) => own,
            };
            samples.extend(sample(position, label));
        }
        if !self.variant.is_american() {
            return line;
        }
        let ending = self.endings.position(self.rng.below(self.endings.size() as u32) as usize);
        samples.extend(ending.and_then(|position| sample(position, exact_label(&position))));
        line
    }

    /// The move to play, or the last position's label if the game ends here.
    fn next_move(&mut self, line: &Line, lopsided: i32) -> Result<(Route, Ply), f32> {
        if line.counted_plies_left().is_some_and(|plies| plies < 6) {
            return Err(0.0);
        } else if self.variant.is_american() && line.end().total() <= endgame::USUAL_PIECES {
            return Err(exact_label(&line.end()));
        }
        let query = Query { table_pieces: endgame::ready(), ..Query::at_end_of(line, self.nodes) };
        match query.moves[..] {
            [] => return Err(-1.0),
            [only] if only.is_jump() => return Ok((only, Ply::Forced)),
            _ => {}
        }
        let (best, score) = self.searcher.answer(&query);
        let label = label_of(score);
        let stale = line.quiet_plies() >= if score.0.abs() < MAN / 8 { STALE_PLIES / 3 } else { STALE_PLIES };
        if stale {
            return Err(label / 2.0);
        } else if score.0.abs() > lopsided && !line.end().can_capture() {
            return Err(label);
        }
        // Only a side that is not behind strays, which keeps more games in the balance.
        if score.0 > -MAN / 4 && self.rng.below(STRAY_ONE_IN) == 0 {
            return Ok((query.moves[self.rng.below(query.moves.len() as u32) as usize], Ply::Strayed(label)));
        }
        best.map(|route| (route, Ply::Searched(label))).ok_or(label)
    }
}

fn sample(position: Position, label: f32) -> Option<Sample> {
    (!position.can_capture() && position.can_move()).then_some(Sample { position, label })
}

fn label_of(score: Score) -> f32 {
    let discount = (0..score.plies_to_end().unwrap_or(0)).fold(1.0, |worth, _| worth * DISCOUNT);
    score.expectation() * discount
}

fn exact_label(position: &Position) -> f32 {
    let score = |plies: u32| (WIN - plies as i32) * if plies % 2 == 1 { 1 } else { -1 };
    label_of(Score(endgame::plies_to_end(position).map_or(0, score)))
}
