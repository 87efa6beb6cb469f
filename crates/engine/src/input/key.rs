//! Keys and gamepad buttons.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

/// A key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "a key's name says all")]
pub enum Key {
    /// A key by what is printed on it: a capital letter, a digit or a sign.
    Char(#[serde(deserialize_with = "as_capital")] char),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    Shift,
    /// Ctrl, and on macOS also Cmd.
    Control,
    Alt,
    Home,
    End,
    PageUp,
    PageDown,
    /// A function key, from 1.
    F(u8),
    CapsLock,
}

/// Whoever writes `Char('j')` into the settings means the key J.
fn as_capital<'de, D: Deserializer<'de>>(deserializer: D) -> Result<char, D::Error> {
    Ok(char::deserialize(deserializer)?.to_ascii_uppercase())
}

impl Key {
    /// The key that types a character.
    pub(crate) fn typing(character: char) -> Self {
        if character == ' ' { Self::Space } else { Self::Char(character.to_ascii_uppercase()) }
    }

    /// The key that scripts and the browser mean by a name, in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        use Key::*;
        let mut characters = name.chars();
        if let (Some(character), None) = (characters.next(), characters.next()) {
            return Some(Self::typing(character));
        }
        if let Some(number) = name
            .strip_prefix(['F', 'f'])
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=12).contains(number))
        {
            return Some(F(number));
        }
        [
            Left, Right, Up, Down, Space, Enter, Escape, Backspace, Delete, Tab, Shift, Control, Alt, Home,
            End, PageUp, PageDown, CapsLock,
        ]
        .into_iter()
        .find(|key| format!("{key:?}").eq_ignore_ascii_case(name))
    }

    /// What pressing it types, without Shift.
    pub(crate) fn character(self) -> Option<char> {
        match self {
            Self::Char(character) => Some(character.to_ascii_lowercase()),
            Self::Space => Some(' '),
            _ => None,
        }
    }
}

/// The name on the screen.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Char(character) => return write!(formatter, "{character}"),
            Self::F(number) => return write!(formatter, "F{number}"),
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Escape => "Esc",
            Self::Backspace => "Bksp",
            Self::Delete => "Del",
            Self::CapsLock => "Caps",
            Self::Control => "Ctrl",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            other => return write!(formatter, "{other:?}"),
        })
    }
}

/// A button of a gamepad, named as on the common layout with A at the bottom. The left stick also presses
/// the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "a button's name says all")]
pub enum Button {
    A,
    B,
    X,
    Y,
    L1,
    R1,
    L2,
    R2,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl Button {
    /// Every button. Platforms report a pad's state as one bit for each, in this order.
    pub(crate) const ALL: [Self; 14] = {
        use Button::*;
        [A, B, X, Y, L1, R1, L2, R2, Select, Start, Up, Down, Left, Right]
    };
}

/// The name on the screen.
impl fmt::Display for Button {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Left => Key::Left.fmt(formatter),
            Self::Right => Key::Right.fmt(formatter),
            Self::Up => Key::Up.fmt(formatter),
            Self::Down => Key::Down.fmt(formatter),
            other => write!(formatter, "{other:?}"),
        }
    }
}

/// Anything that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Key(Key),
    /// A button of the gamepad with this number, from 0.
    Pad(u8, Button),
    /// A button on the screen, which stands for the action with this name.
    Screen(&'static str),
}
