//! Thinking for as long as the game allows, for the bot protocol: one beam search after another, each wider.
//! It has no gravity to mind, so it plays for long combos when it is left in peace.

use super::beam::{Beam, BeamSettings, Move, for_each_move};
use super::combo::Strategy;
use super::features::Position;
use super::weights::Weights;
use crate::rules::{Block, Piece, Spin};

/// The first search is narrow, so that there is always an answer.
const FIRST_WIDTH: usize = 8;
/// Thinking ends after a search this wide, which takes about a second and 100 MB.
const MOST_WIDTH: usize = 16_000;
/// The most blocks that a search looks through.
const MOST_DEPTH: usize = 8;
/// The blocks that are kept of a longer queue.
const MOST_QUEUED: usize = 10_000;

/// A game that is being thought about, if one has been started.
#[derive(Default)]
pub struct Ponderer {
    game: Option<(Position, Vec<Block>)>,
    search: Option<Widening>,
    strategy: Strategy,
    /// The positions that there has lately been time for, between a move and the next request.
    usual_positions: usize,
}

struct Widening {
    moves: Vec<Move>,
    beam: Beam<'static>,
    width: usize,
    positions: usize,
    /// The choice of the widest search that has ended.
    best: Option<usize>,
}

impl Ponderer {
    /// Takes up a position, with the falling block first in the queue. The protocol tells of garbage
    /// only in this way.
    pub fn start(&mut self, position: Position, mut queue: Vec<Block>) {
        queue.truncate(MOST_QUEUED);
        self.strategy.follow_garbage(&position);
        (self.game, self.search) = (Some((position, queue)), None);
    }

    pub fn stop(&mut self) {
        (self.game, self.search) = (None, None);
    }

    /// Adds a block to the end of the queue.
    pub fn add_block(&mut self, block: Block) {
        if let Some((_, queue)) = self.game.as_mut().filter(|(_, queue)| queue.len() < MOST_QUEUED) {
            queue.push(block);
            self.search = None;
        }
    }

    /// Places a piece, holding first if it is not the falling block's.
    pub fn play(&mut self, piece: Piece, spin: Spin) -> Result<(), &'static str> {
        let Some((position, queue)) = &mut self.game else { return Ok(()) };
        position.play_from(queue, (piece, spin))?;
        self.strategy.follow_move(position);
        self.search = None;
        Ok(())
    }

    /// Tries the moves of so many more positions. Returns whether there is more to think about.
    pub fn think(&mut self, positions: usize) -> bool {
        let Some((position, queue)) = self.game.as_ref().filter(|(_, queue)| !queue.is_empty()) else {
            return false;
        };
        let queue = &queue[..queue.len().min(MOST_DEPTH + 1)];
        let begin = |width, moves: &[Move]| {
            let settings = BeamSettings {
                weights: if self.strategy.is_building() { Weights::combo() } else { Weights::attack() },
                width,
                depth: MOST_DEPTH,
                modern: true,
                is_thorough: false,
            };
            Beam::new(settings, *position, queue.to_vec(), moves.iter().copied())
        };
        let search = self.search.get_or_insert_with(|| {
            let mut moves = Vec::new();
            for_each_move(position, queue, true, |play| moves.push(play));
            Widening { beam: begin(FIRST_WIDTH, &moves), moves, width: FIRST_WIDTH, positions: 0, best: None }
        });
        if !search.beam.advance(positions) {
            search.positions += positions;
            return true;
        }
        search.best = search.beam.best();
        if search.width == MOST_WIDTH {
            return false;
        }
        // The next search is as wide as the usual time allows. Its first block has only a few dozen moves.
        let affordable = self.usual_positions.saturating_sub(search.positions) * 9
            / 10
            / queue.len().saturating_sub(2).max(1);
        search.width = affordable.max(3 * search.width).min(MOST_WIDTH);
        search.beam = begin(search.width, &search.moves);
        true
    }

    /// The best move so far, or no move if the game is lost. `None` if no game is started.
    pub fn suggest(&mut self) -> Option<Vec<Move>> {
        self.game.as_ref()?;
        while self.search.as_ref().is_none_or(|search| search.width == FIRST_WIDTH) && self.think(FIRST_WIDTH)
        {
        }
        let Some(search) = &self.search else { return Some(Vec::new()) };
        self.usual_positions = (self.usual_positions + search.positions) / 2;
        // A much wider search that lacks only its last block knows better than the one before it.
        let best = if search.beam.blocks_left() <= 1 { search.beam.best() } else { search.best };
        Some(best.map(|best| search.moves[best]).into_iter().collect())
    }
}
