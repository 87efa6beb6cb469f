//! Counting move sequences, which checks the move generator against published figures.

use super::Position;

/// The number of move sequences of `depth` plies, each jump path counted.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => count_moves(position),
        2 => sum_over_moves(position, count_moves),
        _ => sum_over_moves(position, |next| perft(next, depth - 1)),
    }
}

#[inline]
fn sum_over_moves(position: &Position, count: impl Fn(&Position) -> u64) -> u64 {
    let mut sum = 0;
    match position.jumpers() {
        0 => position.for_each_step(|step| sum += count(&position.after(step))),
        jumpers => position.for_each_jump(jumpers, |jump| sum += count(&position.after(jump))),
    }
    sum
}

#[inline(always)]
fn count_moves(position: &Position) -> u64 {
    match position.jumpers() {
        0 => position.count_steps().into(),
        jumpers => {
            let mut paths = 0;
            position.for_each_jump(jumpers, |_| paths += 1);
            paths
        }
    }
}
