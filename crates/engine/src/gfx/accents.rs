//! Accented letters that no page of ISO 8859 has, Vietnamese above all, built from a letter and a mark.

use super::font::Glyph;

enum Mark {
    /// Two rows of pixels over the letter.
    Above([u16; 2]),
    /// A dot under it.
    Below,
    /// A stroke at its top right.
    Horn,
}

/// For each mark, pairs of a letter and the same letter without that mark.
const LETTERS: [(Mark, &str); 10] = [
    // Grave
    (Mark::Above([0b001, 0b010]), "ǛÜǜüЀЕЍИѐеѝиẦÂầâẰĂằăỀÊềêỒÔồôỜƠờơỪƯừư"),
    // Acute
    (Mark::Above([0b100, 0b010]), "ǗÜǘüẤÂấâẮĂắăẾÊếêỐÔốôỚƠớơỨƯứư"),
    // Tilde
    (Mark::Above([0b1010, 0b0101]), "ẪÂẫâẴĂẵăẼEẽeỄÊễêỖÔỗôỠƠỡơỮƯữưỸYỹy"),
    // Hook
    (Mark::Above([0b110, 0b100]), "ẢAảaẨÂẩâẲĂẳăẺEẻeỂÊểêỈIỉiỎOỏoỔÔổôỞƠởơỦUủuỬƯửưỶYỷy"),
    // Dot below
    (Mark::Below, "ṢSṣsẠAạaẸEẹeỊIịiỌOọoỢƠợơỤUụuỰƯựưỴYỵy"),
    // Caron
    (Mark::Above([0b101, 0b010]), "ǍAǎaǏIǐiǑOǒoǓUǔuǙÜǚü"),
    // Horn
    (Mark::Horn, "ƠOơoƯUưuҐГґг"),
    // Breve
    (Mark::Above([0b1001, 0b0110]), "ĔEĕeĬIĭiŎOŏoẶẠặạ"),
    // Macron
    (Mark::Above([0, 0b1111]), "ǕÜǖüӢИӣиӮУӯу"),
    // Circumflex
    (Mark::Above([0b010, 0b101]), "ẬẠậạỆẸệẹỘỌộọ"),
];

/// The glyph of an accented letter, given those of the letters that `plain` knows.
pub(super) fn compose(letter: char, plain: impl Fn(char) -> Option<Glyph> + Copy) -> Option<Glyph> {
    let (mark, base) = LETTERS.iter().find_map(|(mark, pairs)| {
        let mut pairs = pairs.chars().step_by(2).zip(pairs.chars().skip(1).step_by(2));
        Some((mark, pairs.find(|pair| pair.0 == letter)?.1))
    })?;
    let mut glyph = plain(base).or_else(|| compose(base, plain))?;
    let top = glyph.rows.iter().position(|&row| row != 0)?;
    let bottom = glyph.rows.iter().rposition(|&row| row != 0)?;
    match mark {
        Mark::Below => glyph.rows[(bottom + 2).min(glyph.rows.len() - 1)] |= 1 << (glyph.width / 2),
        Mark::Above(rows) => {
            // Where there is no room above, as over another accent, the mark stands beside.
            let x = if top >= 2 { (glyph.width - 3).max(0) / 2 } else { glyph.width };
            let y = top.saturating_sub(3);
            glyph.rows[y] |= rows[0] << x;
            glyph.rows[y + 1] |= rows[1] << x;
            glyph.width = glyph.width.max(x + 3);
        }
        Mark::Horn => {
            glyph.rows[top] |= 3 << (glyph.width - 1);
            glyph.rows[top.saturating_sub(1)] |= 1 << glyph.width;
            glyph.width += 1;
        }
    }
    Some(glyph)
}
