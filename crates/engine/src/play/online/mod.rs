//! What a game offers online, and a run that is hosted in a room.

mod scores;
mod seated;

use std::rc::Rc;

use net::message::{Settings, Setup};
use net::{Form, Online, Refusal};
use sim::internal::{parse_stored, to_ron};

pub(crate) use scores::{send_bests, send_result};
pub(super) use seated::InRoom;
pub(crate) use seated::Seated;

use super::{Config, View};
use crate::ui::Card;
use crate::{Context, Rules, Seat};

type Sit = fn(&Setup, Option<Seat>, &Context) -> Result<Box<dyn Seated>, Refusal>;
type Taste = dyn Fn(&str, &Context) -> Option<String>;

/// The rooms that a game can host, and the views that show them.
#[derive(Clone, Default)]
pub struct Rooms {
    offers: Vec<RoomOffer>,
    views: Vec<RoomView>,
}

impl Rooms {
    /// Adds a kind of room.
    pub fn offering(mut self, offer: RoomOffer) -> Self {
        self.offers.push(offer);
        self
    }

    /// The words by which `--host` knows them.
    pub(crate) fn words(&self) -> Vec<&'static str> {
        self.offers.iter().map(|offer| offer.word).collect()
    }

    /// Adds the view of an online rule set. `own` turns the host's configuration into this player's, by
    /// putting in matters of taste such as the handling of keys.
    pub fn shown_by<V: View<Rules: Online>>(mut self, own: fn(Config<V>, &Context) -> Config<V>) -> Self {
        self.views.push(RoomView {
            game: V::Rules::GAME,
            rules: V::Rules::NAME,
            form: V::Rules::FORM,
            describe: |config| Some(V::Rules::describe(&parse_stored("", config).ok()?)),
            own: Rc::new(move |config, context| Some(to_ron(&own(parse_stored("", config).ok()?, context)))),
            sit: seated::sit::<V>,
        });
        self
    }
}

/// A kind of room, with what its host may choose.
#[derive(Clone)]
pub struct RoomOffer {
    pub(crate) word: &'static str,
    pub(crate) card: Card,
    pub(crate) choices: Vec<RoomChoice>,
    settings: fn(&[usize]) -> Settings,
}

/// One thing that a host chooses.
#[derive(Clone)]
pub(crate) struct RoomChoice {
    pub label: &'static str,
    pub values: Vec<String>,
    pub usual: usize,
}

impl RoomOffer {
    /// A room that `--host` knows by `word`. `settings` gets the index of the value of each choice.
    pub fn new(word: &'static str, card: Card, settings: fn(&[usize]) -> Settings) -> Self {
        Self { word, card, choices: Vec::new(), settings }
    }

    /// Adds a choice among values, of which the one at `usual` is the default.
    pub fn with_choice(
        mut self,
        label: &'static str,
        values: impl IntoIterator<Item: ToString>,
        usual: usize,
    ) -> Self {
        let values = values.into_iter().map(|value| value.to_string()).collect();
        self.choices.push(RoomChoice { label, values, usual });
        self
    }

    pub(crate) fn usual_picks(&self) -> Vec<usize> {
        self.choices.iter().map(|choice| choice.usual).collect()
    }

    pub(crate) fn settings(&self, picks: &[usize]) -> Settings {
        (self.settings)(picks)
    }
}

/// An online rule set with its view.
#[derive(Clone)]
pub(crate) struct RoomView {
    pub game: &'static str,
    rules: &'static str,
    pub form: Form,
    pub describe: fn(&str) -> Option<String>,
    pub own: Rc<Taste>,
    pub sit: Sit,
}

impl Context {
    /// Every kind of room that the program's games offer.
    pub(crate) fn room_offers(&self) -> Vec<RoomOffer> {
        self.games().iter().flat_map(|game| game.rooms().offers).collect()
    }

    /// The view for a room, if this program has it.
    pub(crate) fn room_view(&self, settings: &Settings) -> Option<RoomView> {
        self.game_named(&settings.game)?.rooms().views.into_iter().find(|view| view.rules == settings.rules)
    }
}
