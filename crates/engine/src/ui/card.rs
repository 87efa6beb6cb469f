//! Pictured cards, from which modes are chosen.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Icon;
use super::plate::{Look, draw_ring};
use crate::Context;
use crate::gfx::{Canvas, Color, Rect, Style, palette};

type Picture = dyn Fn(&mut Canvas, Rect, &Context) + Send + Sync + RefUnwindSafe;

/// The space between cards.
pub(crate) const CARD_GAP: i32 = 6;
/// A lower card has no room for its picture.
pub(crate) const LEAST_CARD_HEIGHT: i32 = 66;
const LEAST_CARD_WIDTH: i32 = 96;

/// A picture with a name, a few words and the player's best. Make a button of it with
/// [`Item::card`](super::Item::card) or [`Entry::card`](crate::Entry::card).
#[derive(Clone)]
pub struct Card {
    pub(crate) label: String,
    pub(super) note: String,
    pub(super) best: Option<String>,
    tint: Option<Color>,
    picture: Arc<Picture>,
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Card").field(&self.label).finish()
    }
}

impl Card {
    /// A card named in up to 13 characters.
    ///
    /// `picture` paints over a gradient of the card's tint, clipped to an area from 90×34 to about 300×150.
    /// Keep its subject in the middle, and write on it only with [`Canvas::lettering`]. It runs on every
    /// frame, so keep costly art in a [`Baked`](crate::gfx::Baked).
    pub fn new(
        label: impl Into<String>,
        picture: impl Fn(&mut Canvas, Rect, &Context) + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self { label: label.into(), note: String::new(), best: None, tint: None, picture: Arc::new(picture) }
    }

    /// A card whose picture is an icon.
    pub fn of_icon(label: impl Into<String>, icon: Icon) -> Self {
        Self::new(label, move |canvas, area, _| icon.draw(canvas, area.center(), (area.h - 4) / Icon::SIDE))
    }

    /// The same, with up to 17 characters under the name, such as "40 lines". A primary card has room for 50.
    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// The same, showing the player's best in up to 13 characters, if they have one.
    pub fn with_best(self, best: Option<String>) -> Self {
        Self { best, ..self }
    }

    /// The same, in a colour other than the game's.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint: Some(tint), ..self }
    }

    /// Draws it. A bright card has its words on the accent colour.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        look: Look,
        is_bright: bool,
        context: &Context,
    ) {
        let tint = self.tint.unwrap_or(context.accent());
        if look != Look::Plain {
            draw_ring(canvas, area, context);
        }
        let rim = if is_bright { context.accent().lighter(110) } else { tint.mix(palette::SLATE, 130) };
        canvas.rounded_frame(area, 5, 2, palette::INK);
        canvas.rounded_frame(area.inset(1), 4, 2, rim);
        let mut picture = area.inset(2);
        let is_wide = area.w >= 200 && area.w * 2 >= area.h * 5;
        let has_note = !self.note.is_empty() && (is_wide || area.h >= 70);
        let words = match (is_wide, has_note) {
            (true, _) => picture.cut_right((picture.w * 3 / 5).min(220)),
            (false, true) => picture.cut_bottom(31),
            (false, false) => picture.cut_bottom(19),
        };
        self.draw_picture(canvas, picture, context);
        self.draw_best(canvas, picture);
        let (top, bottom) = match (is_bright, look) {
            (true, _) => (context.accent().lighter(70), context.accent().darker(25)),
            (false, Look::Plain) => (palette::DUSK.mix(tint, 44), palette::NIGHT.mix(tint, 14)),
            (false, _) => (palette::DUSK.mix(tint, 110), palette::DUSK.mix(tint, 40)),
        };
        canvas.gradient(words, top, bottom);
        canvas.fill(if is_wide { Rect { w: 1, ..words } } else { Rect { h: 1, ..words } }, rim);
        let inks = if is_bright { [palette::INK, palette::NIGHT] } else { [palette::WHITE, palette::CLOUD] };
        let words = words.moved(0, i32::from(look == Look::Pressed));
        if is_wide {
            self.write_beside(canvas, words.inset_by(9, 2), inks, is_bright);
        } else {
            self.write_below(canvas, words.inset_by(1, 1), inks, has_note);
        }
    }

    pub(crate) fn draw_picture(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let tint = self.tint.unwrap_or(context.accent());
        canvas.gradient(area, tint.darker(215), tint.darker(140));
        canvas.clipped(area, |canvas| (self.picture)(canvas, area, context));
    }

    fn draw_best(&self, canvas: &mut Canvas, picture: Rect) {
        let Some(best) = &self.best else { return };
        let style = Style::small(palette::LIGHT_YELLOW);
        let best = style.shorten(best, picture.w - 16);
        let mut chip = Rect { h: 13, ..{ picture }.cut_right(style.width(&best) + 16) };
        canvas.fill(chip, palette::INK.alpha(215));
        canvas.lettering("★", chip.cut_left(13), Style::small(palette::YELLOW).centered());
        canvas.text(&best, chip, style);
    }

    fn write_below(&self, canvas: &mut Canvas, mut words: Rect, [ink, faint]: [Color; 2], has_note: bool) {
        let name = words.cut_top(if has_note { 16 } else { words.h });
        let bold = Style::bold(ink).centered();
        canvas.text(&self.label, name, bold.or_small(&self.label, name.w));
        if has_note {
            let style = Style::small(faint).centered();
            canvas.text(&style.shorten(&self.note, words.w), words.moved(0, -1), style);
        }
    }

    fn write_beside(&self, canvas: &mut Canvas, words: Rect, [ink, faint]: [Color; 2], is_bright: bool) {
        let (large, body) = (Style::title(ink, 2), Style::body(faint));
        let name =
            if is_bright && large.width(&self.label) + 16 <= words.w { large } else { Style::bold(ink) };
        let mut lines = body.wrap(&self.note, words.w);
        lines.truncate(((words.h - 19) / 14).max(0) as usize);
        let mut block = words.centered(words.w, 19 + 14 * lines.len() as i32);
        let mut heading = block.cut_top(19);
        if is_bright {
            canvas.lettering("▶", heading.cut_right(8), large);
        }
        canvas.text(&self.label, heading, name);
        for line in lines {
            canvas.text(line, block.cut_top(14), body);
        }
    }
}

/// The places of `count` cards in `area`, row by row, in the grid that gives them the best shape. Where they
/// cannot all fit, the rows go on below it.
pub(crate) fn card_grid(area: Rect, count: usize) -> Vec<Rect> {
    let size = |columns: usize| {
        (area.column(0, columns, CARD_GAP).w, area.row(0, count.div_ceil(columns), CARD_GAP).h)
    };
    let most = (((area.w + CARD_GAP) / (LEAST_CARD_WIDTH + CARD_GAP)).max(1) as usize).min(count.max(1));
    let merit = |&columns: &usize| {
        let (w, h) = size(columns);
        let gaps = count.next_multiple_of(columns) - count;
        (h.min(LEAST_CARD_HEIGHT), w.min(h * 4 / 3) - 6 * gaps as i32)
    };
    // More than three in one column would be a stack of slabs.
    let fewest = if count > 3 { most.min(2) } else { 1 };
    let columns = (fewest..=most).max_by_key(merit).unwrap_or(1);
    let (width, height) = size(columns);
    let height = height.min(width * 5 / 4).max(LEAST_CARD_HEIGHT);
    let rows = count.div_ceil(columns) as i32;
    let top = area.y + ((area.h + CARD_GAP - rows * (height + CARD_GAP)) / 2).max(0);
    let place = |index: usize| {
        let row = index / columns;
        let line = Rect { y: top + row as i32 * (height + CARD_GAP), h: height, ..area };
        line.column(index % columns, columns.min(count - row * columns), CARD_GAP)
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_never_overlap_and_are_never_too_small() {
        for area in [Rect::new(10, 54, 620, 190), Rect::new(10, 54, 340, 470), Rect::new(0, 0, 312, 150)] {
            for count in 0..20 {
                let cards = card_grid(area, count);
                assert_eq!(cards.len(), count);
                for (index, card) in cards.iter().enumerate() {
                    assert!(card.w >= LEAST_CARD_WIDTH && card.h >= LEAST_CARD_HEIGHT, "{card:?}");
                    assert!(card.x >= area.x && card.right() <= area.right() && card.y >= area.y);
                    assert!(cards[..index].iter().all(|other| other.intersect(*card).is_empty()));
                }
            }
        }
    }
}
