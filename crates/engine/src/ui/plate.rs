//! The body of a button or a row, under its words.

use crate::Context;
use crate::gfx::{Canvas, Color, Rect, palette, wave};

/// How an item stands towards the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Plain,
    /// It has the focus, and is the brightest thing on its page.
    Focused,
    /// It has the focus, on a page where a primary item is the brightest.
    Ringed,
    Pressed,
}

/// What a plate is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finish {
    /// A raised button.
    Raised,
    /// A raised button in the accent colour.
    Bright,
    /// A flat line of a list or a form.
    Flat,
    /// A raised but dark button, which leaves the eye to others.
    Quiet,
}

pub(super) struct Plate {
    pub look: Look,
    pub finish: Finish,
    pub is_lit: bool,
    pub is_enabled: bool,
}

impl Plate {
    /// Returns the top surface and the colour of text on it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) -> (Rect, Color) {
        let accent = context.accent();
        if !self.is_enabled {
            canvas.rounded(area, 4, palette::INK);
            canvas.rounded(area.inset(1), 3, palette::NIGHT.mix(palette::DUSK, 120));
            return (area.inset(1), palette::STEEL.darker(30));
        }
        if self.finish == Finish::Flat {
            return self.draw_flat(canvas, area, accent);
        }
        if self.look == Look::Ringed {
            draw_ring(canvas, area, context);
        }
        let is_bright = self.finish == Finish::Bright || matches!(self.look, Look::Focused | Look::Pressed);
        let (color, ink) = match self.look {
            _ if is_bright => (accent, palette::INK),
            Look::Plain if !self.is_lit && self.finish == Finish::Quiet => {
                (palette::DUSK.lighter(6), palette::CLOUD)
            }
            Look::Plain if !self.is_lit => (palette::SLATE.darker(26).mix(accent, 6), palette::CLOUD),
            _ => (palette::SLATE.lighter(10).mix(accent, 40), palette::WHITE),
        };
        canvas.rounded_frame(area, 4, 2, if self.is_lit { accent } else { palette::INK });
        let mut face = area.inset(1);
        let depth = if face.h > 40 && self.finish != Finish::Quiet { 3 } else { 1 + i32::from(face.h > 20) };
        canvas.rounded_frame(face, 3, depth + 1, color.darker(120));
        face.cut_bottom(depth);
        let face = face.moved(0, if self.look == Look::Pressed { depth } else { 0 });
        canvas.rounded_frame(face, 3, 2, color.lighter(if is_bright { 150 } else { 52 }));
        let (top, bottom) = (color.lighter(if is_bright { 64 } else { 14 }), color.darker(22));
        canvas.rounded_gradient(Rect { y: face.y + 1, h: face.h - 1, ..face }, 3, top, bottom);
        (face, ink)
    }

    fn draw_flat(&self, canvas: &mut Canvas, area: Rect, accent: Color) -> (Rect, Color) {
        let is_plain = self.look == Look::Plain;
        let (edge, top, bottom) = match (is_plain, self.is_lit) {
            (false, _) => (accent, palette::SLATE.mix(accent, 24), palette::DUSK.mix(accent, 14)),
            (true, true) => (accent, palette::DUSK.mix(accent, 30), palette::NIGHT.mix(accent, 20)),
            (true, false) => (palette::DUSK.lighter(16), palette::DUSK.darker(10), palette::DUSK.darker(70)),
        };
        canvas.rounded_frame(area, 4, 2, edge);
        let face = area.inset(1);
        canvas.rounded_gradient(face, 3, top, bottom);
        let sunk = i32::from(self.look == Look::Pressed);
        (face.moved(0, sunk), if is_plain { palette::CLOUD } else { palette::WHITE })
    }
}

/// Draws the pulsing line around a card or button that has the focus, before the thing itself.
pub(crate) fn draw_ring(canvas: &mut Canvas, area: Rect, context: &Context) {
    let light = context.accent().lighter((200 + wave(context.clock(), 70, 55)) as u8);
    canvas.rounded_frame(area.inset(-2), 7, 4, light);
}

/// Dims the backdrop behind a group of items, where its bright spots would glint through the gaps.
#[doc(hidden)]
pub fn draw_shade(canvas: &mut Canvas, group: Rect) {
    if !group.is_empty() {
        canvas.rounded(group.inset(-3), 7, palette::INK.alpha(150));
    }
}
