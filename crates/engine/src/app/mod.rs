//! The application: a stack of scenes, fed with events and ticks by whichever platform runs it.

mod chrome;
mod context;
mod game;
mod pacer;
mod program;
mod scene;
mod stack;

pub use context::Context;
pub(crate) use context::{Host, Request};
pub use game::{Entry, Game, Help, Lesson};
pub(crate) use pacer::Pacer;
pub use program::Program;
pub use scene::{Scene, Transition};
pub(crate) use stack::App;
