//! The screen, and what the player's hands are doing.

use super::Screen;
use crate::gfx::Point;
use crate::input::{Held, Phase, Pointer, Source};

/// The state of the screen, the keys, the pointer and the gamepads.
#[derive(Default)]
pub(crate) struct Devices {
    screen: Screen,
    held: Held,
    pointer: Option<Point>,
    uses_pad: bool,
}

impl Devices {
    /// The same screen, with nothing held and no pointer.
    pub fn untouched(&self) -> Self {
        Self { screen: self.screen, uses_pad: self.uses_pad, ..Self::default() }
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Gives the screen one of the two standard shapes.
    pub fn set_upright(&mut self, is_upright: bool) {
        self.screen = Screen { upright: is_upright, ..self.screen.standard() };
    }

    /// Gives the screen the shape of a window of this size.
    pub fn set_shape(&mut self, width: i32, height: i32) {
        self.screen = self.screen.shaped(width, height);
    }

    pub fn set_touch(&mut self, is_touch: bool) {
        self.screen.touch = is_touch;
    }

    pub fn held(&self) -> &Held {
        &self.held
    }

    pub fn held_mut(&mut self) -> &mut Held {
        &mut self.held
    }

    /// Where the mouse is, unless a finger was used last.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// Whether a gamepad was used more recently than the keyboard or the pointer.
    pub fn uses_pad(&self) -> bool {
        self.uses_pad
    }

    /// Notes a key or button going down. Returns whether this is news.
    pub fn press(&mut self, source: Source) -> bool {
        let is_new = self.held.press(source);
        if is_new {
            self.uses_pad = matches!(source, Source::Pad(..));
        }
        is_new
    }

    /// Notes what the mouse or a finger did.
    pub fn point(&mut self, pointer: Pointer) {
        let is_mouse = pointer.finger.is_none();
        self.pointer = is_mouse.then_some(pointer.at);
        if is_mouse && pointer.phase != Phase::Moved {
            self.held.is_mouse_down = pointer.phase == Phase::Pressed;
        }
        match (pointer.finger, pointer.phase) {
            (Some(finger), Phase::Pressed) => self.held.fingers.push(finger),
            (Some(finger), Phase::Released) => self.held.fingers.retain(|&held| held != finger),
            _ => {}
        }
    }

    /// Notes that a click or a tap is complete, and lays the screen out for it.
    pub fn finish_click(&mut self, is_touch: bool) {
        self.screen.touch = is_touch;
        self.uses_pad = false;
    }
}
