//! Testing a game through the real application, with no window.

mod monkey;
mod suite;

pub use crate::platform::native::driver::Driver;
pub use monkey::wander;
pub use suite::check_game;
