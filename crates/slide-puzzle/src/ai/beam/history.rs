//! Which moves a beam search kept, in half a byte a board.

use crate::rules::Way;

/// A move from a board of one layer, as four times the board's index plus the way.
pub(super) type Choice = u32;

/// For each layer, one bit for every choice. Boards enter a layer in the order of their choices, so the
/// n-th board came from the n-th set bit.
#[derive(Default)]
pub(super) struct History(Vec<Vec<u64>>);

impl History {
    /// The number of moves that lead to the newest layer.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Starts a layer that is chosen from `parents` boards.
    pub fn open(&mut self, parents: usize) {
        self.0.push(vec![0; (parents * Way::ALL.len()).div_ceil(64)]);
    }

    /// Notes the choice that led to the newest layer's next board.
    #[inline]
    pub fn keep(&mut self, choice: Choice) {
        if let Some(layer) = self.0.last_mut() {
            layer[choice as usize / 64] |= 1 << (choice % 64);
        }
    }

    /// The moves to a board, given by its depth and its index in that layer.
    pub fn path(&self, depth: usize, mut index: usize) -> Vec<Way> {
        let step_back = |layer: &Vec<u64>| {
            let choice = nth_set_bit(layer, index as u32);
            index = choice / Way::ALL.len();
            Way::ALL[choice % Way::ALL.len()]
        };
        let mut moves: Vec<Way> = self.0[..depth].iter().rev().map(step_back).collect();
        moves.reverse();
        moves
    }
}

fn nth_set_bit(words: &[u64], mut n: u32) -> usize {
    for (index, &word) in words.iter().enumerate() {
        if n < word.count_ones() {
            return index * 64 + (0..n).fold(word, |word, _| word & (word - 1)).trailing_zeros() as usize;
        }
        n -= word.count_ones();
    }
    0
}
