//! The parts that screens are made of, so that all games look and work alike by keys, pointer and touch.

mod backdrop;
mod card;
mod confirm;
mod dialog;
mod face;
mod form;
mod highlight;
mod hints;
mod icon;
mod item;
mod keyboard;
mod list;
mod medal;
mod menu;
mod panel;
mod plate;
mod scroll;
mod toolbar;
mod words;

pub use backdrop::draw_backdrop;
pub use card::Card;
pub(crate) use card::{CARD_GAP, card_grid};
pub use confirm::Confirm;
pub use dialog::Dialog;
pub(crate) use dialog::draw_box;
pub use form::{Form, FormPage};
pub(crate) use highlight::{Confetti, HIGHLIGHT_HEIGHT, draw_gleam, draw_highlight};
pub use hints::{Hint, draw_hints, draw_menu_hints};
pub(crate) use hints::{Legend, cap_width, draw_cap};
pub use icon::Icon;
pub use item::Item;
pub use keyboard::{Keyboard, Stroke};
pub use list::{List, Picked, Rows};
pub use medal::draw_medal;
pub(crate) use medal::{metal, metal_name};
pub use menu::{Chosen, Menu};
pub use panel::{draw_board, draw_empty, draw_meter, draw_page, draw_panel, draw_stat};
pub(crate) use plate::draw_ring;
pub use plate::draw_shade;
pub(crate) use scroll::{RING, Scroll};
pub(crate) use toolbar::Toolbar;
pub use words::Words;

pub(crate) use crate::context::GAP;
pub use crate::context::Screen;
