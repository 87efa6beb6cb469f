//! Buttons, steppers and switches, and how they look.

use super::{GAP, Screen};
use crate::gfx::{Canvas, Color, Point, Rect, Style, palette};

/// Something in a [`Menu`](super::Menu) that can be chosen. Build them afresh whenever they are needed.
#[derive(Clone, Debug)]
pub struct Item<Id> {
    pub(crate) id: Id,
    pub(crate) label: String,
    pub(crate) kind: Kind,
    pub(crate) area: Rect,
    pub(crate) is_enabled: bool,
    pub(crate) is_lit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Button,
    /// A small button with this icon.
    Tool(&'static str),
    /// A button with its label at the left and this note at the right.
    Row(String),
    Choice(String),
    Toggle(bool),
    Region,
}

/// How an item stands towards the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Plain,
    Focused,
    Pressed,
}

impl<Id> Item<Id> {
    fn new(id: Id, label: impl Into<String>, kind: Kind) -> Self {
        Self { id, label: label.into(), kind, area: Rect::default(), is_enabled: true, is_lit: false }
    }

    /// A button.
    pub fn button(id: Id, label: impl Into<String>) -> Self {
        Self::new(id, label, Kind::Button)
    }

    /// A button with small text, and an icon from the fonts' signs (or `""`).
    pub fn tool(id: Id, icon: &'static str, label: impl Into<String>) -> Self {
        Self::new(id, label, Kind::Tool(icon))
    }

    /// A line of a list, with a note at its right. A label that is too long is shortened.
    pub fn row(id: Id, label: impl Into<String>, note: impl Into<String>) -> Self {
        Self::new(id, label, Kind::Row(note.into()))
    }

    /// A value between two arrows, which step it down and up.
    pub fn choice(id: Id, label: impl Into<String>, value: impl ToString) -> Self {
        Self::new(id, label, Kind::Choice(value.to_string()))
    }

    /// A switch.
    pub fn toggle(id: Id, label: impl Into<String>, is_on: bool) -> Self {
        Self::new(id, label, Kind::Toggle(is_on))
    }

    /// An area that can be chosen, and that its scene draws.
    pub fn region(id: Id) -> Self {
        Self::new(id, "", Kind::Region)
    }

    /// The same, at this place.
    pub fn at(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    /// The same, greyed and skipped unless `is_enabled`.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// The same, marked as the one in force if `is_lit`: a tab, a brush, a mode that is on.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// Its place.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The part of a stepper that holds its value and arrows.
    pub(crate) fn stepper(&self) -> Rect {
        let Kind::Choice(value) = &self.kind else { return Rect::default() };
        let wanted = if self.label.is_empty() {
            self.area.w
        } else {
            (Style::bold(Color::CLEAR).width(value) + 44).max(124)
        };
        { self.area }.cut_right(wanted.min(self.area.w))
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, look: Look, accent: Color) {
        if self.is_enabled {
            canvas.note_button(self.area);
        }
        if self.kind != Kind::Region {
            let is_setting = matches!(self.kind, Kind::Choice(_) | Kind::Toggle(_) | Kind::Row(_));
            let (face, ink) =
                Plate { look, accent, is_setting, is_lit: self.is_lit, is_enabled: self.is_enabled }
                    .draw(canvas, self.area);
            self.draw_face(canvas, face, ink, if look == Look::Plain { palette::STEEL } else { accent });
        }
    }

    fn draw_face(&self, canvas: &mut Canvas, face: Rect, ink: Color, accent: Color) {
        let mut line = face.inset_by(9, 0);
        match &self.kind {
            Kind::Button => drop(canvas.text(&self.label, face.inset_by(2, 0), Style::bold(ink).centered())),
            Kind::Tool(icon) => draw_tool(canvas, face, icon, &self.label, ink),
            Kind::Row(note) => {
                let note = canvas.text(note, line, Style::small(palette::MIST).right());
                canvas.text(
                    &Style::body(ink).shorten(&self.label, line.w - note.w - 8),
                    line,
                    Style::body(ink),
                );
            }
            Kind::Choice(value) => {
                let mut stepper = Rect { y: face.y, h: face.h, ..self.stepper() };
                canvas.text(&self.label, Rect { w: stepper.x - line.x, ..line }, Style::body(ink));
                canvas.lettering("◀", stepper.cut_left(20), Style::body(accent).centered());
                canvas.lettering("▶", stepper.cut_right(20), Style::body(accent).centered());
                canvas.text(value, stepper, Style::bold(ink).centered());
            }
            Kind::Toggle(is_on) => {
                let track = line.cut_right(26).centered(26, 14);
                canvas.rounded(track, 7, if *is_on { palette::GREEN.darker(40) } else { palette::SLATE });
                let knob = Rect::around(track.center() + Point::new(if *is_on { 6 } else { -6 }, 0), 10, 10);
                canvas.rounded(knob, 5, if *is_on { palette::WHITE } else { palette::MIST });
                canvas.text(
                    if *is_on { "On" } else { "Off" },
                    line.cut_right(30).inset_by(4, 0),
                    Style::bold(ink).right(),
                );
                canvas.text(&self.label, line, Style::body(ink));
            }
            Kind::Region => {}
        }
    }
}

/// The body of an item, under its text.
struct Plate {
    look: Look,
    accent: Color,
    is_setting: bool,
    is_lit: bool,
    is_enabled: bool,
}

impl Plate {
    /// Returns the top surface and the colour of text on it.
    fn draw(&self, canvas: &mut Canvas, area: Rect) -> (Rect, Color) {
        let is_plain = self.look == Look::Plain;
        let (color, ink) = match (self.is_setting, is_plain) {
            _ if !self.is_enabled => (palette::NIGHT.mix(palette::DUSK, 120), palette::STEEL.darker(50)),
            (true, true) => (palette::DUSK.darker(40), palette::CLOUD),
            (true, false) => (palette::DUSK.mix(self.accent, 36), palette::WHITE),
            (false, true) if self.is_lit => (palette::DUSK.mix(self.accent, 70), palette::WHITE),
            (false, true) => (palette::SLATE.darker(30), palette::CLOUD),
            (false, false) => (self.accent, palette::INK),
        };
        let is_edged = self.is_enabled && (self.is_lit || (self.is_setting && !is_plain));
        canvas.rounded(area, 4, if is_edged { self.accent } else { palette::INK });
        let mut face = area.inset(1);
        if self.is_setting {
            canvas.rounded(face, 3, color);
            return (face, ink);
        }
        canvas.rounded(face, 3, color.darker(120));
        let depth = if face.h > 20 { 2 } else { 1 };
        face.cut_bottom(depth);
        let face = face.moved(0, if self.look == Look::Pressed { depth } else { 0 });
        canvas.rounded(face, 3, color.lighter(if is_plain { 45 } else { 130 }));
        canvas.rounded(Rect { y: face.y + 1, h: face.h - 1, ..face }, 3, color);
        canvas.fill(
            Rect::new(face.x + 2, face.y + 2, face.w - 4, face.h / 2 - 2),
            palette::WHITE.alpha(if is_plain { 8 } else { 36 }),
        );
        (face, ink)
    }
}

fn draw_tool(canvas: &mut Canvas, mut face: Rect, icon: &str, label: &str, ink: Color) {
    let style = Style::small(ink).centered();
    let is_tall = face.h >= 36;
    if label.is_empty() {
        canvas.lettering(icon, face, Style::title(ink, if is_tall { 3 } else { 1 }).centered());
    } else if icon.is_empty() {
        canvas.text(
            label,
            face,
            if Style::body(ink).width(label) + 6 < face.w && is_tall {
                Style::body(ink).centered()
            } else {
                style
            },
        );
    } else if is_tall {
        canvas.text(label, face.cut_bottom(17), style);
        canvas.lettering(icon, face.moved(0, 2), Style::title(ink, 2).centered());
    } else {
        let lead = style.width(icon) + 3;
        let mut line = face.centered((lead + style.width(label)).min(face.w), face.h);
        canvas.lettering(icon, line.cut_left(lead), Style::small(ink));
        canvas.text(label, line, style);
    }
}

impl Screen {
    /// Places items from the top of `area`, in one column or in as many as they need, filling each in turn.
    pub(crate) fn flow<Id>(self, mut items: Vec<Item<Id>>, area: Rect) -> Vec<Item<Id>> {
        let pitch = self.button_height() + GAP;
        let columns = items.len().div_ceil(((area.h + GAP) / pitch).max(1) as usize).max(1);
        let rows = items.len().div_ceil(columns).max(1);
        for (index, item) in items.iter_mut().enumerate() {
            let column = area.column(index / rows, columns, 2 * GAP);
            item.area = Rect { y: area.y + (index % rows) as i32 * pitch, h: self.button_height(), ..column };
        }
        items
    }
}
