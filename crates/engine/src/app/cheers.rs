//! What celebrates over every scene: highlights that slide in one after another, and confetti.

use std::collections::VecDeque;

use crate::Context;
use crate::context::Highlight;
use crate::gfx::{Canvas, Rect, ease_out, lerp, palette};
use crate::ui::{Confetti, HIGHLIGHT_HEIGHT, draw_highlight};

const SHOWN_TICKS: u32 = 200;
const SLIDE_TICKS: u32 = 12;
const WIDTH: i32 = 300;
/// Upright, this is below the buttons and the panel over a playfield.
const UPRIGHT_TOP: i32 = 166;

#[derive(Default)]
pub(super) struct Cheers {
    highlights: VecDeque<Highlight>,
    /// How long the first has been shown.
    age: u32,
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
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.confetti.draw(canvas);
        let Some(highlight) = self.highlights.front() else { return };
        let top = if context.screen().is_upright() { UPRIGHT_TOP } else { 1 };
        let area = Rect { y: top, ..canvas.bounds().centered(WIDTH, HIGHLIGHT_HEIGHT) };
        let age = if context.reduced_motion() { SLIDE_TICKS } else { self.age.min(SHOWN_TICKS - self.age) };
        let area = area.moved(lerp(-16, 0, ease_out(age, SLIDE_TICKS)), 0);
        canvas.cover(area);
        canvas.rounded(area.inset(-1), 5, palette::INK);
        draw_highlight(canvas, area, highlight, context);
    }
}
