//! The bot of the research benchmark: uniform random tetrominoes, dropped straight from above, and a piece
//! that sticks out of the top ends the game.
//!
//! It minimises *risk*, the logarithm of the chance that the game ends soon. On the benchmark's field of 10
//! by 10 a small network estimates that; on any other, the survival weights stand in for it.

mod inputs;
mod network;
mod search;

pub use inputs::{SIDE, Stack};
pub use network::Network;
pub use search::{ResearchBot, expected, risk_of};
