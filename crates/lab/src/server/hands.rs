//! A quick Tetris player, so that a thousand can play at once.

use sim::Seat;
use tetris::rules::{Command, Game, column_height};

/// Three blocks a second.
pub const BLOCK_TICKS: u32 = 20;

/// The commands that place the first seat's block low and flat, one for each tick.
pub fn place(game: &impl Game) -> Vec<Command> {
    let mut best = (u32::MAX, Vec::new());
    for turn in [None, Some(Command::Clockwise), Some(Command::HalfTurn), Some(Command::Anticlockwise)] {
        for columns in -5..=5_i32 {
            let tap = if columns < 0 {
                [Command::PressLeft, Command::ReleaseLeft]
            } else {
                [Command::PressRight, Command::ReleaseRight]
            };
            let commands: Vec<_> = turn
                .into_iter()
                .chain(tap.repeat(columns.unsigned_abs() as usize))
                .chain([Command::Drop])
                .collect();
            let mut after = game.clone();
            for &command in &commands {
                let _ = after.apply(Seat::FIRST, command, &mut Vec::new());
            }
            let field = after.players()[0].field();
            let heights: Vec<u32> = field.columns().iter().copied().map(column_height).collect();
            let (total, filled) = (
                heights.iter().sum::<u32>(),
                field.columns().iter().map(|column| column.count_ones()).sum::<u32>(),
            );
            let steps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
            let cost = total + 4 * (total - filled) + steps;
            if (cost, commands.len()) < (best.0, best.1.len()) {
                best = (cost, commands);
            }
        }
    }
    best.1
}
