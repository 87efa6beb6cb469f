//! Asking for a name: typed, or picked from letters on the screen.

use crate::Context;
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::{Action, Input, Key};
use crate::store::{MOST_NAME_CHARACTERS, or_unnamed};
use crate::ui::{Keyboard, Screen, Stroke, draw_box};

/// An arrow this soon was meant for the game, and must not take the focus from OK.
const LATE_KEY_TICKS: u32 = 60;
const FIELD: Style = Style::bold(palette::WHITE).scaled(2).centered();

/// The dialog that asks for a name.
pub(crate) struct NameEntry {
    headline: String,
    result: String,
    name: String,
    /// Whether the name is still the one offered, which the first letter replaces.
    is_offered: bool,
    keyboard: Keyboard,
    /// The tick on which it opened.
    opened: u32,
}

impl NameEntry {
    pub fn new(headline: String, result: String, context: &Context) -> Self {
        let name = context.settings().name.chars().take(MOST_NAME_CHARACTERS).collect();
        Self {
            headline,
            result,
            name,
            is_offered: true,
            keyboard: Keyboard::for_name(),
            opened: context.time().ticks(),
        }
    }

    pub fn name(&self) -> String {
        or_unnamed(&self.name)
    }

    /// Returns the name once it is confirmed.
    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<String> {
        if let Some(text) = input.pasted().map(str::to_owned).or(input.typed().map(String::from)) {
            for character in text.chars() {
                self.add(character, context);
            }
            self.keyboard.focus_on_done();
            return None;
        }
        let stroke = match input.key() {
            Some(Key::Backspace | Key::Delete) => Stroke::Erase,
            Some(Key::Char(_) | Key::Space) => return None,
            Some(Key::Left | Key::Right | Key::Up | Key::Down)
                if context.time().ticks().wrapping_sub(self.opened) < LATE_KEY_TICKS =>
            {
                return None;
            }
            _ if input.pressed(Action::BACK) => Stroke::Done,
            None if input.pressed(Action::PAUSE) => Stroke::Done,
            _ if input.pressed(Action::CANCEL) => Stroke::Erase,
            _ => self.keyboard.handle(layout(context.screen()).keys, input, context)?,
        };
        match stroke {
            Stroke::Done => return Some(self.name()),
            Stroke::Letter(letter) => self.add(letter, context),
            Stroke::Erase if !self.is_offered => {
                self.name.pop();
                self.keyboard.set_capital(self.name.is_empty());
            }
            Stroke::Erase | Stroke::Clear => {
                self.name.clear();
                self.is_offered = false;
            }
        }
        None
    }

    fn add(&mut self, character: char, context: &mut Context) {
        if character.is_control() || (character == ' ' && (self.is_offered || self.name.is_empty())) {
            return;
        }
        if std::mem::take(&mut self.is_offered) {
            self.name.clear();
        }
        let has_room = self.name.chars().count() < MOST_NAME_CHARACTERS;
        self.name.extend(has_room.then_some(character));
        context.play_ui(if has_room { "type" } else { "refuse" });
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { frame, mut words, keys } = layout(context.screen());
        draw_box(canvas, frame, &[], context);
        canvas.text(&self.headline, words.cut_top(20), Style::heading(context.accent(), 2));
        canvas.text(&self.result, words.cut_top(17), Style::body(palette::CLOUD).centered());
        canvas.text("Enter your name", words.cut_top(15), Style::small(palette::MIST).centered());
        let field = words.cut_top(34).centered(words.w.min(290), 34);
        canvas.rounded(field, 3, palette::STEEL);
        canvas.rounded(field.inset(1), 2, palette::INK);
        if self.is_offered && !self.name.is_empty() {
            canvas
                .fill(field.centered((FIELD.width(&self.name) + 6).min(field.w - 6), 28), palette::DARK_BLUE);
        }
        let written = canvas.text(&self.name, field.inset_by(8, 0), FIELD);
        if context.clock() % 60 < 36 {
            canvas.fill(Rect::new(written.right() + 2, field.y + 6, 2, 22), context.accent());
        }
        self.keyboard.draw(canvas, keys, context);
    }
}

struct Layout {
    frame: Rect,
    words: Rect,
    keys: Rect,
}

fn layout(screen: Screen) -> Layout {
    let (width, height) = Keyboard::size(screen);
    let frame = screen.bounds().centered((width + 20).min(screen.bounds().w - 6), height + 108);
    let frame = Rect { y: frame.y.max(screen.bar_height()).min(screen.bounds().h - frame.h - 2), ..frame };
    let mut words = frame.centered(width, frame.h - 16);
    let keys = words.cut_bottom(height);
    Layout { frame, words, keys }
}
