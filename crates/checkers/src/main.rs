//! The `checkers` binary.

fn main() {}
