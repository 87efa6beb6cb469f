//! Counting move sequences, which checks the move generators against published figures.

use super::{American, General, Generator, Position};

/// The number of move sequences of `depth` plies. [`Generator::for_each_jump`] says how captures count.
pub fn perft(position: &Position, depth: u32) -> u64 {
    if position.variant().is_american() {
        perft_with::<American>(position, depth)
    } else {
        perft_with::<General>(position, depth)
    }
}

/// The same count, by a chosen generator.
pub fn perft_with<G: Generator>(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => count_moves::<G>(position),
        2 => sum_over_moves::<G>(position, count_moves::<G>),
        _ => sum_over_moves::<G>(position, |next| perft_with::<G>(next, depth - 1)),
    }
}

#[inline]
fn sum_over_moves<G: Generator>(position: &Position, count: impl Fn(&Position) -> u64) -> u64 {
    let (jumpers, mut sum) = (G::jumpers(position), 0);
    if jumpers.is_empty() {
        G::for_each_step(position, |step| sum += count(&G::after(position, step)));
    } else {
        G::for_each_jump(position, jumpers, |jump| sum += count(&G::after(position, jump)));
    }
    sum
}

#[inline(always)]
fn count_moves<G: Generator>(position: &Position) -> u64 {
    let jumpers = G::jumpers(position);
    if jumpers.is_empty() {
        return G::count_steps(position).into();
    }
    let mut count = 0;
    G::for_each_jump(position, jumpers, |_| count += 1);
    count
}
