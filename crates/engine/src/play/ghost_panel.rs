//! The panel in which a ghost plays, with the player's lead.

use std::cmp::Ordering;

use super::hosted::Hosted;
use super::{Session, View};
use crate::gfx::{Canvas, Color, Rect, Sprite, Style, palette};
use crate::ui::{GAP, draw_panel};
use crate::{Context, Rules};

/// The least size at which a view draws its card.
const CARD: (i32, i32) = (140, 150);
const LINE: i32 = 14;
/// A lower picture shows little, and one that is lower still nothing.
const GOOD_PICTURE: i32 = 56;
const LEAST_PICTURE: i32 = 36;
/// The least width of the words beside a picture.
const WORDS_WIDTH: i32 = 64;

impl<V: View> Hosted<V> {
    /// Brings the ghost to the player's time.
    pub(super) fn move_ghost(&mut self, context: &Context) {
        let clock = self.play.rules().position().and_then(|position| position.clock);
        let clock = clock.unwrap_or(self.play.run.ticks());
        if let Some(ghost) = &mut self.play.status.ghost {
            ghost.follow(clock, context);
        }
    }

    pub(super) fn draw_ghost(&self, canvas: &mut Canvas, context: &Context) {
        let (Some(ghost), Some(position)) = (&self.play.status.ghost, self.play.rules().position()) else {
            return;
        };
        if self.view.has_dialog() {
            return;
        }
        let (order, words) = if self.play.rules().outcome().is_some() {
            let verdict = ghost.verdict(position, &self.play.result());
            (verdict.order, verdict.words)
        } else {
            ghost.lead(position)
        };
        let rival = (ghost.name(), ghost.picture().map(|playback| playback as &dyn Session));
        draw(canvas, self.view.ghost_area(&self.play), rival, (order, &words), context);
    }
}

/// Draws a ghost or a rival in `area`: its picture, its name, and whether the player is ahead.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    (rival, picture): (&str, Option<&dyn Session>),
    lead: (Ordering, &str),
    context: &Context,
) {
    let color = match lead.0 {
        Ordering::Greater => palette::LIGHT_GREEN,
        Ordering::Equal => palette::CLOUD,
        Ordering::Less => palette::LIGHT_ORANGE,
    };
    if let Some((picture, window)) = picture.zip(window_between_buttons(area, context)) {
        let left = Rect { w: window.x - GAP - area.x, ..area };
        let right = Rect { x: window.right() + GAP, ..left };
        let [left, window, right] = [left, window, right].map(|area| open_panel(canvas, area));
        draw_picture(canvas, window, picture, context);
        draw_words(canvas, left, Some(rival), ("", color));
        draw_words(canvas, right, None, (lead.1, color));
        return;
    }
    let mut words = open_panel(canvas, area);
    if let Some(picture) = picture {
        let lines = if words.w < 2 * WORDS_WIDTH - 20 { 3 } else { 2 };
        let (above, beside) = (words.h - lines * LINE, words.h.min(words.w - WORDS_WIDTH));
        if words.h > words.w && above >= GOOD_PICTURE {
            draw_picture(canvas, words.cut_top(above), picture, context);
        } else if beside >= LEAST_PICTURE {
            draw_picture(canvas, words.cut_left(beside), picture, context);
        }
    }
    draw_words(canvas, words, Some(rival), (lead.1, color));
}

/// A short upright screen has only a low strip to spare, under its buttons. The picture then stands in the middle
/// of that, and reaches up between them.
fn window_between_buttons(strip: Rect, context: &Context) -> Option<Rect> {
    let [_, left, right, _] = context.screen().corners();
    let is_under_both = strip.x < left.x && strip.right() > right.right() && strip.y < left.bottom() + LINE;
    let room =
        Rect::new(left.right(), left.y, right.x - left.right(), strip.bottom() - left.y).inset_by(GAP, 0);
    (is_under_both && strip.h < GOOD_PICTURE + 8).then(|| room.centered(room.w.min(room.h), room.h))
}

/// Draws an empty panel, and gives its inside.
fn open_panel(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.cover(area);
    draw_panel(canvas, area);
    area.inset(4)
}

/// Draws a game small, and pale like a ghost.
fn draw_picture(canvas: &mut Canvas, area: Rect, session: &dyn Session, context: &Context) {
    canvas.clipped(area, |canvas| session.draw_miniature(canvas, area, context));
    canvas.fill(area, palette::STEEL.alpha(40));
}

/// Draws a name over the lead, which may take several lines, in small letters if it must.
fn draw_words(canvas: &mut Canvas, area: Rect, name: Option<&str>, (lead, color): (&str, Color)) {
    let name = name.filter(|_| area.h >= 2 * LINE || lead.is_empty());
    let mut lines: Vec<_> = name.map(|name| (name, Style::body(palette::MIST))).into_iter().collect();
    let (room, bold) = (((area.h / LINE) as usize).saturating_sub(lines.len()).max(1), Style::bold(color));
    let is_too_wide = lead.split(' ').any(|word| bold.width(word) > area.w);
    let style =
        if is_too_wide || bold.wrap(lead, area.w).len() > room.min(2) { Style::small(color) } else { bold };
    let wrapped = style.wrap(lead, area.w);
    lines.extend(wrapped.iter().take(room).filter(|line| !line.is_empty()).map(|line| (&line[..], style)));
    let mut area = area.centered(area.w, (lines.len() as i32 * LINE).min(area.h));
    for (line, style) in lines {
        canvas.text(&style.shorten(line, area.w), area.cut_top(LINE), style.centered());
    }
}

/// Fills `area` with a card that is drawn large and then reduced.
pub(super) fn draw_reduced(canvas: &mut Canvas, area: Rect, draw_card: &dyn Fn(&mut Canvas, Rect)) {
    let reduction = (CARD.1 - 1) / area.h.max(1) + 1;
    let mut card = Canvas::new((area.w * reduction).max(CARD.0), area.h.max(1) * reduction);
    let bounds = card.bounds();
    draw_card(&mut card, bounds);
    let card = card.image();
    let reduced = Sprite::from_fn(card.width() / reduction, card.height() / reduction, |x, y| {
        let (x, y) = (x * reduction, y * reduction);
        card.pixel(x, y).mix(card.pixel(x + reduction / 2, y + reduction / 2), 128)
    });
    canvas.sprite(&reduced, reduced.centered_on(area.center()));
}
