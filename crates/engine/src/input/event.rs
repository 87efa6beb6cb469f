//! Events: as a platform reports them, and as a scene receives them.

use std::rc::Rc;

use super::{Action, Bindings, Button, Key, Source};
use crate::gfx::Point;

/// What a platform reports, in the order in which it happened. It is queued until a tick takes it.
#[derive(Clone, Debug)]
pub(crate) enum Device {
    /// A fresh press; the system's repeats are left out.
    Down(Source),
    Up(Source),
    Typed {
        character: char,
        is_repeat: bool,
    },
    Pointer(Pointer),
    /// Notches of the wheel, down being positive.
    Scrolled(i32),
    Pasted(String),
    Dropped {
        name: String,
        bytes: Vec<u8>,
    },
    /// The window lost focus.
    Blurred,
    /// Something to tell the player.
    Notice(String),
}

/// The mouse or a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pointer {
    /// What it did.
    pub phase: Phase,
    /// Where, which may be outside the canvas.
    pub at: Point,
    /// The finger's number, or `None` for the mouse.
    pub finger: Option<u32>,
}

/// What a [`Pointer`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The button went down, or a finger touched.
    Pressed,
    /// It moved, pressed or not.
    Moved,
    /// The button came up, or the finger left.
    Released,
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Pressed(Source),
    Repeated(Source),
    Released(Source),
    Typed(char),
    Pointer(Pointer),
    Scrolled(i32),
    Pasted(String),
    Dialled(u8),
    Blurred,
}

/// One thing that the player did. A tick hands a scene each of them in order, however short the tap.
#[derive(Clone)]
pub struct Input {
    pub(crate) event: Event,
    pub(crate) bindings: Rc<Bindings>,
}

impl Input {
    /// Whether this is a fresh press of the action.
    pub fn pressed(&self, action: Action) -> bool {
        matches!(self.event, Event::Pressed(source) if self.bindings.means(source, action))
    }

    /// Whether this is a press of the action or, as in a menu, a repeat of it while held.
    pub fn repeated(&self, action: Action) -> bool {
        matches!(self.event, Event::Pressed(source) | Event::Repeated(source) if self.bindings.means(source, action))
    }

    /// Whether this is a release of the action. None comes when a pause or a change of scene lets go of
    /// all keys, so whatever lasts while a key is held must also ask [`Context::held`](crate::Context::held).
    pub fn released(&self, action: Action) -> bool {
        matches!(self.event, Event::Released(source) if self.bindings.means(source, action))
    }

    /// The key that this presses or repeats. It is for editing text; everything else asks for an action.
    pub fn key(&self) -> Option<Key> {
        match self.event {
            Event::Pressed(Source::Key(key)) | Event::Repeated(Source::Key(key)) => Some(key),
            _ => None,
        }
    }

    /// The character that this types. The press of its key is an input of its own.
    pub fn typed(&self) -> Option<char> {
        if let Event::Typed(character) = self.event { Some(character) } else { None }
    }

    /// The text that this pastes.
    pub fn pasted(&self) -> Option<&str> {
        if let Event::Pasted(text) = &self.event { Some(text) } else { None }
    }

    /// What the mouse or a finger did.
    pub fn pointer(&self) -> Option<Pointer> {
        if let Event::Pointer(pointer) = self.event { Some(pointer) } else { None }
    }

    /// Where the mouse or a finger went down.
    pub fn press_at(&self) -> Option<Point> {
        self.pointer().filter(|pointer| pointer.phase == Phase::Pressed).map(|pointer| pointer.at)
    }

    /// Notches of the mouse wheel, down being positive.
    pub fn scrolled(&self) -> i32 {
        if let Event::Scrolled(notches) = self.event { notches } else { 0 }
    }

    /// Where a thumb is on the drag strip, from 0 at its left to 255 at its right.
    pub fn dialled(&self) -> Option<u8> {
        if let Event::Dialled(position) = self.event { Some(position) } else { None }
    }

    /// The step that this takes in a menu or over a board, repeating while held. The arrow keys and the
    /// gamepad's cross always count, and so do the keys that the player has bound to the directions.
    pub fn direction(&self) -> Option<Point> {
        let (Event::Pressed(source) | Event::Repeated(source)) = self.event else { return None };
        let ways = [
            (Action::LEFT, Key::Left, Button::Left, Point::new(-1, 0)),
            (Action::RIGHT, Key::Right, Button::Right, Point::new(1, 0)),
            (Action::UP, Key::Up, Button::Up, Point::new(0, -1)),
            (Action::DOWN, Key::Down, Button::Down, Point::new(0, 1)),
        ];
        let fixed = ways.iter().find(|way| {
            source == Source::Key(way.1) || matches!(source, Source::Pad(_, button) if button == way.2)
        });
        let is_free =
            ![Action::CONFIRM, Action::CANCEL].iter().any(|&action| self.bindings.means(source, action));
        fixed
            .or_else(|| ways.iter().find(|way| is_free && self.bindings.means(source, way.0)))
            .map(|way| way.3)
    }

    /// Whether this is a fresh press of any key or button, or of the pointer.
    pub fn is_any_press(&self) -> bool {
        matches!(self.event, Event::Pressed(_)) || self.press_at().is_some()
    }

    /// Whether this comes from the keyboard.
    pub fn is_keyboard(&self) -> bool {
        self.key().is_some() || matches!(self.event, Event::Typed(_) | Event::Released(Source::Key(_)))
    }

    pub(crate) fn with(&self, event: Event) -> Self {
        Self { event, bindings: Rc::clone(&self.bindings) }
    }
}
