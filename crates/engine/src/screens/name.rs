//! Asking for a name: typed, or picked from letters on the screen.

use crate::Context;
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::{Action, Input, Key};
use crate::ui::{GAP, Item, Menu, Screen, draw_box};

const MOST_CHARACTERS: usize = 16;
/// The pages of the keyboard on the screen, 28 letters each, with the label of the button that leads there.
const PAGES: [(&str, &str); 6] = [
    ("ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-."),
    ("123", "0123456789'\"()[]!?&*+#@_:/,="),
    ("ÀÉÑ", "ÁÀÂÄÃÅÆÇÉÈÊËÍÎÏŁÑÓÔÖÕØŠÚÜŽČß"),
    ("ΑΒΓ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉς"),
    ("АБВ", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫ"),
    ("ЬЭЮ", "ЬЭЮЯЁЄІЇҐЎЂЈЉЊЋЏΊΌΎΏĄĆĘĞŃŐŘŞ"),
];
/// An arrow this soon was meant for the game, and must not take the focus from OK.
const LATE_KEY_TICKS: u32 = 60;
const FIELD: Style = Style::bold(palette::WHITE).scaled(2).centered();

/// A name as the score tables show it.
pub(crate) fn or_unnamed(name: &str) -> String {
    let name: String = name.trim().chars().take(MOST_CHARACTERS).collect();
    if name.is_empty() { "Player".into() } else { name }
}

/// The dialog that asks for a name.
pub(crate) struct NameEntry {
    headline: String,
    result: String,
    name: String,
    /// Whether the name is still the one offered, which the first letter replaces.
    is_offered: bool,
    page: usize,
    is_capital: bool,
    menu: Menu,
    /// The tick on which it opened.
    opened: u32,
}

#[derive(Clone, Copy)]
enum Id {
    Done,
    Letter(char),
    Erase,
    Case,
    Page,
}

impl NameEntry {
    pub fn new(headline: String, result: String, context: &Context) -> Self {
        let name = context.settings.name.chars().take(MOST_CHARACTERS).collect();
        Self {
            headline,
            result,
            name,
            is_offered: true,
            page: 0,
            is_capital: true,
            menu: Menu::default(),
            opened: context.ticks,
        }
    }

    pub fn name(&self) -> String {
        or_unnamed(&self.name)
    }

    /// Returns the name once it is confirmed.
    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<String> {
        if let Some(text) = input.pasted().map(str::to_owned).or(input.typed().map(String::from)) {
            text.chars().for_each(|character| self.add(character, context));
            // Whoever types means Enter to confirm, wherever the mouse has left the focus.
            self.menu = Menu::default();
            return None;
        }
        let chosen = match input.key() {
            Some(Key::Backspace | Key::Delete) => Id::Erase,
            Some(Key::Char(_) | Key::Space) => return None,
            Some(Key::Left | Key::Right | Key::Up | Key::Down)
                if context.ticks.wrapping_sub(self.opened) < LATE_KEY_TICKS =>
            {
                return None;
            }
            _ if input.pressed(Action::BACK) || (input.key().is_none() && input.pressed(Action::PAUSE)) => {
                Id::Done
            }
            _ if input.pressed(Action::CANCEL) => Id::Erase,
            _ => {
                let chosen = self.menu.handle(&self.layout(context.screen()).2, input, context);
                if input.pointer().is_some() {
                    self.menu.focus_on(0);
                }
                chosen?.id
            }
        };
        match chosen {
            Id::Done => return Some(self.name()),
            Id::Letter(letter) => {
                self.add(letter, context);
                self.is_capital = letter == ' ';
            }
            Id::Erase if std::mem::take(&mut self.is_offered) => self.name.clear(),
            Id::Erase => self.is_capital = self.name.pop().is_none() || self.name.is_empty(),
            Id::Case => self.is_capital ^= true,
            Id::Page => self.page = (self.page + 1) % PAGES.len(),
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
        let has_room = self.name.chars().count() < MOST_CHARACTERS;
        self.name.extend(has_room.then_some(character));
        context.play_ui(if has_room { "type" } else { "refuse" });
    }

    /// The frame, the area of the words, and the keys.
    fn layout(&self, screen: Screen) -> (Rect, Rect, Vec<Item<Id>>) {
        let columns = if screen.is_touch() && screen.is_upright() { 7 } else { 10 };
        let rows = PAGES[0].1.len().div_ceil(columns) + 1;
        let (side, gap) = if screen.is_touch() { (Screen::FINGER, 2) } else { (26, GAP) };
        let width = columns as i32 * (side + gap) - gap;
        let height = rows as i32 * (side + gap) - gap;
        let frame = screen.bounds().centered((width + 20).min(screen.bounds().w - 6), height + 108);
        let frame =
            Rect { y: frame.y.max(screen.bar_height()).min(screen.bounds().h - frame.h - 2), ..frame };
        let mut words = frame.centered(width, frame.h - 16);
        let keys = words.cut_bottom(height);
        let foot = keys.row(rows - 1, rows, gap);
        let next_page = PAGES[(self.page + 1) % PAGES.len()].0;
        let mut items = vec![Item::button(Id::Done, "OK").at(foot.column(4, 5, gap))];
        items.extend(PAGES[self.page].1.chars().enumerate().map(|(index, capital)| {
            let letter =
                if self.is_capital { capital } else { capital.to_lowercase().next().unwrap_or(capital) };
            Item::button(Id::Letter(letter), letter).at(keys.row(index / columns, rows, gap).column(
                index % columns,
                columns,
                gap,
            ))
        }));
        let others =
            [(Id::Page, next_page), (Id::Case, "Shift"), (Id::Letter(' '), "Space"), (Id::Erase, "Erase")];
        items.extend(
            others
                .into_iter()
                .enumerate()
                .map(|(index, (id, label))| Item::button(id, label).at(foot.column(index, 5, gap))),
        );
        (frame, words, items)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (frame, mut words, items) = self.layout(context.screen());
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
        self.menu.draw(&items, canvas, context);
    }
}
