//! What a key means, the same on every system: its printed letter on a Latin layout, and its place on any
//! other. A place is named by the key that a US keyboard has there.

use std::collections::BTreeMap;

use crate::input::Key;

/// The keyboard's layout, as far as it has been learnt from what its keys typed.
#[derive(Default)]
pub(super) struct Layout {
    /// What each place types without Shift.
    printed: BTreeMap<char, char>,
    is_foreign: bool,
}

impl Layout {
    /// The key at `place`, whose press `typed` a character or none. With Alt down, what is typed tells nothing.
    pub fn key(&mut self, place: Key, typed: Option<char>, is_shifted: bool) -> Key {
        let Key::Char(place) = place else { return place };
        let typed = typed.and_then(|typed| typed.to_lowercase().next()).filter(|typed| !typed.is_control());
        if let Some(typed) = typed {
            let is_letter = typed.is_alphabetic();
            if is_letter && place.is_ascii_alphabetic() && self.is_foreign == is_latin(typed) {
                *self = Self { printed: BTreeMap::new(), is_foreign: !self.is_foreign };
            }
            if is_letter || !is_shifted {
                self.printed.insert(place, typed);
            }
        }
        // A shifted sign where the US has a letter is anything but that letter: the French ? is not M.
        let printed = self.printed.get(&place).copied().or(typed.filter(|_| place.is_ascii_alphabetic()));
        match printed {
            // The top row counts as digits, even where they need Shift.
            Some(printed) if !self.is_foreign && is_latin(printed) && !place.is_ascii_digit() => {
                Key::typing(printed)
            }
            _ => Key::Char(place),
        }
    }
}

/// Unicode's Latin letters and common signs come before Greek. Vietnamese has a block of its own.
fn is_latin(character: char) -> bool {
    character < '\u{370}' || ('\u{1E00}'..='\u{1EFF}').contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys for pairs of a place and what it typed. A `^` before a pair is Shift, and `_` is nothing.
    fn keys(presses: &str) -> String {
        let mut layout = Layout::default();
        let mut keys = String::new();
        for press in presses.split(' ') {
            let pair: Vec<_> = press.trim_start_matches('^').chars().collect();
            let typed = Some(pair[1]).filter(|&typed| typed != '_');
            keys += &layout.key(Key::Char(pair[0]), typed, press.starts_with('^')).to_string();
        }
        keys
    }

    #[test]
    fn a_latin_layout_goes_by_what_is_printed() {
        assert_eq!(keys(";m Aq Qa M, ^;M"), "MQA,M", "French");
        assert_eq!(keys("Yz Zy ;ö ^;Ö /-"), "ZYöö-", "German");
        assert_eq!(keys("Q' Rp /z"), "'PZ", "Dvorak");
    }

    #[test]
    fn the_top_row_is_digits() {
        assert_eq!(keys("1& 2é 4' ^3# 3š"), "12433");
    }

    #[test]
    fn any_other_layout_goes_by_place() {
        assert_eq!(keys("Mь Pз ^HР /. ,б"), "MPH/,", "Russian");
        assert_eq!(keys("Mμ Q;"), "MQ", "Greek");
    }

    #[test]
    fn shift_and_alt_do_not_change_a_key() {
        assert_eq!(keys("^,< ^/? Z_"), ",/Z");
        assert_eq!(keys("^M? M, ^M? ;m ;_"), "?,,MM", "French");
    }

    #[test]
    fn a_change_of_layout_is_followed() {
        assert_eq!(keys("Qa Qй Q_ Qq /."), "AQQQ.");
    }
}
