//! How items look: the words, icons, arrows and switches on their plates.

use super::item::{Kind, Trim};
use super::plate::{Finish, Look, Plate};
use super::{Icon, Item};
use crate::Context;
use crate::gfx::{Canvas, Color, Point, Rect, Style, palette};

const METER_CELLS: usize = 10;
/// From this height a small button has its icon above its label.
const TALL: i32 = 36;

/// An item without its id, so that the drawing is compiled once and not for every menu.
struct Face<'a> {
    label: &'a str,
    kind: &'a Kind,
    area: Rect,
    stepper: Rect,
    is_enabled: bool,
    is_lit: bool,
    trim: &'a Trim,
}

impl<Id> Item<Id> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, look: Look, context: &Context) {
        let &Self { ref label, ref kind, area, is_enabled, is_lit, ref trim, .. } = self;
        Face { label, kind, area, stepper: self.stepper(), is_enabled, is_lit, trim }
            .draw(canvas, look, context);
    }
}

impl Face<'_> {
    fn draw(&self, canvas: &mut Canvas, look: Look, context: &Context) {
        match self.trim.window {
            Some(window) => canvas.scrolled(window, |canvas| self.draw_whole(canvas, look, context)),
            None => self.draw_whole(canvas, look, context),
        }
    }

    fn draw_whole(&self, canvas: &mut Canvas, look: Look, context: &Context) {
        if self.is_enabled {
            canvas.note_button(self.area);
            self.describe(canvas, look != Look::Plain);
        }
        canvas.unspoken(|canvas| self.draw_face(canvas, look, context));
    }

    /// Names the item for a screen reader.
    fn describe(&self, canvas: &mut Canvas, has_focus: bool) {
        let (mut label, mut area) = (self.label, self.area);
        let mut more = self.trim.caption.as_str();
        let value = match self.kind {
            Kind::Row(value) | Kind::Choice(value) => value,
            Kind::Toggle(true) => "on",
            Kind::Toggle(false) => "off",
            Kind::Tool(sign) if label.is_empty() => sign,
            Kind::Card(card) => {
                (label, more) = (&card.label, card.best.as_deref().unwrap_or_default());
                &card.note
            }
            _ => "",
        };
        if let Kind::Choice(_) = self.kind {
            let mut stepper = self.stepper;
            canvas.describe(stepper.cut_left(20), format_args!("Previous {label}"), false);
            area = stepper.cut_right(20);
        }
        let selected = if self.is_lit && !label.is_empty() { "selected" } else { "" };
        let name = std::fmt::from_fn(|formatter| {
            let words: Vec<_> =
                [label, value, more, selected].into_iter().filter(|word| !word.is_empty()).collect();
            formatter.write_str(&words.join(", "))
        });
        canvas.describe(area, name, has_focus);
    }

    fn draw_face(&self, canvas: &mut Canvas, look: Look, context: &Context) {
        let finish = match self.kind {
            Kind::Region => return,
            Kind::Card(card) => return self.draw_card(canvas, card, look, context),
            Kind::Choice(_) | Kind::Toggle(_) | Kind::Row(_) => Finish::Flat,
            Kind::Quiet => Finish::Quiet,
            Kind::Tool(_) if self.trim.is_quiet => Finish::Quiet,
            Kind::Button | Kind::Tool(_) if self.trim.is_primary => Finish::Bright,
            Kind::Button | Kind::Tool(_) => Finish::Raised,
        };
        let plate = Plate { look, finish, is_lit: self.is_lit, is_enabled: self.is_enabled };
        let (face, ink) = plate.draw(canvas, self.area, context);
        let accent = if self.is_enabled { context.accent() } else { palette::SLATE };
        match self.kind {
            Kind::Button => self.draw_button(canvas, face, ink),
            Kind::Tool(sign) => draw_tool(canvas, face, sign, self.label, ink),
            Kind::Quiet => self.draw_quiet(canvas, face, ink),
            Kind::Row(note) => self.draw_row(canvas, face, note, ink),
            Kind::Choice(value) => self.draw_choice(canvas, face, value, ink, accent),
            Kind::Toggle(is_on) => self.draw_toggle(canvas, face, *is_on, ink),
            Kind::Card(_) | Kind::Region => {}
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: &super::Card, look: Look, context: &Context) {
        card.draw(canvas, self.area, look, self.trim.is_primary && self.is_enabled, context);
        if !self.is_enabled {
            canvas.rounded(self.area, 5, palette::INK.alpha(150));
            Icon::LOCK.draw(canvas, self.area.corner() + Point::new(12, 12), 1);
        } else if self.is_lit {
            Icon::TICK.draw(canvas, self.area.corner() + Point::new(12, 12), 1);
        }
    }

    fn has_picture(&self) -> bool {
        self.trim.icon.is_some() || !self.trim.sign.is_empty()
    }

    /// Draws the icon at the left of `line` and takes its room, as large as leaves `wanted` pixels for words.
    fn lead_with_icon(&self, canvas: &mut Canvas, line: &mut Rect, wanted: i32) {
        if !self.has_picture() {
            return;
        }
        let fits = |scale: &i32| {
            let side = scale * Icon::SIDE;
            side + 6 <= line.h && side + 6 + wanted <= line.w
        };
        if let Some(scale) = [2, 1].into_iter().find(fits) {
            let (place, alpha) = (line.cut_left(scale * Icon::SIDE), if self.is_enabled { 255 } else { 90 });
            if let Some(sprite) = self.trim.icon.map(|icon| icon.sprite(scale)) {
                canvas.sprite_faded(sprite, sprite.centered_on(place.center()), alpha);
            } else {
                let ink = if self.is_enabled { palette::WHITE } else { palette::SLATE };
                canvas.lettering(self.trim.sign, place, Style::title(ink, scale).centered());
            }
            line.cut_left(6);
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, face: Rect, ink: Color) {
        let (bold, small) = (Style::bold(ink), Style::small(ink));
        let has_caption = !self.trim.caption.is_empty() && self.area.h >= 38;
        let mut line = face.inset_by(if self.has_picture() || has_caption { 7 } else { 2 }, 0);
        if has_caption {
            self.lead_with_icon(canvas, &mut line, bold.width(self.label));
            let mut lines = line.centered(line.w, 26);
            canvas.text(self.label, lines.cut_top(15), bold);
            canvas.text(&small.shorten(&self.trim.caption, lines.w), lines, small);
            return;
        }
        let whole = line;
        self.lead_with_icon(canvas, &mut line, bold.width(self.label));
        // The label keeps to the middle of a wide button, and to that of what the icon leaves of a narrow one.
        if line == whole || (whole.w > 200 && bold.width(self.label) + 2 * (whole.w - line.w) <= whole.w) {
            canvas.text(self.label, face.inset_by(2, 0), bold.centered());
        } else {
            canvas.text(self.label, line, bold.centered());
        }
    }

    fn draw_quiet(&self, canvas: &mut Canvas, mut face: Rect, ink: Color) {
        let style = Style::small(ink).centered();
        if face.h >= TALL {
            canvas.text(self.label, face.cut_bottom(12).moved(0, -1), style);
            if let Some(icon) = self.trim.icon {
                icon.draw(canvas, face.center(), face.h / Icon::SIDE);
            }
            return;
        }
        let width = style.width(self.label);
        if let Some(icon) = self.trim.icon.filter(|_| width + Icon::SIDE + 7 <= face.w) {
            face = face.centered(width + Icon::SIDE + 3, face.h);
            icon.draw(canvas, face.cut_left(Icon::SIDE).center(), 1);
            face.cut_left(3);
        }
        canvas.text(self.label, face, style);
    }

    fn draw_row(&self, canvas: &mut Canvas, face: Rect, note: &str, ink: Color) {
        let (mut line, style) = (face.inset_by(9, 0), Style::body(ink));
        self.lead_with_icon(canvas, &mut line, 60);
        let note = canvas.text(note, line, Style::small(palette::MIST).right());
        canvas.text(&style.shorten(self.label, line.w - note.w - 8), line, style);
    }

    /// Draws the icon and the label of a setting, in what its control leaves of `face`.
    fn draw_name(&self, canvas: &mut Canvas, face: Rect, control: i32, ink: Color) {
        let (mut line, style) = (Rect { x: face.x + 9, w: control - face.x - 9, ..face }, Style::body(ink));
        self.lead_with_icon(canvas, &mut line, style.width(self.label));
        canvas.text(self.label, line, style);
    }

    fn draw_choice(&self, canvas: &mut Canvas, face: Rect, value: &str, ink: Color, accent: Color) {
        let mut stepper = Rect { y: face.y, h: face.h, ..self.stepper };
        self.draw_name(canvas, face, stepper.x, ink);
        let height = (face.h - 6).min(30);
        canvas.rounded(stepper.centered(stepper.w - 8, height), 3, palette::INK.mix(palette::NIGHT, 90));
        for (sign, end) in
            [("◀", stepper.cut_left(20).moved(2, 0)), ("▶", stepper.cut_right(20).moved(-2, 0))]
        {
            let key = end.centered(16, height);
            canvas.rounded(key, 3, palette::SLATE.darker(20));
            canvas.lettering(sign, key, Style::body(accent.lighter(60)).centered());
        }
        if let Some(percent) = self.trim.meter {
            let meter = stepper.centered(stepper.w - 8, height - 4).cut_bottom(3);
            for cell in 0..METER_CELLS {
                let is_lit = cell * 100 < usize::from(percent) * METER_CELLS;
                canvas.fill(meter.column(cell, METER_CELLS, 1), if is_lit { accent } else { palette::DUSK });
            }
            stepper = stepper.moved(0, -3);
        }
        canvas.text(value, stepper, Style::bold(ink).centered());
    }

    fn draw_toggle(&self, canvas: &mut Canvas, face: Rect, is_on: bool, ink: Color) {
        let mut line = face.inset_by(7, 0);
        let track = line.cut_right(30).centered(30, 16);
        canvas.rounded(track, 8, palette::INK);
        canvas.rounded(track.inset(1), 7, if is_on { palette::GREEN.darker(30) } else { palette::SLATE });
        let knob = Rect::around(track.center() + Point::new(if is_on { 7 } else { -7 }, 0), 12, 12);
        canvas.rounded(knob, 6, if is_on { palette::WHITE } else { palette::MIST });
        let state = line.cut_right(28);
        canvas.text(if is_on { "On" } else { "Off" }, state.inset_by(3, 0), Style::bold(ink).right());
        self.draw_name(canvas, face, state.x, ink);
    }
}

fn draw_tool(canvas: &mut Canvas, mut face: Rect, sign: &str, label: &str, ink: Color) {
    let style = Style::small(ink).centered();
    let is_tall = face.h >= TALL;
    if label.is_empty() {
        canvas.lettering(sign, face, Style::title(ink, if is_tall { 3 } else { 1 }).centered());
    } else if sign.is_empty() {
        let large = Style::body(ink).centered();
        canvas.text(label, face, if is_tall { large.or_small(label, face.w - 7) } else { style });
    } else if is_tall {
        let mut middle = face.centered(face.w, face.h.min(44));
        canvas.text(label, middle.cut_bottom(17), style);
        canvas.lettering(sign, middle.moved(0, 2), Style::title(ink, 2).centered());
    } else {
        let lead = style.width(sign) + 3;
        face = face.centered((lead + style.width(label)).min(face.w), face.h);
        canvas.lettering(sign, face.cut_left(lead), Style::small(ink));
        canvas.text(label, face, style);
    }
}
