//! Setting text: styles, measuring, wrapping and drawing.

use super::font::Font;
use super::{Canvas, Color, Point, Rect, Role, palette};

/// A string on the canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// Where it stands.
    pub area: Rect,
    /// What it says.
    pub text: String,
    /// Whether it is wider than the room that it was given.
    pub(crate) overflows: bool,
}

/// How text looks.
///
/// Every font has accented Latin, Greek, Cyrillic and the signs of `assets/engine/symbols.ron`.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    font: Font,
    top: Color,
    bottom: Color,
    scale: i32,
    /// The halves of the spare width that go before the text.
    lead: i32,
    shadow: bool,
}

impl Style {
    const fn new(font: Font, color: Color) -> Self {
        Self { font, top: color, bottom: color, scale: 1, lead: 0, shadow: false }
    }

    /// Captions and hints: lines of 10 pixels, about 5½ a character.
    pub const fn small(color: Color) -> Self {
        Self::new(Font::Small, color)
    }

    /// Running text: lines of 13 pixels, about 6½ a character.
    pub const fn body(color: Color) -> Self {
        Self::new(Font::Body, color)
    }

    /// Buttons and emphasis: lines of 13 pixels, about 7 a character.
    pub const fn bold(color: Color) -> Self {
        Self::new(Font::Bold, color)
    }

    /// Titles and scores, in capitals: 7 pixels high and about 8 a character (7 a digit), times `scale`.
    pub const fn title(color: Color, scale: i32) -> Self {
        Self::new(Font::Title, color).scaled(scale)
    }

    /// A shaded, shadowed and centred title.
    pub const fn heading(color: Color, scale: i32) -> Self {
        Self::title(color.lighter(170), scale).fading_to(color).shadowed().centered()
    }

    /// Larger by a whole factor. Text that would not fit its area is drawn at a smaller one.
    pub const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// In the middle of its area.
    pub const fn centered(self) -> Self {
        Self { lead: 1, ..self }
    }

    /// At the right of its area.
    pub const fn right(self) -> Self {
        Self { lead: 2, ..self }
    }

    /// With a dark shadow, to stand out from a picture.
    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    /// Changing to another colour from top to bottom.
    pub const fn fading_to(self, bottom: Color) -> Self {
        Self { bottom, ..self }
    }

    /// The same if `text` fits `width`, and otherwise in the small font.
    pub(crate) fn or_small(self, text: &str, width: i32) -> Self {
        if self.width(text) <= width { self } else { Self { font: Font::Small, scale: 1, ..self } }
    }

    /// The width of a string.
    pub fn width(self, text: &str) -> i32 {
        (text.chars().map(|character| self.font.glyph(character).width + 1).sum::<i32>() - 1).max(0)
            * self.scale
    }

    /// The height of a line.
    pub const fn height(self) -> i32 {
        self.font.height() * self.scale
    }

    /// The string, cut short with an ellipsis if it is wider than `width`: for text that users supply.
    pub fn shorten(self, text: &str, width: i32) -> String {
        let whole = self.fitting(text, width);
        if whole.len() == text.len() {
            return text.to_owned();
        }
        format!("{}…", self.fitting(whole, width - self.width("…") - self.scale))
    }

    /// The lines of a text, broken at spaces and at `\n` so that each fits `width`.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(rest, width).len().max(rest.ceil_char_boundary(1.min(rest.len())));
                let ends_word = fits == rest.len() || rest[fits..].starts_with(' ');
                let end = if ends_word {
                    fits
                } else {
                    rest[..fits].rfind(' ').filter(|&end| end > 0).unwrap_or(fits)
                };
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The longest start of a string that fits `width`.
    fn fitting(self, text: &str, width: i32) -> &str {
        let mut used = -self.scale;
        let too_wide = |&(_, character): &(usize, char)| {
            used += (self.font.glyph(character).width + 1) * self.scale;
            used > width
        };
        text.char_indices().find(too_wide).map_or(text, |(end, _)| &text[..end])
    }

    fn pitch(self) -> i32 {
        self.height() + if self.font == Font::Title { 3 * self.scale } else { 1 }
    }
}

impl Canvas {
    /// Draws one line, in the vertical middle of `area`, and returns where it stands.
    pub fn text(&mut self, text: &str, area: Rect, style: Style) -> Rect {
        let placed = self.lettering(text, area, style);
        if !text.trim().is_empty() && !placed.intersect(self.clip).is_empty() {
            self.labels.push(Label { area: placed, text: text.to_owned(), overflows: placed.w > area.w });
            self.note(Role::Text, placed, text);
        }
        placed
    }

    /// Draws like [`text`](Self::text), but as decoration that scripts do not read and that may overlap
    /// text: an icon, a floating score, the letter on a moving piece.
    pub fn lettering(&mut self, text: &str, area: Rect, style: Style) -> Rect {
        let natural = style.scaled(1).width(text);
        let style = style.scaled(style.scale.min(area.w / natural.max(1)).max(1));
        let (w, h) = (natural * style.scale, style.height());
        let placed = Rect::new(area.x + (area.w - w) * style.lead / 2, area.y + (area.h - h + 1) / 2, w, h);
        if style.shadow {
            let ink = palette::INK.alpha(style.top.opacity());
            let drop = (style.scale + 1) / 2;
            self.glyphs(
                text,
                placed.corner() + Point::new(drop, drop),
                Style { top: ink, bottom: ink, ..style },
            );
        }
        self.glyphs(text, placed.corner(), style);
        placed
    }

    /// Draws wrapped text from the top of `area`, and returns the height that it took.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) -> i32 {
        let mut rest = area;
        for line in style.wrap(text, area.w) {
            let count = self.labels.len();
            let place = Rect { h: style.height(), ..rest.cut_top(style.pitch()) };
            let placed = self.unspoken(|canvas| canvas.text(line, place, style));
            if let Some(label) = self.labels.get_mut(count) {
                label.overflows |= placed.bottom() > area.bottom();
            }
        }
        self.note(Role::Text, Rect { h: area.h - rest.h, ..area }, text);
        area.h - rest.h
    }

    fn glyphs(&mut self, text: &str, mut at: Point, style: Style) {
        let (rows, scale) = (style.font.height(), style.scale);
        for character in text.chars() {
            let glyph = style.font.glyph(character);
            for (y, mut bits) in (0..rows).zip(glyph.rows).filter(|&(_, bits)| bits != 0) {
                let color = style.top.mix(style.bottom, (y * 255 / (rows - 1)) as u8);
                while bits != 0 {
                    let start = bits.trailing_zeros() as i32;
                    let length = (bits >> start).trailing_ones() as i32;
                    self.fill(
                        Rect::new(at.x + start * scale, at.y + y * scale, length * scale, scale),
                        color,
                    );
                    bits &= bits.wrapping_add(1 << start);
                }
            }
            at.x += (glyph.width + 1) * scale;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::body(palette::WHITE);

    #[test]
    fn lines_break_at_spaces_and_inside_a_word_only_if_they_must() {
        assert_eq!(STYLE.wrap("one two three\nfour", STYLE.width("one two")), ["one two", "three", "four"]);
        assert_eq!(STYLE.wrap("00000", STYLE.width("00")), ["00", "00", "0"]);
        assert_eq!(STYLE.wrap("éé", 0), ["é", "é"]);
    }

    #[test]
    fn shortened_text_fits() {
        assert_eq!(STYLE.shorten("Ann", 100), "Ann");
        assert_eq!(STYLE.shorten("000000", STYLE.width("000…")), "000…");
    }
}
