//! The short dissolve from one screen to the next.
//!
//! It is only in the picture that a window shows. The new scene has all input from its first tick, and scripts
//! and screen readers see it whole at once.

use crate::Context;
use crate::gfx::{Canvas, Point, Sprite, ease_out};

const FADE_TICKS: u32 = 9;

#[derive(Default)]
pub(super) struct Fade {
    /// Whether the scene has changed since the last picture.
    is_due: bool,
    /// The last picture of the scene before, and the tick at which it began to go.
    going: Option<(Sprite, u32)>,
}

impl Fade {
    pub fn note_new_scene(&mut self) {
        self.is_due = true;
    }

    /// Keeps the picture that the window shows, if the next one will be of another scene.
    pub fn keep(&mut self, shown: &Canvas, context: &Context) {
        if std::mem::take(&mut self.is_due) && !context.reduced_motion() {
            self.going = Some((shown.image().clone(), context.time().ticks()));
        }
    }

    /// Lays what is left of the old picture over the new one.
    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some((picture, start)) = &self.going else { return };
        let age = context.time().ticks().wrapping_sub(*start) + 1;
        if age >= FADE_TICKS || picture.bounds() != canvas.bounds() {
            self.going = None;
        } else {
            canvas.sprite_faded(picture, Point::default(), 255 - ease_out(age, FADE_TICKS));
        }
    }
}
