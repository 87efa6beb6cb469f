//! The page that starts a game whose moves travel as links.

use engine::gfx::{Canvas, Rect};
use engine::ui::{Chosen, Form, FormPage, Icon, Item};
use engine::{Context, Transition};

use super::board::{Grid, draw_diagram};
use super::launch;
use super::preferences::{Preferences, notation};
use crate::rules::{Config, Line, Player, Position, Side, Variant};

pub(super) fn open(context: &mut Context) -> Transition {
    FormPage::open(ByLink { variant: context.options::<Preferences>().variant(), moves_first: true }, context)
}

struct ByLink {
    variant: Variant,
    moves_first: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Side,
    Rules,
    Play,
}

impl ByLink {
    fn side(&self) -> Side {
        let first = self.variant.rules().first;
        if self.moves_first { first } else { first.other() }
    }
}

impl Form for ByLink {
    type Id = Choice;

    fn title(&self) -> String {
        "By link".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        vec![
            Item::choice(Choice::Side, "You play", notation(self.variant, context).side(self.side()))
                .with_icon(Icon::PEOPLE),
            Item::choice(Choice::Rules, "Rules", self.variant).with_icon(Icon::LESSON),
        ]
    }

    fn choose(&mut self, chosen: Chosen<Choice>, context: &mut Context) -> Transition {
        match chosen.id {
            Choice::Side => self.moves_first ^= true,
            Choice::Rules => self.variant = chosen.cycled(self.variant, &Variant::ALL),
            Choice::Play => {
                let (players, opening) = ([Player::Person, Player::Remote], Line::starting(self.variant));
                let config = Config { players, first_seat: self.side(), opening, ..Config::default() };
                return launch(config).start_by_link(context).replacing();
            }
        }
        Transition::Stay
    }

    fn main_button(&self) -> Option<Item<Choice>> {
        Some(Item::button(Choice::Play, "Play").primary())
    }

    fn note(&self, _choice: &Choice, _context: &Context) -> Option<String> {
        Some(
            "After each move, send your friend a link by any messenger. They answer with one of theirs."
                .into(),
        )
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, _focus: Option<&Choice>, context: &Context) {
        draw_diagram(
            canvas,
            &Position::start(self.variant),
            Grid::within(area, self.variant, self.side(), context),
        );
    }
}
