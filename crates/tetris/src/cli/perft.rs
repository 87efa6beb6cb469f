//! `tetris perft`: the number of ways to place a queue of blocks.

use engine::cli::{Failure, print};

use crate::rules::Block;

/// Each block multiplies the time by about twenty: nine take hours, and ten days.
const MOST_BLOCKS: usize = 10;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The blocks in order, as letters of IOTSZJL
    queue: String,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let queue = tetrominoes(arguments.queue.trim()).map_err(Failure::Input)?;
    if !(1..=MOST_BLOCKS).contains(&queue.len()) {
        return Err(Failure::Input(format!(
            "the queue must have 1 to {MOST_BLOCKS} blocks, not {}",
            queue.len()
        )));
    }
    print(format_args!("{}\n", crate::ai::perft(&queue)))
}

/// Reads letters, in either case, as tetrominoes.
pub(super) fn tetrominoes(letters: &str) -> Result<Vec<Block>, String> {
    let block = |letter: char| {
        let block = Block::from_letter(letter.to_ascii_uppercase());
        block
            .filter(|block| Block::set(false).contains(block))
            .ok_or_else(|| format!("{letter:?} is not a block; the blocks are I, O, T, S, Z, J and L"))
    };
    letters.chars().map(block).collect()
}
