//! The `deal` tool.

use engine::Rng;
use engine::cli::{Failure, print};

use crate::rules::Board;

/// Prints `count` boards. The first is the one that the game deals for this seed.
pub(super) fn run(size: u8, seed: u64, count: u64) -> Result<(), Failure> {
    let mut rng = Rng::new(seed);
    for _ in 0..count {
        let board = Board::deal(size.into(), &mut rng).map_err(|error| Failure::Usage(error.to_string()))?;
        print(format_args!("{board}\n"))?;
    }
    Ok(())
}
