//! Testing a game through the real application, with no window.

pub use crate::platform::native::driver::Driver;
