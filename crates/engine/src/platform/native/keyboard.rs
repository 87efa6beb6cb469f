//! From miniquad's key codes to keys.
//!
//! On Windows and macOS a code is a place on the keyboard. On X11 it is the key's letter in the first layout,
//! or `Unknown` if that is not plain ASCII, so the desktop is asked for the place.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::desktop::Desktop;
use crate::input::Key;
use crate::platform::keys::Layout;

/// What a US keyboard has at each PC scan code. A space is a key that types nothing.
const US_KEYS: &[u8] = b"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

pub(super) struct Press {
    pub code: KeyCode,
    pub mods: KeyMods,
    pub is_repeat: bool,
    pub typed: Option<char>,
}

/// A key that is down. It comes up under the name that it went down with, whatever has changed since.
struct Down {
    code: KeyCode,
    scan_code: Option<u8>,
    key: Key,
}

#[derive(Default)]
pub(super) struct Keyboard {
    layout: Layout,
    down: Vec<Down>,
}

impl Keyboard {
    /// The key, if this is a fresh press of one that has a name.
    pub fn press(&mut self, press: Press, desktop: &dyn Desktop) -> Option<Key> {
        let Press { code, mods, is_repeat, typed } = press;
        let is_typing_key =
            code == KeyCode::Unknown || (KeyCode::Apostrophe as u16..=0xFF).contains(&(code as u16));
        let scan_code = typed.filter(|_| is_typing_key).and_then(|typed| desktop.key_typing(typed));
        let place = scan_code.and_then(place_of_scan_code).or_else(|| place_of_code(code))?;
        let known = self.down.iter().position(|down| (down.code, down.scan_code) == (code, scan_code));
        match known {
            // X11 calls a fresh press a repeat too, if the release happened in another window.
            Some(_) if is_repeat => return None,
            Some(index) => _ = self.down.remove(index),
            None => {}
        }
        let typed = typed.filter(|_| !mods.alt).map(|typed| match typed {
            // With Ctrl, Windows and macOS type a letter as its number in the alphabet.
            '\u{1}'..='\u{1A}' => char::from(b'a' - 1 + typed as u8),
            _ => typed,
        });
        let key = self.layout.key(place, typed, mods.shift);
        self.down.push(Down { code, scan_code, key });
        Some(key)
    }

    /// The keys that come up with this code.
    pub fn release(&mut self, code: KeyCode, desktop: &dyn Desktop) -> Vec<Key> {
        // macOS reports no release of a letter while Cmd is down.
        let is_command =
            cfg!(target_os = "macos") && matches!(code, KeyCode::LeftSuper | KeyCode::RightSuper);
        let is_released = |down: &mut Down| match (down.code, down.scan_code) {
            (KeyCode::Unknown, Some(scan_code)) if code == KeyCode::Unknown => {
                !desktop.is_key_down(scan_code)
            }
            _ => down.code == code || is_command,
        };
        self.down.extract_if(.., is_released).map(|down| down.key).collect()
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }
}

fn place_of_scan_code(scan_code: u8) -> Option<Key> {
    let character = US_KEYS.get(usize::from(scan_code)).filter(|character| character.is_ascii_graphic())?;
    Some(Key::Char(char::from(*character)))
}

fn place_of_code(code: KeyCode) -> Option<Key> {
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
        CapsLock => Key::CapsLock,
        LeftShift | RightShift => Key::Shift,
        LeftAlt | RightAlt => Key::Alt,
        LeftControl | RightControl => Key::Control,
        LeftSuper | RightSuper if cfg!(target_os = "macos") => Key::Control,
        World1 | World2 => Key::Char('<'),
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

    /// A desktop whose codes are places.
    struct Plain;
    impl Desktop for Plain {}

    /// X11 with a Russian layout, on which the keys with these scan codes are down.
    struct Russian(&'static [u8]);
    impl Desktop for Russian {
        fn key_typing(&self, character: char) -> Option<u8> {
            "фыва".chars().position(|letter| letter == character).map(|index| 30 + index as u8)
        }

        fn is_key_down(&self, scan_code: u8) -> bool {
            self.0.contains(&scan_code)
        }
    }

    fn press(code: KeyCode, typed: Option<char>) -> Press {
        Press { code, mods: KeyMods::default(), is_repeat: false, typed }
    }

    #[test]
    fn keys_that_type_nothing_are_known_by_their_codes() {
        let codes = [KeyCode::P, KeyCode::Kp5, KeyCode::F11, KeyCode::CapsLock, KeyCode::NumLock];
        let keys = codes.map(|code| Keyboard::default().press(press(code, None), &Plain));
        assert_eq!(
            keys,
            [Some(Key::Char('P')), Some(Key::Char('5')), Some(Key::F(11)), Some(Key::CapsLock), None]
        );
    }

    #[test]
    fn ctrl_with_a_french_q_is_q() {
        let mods = KeyMods { ctrl: true, ..KeyMods::default() };
        let press = Press { mods, ..press(KeyCode::A, Some('\u{11}')) };
        assert_eq!(Keyboard::default().press(press, &Plain), Some(Key::Char('Q')));
    }

    #[test]
    fn of_two_russian_letters_the_right_one_comes_up() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.press(press(KeyCode::Unknown, Some('ф')), &Russian(&[])), Some(Key::Char('A')));
        assert_eq!(keyboard.press(press(KeyCode::Unknown, Some('в')), &Russian(&[])), Some(Key::Char('D')));
        let repeat = Press { is_repeat: true, ..press(KeyCode::Unknown, Some('в')) };
        assert_eq!(keyboard.press(repeat, &Russian(&[])), None);
        assert_eq!(keyboard.release(KeyCode::Unknown, &Russian(&[32])), [Key::Char('A')]);
        assert_eq!(keyboard.release(KeyCode::Unknown, &Russian(&[])), [Key::Char('D')]);
    }
}
