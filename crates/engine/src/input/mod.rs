//! From devices to actions: games ask what the player meant, never which key it was.

mod action;
mod bindings;
mod event;
mod held;
mod key;

pub use action::{Action, Controls};
pub(crate) use bindings::Bindings;
pub(crate) use event::{Device, Event};
pub use event::{Input, Phase, Pointer};
pub(crate) use held::Held;
pub(crate) use key::Source;
pub use key::{Button, Key};
