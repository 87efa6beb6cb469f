//! A game's first page.

mod layout;

use std::rc::Rc;

use layout::Parts;

use super::lesson::{is_newcomer, lesson};
use crate::gfx::{Canvas, Rect};
use crate::input::Input;
use crate::play::{Weight, results, saves};
use crate::ui::{Card, Icon, Item, Menu, draw_page, draw_shade};
use crate::{Context, Entry, Game, Scene, Transition};

/// Opens a game's first page.
pub fn first_page(game: &Rc<dyn Game>) -> Transition {
    Transition::push(FirstPage {
        game: Rc::clone(game),
        entries: Vec::new(),
        offer: Offer::Nothing,
        menu: Menu::default(),
    })
}

struct FirstPage {
    game: Rc<dyn Game>,
    /// The game's own, and then those that every game has.
    entries: Vec<Entry>,
    offer: Offer,
    menu: Menu,
}

/// What stands under the title.
enum Offer {
    Nothing,
    Lesson,
    /// Continue, with the caption of the save that it opens.
    Save(String),
}

#[derive(Clone, Copy)]
enum Id {
    Continue,
    Saves,
    Lesson,
    Entry(usize),
    Help,
    Settings,
    Exit,
}

/// The pages about a player's past, which follow a game's own minor entries.
fn shared_entries(game: &dyn Game) -> Vec<Entry> {
    let name = game.name();
    let mut entries = vec![
        Entry::new("Replays", move |_| super::replays::replays(name)).minor(Icon::REPLAY),
        Entry::new("History", move |context| super::history(name, context)).minor(Icon::HISTORY),
    ];
    if !game.goals().is_empty() {
        entries.push(Entry::new("Trophies", |context| super::trophies(context)).minor(Icon::TROPHY));
    }
    if !game.rooms().words().is_empty() {
        entries.push(Entry::new("Online", |_| super::online()).minor(Icon::ONLINE));
    }
    entries
}

impl FirstPage {
    fn offers(&self) -> Vec<Item<Id>> {
        match &self.offer {
            Offer::Nothing => Vec::new(),
            Offer::Lesson => {
                let button = Item::button(Id::Lesson, "Lesson").with_icon(Icon::LESSON);
                vec![button.with_caption("New here? Learn it in a minute")]
            }
            Offer::Save(caption) => vec![
                Item::button(Id::Continue, "Continue").with_icon(Icon::PLAY).with_caption(caption).primary(),
                Item::minor(Id::Saves, Icon::SAVES, "Saved games"),
            ],
        }
    }

    /// The index of the brightest item. The lesson is offered, and never chosen by a mere Enter.
    fn first_focus(&self, context: &Context) -> usize {
        let items = self.layout(context).1;
        let brightest = items.iter().position(|item| item.trim.is_primary);
        let first = usize::from(matches!(self.offer, Offer::Lesson));
        brightest.filter(|_| context.time().is_as_played()).unwrap_or(first)
    }

    /// The title's area, and the items.
    fn layout(&self, context: &Context) -> (Rect, Vec<Item<Id>>) {
        let has_cards = self.entries.iter().any(|entry| entry.card.is_some());
        let corner = vec![
            Item::minor(Id::Help, Icon::HELP, "How to play"),
            Item::minor(Id::Settings, Icon::SETTINGS, "Settings"),
            Item::minor(Id::Exit, Icon::EXIT, "Exit"),
        ];
        let mut parts =
            Parts { offers: self.offers(), choices: Vec::new(), primary: None, dock: Vec::new(), corner };
        for (index, entry) in self.entries.iter().enumerate() {
            let (id, label) = (Id::Entry(index), &entry.label);
            if let Weight::Minor(icon) = entry.weight {
                parts.dock.push(Item::minor(id, icon, label));
                continue;
            }
            let mut item = match &entry.card {
                Some(card) => Item::card(id, card.clone()),
                None if has_cards => Item::card(id, Card::of_icon(label, Icon::PLAY)),
                None => Item::button(id, label),
            };
            if entry.weight == Weight::Primary && parts.primary.is_none() {
                parts.primary = Some(parts.choices.len());
                // A game in progress outshines a new one.
                item.trim.is_primary = !matches!(self.offer, Offer::Save(_));
            }
            parts.choices.push(item);
        }
        parts.placed(context.screen())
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
            Some(Id::Lesson) => lesson(context),
            Some(Id::Entry(index)) => (self.entries[index].choose)(context),
            Some(Id::Help) => super::help(None, context),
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
        let cards = items.iter().filter(|item| item.is_card()).map(Item::area).reduce(Rect::union);
        draw_shade(canvas, cards.unwrap_or_default());
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        results::recover(&*self.game, context);
        let offer = match saves::list(&*self.game, context).first() {
            Some(file) => Offer::Save(super::saves::caption(&file.save.info)),
            None if is_newcomer(&*self.game, context) => Offer::Lesson,
            None => Offer::Nothing,
        };
        let is_new =
            self.entries.is_empty() || std::mem::discriminant(&offer) != std::mem::discriminant(&self.offer);
        self.offer = offer;
        self.game.shown(context);
        self.entries = self.game.menu(context);
        self.entries.extend(shared_entries(&*self.game));
        if is_new {
            self.menu = Menu::focused_on(self.first_focus(context));
        }
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.game.name())
    }
}
