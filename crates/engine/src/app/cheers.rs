//! What celebrates over every scene: highlights that slide in one after another, and confetti.

use std::cell::Cell;
use std::collections::VecDeque;

use crate::Context;
use crate::context::Highlight;
use crate::gfx::{Canvas, Rect, Sprite, ease_out, lerp, palette};
use crate::ui::{Confetti, HIGHLIGHT_HEIGHT, Screen, draw_highlight};

const SHOWN_TICKS: u32 = 200;
const SLIDE_TICKS: u32 = 12;
const SLIDE: i32 = 6;
const WIDTH: i32 = 256;
const BANNER_HEIGHT: i32 = 100;
/// The distance between the places that are tried.
const PLACE_STEP: usize = 8;

#[derive(Default)]
pub(super) struct Cheers {
    highlights: VecDeque<Highlight>,
    /// How long the first has been shown.
    age: u32,
    /// Where they show, and on which screen.
    place: Cell<Option<(Rect, Screen)>>,
    /// What they hid when that place was chosen. If the scene puts more under them, they move.
    hidden: Cell<(usize, usize)>,
    confetti: Confetti,
}

impl Cheers {
    /// Takes over what the scenes have asked for.
    pub fn collect(&mut self, context: &mut Context) {
        let (highlights, is_celebrating) = context.outbox_mut().take_cheers();
        self.highlights.extend(highlights);
        if is_celebrating && !context.reduced_motion() {
            self.confetti.throw();
        }
    }

    /// Ends it all, since the player has moved on.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn tick(&mut self) {
        self.confetti.tick();
        self.age += u32::from(!self.highlights.is_empty());
        if self.age > SHOWN_TICKS {
            self.highlights.pop_front();
            self.age = 0;
            self.place.set(None);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.confetti.draw(canvas);
        let Some(highlight) = self.highlights.front() else { return };
        let area = match self.place.get().filter(|&(_, screen)| screen == context.screen()) {
            Some((area, _)) if hidden(area, canvas, context) <= self.hidden.get() => area,
            _ => {
                let area = freest_place(canvas, context);
                self.hidden.set(hidden(area, canvas, context));
                area
            }
        };
        self.place.set(Some((area, context.screen())));
        let age = if context.reduced_motion() { SLIDE_TICKS } else { self.age.min(SHOWN_TICKS - self.age) };
        let area = area.moved(lerp(-SLIDE, 0, ease_out(age, SLIDE_TICKS)), 0);
        canvas.rounded(area.inset(-1), 5, palette::INK);
        if canvas.buttons().iter().all(|button| button.intersect(area).is_empty()) {
            canvas.cover(area);
            draw_highlight(canvas, area, highlight, context);
        } else {
            // Clicks go through it, so it is only a picture, and the buttons keep their labels.
            let paint = |canvas: &mut Canvas| draw_highlight(canvas, canvas.bounds(), highlight, context);
            canvas.sprite(&Sprite::paint(area.w, area.h, paint), area.corner());
            canvas.announce(format_args!("{} {}", highlight.title, highlight.text));
        }
    }
}

/// The highest place in the middle or at the left that hides the fewest buttons, and then the least text.
fn freest_place(canvas: &Canvas, context: &Context) -> Rect {
    let bounds = canvas.bounds();
    let middle = bounds.centered(WIDTH, HIGHLIGHT_HEIGHT);
    let tops = (2..bounds.h - HIGHLIGHT_HEIGHT).step_by(PLACE_STEP);
    let places = tops.flat_map(|y| [Rect { y, ..middle }, Rect { x: SLIDE + 4, y, ..middle }]);
    places.min_by_key(|&place| hidden(place, canvas, context)).unwrap_or(middle)
}

/// How many buttons a place hides, and how many texts. The middle, where games put their banners, counts as a button.
fn hidden(place: Rect, canvas: &Canvas, context: &Context) -> (usize, usize) {
    let [back, _, _, sound] = context.screen().corners();
    let is_under = |area: Rect| !area.intersect(place.inset_by(-SLIDE, -1)).is_empty();
    let banner = canvas.bounds().centered(WIDTH, BANNER_HEIGHT);
    let buttons =
        canvas.buttons().iter().chain([&back, &sound, &banner]).filter(|&&button| is_under(button)).count();
    (buttons, canvas.labels().iter().filter(|label| is_under(label.area)).count())
}
