//! Training and measurement, for `cargo xtask tune checkers` and `cargo xtask bench checkers`.

mod clock;
mod fit;
mod self_play;
mod tune;

pub use tune::tune;
