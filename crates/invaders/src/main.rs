//! The `invaders` binary.

fn main() {}
