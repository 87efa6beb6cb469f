//! A box of several lines of text, with a caret.

use engine::Context;
use engine::gfx::{Canvas, Point, Rect, Style, palette};
use engine::input::{Input, Key};

/// Typing stops here. A longer comment from a file can still be read and shortened.
const MOST_BYTES: usize = 4000;
const STYLE: Style = Style::body(palette::WHITE);
const LINE_HEIGHT: i32 = 14;

pub(super) struct TextBox {
    pub text: String,
    /// A byte's offset, between two characters.
    caret: usize,
}

impl TextBox {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), caret: text.len() }
    }

    pub fn insert(&mut self, character: char) {
        if self.text.len() < MOST_BYTES && (character.is_whitespace() || !character.is_control()) {
            let character = if character.is_whitespace() { ' ' } else { character };
            self.text.insert(self.caret, character);
            self.caret += character.len_utf8();
        }
    }

    pub fn erase(&mut self) {
        let end = self.caret;
        self.caret = self.before_caret();
        self.text.replace_range(self.caret..end, "");
    }

    /// Whether the next letter begins a sentence.
    pub fn starts_sentence(&self) -> bool {
        let before = &self.text[..self.caret];
        before.is_empty() || [". ", "! ", "? "].iter().any(|end| before.ends_with(end))
    }

    fn before_caret(&self) -> usize {
        self.text.floor_char_boundary(self.caret.saturating_sub(1))
    }

    /// Edits the text or moves the caret. Returns whether the input was for that.
    pub fn handle(&mut self, input: &Input, area: Rect, has_focus: bool) -> bool {
        let caret = self.caret_place(area);
        match input.key() {
            Some(Key::Backspace) => self.erase(),
            Some(Key::Left) if has_focus => self.caret = self.before_caret(),
            Some(Key::Right) if has_focus => self.caret = self.text.ceil_char_boundary(self.caret + 1),
            Some(Key::Home) => self.caret = 0,
            Some(Key::End) => self.caret = self.text.len(),
            // Its character follows as an input of its own.
            Some(Key::Space) if has_focus => {}
            _ if input.scrolled() != 0 => {
                self.point_at(caret + Point::new(0, input.scrolled() * LINE_HEIGHT), area)
            }
            _ if input.typed() == Some(' ') && !has_focus => return false,
            _ => {
                let added: Vec<_> =
                    input.typed().into_iter().chain(input.pasted().unwrap_or_default().chars()).collect();
                for &character in &added {
                    self.insert(character);
                }
                return !added.is_empty();
            }
        }
        true
    }

    /// Every line with its offset in the text and its row, scrolled so that the caret's is in view.
    fn lines(&self, area: Rect) -> Vec<(usize, &str, Rect)> {
        let (inside, mut end) = (area.inset_by(8, 5), 0);
        let mut lines = Vec::new();
        for line in STYLE.wrap(&self.text, inside.w - 8) {
            let start = end + self.text[end..].find(line).unwrap_or(0);
            end = start + line.len();
            lines.push((start, line));
        }
        if lines.is_empty() {
            lines.push((0, ""));
        }
        let (room, current) =
            (inside.h / LINE_HEIGHT, lines.iter().rposition(|line| line.0 <= self.caret).unwrap_or(0));
        let top = (current as i32 - room / 2).min(lines.len() as i32 - room).max(0);
        let row = |index: i32| Rect { y: inside.y + (index - top) * LINE_HEIGHT, h: LINE_HEIGHT, ..inside };
        (0..).zip(lines).map(|(index, (start, line))| (start, line, row(index))).collect()
    }

    /// The top of the caret.
    fn caret_place(&self, area: Rect) -> Point {
        let lines = self.lines(area);
        let (start, _, row) = lines.iter().rfind(|line| line.0 <= self.caret).unwrap_or(&lines[0]);
        let before = self.text.get(*start..self.caret).unwrap_or_default();
        Point::new((row.x + STYLE.width(before)).min(row.right()), row.y)
    }

    /// Puts the caret as near to a point as it can be.
    pub fn point_at(&mut self, point: Point, area: Rect) {
        let lines = self.lines(area);
        let &(start, line, row) = lines.iter().rfind(|line| line.2.y <= point.y).unwrap_or(&lines[0]);
        let mut offsets = line.char_indices().map(|(offset, _)| offset);
        self.caret = start
            + offsets
                .find(|&offset| row.x + STYLE.width(&line[..offset]) + 3 > point.x)
                .unwrap_or(line.len());
    }

    /// Draws the text, or `purpose` while there is none.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, purpose: &str, has_focus: bool, context: &Context) {
        canvas.rounded(area, 4, if has_focus { context.accent() } else { palette::SLATE });
        canvas.rounded(area.inset(1), 3, palette::INK);
        for (_, line, row) in self.lines(area) {
            if row.y > area.y && row.bottom() < area.bottom() - 3 {
                let (text, style) =
                    if self.text.is_empty() { (purpose, Style::body(palette::STEEL)) } else { (line, STYLE) };
                canvas.text(text, row.moved(if self.text.is_empty() { 4 } else { 0 }, 0), style);
            }
        }
        if context.clock() % 64 < 40 {
            let Point { x, y } = self.caret_place(area);
            canvas.fill(Rect::new(x, y + 1, 1, LINE_HEIGHT - 2), context.accent());
        }
    }
}
