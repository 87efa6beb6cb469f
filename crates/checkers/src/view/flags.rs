//! What the command line has chosen for this run of the program alone.

use std::cell::{Cell, RefCell};

use crate::rules::Variant;

thread_local! {
    static VARIANT: Cell<Option<Variant>> = const { Cell::new(None) };
    static BOT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The rules of `--variant`, until the player chooses others.
pub(crate) fn variant() -> Option<Variant> {
    VARIANT.get()
}

pub(crate) fn set_variant(variant: Option<Variant>) {
    VARIANT.set(variant);
}

/// The command of `--bot`, whose program takes the computer's place.
pub(crate) fn bot() -> Option<String> {
    BOT.with_borrow(Clone::clone)
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn set_bot(command: Option<String>) {
    BOT.set(command);
}
