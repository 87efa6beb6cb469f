//! The box in which moves are typed, and the message beside it.

use engine::Context;
use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::input::{Input, Key};
use engine::ui::draw_panel;

use crate::view::SOUNDS;

/// The longest jump, written `c3 to e5 to ...`, is shorter.
const MOST_CHARACTERS: usize = 64;
const BOX_WIDTH: i32 = 92;
const BOX_HEIGHT: i32 = 20;

/// The text of the box.
#[derive(Default)]
pub(super) struct Prompt {
    text: String,
    /// Whether the key that went down last was no hotkey, so that its letter may start the text too.
    is_free_key: bool,
}

fn starts_a_move(character: char) -> bool {
    matches!(character.to_ascii_lowercase(), '0'..='9' | 'a'..='h')
}

impl Prompt {
    /// Whether the input belongs to the box, whatever else its key may mean.
    pub fn claims(&self, input: &Input) -> bool {
        match (input.key(), input.typed()) {
            _ if !self.text.is_empty() => input.is_keyboard(),
            (Some(Key::Char(character)), _) | (_, Some(character)) => starts_a_move(character),
            _ => false,
        }
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    /// Edits the text, and gives it up on Enter. Hotkeys must not get here.
    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<String> {
        let (was_free, length) = (self.is_free_key, self.text.len());
        if input.is_keyboard() {
            self.is_free_key = matches!(input.key(), Some(Key::Char(_)));
        }
        match input.key() {
            Some(Key::Enter) if length > 0 => return Some(std::mem::take(&mut self.text)),
            Some(Key::Escape) => self.text.clear(),
            Some(Key::Backspace) => drop(self.text.pop()),
            _ => {}
        }
        let typed = input.typed().filter(|typed| self.claims(input) || (was_free && typed.is_alphabetic()));
        let added = typed.into_iter().chain(input.pasted().unwrap_or_default().trim().chars());
        let room = MOST_CHARACTERS.saturating_sub(self.text.chars().count());
        self.text.extend(added.filter(|character| !character.is_control()).take(room));
        if self.text.len() != length {
            context.play(SOUNDS.get("letter"));
        }
        None
    }

    /// Draws the box and a message: side by side in a wide area, and one above the other in a narrow one.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, message: &str, color: Color, context: &Context) {
        draw_panel(canvas, area);
        let mut inside = area.inset_by(5, 2);
        // A tap brings up no keyboard, so under fingers the box waits for a real one.
        if context.screen().is_touch() && self.text.is_empty() {
            return draw_message(canvas, inside, message, color);
        }
        let field = if area.w > 2 * BOX_WIDTH {
            let field = inside.cut_left(BOX_WIDTH).centered(BOX_WIDTH, BOX_HEIGHT);
            inside.cut_left(6);
            field
        } else {
            inside.cut_bottom(3);
            inside.cut_bottom(BOX_HEIGHT)
        };
        draw_field(canvas, field, &self.text, "Type a move", context);
        draw_message(canvas, inside, message, color);
    }
}

/// Draws a text box with its caret. It shows the end of a long text, and `purpose` while it is empty.
pub(crate) fn draw_field(canvas: &mut Canvas, area: Rect, text: &str, purpose: &str, context: &Context) {
    canvas.rounded(area, 3, if text.is_empty() { palette::SLATE } else { context.accent() });
    canvas.rounded(area.inset(1), 2, palette::INK);
    let (line, style) = (area.inset_by(6, 0), Style::bold(palette::WHITE));
    let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
    let shown = tails.find(|tail| style.width(tail) <= line.w).unwrap_or_default();
    let written = canvas.text(shown, line, style);
    if text.is_empty() {
        canvas.text(purpose, line.inset_by(5, 0), Style::small(palette::STEEL));
    }
    if context.clock() % 64 < 40 {
        canvas.fill(Rect { x: written.right() + 1, w: 1, ..written }, context.accent());
    }
}

/// Draws a text in the vertical middle of an area: in small type if it needs that, and cut short if it must be.
pub(crate) fn draw_message(canvas: &mut Canvas, area: Rect, text: &str, color: Color) {
    let room = |style: Style| ((area.h + 1) / (style.height() + 1)).max(1) as usize;
    let body = Style::body(color);
    let style = if body.wrap(text, area.w).len() <= room(body) { body } else { Style::small(color) };
    let lines = style.wrap(text, area.w);
    let (count, pitch) = (lines.len().min(room(style)), style.height() + 1);
    let mut rest = area.centered(area.w, count as i32 * pitch);
    for (index, line) in lines.iter().enumerate().take(count) {
        let line = if index + 1 == count { lines[index..].join(" ") } else { line.to_string() };
        canvas.text(&style.shorten(&line, area.w), rest.cut_top(pitch), style);
    }
}
