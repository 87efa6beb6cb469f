//! The parts that screens are made of, so that all games look and work alike by keys, pointer and touch.

mod backdrop;
mod confirm;
mod dialog;
mod form;
mod hints;
mod item;
mod keyboard;
mod menu;
mod panel;
mod toolbar;

pub use backdrop::draw_backdrop;
pub use confirm::Confirm;
pub use dialog::Dialog;
pub(crate) use dialog::draw_box;
pub use form::{Form, FormPage};
pub use hints::{Hint, draw_hints, draw_menu_hints};
pub(crate) use hints::{cap_width, draw_cap};
pub use item::Item;
pub use keyboard::{Keyboard, Stroke};
pub use menu::{Chosen, Menu};
pub use panel::{draw_page, draw_panel, draw_stat};
pub(crate) use toolbar::Toolbar;

pub(crate) use crate::context::GAP;
pub use crate::context::Screen;
