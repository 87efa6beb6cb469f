//! Testing a game through the real application, with no window.

mod accidents;
mod history;
mod monkey;
#[cfg(test)]
mod save_model;
mod suite;

pub use crate::platform::native::driver::Driver;
pub use crate::platform::native::meter::{peak_megabytes, timed};
pub use monkey::wander;
pub use suite::check_game;

/// The game's and the rule set's name, for every rule set of a program.
pub fn rule_sets(program: &crate::Program) -> Vec<(&'static str, &'static str)> {
    program
        .games
        .iter()
        .flat_map(|game| game.modes().into_iter().map(|mode| (game.name(), mode.rules)))
        .collect()
}
