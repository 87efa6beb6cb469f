//! The application: a stack of scenes, fed with events and ticks by whichever platform runs it.

mod cheers;
mod chrome;
mod fade;
mod guide;
mod pacer;
mod photos;
mod program;
mod stack;

pub(crate) use pacer::Pacer;
pub use program::Program;
pub(crate) use stack::App;
