//! Counting move sequences, to check the move generator against published figures.

use super::reach::Reach;
use crate::rules::{Block, Field};

/// The sequences of different resting places for a queue of blocks, from the empty standard field.
pub(crate) fn perft(queue: &[Block]) -> u64 {
    count(&Field::STANDARD, queue, &mut vec![Reach::default(); queue.len()])
}

fn count(field: &Field, queue: &[Block], reaches: &mut [Reach]) -> u64 {
    let ([block, later @ ..], [reach, deeper @ ..]) = (queue, reaches) else { return 1 };
    reach.of_new(*block, field);
    if later.is_empty() {
        return reach.count().into();
    }
    let mut total = 0;
    reach.for_each(|piece| {
        let mut field = *field;
        field.place(piece);
        total += count(&field, later, deeper);
    });
    total
}
