//! The `deal` tool.

use engine::Rng;
use engine::cli::{Failure, print};

use crate::rules::{Board, Size};

/// Prints `count` boards. The first is the one that the game deals for this seed.
pub(super) fn run(size: Size, seed: u64, count: u64) -> Result<(), Failure> {
    let mut rng = Rng::new(seed);
    for _ in 0..count {
        let board = Board::deal(size, &mut rng);
        print(format_args!("{board}\n"))?;
    }
    Ok(())
}
