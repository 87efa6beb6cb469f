//! The outside bot that `--bot` names. It lasts as long as the program, and no save or record can start one.

use std::cell::RefCell;
use std::rc::Rc;

use crate::ai::Guest;

type Shared = Rc<RefCell<dyn Guest>>;

thread_local! {
    static GUEST: RefCell<Option<Shared>> = const { RefCell::new(None) };
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn invite(guest: Shared) {
    GUEST.set(Some(guest));
}

pub(super) fn get() -> Option<Shared> {
    GUEST.with_borrow(Clone::clone)
}

/// What the screens call it, in a few letters.
pub(super) fn name() -> String {
    let name = get().map(|guest| guest.borrow().name()).unwrap_or_default();
    if name.trim().is_empty() { "Bot".into() } else { name.trim().chars().take(12).collect() }
}
