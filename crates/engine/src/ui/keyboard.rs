//! Letters on the screen, for typing without keys.

use super::{GAP, Item, Menu, Screen};
use crate::Context;
use crate::gfx::{Canvas, Rect};
use crate::input::Input;

/// The pages of the keyboard on the screen, 28 letters each, with the label of the button that leads there.
const PAGES: [(&str, &str); 6] = [
    ("ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-."),
    ("123", "0123456789'\"()[]!?&*+#@_:/,="),
    ("ÀÉÑ", "ÁÀÂÄÃÅÆÇÉÈÊËÍÎÏŁÑÓÔÖÕØŠÚÜŽČß"),
    ("ΑΒΓ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉς"),
    ("АБВ", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫ"),
    ("ЬЭЮ", "ЬЭЮЯЁЄІЇҐЎЂЈЉЊЋЏΊΌΎΏĄĆĘĞŃŐŘŞ"),
];
/// The height of a key for a mouse or a gamepad.
const SMALL_KEY: i32 = 26;

/// What the player did on a [`Keyboard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// Chose a character.
    Letter(char),
    /// Asked to take the last one back.
    Erase,
    /// Asked to take them all back.
    Clear,
    /// Finished.
    Done,
}

#[derive(Clone, Copy)]
enum Id {
    Stroke(Stroke),
    Case,
    Page,
}

/// A keyboard on the screen, with Latin, Greek and Cyrillic letters, digits and signs. Its owner keeps the
/// text, and takes typed characters itself.
#[derive(Clone)]
pub struct Keyboard {
    page: usize,
    is_capital: bool,
    /// Whether the text is a search, in which case does not matter, and not a name.
    is_search: bool,
    menu: Menu,
}

impl Keyboard {
    /// For a name, whose words begin with capitals. Its last row has Shift, Space, Erase and OK.
    pub fn for_name() -> Self {
        Self { page: 0, is_capital: true, is_search: false, menu: Menu::default() }
    }

    /// For a search. Its last row has Clear, Space, Delete and Done.
    pub fn for_search() -> Self {
        Self { is_search: true, ..Self::for_name() }
    }

    /// The width and height that it takes: at most 488×194 sideways, and 341×243 upright.
    pub fn size(screen: Screen) -> (i32, i32) {
        let (columns, rows, gap) = grid(screen);
        let side = if screen.is_touch() { Screen::FINGER } else { SMALL_KEY };
        (columns as i32 * (side + gap) - gap, rows as i32 * (side + gap) - gap)
    }

    /// The stroke that this input makes on the keyboard in `area`.
    pub fn handle(&mut self, area: Rect, input: &Input, context: &mut Context) -> Option<Stroke> {
        let chosen = self.menu.handle(&self.keys(area, context.screen()), input, context);
        if input.pointer().is_some() {
            self.focus_on_done();
        }
        match chosen?.id {
            Id::Stroke(stroke) => {
                if let Stroke::Letter(letter) = stroke {
                    self.is_capital = self.is_search || letter == ' ';
                }
                return Some(stroke);
            }
            Id::Case => self.is_capital = !self.is_capital,
            Id::Page => self.page = (self.page + 1) % PAGES.len(),
        }
        None
    }

    /// Draws it over `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.menu.draw(&self.keys(area, context.screen()), canvas, context);
    }

    /// Makes Enter finish, as whoever types on real keys expects.
    pub(crate) fn focus_on_done(&mut self) {
        self.menu.focus_on(0);
    }

    /// Makes the next letter a capital, or a small one.
    pub fn set_capital(&mut self, is_capital: bool) {
        self.is_capital = is_capital;
    }

    fn keys(&self, area: Rect, screen: Screen) -> Vec<Item<Id>> {
        let (columns, rows, gap) = grid(screen);
        let foot = area.row(rows - 1, rows, gap);
        let (done, erase, second) = if self.is_search {
            ("Done", "Delete", (Id::Stroke(Stroke::Clear), "Clear"))
        } else {
            ("OK", "Erase", (Id::Case, "Shift"))
        };
        let mut keys = vec![Item::button(Id::Stroke(Stroke::Done), done).at(foot.column(4, 5, gap))];
        for (index, capital) in PAGES[self.page].1.chars().enumerate() {
            let small = capital.to_lowercase().next().unwrap_or(capital);
            let letter = if self.is_capital { capital } else { small };
            let place = area.row(index / columns, rows, gap).column(index % columns, columns, gap);
            keys.push(Item::button(Id::Stroke(Stroke::Letter(letter)), letter).at(place));
        }
        let others = [
            (Id::Page, PAGES[(self.page + 1) % PAGES.len()].0),
            second,
            (Id::Stroke(Stroke::Letter(' ')), "Space"),
            (Id::Stroke(Stroke::Erase), erase),
        ];
        for (index, (id, label)) in others.into_iter().enumerate() {
            keys.push(Item::button(id, label).at(foot.column(index, 5, gap)));
        }
        keys
    }
}

/// The columns, the rows and the gap between keys.
fn grid(screen: Screen) -> (usize, usize, i32) {
    let columns = if screen.is_touch() && screen.is_upright() { 7 } else { 10 };
    (columns, PAGES[0].1.len().div_ceil(columns) + 1, if screen.is_touch() { 2 } else { GAP })
}
