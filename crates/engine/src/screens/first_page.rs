//! A game's first page.

use std::rc::Rc;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::play::{results, saves};
use crate::ui::{GAP, Item, Menu, draw_page};
use crate::{Context, Entry, Game, Scene, Transition};

/// Opens a game's first page.
pub fn first_page(game: &Rc<dyn Game>) -> Transition {
    Transition::push(FirstPage {
        game: Rc::clone(game),
        entries: Vec::new(),
        newest_save: None,
        menu: Menu::default(),
    })
}

struct FirstPage {
    game: Rc<dyn Game>,
    entries: Vec<Entry>,
    /// The caption of the save that Continue opens.
    newest_save: Option<String>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Continue,
    Saves,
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
        let mut main = Vec::new();
        if self.newest_save.is_some() {
            main.push(Item::button(Id::Continue, "Continue"));
        }
        main.extend(own);
        if self.newest_save.is_some() {
            main.push(Item::button(Id::Saves, "Saved games"));
        }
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
            Some(Id::Continue) => super::saves::resume(&*self.game, |_| true, context).unwrap_or_else(|| {
                self.shown(context);
                Transition::Stay
            }),
            Some(Id::Saves) => super::saves::saved_games(),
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
        if let Some(caption) = &self.newest_save {
            let (style, line) = (
                Style::small(palette::CLOUD).shadowed(),
                Rect { y: items[0].area.y - 13, h: 12, w: 220, ..items[0].area },
            );
            canvas.cover(line);
            canvas.text(&style.shorten(caption, line.w), line, style);
        }
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        results::recover(&*self.game, context);
        let newest =
            saves::list(&*self.game, context).first().map(|file| super::saves::caption(&file.save.info));
        if newest.is_some() != self.newest_save.is_some() {
            self.menu = Menu::default();
        }
        self.newest_save = newest;
        self.game.shown(context);
        self.entries = self.game.menu(context);
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.game.name())
    }
}
