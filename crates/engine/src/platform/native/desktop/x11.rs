//! X11, through a connection of our own beside miniquad's.
//!
//! miniquad names a key only by its Latin letter, and macroquad lets go of the pointer on every frame, so
//! that a release outside the window goes to another one. The server knows the answers to both.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use x11rb::connection::Connection;
use x11rb::properties::WmClass;
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask, Screen, Window};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::Desktop;
use super::x11_drops::Drops;
use crate::platform::picture::WINDOW_CLASS;

/// X11's key codes are the PC's scan codes plus this.
const CODE_OFFSET: u8 = 8;
/// The scan codes from the digit 1 to the slash.
const TYPING_KEYS: RangeInclusive<u8> = 2..=53;

pub(super) struct X11 {
    connection: RustConnection,
    screen: Screen,
    /// miniquad does not tell its window, so that is known only once it has had the focus.
    window: Option<Window>,
    drops: Option<Drops>,
}

impl X11 {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(screen)?.clone();
        Some(Self { connection, screen, window: None, drops: None })
    }

    /// The window that has the focus, if it is of our class and no other copy of the program has claimed it.
    fn own_focused_window(&self) -> Option<Window> {
        let window = self.connection.get_input_focus().ok()?.reply().ok()?.focus;
        let class = WmClass::get(&self.connection, window).ok()?.reply().ok()??;
        let is_ours =
            class.class() == WINDOW_CLASS.as_bytes() && !Drops::has_proxy(&self.connection, window)?;
        is_ours.then_some(window)
    }
}

impl Desktop for X11 {
    fn size(&self) -> Option<(i32, i32)> {
        Some((self.screen.width_in_pixels.into(), self.screen.height_in_pixels.into()))
    }

    fn window_focused(&mut self) {
        if self.window.is_none() {
            self.window = self.own_focused_window();
            self.drops = self.window.and_then(|window| Drops::accept(&self.connection, window).ok());
        }
    }

    fn key_typing(&self, character: char) -> Option<u8> {
        let (first, count) = (TYPING_KEYS.start() + CODE_OFFSET, TYPING_KEYS.len() as u8);
        let map = self.connection.get_keyboard_mapping(first, count).ok()?.reply().ok()?;
        let mut candidates = Vec::new();
        for (scan_code, symbols) in TYPING_KEYS.zip(map.keysyms.chunks(map.keysyms_per_keycode.max(1).into()))
        {
            let types_it = |&symbol: &u32| Keysym::new(symbol).key_char() == Some(character);
            if let Some(level) = symbols.iter().position(types_it) {
                candidates.push((level, scan_code));
            }
        }
        // Two layouts may have the character on different keys. The one that is still down is meant.
        let likeliest = candidates.iter().min_by_key(|&&(level, code)| (!self.is_key_down(code), level));
        likeliest.map(|&(_, scan_code)| scan_code)
    }

    fn is_key_down(&self, scan_code: u8) -> bool {
        let code = usize::from(scan_code + CODE_OFFSET);
        let state = self.connection.query_keymap().ok().and_then(|cookie| cookie.reply().ok());
        state.is_some_and(|state| state.keys[code / 8] >> (code % 8) & 1 == 1)
    }

    fn released_pointer(&self) -> Option<(f32, f32)> {
        let pointer =
            self.connection.query_pointer(self.window.unwrap_or(self.screen.root)).ok()?.reply().ok()?;
        let at =
            if self.window.is_some() { (pointer.win_x.into(), pointer.win_y.into()) } else { (-1.0, -1.0) };
        (!pointer.mask.contains(KeyButMask::BUTTON1)).then_some(at)
    }

    fn dropped_file(&mut self) -> Option<PathBuf> {
        self.drops.as_mut()?.receive(&self.connection).ok()?
    }
}
