//! What a game puts on its How to play page.

use crate::Context;
use crate::gfx::{Canvas, Rect};
use crate::ui::{Hint, Words};

type Picture = fn(&mut Canvas, Rect, &Context);

/// A How to play page.
#[derive(Clone, Copy)]
pub struct Help {
    pub(crate) lessons: &'static [Lesson],
    pub(crate) hints: &'static [Hint],
    pub(crate) gestures: &'static [(&'static str, &'static str)],
}

impl Help {
    /// A page of up to three lessons, over the game's controls.
    pub const fn new(lessons: &'static [Lesson], hints: &'static [Hint]) -> Self {
        Self { lessons, hints, gestures: &[] }
    }

    /// The same, with up to six gestures that a touch screen lists in place of the keys: `("Swipe down", "Drop")`.
    pub const fn with_gestures(self, gestures: &'static [(&'static str, &'static str)]) -> Self {
        Self { gestures, ..self }
    }
}

/// One illustrated point of a How to play page. The lesson that is played is a [`Tutorial`](crate::Tutorial).
#[derive(Clone, Copy)]
pub struct Lesson {
    pub(crate) heading: &'static str,
    pub(crate) words: Words,
    pub(crate) picture: Picture,
}

impl Lesson {
    /// A heading, a text of up to 130 characters, and a picture for an area of at least 120×100.
    pub const fn new(heading: &'static str, text: &'static str, picture: Picture) -> Self {
        Self::saying(heading, Words::plain(text), picture)
    }

    /// A lesson whose text names keys to some players and gestures to others.
    pub const fn saying(heading: &'static str, words: Words, picture: Picture) -> Self {
        Self { heading, words, picture }
    }
}
