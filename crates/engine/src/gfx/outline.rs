//! The screen in words, for a screen reader.
//!
//! Text, items, pages and dialogs enter themselves as they are drawn. A scene adds only what it shows in
//! pictures, with [`Canvas::describe`] and [`Canvas::announce`].

use std::fmt::{self, Display};

use super::{Canvas, Point, Rect};

/// What a part of the screen is to a listener.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The name of a page.
    Title,
    /// The name of a dialog, which is read out whole.
    Dialog,
    Text,
    Button,
    /// The button that has the focus.
    Focus,
    /// Words that are read out whenever they change.
    Status,
    /// A message over the scene.
    Notice,
}

#[derive(Clone)]
struct Part {
    role: Role,
    area: Rect,
    words: String,
}

/// The parts of one frame, in the order in which they were drawn.
#[derive(Clone, Default)]
pub(crate) struct Outline {
    parts: Vec<Part>,
    /// Whether the next text is the title of a dialog.
    awaits_title: bool,
}

impl Outline {
    pub(super) fn cover(&mut self, area: Rect) {
        self.parts.retain(|part| part.area.intersect(area).is_empty());
    }

    /// Gives the screen this name, unless it has one.
    pub fn name_if_nameless(&mut self, name: &str) {
        if !self.parts.iter().any(|part| matches!(part.role, Role::Title | Role::Dialog)) {
            self.parts.insert(0, Part { role: Role::Title, area: Rect::default(), words: name.into() });
        }
    }

    /// A button with no name of its own is called by the text that stands on it.
    fn words_of(&self, part: &Part) -> String {
        if !part.words.is_empty() {
            return part.words.clone();
        }
        let is_on_it = |text: &&Part| text.role == Role::Text && part.area.contains(text.area.center());
        let texts: Vec<_> = self.parts.iter().filter(is_on_it).map(|text| text.words.as_str()).collect();
        texts.join(", ")
    }

    fn names_a_button(&self, text: &Part) -> bool {
        self.parts.iter().any(|button| button.words.is_empty() && button.area.contains(text.area.center()))
    }
}

/// A line of `ROLE X Y<TAB>words` for each part, where X and Y are its middle.
impl Display for Outline {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for part in &self.parts {
            let words = self.words_of(part).replace('\n', " ");
            if words.trim().is_empty() || (part.role == Role::Text && self.names_a_button(part)) {
                continue;
            }
            let role = format!("{:?}", part.role).to_lowercase();
            let Point { x, y } = part.area.center();
            writeln!(formatter, "{role} {x} {y}\t{words}")?;
        }
        Ok(())
    }
}

impl Canvas {
    /// Tells a screen reader of something that can be clicked and is not an item, such as a square of a
    /// board. The one that `has_focus` is read out whenever it changes.
    ///
    /// `name` is formatted only while somebody listens, so `format_args!` costs nothing.
    pub fn describe(&mut self, area: Rect, name: impl Display, has_focus: bool) {
        let visible = area.intersect(self.clip);
        if !visible.is_empty() {
            self.note(if has_focus { Role::Focus } else { Role::Button }, visible, name);
        }
    }

    /// Gives a screen reader words that are read out whenever they change: the last move, or a result.
    pub fn announce(&mut self, words: impl Display) {
        self.note(Role::Status, Rect::default(), words);
    }

    /// Draws something that a screen reader passes over, such as the coordinates round a board.
    pub fn unspoken<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outline = self.outline.take();
        let result = draw(self);
        self.outline = outline;
        result
    }

    pub(crate) fn note(&mut self, mut role: Role, area: Rect, words: impl Display) {
        let Some(outline) = &mut self.outline else { return };
        if role == Role::Text && std::mem::take(&mut outline.awaits_title) {
            role = Role::Dialog;
        }
        outline.parts.push(Part { role, area, words: words.to_string() });
    }

    /// Forgets all that stands behind a dialog. The next text is its title.
    pub(crate) fn begin_dialog(&mut self) {
        if let Some(outline) = &mut self.outline {
            *outline = Outline { parts: Vec::new(), awaits_title: true };
        }
    }

    /// Starts to collect an outline of what is drawn.
    pub(crate) fn begin_outline(&mut self) {
        self.outline = Some(Outline::default());
    }

    pub(crate) fn take_outline(&mut self) -> Option<Outline> {
        self.outline.take()
    }
}
