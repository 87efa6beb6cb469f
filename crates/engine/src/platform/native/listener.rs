//! miniquad's ordered key, mouse and touch events, as the application's.

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::desktop::Desktop;
use super::keyboard::{Keyboard, Press};
use crate::input::{Device, Key, Phase, Pointer, Source};
use crate::platform::viewport::Viewport;

/// How far miniquad says that one notch of the wheel turns. A touchpad gives parts of that.
const NOTCH: f32 = cfg_select! { windows => 120.0, target_os = "macos" => 10.0, _ => 1.0 };
/// X11 reports a key's character before the key, and the other systems after it.
const CHARACTER_COMES_FIRST: bool = cfg!(not(any(windows, target_os = "macos")));
/// A release inside the window arrives within so many frames of happening, after the moves that led to it.
const RELEASE_FRAMES: u32 = 3;

/// What the player did, and whether the platform or the application should act on it.
pub(super) enum Heard {
    Event(Device),
    /// A key pressed with Ctrl, or with Cmd on macOS.
    Shortcut(Key),
}

/// An event as it was reported. A key can be named only once its neighbours are known.
enum Raw {
    Down { code: KeyCode, mods: KeyMods, is_repeat: bool },
    Up(KeyCode),
    Character { character: char, mods: KeyMods, is_repeat: bool },
    Focused,
    Other(Device),
}

/// Collects the events of a frame.
pub(super) struct Listener {
    pub viewport: Viewport,
    raw: Vec<Raw>,
    keyboard: Keyboard,
    /// While the mouse button counts as down, the frames for which the desktop has said that it is up.
    frames_released: Option<u32>,
    /// The part of a notch that a touchpad has scrolled.
    scroll: f32,
    has_focus: bool,
    /// What the desktop last said of Caps Lock.
    caps_lock: Option<bool>,
}

impl Listener {
    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            raw: Vec::new(),
            keyboard: Keyboard::default(),
            frames_released: None,
            scroll: 0.0,
            has_focus: true,
            caps_lock: None,
        }
    }

    /// All that was collected since the last call, in order.
    pub fn take(&mut self, desktop: &mut dyn Desktop) -> Vec<Heard> {
        self.notice_release_outside(desktop);
        self.notice_caps_lock(desktop);
        let mut heard = Vec::new();
        let mut raw = std::mem::take(&mut self.raw).into_iter().peekable();
        let mut earlier = None;
        while let Some(event) = raw.next() {
            let (before, after) = (earlier, raw.peek().and_then(Raw::character));
            earlier = event.character();
            match event {
                Raw::Down { code, mods, is_repeat } => {
                    let typed = if CHARACTER_COMES_FIRST { before } else { after };
                    let Some(key) = self.keyboard.press(Press { code, mods, is_repeat, typed }, desktop)
                    else {
                        continue;
                    };
                    if is_shortcut(mods) && matches!(key, Key::Char(_)) {
                        heard.push(Heard::Shortcut(key));
                    } else {
                        heard.push(Heard::Event(Device::Down(Source::Key(key))));
                    }
                }
                Raw::Up(code) => {
                    for key in self.keyboard.release(code, desktop) {
                        heard.push(Heard::Event(Device::Up(Source::Key(key))));
                    }
                }
                Raw::Character { character, mods, is_repeat } if is_text(character, mods) => {
                    heard.push(Heard::Event(Device::Typed { character, is_repeat }));
                }
                Raw::Character { .. } => {}
                Raw::Focused => desktop.window_focused(),
                Raw::Other(event) => {
                    if matches!(event, Device::Blurred) {
                        self.keyboard.release_all();
                    }
                    heard.push(Heard::Event(event));
                }
            }
        }
        heard
    }

    fn notice_release_outside(&mut self, desktop: &dyn Desktop) {
        let Some(frames) = &mut self.frames_released else { return };
        match desktop.released_pointer() {
            Some((x, y)) if *frames == RELEASE_FRAMES => self.mouse_button_up_event(MouseButton::Left, x, y),
            Some(_) => *frames += 1,
            None => *frames = 0,
        }
    }

    /// Where Caps Lock is a switch, each change of it counts as a tap.
    fn notice_caps_lock(&mut self, desktop: &dyn Desktop) {
        let before = std::mem::replace(&mut self.caps_lock, desktop.caps_lock());
        if self.has_focus && before.is_some() && before != self.caps_lock {
            self.key_down_event(KeyCode::CapsLock, KeyMods::default(), false);
            self.key_up_event(KeyCode::CapsLock, KeyMods::default());
        }
    }

    fn point(&mut self, phase: Phase, finger: Option<u32>, x: f32, y: f32) {
        let at = self.viewport.to_canvas(x, y);
        self.raw.push(Raw::Other(Device::Pointer(Pointer { phase, at, finger })));
    }
}

impl Raw {
    fn character(&self) -> Option<char> {
        if let Self::Character { character, .. } = *self { Some(character) } else { None }
    }
}

/// Ctrl with Alt is Windows' AltGr, which types.
fn is_shortcut(mods: KeyMods) -> bool {
    if cfg!(target_os = "macos") { mods.logo } else { mods.ctrl && !mods.alt }
}

/// macOS types private-use characters for the arrow and function keys.
fn is_text(character: char, mods: KeyMods) -> bool {
    !is_shortcut(mods) && !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character)
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        self.raw.push(Raw::Down { code, mods, is_repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.raw.push(Raw::Up(code));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        self.raw.push(Raw::Character { character, mods, is_repeat });
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Phase::Moved, None, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.frames_released = Some(0);
            self.point(Phase::Pressed, None, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && self.frames_released.take().is_some() {
            self.point(Phase::Released, None, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.scroll -= y / NOTCH;
        if self.scroll.abs() >= 1.0 {
            self.raw.push(Raw::Other(Device::Scrolled(self.scroll as i32)));
            self.scroll = self.scroll.fract();
        }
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
        self.has_focus = false;
        self.raw.push(Raw::Other(Device::Blurred));
    }

    fn window_restored_event(&mut self) {
        self.has_focus = true;
        self.raw.push(Raw::Focused);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Rect;

    struct Switch(bool);
    impl Desktop for Switch {
        fn caps_lock(&self) -> Option<bool> {
            Some(self.0)
        }
    }

    fn is_tapped(listener: &mut Listener, is_on: bool) -> bool {
        const KEY: Source = Source::Key(Key::CapsLock);
        let heard = listener.take(&mut Switch(is_on));
        matches!(heard[..], [.., Heard::Event(Device::Down(KEY)), Heard::Event(Device::Up(KEY))])
    }

    #[test]
    fn each_change_of_a_caps_lock_switch_is_a_tap_while_the_window_has_the_focus() {
        let mut listener = Listener::new(Viewport::new((640.0, 360.0), Rect::new(0, 0, 640, 360)));
        let taps = [true, true, false, true].map(|is_on| is_tapped(&mut listener, is_on));
        assert_eq!(taps, [false, false, true, true]);
        listener.window_minimized_event();
        assert!(!is_tapped(&mut listener, false));
        listener.window_restored_event();
        assert!(!is_tapped(&mut listener, false));
    }
}
