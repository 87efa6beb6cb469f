//! The collection's colours, read from `assets/engine/palette.ron` while compiling.
//!
//! Eight greys run from [`INK`] to [`WHITE`], and each hue has a dark, a middle and a light shade.

use super::Color;

const SOURCE: &[u8] = crate::asset!("engine/palette.ron").as_bytes();

macro_rules! colors {
    ($($constant:ident = $name:literal,)*) => {$(
        #[doc = concat!("The palette's ", $name, ".")]
        pub const $constant: Color = after(concat!("(\"", $name, "\"").as_bytes()).expect("a colour of the palette");
    )*};
}

colors! {
    INK = "ink",
    NIGHT = "night",
    DUSK = "dusk",
    SLATE = "slate",
    STEEL = "steel",
    MIST = "mist",
    CLOUD = "cloud",
    WHITE = "white",
    DARK_RED = "dark red",
    RED = "red",
    LIGHT_RED = "light red",
    DARK_ORANGE = "dark orange",
    ORANGE = "orange",
    LIGHT_ORANGE = "light orange",
    DARK_YELLOW = "dark yellow",
    YELLOW = "yellow",
    LIGHT_YELLOW = "light yellow",
    DARK_GREEN = "dark green",
    GREEN = "green",
    LIGHT_GREEN = "light green",
    DARK_AQUA = "dark aqua",
    AQUA = "aqua",
    LIGHT_AQUA = "light aqua",
    DARK_BLUE = "dark blue",
    BLUE = "blue",
    LIGHT_BLUE = "light blue",
    DARK_PURPLE = "dark purple",
    PURPLE = "purple",
    LIGHT_PURPLE = "light purple",
    DARK_PINK = "dark pink",
    PINK = "pink",
    LIGHT_PINK = "light pink",
    DARK_WOOD = "dark wood",
    WOOD = "wood",
    LIGHT_WOOD = "light wood",
}

/// The colour that a sprite row means by `key`.
pub(super) fn by_key(key: char) -> Option<Color> {
    after(&[b'\'', u8::try_from(key).ok()?, b'\''])
}

/// The first `0xRRGGBB` that follows `mark` in the palette's text.
const fn after(mark: &[u8]) -> Option<Color> {
    let Some(rest) = skip_past(SOURCE, mark) else { return None };
    let Some(rest) = skip_past(rest, b"0x") else { return None };
    let Ok(digits) = str::from_utf8(rest.split_at(6).0) else { return None };
    match u32::from_str_radix(digits, 16) {
        Ok(value) => Some(Color::rgb(value)),
        Err(_) => None,
    }
}

const fn skip_past<'a>(mut text: &'a [u8], mark: &[u8]) -> Option<&'a [u8]> {
    let mut matched = 0;
    while matched < text.len() {
        if text[matched] != mark[matched] {
            (text, matched) = (text.split_at(1).1, 0);
        } else if matched + 1 == mark.len() {
            return Some(text.split_at(mark.len()).1);
        } else {
            matched += 1;
        }
    }
    None
}
