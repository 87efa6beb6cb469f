//! Counting move sequences, to check the move generator against published figures.

use super::reach::{count_pairs, count_places, for_each_place};
use crate::rules::{Block, Field};

/// The sequences of different resting places for a queue of blocks, from the empty standard field.
pub fn perft(queue: &[Block]) -> u64 {
    sequences(&Field::STANDARD, queue)
}

fn sequences(field: &Field, queue: &[Block]) -> u64 {
    match *queue {
        [] => 1,
        [last] => count_places(last, field).into(),
        [block, last] => count_pairs(block, last, field),
        [block, ref later @ ..] => {
            let mut total = 0;
            for_each_place(block, field, &mut |piece, _| {
                let mut field = *field;
                field.place(piece);
                total += sequences(&field, later);
            });
            total
        }
    }
}
