//! Drills, and the choice of an opener.

use engine::gfx::palette;
use engine::ui::{Card, Chosen, Form, FormPage, Item};
use engine::{Context, Transition};

use super::mode_card;
use super::problems::{Problems, is_solved};
use crate::drills::{self, Opener, Problem, Theme};
use crate::rules::{Board, Mode, drill_tally};
use crate::view::art::draw_stack;
use crate::view::preferences::Preferences;
use crate::view::tables::best;
use crate::view::{GAME, start};

pub(in crate::view) struct Drills;

#[derive(Clone, Copy)]
pub(in crate::view) enum Id {
    Finesse,
    Openers,
    FourWide,
    Problems(Theme),
}

fn theme_card(theme: Theme, context: &Context) -> Card {
    let numbers = Problem::numbers(theme);
    let solved = numbers.iter().filter(|&&number| is_solved(number, context)).count();
    let next = numbers.iter().find(|&&number| !is_solved(number, context)).unwrap_or(&numbers[0]);
    let well = Problem::all()[usize::from(*next)].board().well;
    Card::new(theme.name(), move |canvas, area, context| draw_stack(canvas, area, &well, &[], context))
        .with_note(format!("{} problems", numbers.len()))
        .with_best((solved > 0).then(|| format!("{solved} solved")))
        .tinted([palette::PURPLE, palette::YELLOW, palette::WOOD][theme as usize])
}

impl Form for Drills {
    type Id = Id;

    fn title(&self) -> String {
        "Drills".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let ranked =
            |mode: Mode, note| mode_card(mode.name(), mode).with_note(note).with_best(best(mode, context));
        let mut items = vec![
            Item::card(Id::Finesse, ranked(Mode::Finesse, "The fewest moves")),
            Item::card(Id::Openers, mode_card("Openers", Mode::Opener).with_note("The first bags")),
            Item::card(Id::FourWide, ranked(Mode::FourWide, "A long combo")),
        ];
        items.extend(Theme::ALL.map(|theme| Item::card(Id::Problems(theme), theme_card(theme, context))));
        items
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        match chosen.id {
            Id::Finesse => start::finesse(context).start(context),
            Id::Openers => FormPage::open(Openers, context),
            Id::FourWide => start::drill(drills::four_wide(), context).start(context),
            Id::Problems(theme) => Problems::open(theme),
        }
    }

    fn note(&self, id: &Id, _: &Context) -> Option<String> {
        let note = match id {
            Id::Finesse => {
                "Place 20 blocks, each with the fewest presses. The places that you miss come back."
            }
            Id::Openers => {
                "Learn the shapes that strong players start with, from an outline that fades as you succeed."
            }
            Id::FourWide => "Clear a line with every block, in a well four wide, for as long as you can.",
            Id::Problems(Theme::Spin) => {
                "Build the slot with the blocks that you are given, and turn the T into it."
            }
            Id::Problems(Theme::PerfectClear) => "Fit every block in, so that nothing is left in the well.",
            Id::Problems(Theme::Dig) => "Uncover and clear all the grey rows, with just enough blocks.",
        };
        Some(note.into())
    }
}

struct Openers;

impl Form for Openers {
    /// An opener's number, or none for the switch.
    type Id = Option<u16>;

    fn title(&self) -> String {
        "Openers".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Self::Id>> {
        let is_mirrored = Preferences::of(context).mirrors_openers;
        let mut items = Vec::new();
        for (number, opener) in (0..).zip(Opener::all()) {
            let places = opener.outline(is_mirrored).stages.swap_remove(0);
            let built = context.scoreboard(GAME).tally(&drill_tally(Mode::Opener, number));
            let card = Card::new(&opener.name, move |canvas, area, context| {
                draw_stack(canvas, area, &Board::default().well, &places, context)
            });
            let tint =
                [palette::AQUA, palette::GREEN, palette::RED, palette::YELLOW][usize::from(number) % 4];
            items.push(Item::card(
                Some(number),
                card.with_best((built > 0).then(|| format!("{built} built"))).tinted(tint),
            ));
        }
        items.push(Item::toggle(None, "Mirrored", is_mirrored));
        items
    }

    fn choose(&mut self, chosen: Chosen<Self::Id>, context: &mut Context) -> Transition {
        let is_mirrored = Preferences::of(context).mirrors_openers;
        match chosen.id.and_then(|number| Opener::deal(number, is_mirrored, context.seed())) {
            Some(config) => start::drill(config, context).start(context),
            None => {
                context.change_options(|chosen: &mut Preferences| chosen.mirrors_openers ^= true);
                Transition::Stay
            }
        }
    }

    fn note(&self, id: &Self::Id, _: &Context) -> Option<String> {
        Some(match id {
            Some(number) => Opener::all()[usize::from(*number)].about.clone(),
            None => "Build the same shapes the other way round. Either way, every bag that is dealt can build them.".into(),
        })
    }
}
