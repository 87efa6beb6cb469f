//! miniquad's ordered key, mouse and touch events, as the application's.

use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::input::{Device, Key, Phase, Pointer, Source};
use crate::platform::viewport::Viewport;

/// Collects the events of a frame.
pub(super) struct Listener {
    pub events: Vec<Device>,
    pub viewport: Viewport,
    pub wants_to_quit: bool,
    /// X11 calls a press a repeat if the release happened while another window had the focus.
    down: Vec<KeyCode>,
    /// The part of a notch that a touchpad has scrolled.
    scroll: f32,
}

impl Listener {
    pub fn new(viewport: Viewport) -> Self {
        Self { events: Vec::new(), viewport, wants_to_quit: false, down: Vec::new(), scroll: 0.0 }
    }

    fn point(&mut self, phase: Phase, finger: Option<u32>, x: f32, y: f32) {
        self.events.push(Device::Pointer(Pointer { phase, at: self.viewport.to_canvas(x, y), finger }));
    }
}

/// Whether Ctrl, or Cmd on macOS, makes this a shortcut. Ctrl with Alt is Windows' AltGr, which types.
fn is_shortcut(mods: KeyMods) -> bool {
    if cfg!(target_os = "macos") { mods.logo } else { mods.ctrl && !mods.alt }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        if is_shortcut(mods) && code == KeyCode::V {
            self.events.extend(miniquad::window::clipboard_get().map(Device::Pasted));
        } else if is_shortcut(mods) && code == KeyCode::Q {
            self.wants_to_quit = true;
        } else if !self.down.contains(&code) {
            self.down.push(code);
            self.events.extend(key(code).map(|key| Device::Down(Source::Key(key))));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.down.retain(|&other| other != code);
        self.events.extend(key(code).map(|key| Device::Up(Source::Key(key))));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        // macOS types private-use characters for the arrow and function keys.
        if !is_shortcut(mods) && !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character) {
            self.events.push(Device::Typed { character, is_repeat });
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Phase::Moved, None, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(Phase::Pressed, None, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(Phase::Released, None, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // A notch is 1 on X11, 120 on Windows and 10 on macOS.
        self.scroll -= y.clamp(-1.0, 1.0);
        self.events.push(Device::Scrolled(self.scroll as i32));
        self.scroll = self.scroll.fract();
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Pressed,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended | TouchPhase::Cancelled => Phase::Released,
        };
        self.point(phase, Some(finger as u32), x, y);
    }

    /// This is how miniquad reports a loss of focus.
    fn window_minimized_event(&mut self) {
        self.down.clear();
        self.events.push(Device::Blurred);
    }
}

fn key(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    // The codes of printable keys are their ASCII codes, and the others are X11's key symbols.
    let offset = |first: KeyCode| (code as u16).wrapping_sub(first as u16);
    Some(match code {
        Left => Key::Left,
        Right => Key::Right,
        Up => Key::Up,
        Down => Key::Down,
        Space => Key::Space,
        Enter | KpEnter => Key::Enter,
        Escape => Key::Escape,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Tab => Key::Tab,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        LeftShift | RightShift => Key::Shift,
        LeftAlt | RightAlt => Key::Alt,
        LeftControl | RightControl if !cfg!(target_os = "macos") => Key::Control,
        LeftSuper | RightSuper if cfg!(target_os = "macos") => Key::Control,
        KpAdd => Key::Char('+'),
        KpSubtract => Key::Char('-'),
        _ if offset(F1) < 12 => Key::F(offset(F1) as u8 + 1),
        _ if offset(Kp0) < 10 => Key::Char(char::from(b'0' + offset(Kp0) as u8)),
        _ => Key::typing(u8::try_from(code as u16).ok().filter(u8::is_ascii_graphic)?.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_known_by_what_is_printed_on_them() {
        let keys = [KeyCode::P, KeyCode::Key3, KeyCode::Kp5, KeyCode::Comma, KeyCode::F11, KeyCode::CapsLock]
            .map(key);
        assert_eq!(
            keys,
            [
                Some(Key::Char('P')),
                Some(Key::Char('3')),
                Some(Key::Char('5')),
                Some(Key::Char(',')),
                Some(Key::F(11)),
                None
            ]
        );
    }
}
