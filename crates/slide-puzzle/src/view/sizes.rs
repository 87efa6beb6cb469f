//! The page that offers every size, and takes a pasted board.

use engine::gfx::{Canvas, Rect};
use engine::input::Input;
use engine::ui::{Item, Menu, Screen, draw_page};
use engine::{Context, Rng, Scene, Transition};

use super::glides::Glides;
use super::options::Options;
use super::tray::Tray;
use super::{exchange, launch, size_name};
use crate::rules::{Board, Config, SIZES};

const GAP: i32 = 4;
const COLUMNS: usize = 3;
/// The size that has the focus at first: the smallest that the first page does not offer.
const FIRST_FOCUS: usize = 6;

/// The page behind Other size.
pub(super) struct SizePage {
    menu: Menu,
    /// The size in the picture: the last one that had the focus.
    shown: usize,
}

#[derive(Clone, Copy)]
enum Id {
    Size(usize),
    Paste,
    Close,
}

impl SizePage {
    pub fn new() -> Self {
        Self { menu: Menu::focused_on(FIRST_FOCUS - SIZES.start()), shown: FIRST_FOCUS }
    }

    /// The picture's area, and the items.
    fn layout(screen: Screen) -> (Rect, Vec<Item<Id>>) {
        let mut body = screen.body();
        let picture =
            if screen.is_upright() { body.cut_top(310) } else { body.cut_left(310) }.centered(290, 290);
        let rows = SIZES.count().div_ceil(COLUMNS);
        let mut grid =
            body.centered(290, rows as i32 * (Screen::FINGER + GAP) + 3 * GAP + screen.button_height());
        let foot = grid.cut_bottom(screen.button_height());
        grid.cut_bottom(4 * GAP);
        let size = |(index, size)| {
            let place = grid.row(index / COLUMNS, rows, GAP).column(index % COLUMNS, COLUMNS, GAP);
            Item::button(Id::Size(size), size_name(size)).at(place)
        };
        let others = [
            Item::button(Id::Paste, "Paste a board").at(foot.column(0, 2, GAP)),
            Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)),
        ];
        (picture, SIZES.enumerate().map(size).chain(others).collect())
    }
}

impl Scene for SizePage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(text) = input.pasted() {
            return exchange::open_pasted(text, context).replacing();
        }
        let (_, items) = Self::layout(context.screen());
        let chosen = self.menu.handle(&items, input, context);
        if let Some(&Id::Size(size)) = self.menu.focus(&items) {
            self.shown = size;
        }
        match chosen.map(|chosen| chosen.id) {
            Some(Id::Size(size)) => launch(Config::Size(size as u8)).start(context).replacing(),
            Some(Id::Paste) => {
                context.paste();
                Transition::Stay
            }
            Some(Id::Close) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (picture, items) = Self::layout(context.screen());
        draw_page(canvas, "Choose a size", context);
        if let Ok(board) = Board::deal(self.shown, &mut Rng::new(0)) {
            let look = context.options::<Options>().look();
            Tray::new(picture, self.shown).draw(canvas, &Glides::still(board), look);
        }
        self.menu.draw(&items, canvas, context);
    }
}
