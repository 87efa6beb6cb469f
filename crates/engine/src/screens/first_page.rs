//! A game's first page.

use std::rc::Rc;

use super::PlayScene;
use crate::gfx::{Canvas, Rect};
use crate::input::Input;
use crate::play::save;
use crate::ui::{GAP, Item, Menu, draw_page};
use crate::{Context, Entry, Game, Scene, Transition};

/// Opens a game's first page.
pub fn first_page(game: &Rc<dyn Game>) -> Transition {
    Transition::push(FirstPage {
        game: Rc::clone(game),
        entries: Vec::new(),
        can_continue: false,
        menu: Menu::default(),
    })
}

struct FirstPage {
    game: Rc<dyn Game>,
    entries: Vec<Entry>,
    can_continue: bool,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Continue,
    Entry(usize),
    Help,
    Replays,
    Settings,
    Exit,
}

impl FirstPage {
    /// The title's area, and the items.
    fn layout(&self, context: &Context) -> (Rect, Vec<Item<Id>>) {
        let screen = context.screen();
        let own = self
            .entries
            .iter()
            .enumerate()
            .map(|(index, entry)| Item::button(Id::Entry(index), &entry.label));
        let main: Vec<_> = self
            .can_continue
            .then(|| Item::button(Id::Continue, "Continue"))
            .into_iter()
            .chain(own)
            .collect();
        let shared = [
            (Id::Help, "How to play"),
            (Id::Replays, "Replays"),
            (Id::Settings, "Settings"),
            (Id::Exit, "Exit"),
        ];
        let (columns, rows) = if screen.is_upright() { (2, 2) } else { (4, 1) };
        let mut body = screen.body();
        let foot = body.cut_bottom(screen.stack_height(rows));
        body.cut_bottom(2 * GAP);
        let mut list = if screen.is_upright() { body.cut_bottom(body.h - 220) } else { body.cut_right(296) };
        let is_split = screen.stack_height(main.len()) > list.h;
        let height = screen.stack_height(main.len().div_ceil(if is_split { 2 } else { 1 }));
        if screen.is_upright() {
            body.h += list.cut_top((list.h - height - 2 * GAP).max(0)).h;
        }
        let mut items = screen.flow(main, list.centered(if is_split { list.w } else { 220 }, height));
        items.extend(shared.into_iter().enumerate().map(|(index, (id, label))| {
            Item::button(id, label).at(foot.row(index / columns, rows, GAP).column(
                index % columns,
                columns,
                GAP,
            ))
        }));
        (body, items)
    }
}

impl Scene for FirstPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(opened) = input.pasted().and_then(|text| self.game.open_file("clipboard", text, context))
        {
            return context.or_notify(opened);
        }
        let by_key = self
            .entries
            .iter()
            .position(|entry| input.is_any_press() && entry.key.is_some() && entry.key == input.key());
        let chosen = self.menu.handle(&self.layout(context).1, input, context).map(|chosen| chosen.id);
        match chosen.or(by_key.map(Id::Entry)) {
            Some(Id::Continue) => {
                let session = save::latest(&*self.game, context);
                self.can_continue = session.is_some();
                session.map_or(Transition::Stay, |session| {
                    Transition::push(PlayScene::resuming(session, context))
                })
            }
            Some(Id::Entry(index)) => (self.entries[index].choose)(context),
            Some(Id::Help) => super::help(context),
            Some(Id::Replays) => super::replays::replays(self.game.name()),
            Some(Id::Settings) => super::settings(context),
            Some(Id::Exit) => Transition::Pop,
            // One Esc too many must not close a game's own binary.
            None if !context.place().has_back() => Transition::Stay,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (title, items) = self.layout(context);
        draw_page(canvas, "", context);
        self.game.draw_title(canvas, title, context);
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        let can_continue = save::latest(&*self.game, context).is_some();
        if can_continue != self.can_continue {
            (self.can_continue, self.menu) = (can_continue, Menu::default());
        }
        self.game.shown(context);
        self.entries = self.game.menu(context);
        // A damaged file is best heard of before a game, not at its end.
        context.scoreboard(self.game.name());
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.game.name())
    }
}
