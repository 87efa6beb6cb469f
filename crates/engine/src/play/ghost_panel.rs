//! The panel in which a ghost plays, with the player's lead.

use std::cmp::Ordering;

use super::hosted::Hosted;
use super::{Session, View};
use crate::gfx::{Canvas, Point, Rect, Sprite, Style, palette};
use crate::ui::draw_panel;
use crate::{Context, Rules};

/// The least size at which a view draws its small picture.
const PICTURE: (i32, i32) = (140, 150);
const LINE: i32 = 14;
/// A picture that would have to be reduced more than this shows nothing.
const MOST_REDUCTION: i32 = 4;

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
    canvas.cover(area);
    draw_panel(canvas, area);
    let mut words = area.inset(4);
    if let Some(playback) = picture {
        let is_tall = words.h - 3 * LINE >= PICTURE.1 / 2;
        let room = if is_tall { words.h - 3 * LINE } else { words.h };
        let widest = if is_tall { words.w } else { words.w - 64 };
        let fits = |reduction: &i32| PICTURE.1 / reduction <= room && (PICTURE.0 - 20) / reduction <= widest;
        if let Some(reduction) = (1..=MOST_REDUCTION).find(fits) {
            let size = ((PICTURE.0 / reduction).min(widest), PICTURE.1 / reduction);
            let place =
                if is_tall { words.cut_top(room) } else { words.cut_left(size.0) }.centered(size.0, size.1);
            let mut picture = Canvas::new(PICTURE.0, PICTURE.1);
            let bounds = picture.bounds();
            playback.draw_card(&mut picture, bounds, context);
            let picture = ghostly(picture.image(), reduction);
            canvas.clipped(place, |canvas| canvas.sprite(&picture, picture.centered_on(place.center())));
        }
    }
    let color = match lead.0 {
        Ordering::Greater => palette::LIGHT_GREEN,
        Ordering::Equal => palette::CLOUD,
        Ordering::Less => palette::LIGHT_ORANGE,
    };
    let (name, bold) = (Style::body(palette::MIST).centered(), Style::bold(color).centered());
    let style = if bold.wrap(lead.1, words.w).len() > 2 { Style::small(color).centered() } else { bold };
    let lines = (style.wrap(lead.1, words.w).len() as i32).min((words.h / LINE - 1).max(1));
    let mut words = words.centered(words.w, ((lines + 1) * LINE).min(words.h));
    if words.h >= 2 * LINE {
        canvas.text(&name.shorten(rival, words.w), words.cut_top(LINE), name);
    }
    for line in style.wrap(lead.1, words.w).iter().take(lines as usize) {
        canvas.text(&style.shorten(line, words.w), words.cut_top(LINE), style);
    }
}

/// The picture made smaller, and pale like a ghost.
fn ghostly(picture: &Sprite, reduction: i32) -> Sprite {
    Sprite::from_fn(picture.width() / reduction, picture.height() / reduction, |x, y| {
        let corner = Point::new(x * reduction, y * reduction);
        let far = picture.pixel(corner.x + reduction / 2, corner.y + reduction / 2);
        picture.pixel(corner.x, corner.y).mix(far, 128).mix(palette::STEEL, 50)
    })
}
