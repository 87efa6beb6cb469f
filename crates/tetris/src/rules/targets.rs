//! The finesse drill's dealer of targets.

use serde::{Deserialize, Serialize};
use sim::Rng;

use super::block::{Block, Facing};
use super::field::Field;
use super::piece::Piece;

/// The clean placements that finish a round.
pub const ROUND_TARGETS: u32 = 20;
/// The most weak targets that are remembered.
pub(super) const MOST_WEAK: usize = 24;

/// A round of the drill: places on an empty floor, each dealt until it is reached by the fewest presses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Targets {
    rng: Rng,
    /// The place for the falling block.
    pub target: Piece,
    /// The targets that were missed and not since placed cleanly at the first try, the oldest first.
    pub weak: Vec<Piece>,
    /// The targets done.
    pub done: u32,
    /// The tries that were not clean.
    pub misses: u32,
    /// Whether this target has been missed.
    pub is_repeat: bool,
}

impl Targets {
    pub(super) fn new(weak: Vec<Piece>, seed: u64) -> Self {
        let mut targets = Self {
            rng: Rng::new(seed),
            target: Piece::upright(Block::O),
            weak,
            done: 0,
            misses: 0,
            is_repeat: false,
        };
        targets.target = targets.draw(None);
        targets
    }

    /// Takes in a try, and moves on to another target if it was clean.
    pub(super) fn judge(&mut self, is_clean: bool) {
        let target = self.target;
        if !is_clean || !self.is_repeat {
            self.weak.retain(|&weak| weak != target);
        }
        self.is_repeat = !is_clean;
        if is_clean {
            self.done += 1;
            self.target = self.draw(Some(target));
        } else {
            self.misses = self.misses.saturating_add(1);
            self.weak.push(target);
            if self.weak.len() > MOST_WEAK {
                self.weak.remove(0);
            }
        }
    }

    /// Every second target or so is the oldest weak one, but never the one just done.
    fn draw(&mut self, last: Option<Piece>) -> Piece {
        if self.rng.below(2) == 0
            && let Some(&weak) = self.weak.iter().find(|&&weak| Some(weak) != last)
        {
            return weak;
        }
        let block = Block::ALL[self.rng.below(7) as usize];
        let facing = Facing::ALL[self.rng.below(block.looks() as u32) as usize];
        let x = self.rng.between(0, (Field::STANDARD.width() - block.shape(facing).width).into()) as i8;
        Piece { block, facing, x, y: 0 }
    }
}
