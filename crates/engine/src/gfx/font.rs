//! Glyphs: our title font and symbols, and the public-domain X11 fonts made proportional.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self as x11, MonoFont, mapping};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point};

use crate::{asset, parse_ron};

const MOST_ROWS: usize = 13;
/// The height of the glyphs in our own files.
const DRAWN_ROWS: usize = 7;

/// One character's picture. Bit 0 of a row is its leftmost pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Glyph {
    pub rows: [u16; MOST_ROWS],
    pub width: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Small,
    Body,
    Bold,
    Title,
}

/// An X11 font covers one page of ISO 8859. Each entry has a page's characters and its three fonts.
macro_rules! pages {
    ($($page:ident $characters:ident),*) => {
        [$((&mapping::$characters, [&x11::$page::FONT_6X10, &x11::$page::FONT_7X13, &x11::$page::FONT_7X13_BOLD])),*]
    };
}

static PAGES: [(&mapping::StrGlyphMapping, [&MonoFont; 3]); 10] = pages![
    iso_8859_1 ISO_8859_1, iso_8859_2 ISO_8859_2, iso_8859_5 ISO_8859_5, iso_8859_7 ISO_8859_7,
    iso_8859_13 ISO_8859_13, iso_8859_16 ISO_8859_16, iso_8859_9 ISO_8859_9, iso_8859_10 ISO_8859_10,
    iso_8859_3 ISO_8859_3, iso_8859_14 ISO_8859_14
];

static TITLE: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| drawn(asset!("engine/title-font.ron")));
static SYMBOLS: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| drawn(asset!("engine/symbols.ron")));
static ASCII: LazyLock<[[Glyph; 128]; 4]> = LazyLock::new(|| {
    [Font::Small, Font::Body, Font::Bold, Font::Title]
        .map(|font| std::array::from_fn(|code| font.build(code as u8 as char)))
});

thread_local! {
    /// The other glyphs that have been used, by character and font. Finding one in the pages is slow.
    static OTHERS: RefCell<BTreeMap<(char, u8), Glyph>> = const { RefCell::new(BTreeMap::new()) };
}

impl Font {
    /// The height of a line.
    pub const fn height(self) -> i32 {
        match self {
            Self::Small => 10,
            Self::Body | Self::Bold => 13,
            Self::Title => DRAWN_ROWS as i32,
        }
    }

    pub fn glyph(self, character: char) -> Glyph {
        let other = || {
            OTHERS.with_borrow_mut(|built| {
                *built.entry((character, self as u8)).or_insert_with(|| self.build(character))
            })
        };
        ASCII[self as usize].get(character as usize).copied().unwrap_or_else(other)
    }

    fn build(self, character: char) -> Glyph {
        let found = match self {
            Self::Title => title(character),
            _ => {
                self.paged(character).or_else(|| super::accents::compose(character, |part| self.paged(part)))
            }
        };
        SYMBOLS
            .get(&character)
            .map(|symbol| self.lowered(symbol))
            .or(found)
            .unwrap_or_else(|| self.lowered(&SYMBOLS[&'□']))
    }

    /// A symbol, moved down to the middle of this font's capitals.
    fn lowered(self, symbol: &Glyph) -> Glyph {
        let mut glyph = *symbol;
        glyph.rows.rotate_right((self.height() as usize - DRAWN_ROWS) / 2);
        glyph
    }

    fn paged(self, character: char) -> Option<Glyph> {
        let (_, fonts) =
            PAGES.iter().find(|(characters, _)| !character.is_control() && characters.contains(character))?;
        let font = fonts.get(self as usize)?;
        let (width, height) = (font.character_size.width as i32, font.character_size.height as i32);
        let (index, across) =
            (font.glyph_mapping.index(character) as i32, font.image.size().width as i32 / width);
        let is_lit =
            |x, y| font.image.pixel(Point::new(index % across * width + x, index / across * height + y));
        let mut glyph = Glyph::default();
        for (y, row) in (0..height).zip(&mut glyph.rows) {
            *row = (0..width).filter(|&x| is_lit(x, y) == Some(BinaryColor::On)).map(|x| 1 << x).sum();
        }
        // As drawn, the first of these is easily taken for an H and the second for a Y.
        match (self, character) {
            (Self::Small, 'M') => glyph.rows[2..5].copy_from_slice(&[0b11011, 0b10101, 0b10101]),
            (Self::Bold, 'V') => {
                glyph.rows[2..11].copy_from_slice(&[0x33, 0x33, 0x33, 0x33, 0x33, 0x33, 0x1E, 0x1E, 0x0C])
            }
            _ => {}
        }
        let ink = glyph.rows.iter().fold(0, |ink, row| ink | row);
        if matches!(character, '.' | ':') {
            // These fonts draw their dots as small crosses.
            let (side, foot) = (if self == Self::Small { 1 } else { 2 }, font.baseline as usize);
            let is_dot = |y: usize| {
                (y <= foot && y + side > foot)
                    || (character == ':' && y + side + 3 <= foot && y + 2 * side + 3 > foot)
            };
            glyph = Glyph {
                rows: std::array::from_fn(|y| if is_dot(y) { (1 << side) - 1 } else { 0 }),
                width: side as i32,
            };
        } else if character.is_ascii_digit() {
            // Digits keep one width, so that a running score does not jitter.
            glyph.width = width - 1;
        } else if ink == 0 {
            glyph.width = width / 2 - 1 + i32::from(self != Self::Small);
        } else {
            glyph.rows = glyph.rows.map(|row| row >> ink.trailing_zeros());
            glyph.width = (ink.ilog2() + 1 - ink.trailing_zeros()) as i32;
        }
        Some(glyph)
    }
}

/// A glyph of the title font. What that lacks is the small font's, thickened.
fn title(character: char) -> Option<Glyph> {
    let capital = character.to_uppercase().next()?;
    TITLE.get(&capital).or(TITLE.get(&character)).copied().or_else(|| {
        let small = Font::Small.paged(capital)?;
        let rows =
            std::array::from_fn(
                |y| if y < DRAWN_ROWS { small.rows[y + 1] | small.rows[y + 1] << 1 } else { 0 },
            );
        Some(Glyph { rows, width: small.width + 1 })
    })
}

fn drawn(source: &str) -> BTreeMap<char, Glyph> {
    let pictures: BTreeMap<char, String> = parse_ron("font", source).expect("the embedded fonts are valid");
    let glyph = |picture: &str| {
        let mut glyph = Glyph::default();
        for (row, pixels) in glyph.rows.iter_mut().zip(picture.split(' ')) {
            *row = pixels.match_indices('#').map(|(x, _)| 1 << x).sum();
            glyph.width = pixels.len() as i32;
        }
        glyph
    };
    pictures.iter().map(|(&character, picture)| (character, glyph(picture))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accented_latin_greek_and_cyrillic_have_glyphs_of_their_own() {
        for font in [Font::Small, Font::Body, Font::Bold] {
            for character in "éñøßŁőčğșāŵœΩλάЖяёїҐệữơǎ".chars() {
                let glyph = font.glyph(character);
                assert!(glyph != font.glyph('□') && glyph != font.glyph('?'), "{character} in {font:?}");
            }
        }
    }

    #[test]
    fn any_other_character_is_a_box() {
        for character in ['語', '😀', '\u{7}'] {
            assert_eq!(Font::Body.glyph(character), Font::Body.glyph('□'));
        }
    }
}
