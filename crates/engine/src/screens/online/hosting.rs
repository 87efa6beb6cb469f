//! Choosing what a room will play, and waiting for a quick match.

use net::desk::{Answer, Question};
use net::message::{Intent, Settings};
use net::{Call, Code};

use super::{brief, poll, room};
use crate::context::Address;
use crate::gfx::{Canvas, Rect};
use crate::input::Input;
use crate::play::RoomOffer;
use crate::ui::{Chosen, Form, FormPage, GAP, Icon, Item, Menu, draw_empty, draw_page};
use crate::{Context, Scene, TICKS_PER_SECOND, Transition};

/// Opens a room of the kind that `--host` names, with its usual settings.
pub(crate) fn host(word: &str, context: &mut Context) -> Transition {
    let offer = context.room_offers().into_iter().find(|offer| offer.word == word);
    offer.map_or(Transition::Stay, |offer| open(offer.settings(&offer.usual_picks()), context))
}

fn open(settings: Settings, context: &mut Context) -> Transition {
    let code = Code::draw(context.online().network().random());
    context
        .server()
        .map_or(Transition::Stay, |server| room::enter(server, code, Intent::Host(settings), context))
}

/// Opens the kinds of room, to host one or to be matched in one.
pub(super) fn choose(is_quick: bool, context: &Context) -> Transition {
    FormPage::open(Kinds { offers: context.room_offers(), is_quick }, context)
}

struct Kinds {
    offers: Vec<RoomOffer>,
    is_quick: bool,
}

impl Form for Kinds {
    type Id = usize;

    fn title(&self) -> String {
        if self.is_quick { "Quick match" } else { "Host" }.into()
    }

    fn items(&self, _: &Context) -> Vec<Item<usize>> {
        self.offers.iter().enumerate().map(|(index, offer)| Item::card(index, offer.card.clone())).collect()
    }

    fn choose(&mut self, chosen: Chosen<usize>, context: &mut Context) -> Transition {
        let offer = self.offers[chosen.id].clone();
        let choices = Choices { picks: offer.usual_picks(), offer, is_quick: self.is_quick };
        if choices.picks.is_empty() {
            choices.go_on(context)
        } else {
            FormPage::open(choices, context).replacing()
        }
    }
}

struct Choices {
    offer: RoomOffer,
    picks: Vec<usize>,
    is_quick: bool,
}

impl Choices {
    /// Opens the room, or waits for a player.
    fn go_on(&self, context: &mut Context) -> Transition {
        let settings = self.offer.settings(&self.picks);
        let next = match context.server() {
            Some(server) if self.is_quick => Seeking::open(server, settings, context),
            _ => open(settings, context),
        };
        next.replacing()
    }
}

impl Form for Choices {
    /// The index of a choice, or none for the button that goes on.
    type Id = Option<usize>;

    fn title(&self) -> String {
        self.offer.card.label.clone()
    }

    fn items(&self, _: &Context) -> Vec<Item<Self::Id>> {
        let choices = self.offer.choices.iter().zip(&self.picks).enumerate();
        choices
            .map(|(index, (choice, &pick))| Item::choice(Some(index), choice.label, &choice.values[pick]))
            .collect()
    }

    fn main_button(&self) -> Option<Item<Self::Id>> {
        Some(Item::button(None, if self.is_quick { "Find a player" } else { "Open room" }))
    }

    fn choose(&mut self, chosen: Chosen<Self::Id>, context: &mut Context) -> Transition {
        let Some(index) = chosen.id else { return self.go_on(context) };
        self.picks[index] = chosen.stepped(self.picks[index], 0..=self.offer.choices[index].values.len() - 1);
        Transition::Stay
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _: Option<&Self::Id>, context: &Context) {
        self.offer.card.draw_picture(canvas, area.centered(area.w.min(280), area.h.min(150)), context);
    }
}

/// Waiting for somebody who wants the same game.
struct Seeking {
    server: Address,
    title: String,
    settings: Settings,
    asking: Option<Call>,
    failure: Option<String>,
    ticks: u32,
    menu: Menu,
}

impl Seeking {
    fn open(server: Address, settings: Settings, context: &mut Context) -> Transition {
        let question = Question::Match(context.identity(&server), settings.clone());
        let asking = Some(context.ask(&server, &question));
        let title = context.room_view(&settings).and_then(|view| (view.describe)(&settings.config));
        let title = title.unwrap_or_default();
        Transition::push(Self {
            server,
            title,
            settings,
            asking,
            failure: None,
            ticks: 0,
            menu: Menu::default(),
        })
    }

    fn layout(context: &Context) -> (Rect, [Item<()>; 1]) {
        let (mut body, height) = (context.screen().body(), context.screen().button_height());
        let cancel = Item::button((), "Cancel").at(body.cut_bottom(height).centered(168, height));
        (body.inset_by(0, GAP), [cancel])
    }
}

impl Scene for Seeking {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let is_cancelled = self.menu.handle(&Self::layout(context).1, input, context).is_some();
        if is_cancelled { Transition::Pop } else { context.back_on(input) }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.ticks += 1;
        match poll(&mut self.asking, context) {
            Some(Ok(Answer::Matched(code))) => {
                context.play_ui("praise");
                return room::enter(self.server.clone(), code, Intent::Meet(self.settings.clone()), context)
                    .replacing();
            }
            Some(Ok(_)) => self.failure = Some(net::Refusal::Malformed.to_string()),
            Some(Err(failure)) => self.failure = Some(brief(&failure.to_string(), 200)),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (area, items) = Self::layout(context);
        draw_page(canvas, "Quick match", context);
        let seconds = self.ticks / TICKS_PER_SECOND;
        let waiting = format!(
            "{}\nYou meet whoever next chooses the same.\n{}:{:02}",
            self.title,
            seconds / 60,
            seconds % 60
        );
        match &self.failure {
            Some(failure) => draw_empty(canvas, area, Icon::CROSS, "No match", failure, context),
            None => draw_empty(canvas, area, Icon::PEOPLE, "Waiting for a player…", &waiting, context),
        }
        self.menu.draw(&items, canvas, context);
    }
}
