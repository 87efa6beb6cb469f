//! The `slide-puzzle` binary.

fn main() {}
