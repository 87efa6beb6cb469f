//! The `tetris` binary.

fn main() {}
