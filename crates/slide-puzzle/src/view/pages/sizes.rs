//! The pages that offer every size, and take a pasted board.

use engine::gfx::{Canvas, Rect};
use engine::input::Input;
use engine::ui::{Chosen, Form, FormPage, Icon, Item, Menu, Screen, draw_page};
use engine::{Context, Rng, Scene, Transition};

use crate::rules::{Board, Mode, SIDES, Setup, Size};
use crate::view::glides::Glides;
use crate::view::options::Options;
use crate::view::records::{self, clock};
use crate::view::tray::Tray;
use crate::view::{GAME, exchange, start};

const GAP: i32 = 4;
const COLUMNS: usize = 3;
/// The size that has the focus at first: the smallest that the first page does not offer.
const FIRST_FOCUS: usize = 6;

/// The page behind Other size.
pub struct SizePage {
    menu: Menu,
    /// The size in the picture: the last one that had the focus.
    shown: usize,
}

#[derive(Clone, Copy)]
enum Id {
    Size(usize),
    Rectangle,
    Paste,
    Close,
}

impl SizePage {
    pub fn new() -> Self {
        Self { menu: Menu::focused_on(FIRST_FOCUS - SIDES.start()), shown: FIRST_FOCUS }
    }

    /// The picture's area, and the items.
    fn layout(context: &Context) -> (Rect, Vec<Item<Id>>) {
        let (screen, scores) = (context.screen(), context.scoreboard(GAME));
        let mut body = screen.body();
        body = body.centered(body.w.min(660), body.h.min(660));
        let picture =
            if screen.is_upright() { body.cut_top(body.h / 2 + 10) } else { body.cut_left(body.w / 2) }
                .centered(290, 290);
        let rows = SIDES.count().div_ceil(COLUMNS);
        let mut grid =
            body.centered(290, rows as i32 * (Screen::FINGER + GAP) + GAP + screen.stack_height(2));
        let foot = grid.cut_bottom(screen.stack_height(2));
        grid.cut_bottom(2 * GAP);
        let mut items = Vec::new();
        for (index, side) in SIDES.enumerate() {
            let size = Size::square(side);
            let place = grid.row(index / COLUMNS, rows, GAP).column(index % COLUMNS, COLUMNS, GAP);
            let button = Item::button(Id::Size(side), size.to_string()).at(place);
            items.push(match records::best_time(Setup::numbered(Mode::Deal(size)), &scores) {
                Some(best) => button.with_caption(format!("★ {}", clock(best))),
                None => button,
            });
        }
        items.extend([
            Item::button(Id::Rectangle, "Rectangle").with_icon(Icon::FULLSCREEN).at(foot.row(0, 2, GAP)),
            Item::button(Id::Paste, "Paste a board")
                .with_icon(Icon::FOLDER)
                .at(foot.row(1, 2, GAP).column(0, 2, GAP)),
            Item::button(Id::Close, "Close").at(foot.row(1, 2, GAP).column(1, 2, GAP)),
        ]);
        (picture, items)
    }
}

fn draw_sample(canvas: &mut Canvas, area: Rect, size: Size, context: &Context) {
    let board = Board::deal(size, &mut Rng::new(0));
    Tray::new(area, size).draw(canvas, &Glides::still(board), context.options::<Options>().finish(context));
}

impl Scene for SizePage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(text) = input.pasted() {
            return exchange::open_pasted(text, context).replacing();
        }
        let (_, items) = Self::layout(context);
        let chosen = self.menu.handle(&items, input, context);
        if let Some(&Id::Size(size)) = self.menu.focus(&items) {
            self.shown = size;
        }
        match chosen.map(|chosen| chosen.id) {
            Some(Id::Size(size)) => start(Mode::Deal(Size::square(size)), context).replacing(),
            Some(Id::Rectangle) => FormPage::open(RectangleForm, context),
            Some(Id::Paste) => {
                context.paste();
                Transition::Stay
            }
            Some(Id::Close) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (picture, items) = Self::layout(context);
        draw_page(canvas, "Choose a size", context);
        draw_sample(canvas, picture, Size::square(self.shown), context);
        self.menu.draw(&items, canvas, context);
    }
}

/// The page behind Rectangle.
struct RectangleForm;

#[derive(Clone, Copy)]
enum Choice {
    Across,
    Down,
    Start,
}

fn rectangle(context: &Context) -> Size {
    context.options::<Options>().rectangle.unwrap_or(Size::of(5, 3))
}

impl Form for RectangleForm {
    type Id = Choice;

    fn title(&self) -> String {
        "Rectangle".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        let size = rectangle(context);
        vec![
            Item::choice(Choice::Across, "Across", size.width()),
            Item::choice(Choice::Down, "Down", size.height()),
        ]
    }

    fn main_button(&self) -> Option<Item<Choice>> {
        Some(Item::button(Choice::Start, "Start"))
    }

    fn choose(&mut self, chosen: Chosen<Choice>, context: &mut Context) -> Transition {
        let old = rectangle(context);
        let size = match chosen.id {
            Choice::Across => Size::of(chosen.stepped(old.width(), SIDES), old.height()),
            Choice::Down => Size::of(old.width(), chosen.stepped(old.height(), SIDES)),
            Choice::Start => return start(Mode::Deal(old), context).replacing(),
        };
        context.change_options(|options: &mut Options| options.rectangle = Some(size));
        Transition::Stay
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&Choice>, context: &Context) {
        draw_sample(canvas, area, rectangle(context), context);
    }
}
