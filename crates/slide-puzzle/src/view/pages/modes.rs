//! The page that offers the tutor and the races.

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::ui::{Card, Chosen, Form, Icon, Item};
use engine::{Context, Transition};

use super::{TimesPage, step_square};
use crate::rules::{Mode, Setup, Size};
use crate::view::options::Options;
use crate::view::records::{self, clock};
use crate::view::{GAME, cards, start};

/// The page behind Train and race.
pub struct ModesForm;

#[derive(Clone, Copy)]
pub enum Id {
    Play(Mode),
    Size,
    Times,
}

fn size(context: &Context) -> Size {
    context.options::<Options>().race_size.filter(|size| size.is_square()).unwrap_or(Size::square(4))
}

impl Form for ModesForm {
    type Id = Id;

    fn title(&self) -> String {
        "Train and race".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let (size, scores) = (size(context), context.scoreboard(GAME));
        let relay = Mode::relay(size);
        let card = |mode, label: &str, note: &str, tint: Color, picture: fn(&mut Canvas, Rect, &Context)| {
            let best = records::best_time(Setup::numbered(mode), &scores).map(clock);
            Item::card(Id::Play(mode), Card::new(label, picture).with_note(note).with_best(best).tinted(tint))
        };
        vec![
            card(Mode::Tutor(size), "Tutor", "Learn the method", palette::GREEN, cards::tutor),
            card(relay, "Relay", &format!("{} down to 2x2", relay.size()), palette::ORANGE, cards::relay),
            card(Mode::Marathon(size), "Marathon", "Ten boards", palette::PINK, cards::marathon),
            card(Mode::Blindfold(size), "Blindfold", "From memory", palette::PURPLE, cards::blindfold),
            Item::choice(Id::Size, "Size", size),
            Item::button(Id::Times, "Times and averages").with_icon(Icon::CLOCK),
        ]
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        match chosen.id {
            Id::Play(mode) => return start(mode, context),
            Id::Times => {
                return Transition::push(TimesPage::new(Setup::numbered(Mode::Deal(size(context))), context));
            }
            Id::Size => {
                step_square(&chosen, size(context), 2..=10, |options| &mut options.race_size, context)
            }
        }
        Transition::Stay
    }

    fn note(&self, id: &Id, _: &Context) -> Option<String> {
        let note = match id {
            Id::Play(Mode::Relay(_)) => "Each solved board brings a smaller one, all on one clock.",
            Id::Play(Mode::Marathon(_)) => "Ten boards, one after another, on one clock.",
            Id::Play(Mode::Blindfold(_)) => "Study the board. Your first move hides its numbers.",
            Id::Play(_) => {
                "The method that people use, explained a move at a time. It goes on from any mistake."
            }
            Id::Size => "The size of the boards in all four modes.",
            Id::Times => "Today's solves, and your averages of 5, 12 and 100.",
        };
        Some(note.into())
    }
}
