//! Buttons, cards, steppers and switches. `face` draws them.

use super::{Card, GAP, Icon, Screen};
use crate::gfx::{Color, Point, Rect, Style};

/// Something in a [`Menu`](super::Menu) that can be chosen. Build them afresh whenever they are needed.
#[derive(Clone, Debug)]
pub struct Item<Id> {
    pub(crate) id: Id,
    pub(crate) label: String,
    pub(crate) kind: Kind,
    pub(crate) area: Rect,
    pub(crate) is_enabled: bool,
    pub(crate) is_lit: bool,
    pub(crate) trim: Trim,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Button,
    /// A small button with this sign.
    Tool(&'static str),
    /// A small, dark button whose icon does the talking.
    Quiet,
    /// A button with its label at the left and this note at the right.
    Row(String),
    Choice(String),
    Toggle(bool),
    Card(Card),
    Region,
}

/// What an item may have besides its words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trim {
    pub icon: Option<Icon>,
    /// One of the fonts' signs, which stands where a button has no icon.
    pub sign: &'static str,
    pub caption: String,
    pub is_primary: bool,
    pub is_quiet: bool,
    /// How full a stepper's meter is, in percent.
    pub meter: Option<u8>,
    /// The part of the canvas in which it scrolls.
    pub window: Option<Rect>,
}

impl<Id> Item<Id> {
    fn new(id: Id, label: impl Into<String>, kind: Kind) -> Self {
        let (area, trim) = (Rect::default(), Trim::default());
        Self { id, label: label.into(), kind, area, is_enabled: true, is_lit: false, trim }
    }

    /// A button.
    pub fn button(id: Id, label: impl Into<String>) -> Self {
        Self::new(id, label, Kind::Button)
    }

    /// A button with small text, and an icon from the fonts' signs (or `""`).
    pub fn tool(id: Id, icon: &'static str, label: impl Into<String>) -> Self {
        Self::new(id, label, Kind::Tool(icon))
    }

    /// A dark button with an icon and small text, for what matters less than the page's other choices.
    pub fn minor(id: Id, icon: Icon, label: impl Into<String>) -> Self {
        Self::new(id, label, Kind::Quiet).with_icon(icon)
    }

    /// A pictured card, of at least 96×66. A [`FormPage`](super::FormPage) lays its cards out as a grid.
    pub fn card(id: Id, card: Card) -> Self {
        Self::new(id, card.label.clone(), Kind::Card(card))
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

    /// The same button or card, as the brightest of its page wherever the focus is.
    pub fn primary(mut self) -> Self {
        self.trim.is_primary = true;
        self
    }

    /// The same, with a picture before its label where there is room for one.
    pub fn with_icon(mut self, icon: Icon) -> Self {
        self.trim.icon = Some(icon);
        self
    }

    /// The same button, with a second line if it is at least 38 high. A caption that is too long is shortened.
    pub fn with_caption(mut self, caption: impl Into<String>) -> Self {
        self.trim.caption = caption.into();
        self
    }

    /// The same stepper, with a meter under its value that is `percent` full.
    pub fn with_meter(mut self, percent: u8) -> Self {
        self.trim.meter = Some(percent.min(100));
        self
    }

    /// Its place.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The same tool on a dark plate, as those in the corners of the screen are.
    pub(crate) fn quiet(mut self) -> Self {
        self.trim.is_quiet = true;
        self
    }

    /// The same tool as a dialog's button, which keeps its sign.
    pub(crate) fn into_button(self) -> Self {
        let sign = if let Kind::Tool(sign) = self.kind { sign } else { "" };
        Self { kind: Kind::Button, is_lit: false, trim: Trim { sign, ..self.trim }, ..self }
    }

    /// The same under another id.
    pub(crate) fn map<Other>(self, change: impl FnOnce(Id) -> Other) -> Item<Other> {
        let Self { id, label, kind, area, is_enabled, is_lit, trim } = self;
        Item { id: change(id), label, kind, area, is_enabled, is_lit, trim }
    }

    /// The same, moved up by `offset` and seen only through `window`.
    pub(crate) fn scrolled(mut self, window: Rect, offset: i32) -> Self {
        self.trim.window = Some(window);
        self.area.y -= offset;
        self
    }

    pub(crate) fn is_card(&self) -> bool {
        matches!(self.kind, Kind::Card(_))
    }

    /// Whether Left and Right change its value.
    pub(crate) fn is_stepper(&self) -> bool {
        matches!(self.kind, Kind::Choice(_) | Kind::Toggle(_))
    }

    /// Whether a click there would land on it.
    pub(crate) fn is_under(&self, point: Point) -> bool {
        self.is_enabled
            && self.area.contains(point)
            && self.trim.window.is_none_or(|window| window.contains(point))
    }

    /// The part of a stepper that holds its value and arrows.
    pub(crate) fn stepper(&self) -> Rect {
        let Kind::Choice(value) = &self.kind else { return Rect::default() };
        let wanted = if self.label.is_empty() { self.area.w } else { stepper_width(value) };
        { self.area }.cut_right(wanted.min(self.area.w))
    }

    /// The width that its label and its control need, without an icon.
    pub(super) fn least_width(&self) -> i32 {
        let name = Style::body(Color::CLEAR).width(&self.label) + 10;
        match &self.kind {
            Kind::Choice(value) => name + stepper_width(value),
            Kind::Toggle(_) => name + 70,
            _ => Style::bold(Color::CLEAR).width(&self.label) + 16,
        }
    }

    /// The same button as a minor one, if it has a picture and is not the brightest.
    pub(super) fn lessened(mut self) -> Self {
        let is_plain = matches!(self.kind, Kind::Button) && !self.trim.is_primary;
        if is_plain && self.trim.icon.is_some() {
            self.kind = Kind::Quiet;
        } else if is_plain && !self.trim.sign.is_empty() {
            (self.kind, self.trim.is_quiet) = (Kind::Tool(self.trim.sign), true);
        }
        self
    }
}

fn stepper_width(value: &str) -> i32 {
    (Style::bold(Color::CLEAR).width(value) + 44).max(124)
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
