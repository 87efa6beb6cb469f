//! The page on which an opening is chosen from the deck, by its number.

use engine::gfx::{Canvas, palette};
use engine::input::{Input, Key};
use engine::ui::{Item, List, Picked, Rows, draw_page};
use engine::{Context, Scene, Transition};

use super::board::{Grid, draw_diagram, draw_field};
use super::pages::{GAP, PicturedPage};
use super::preferences::{Preferences, Terms, notation};
use crate::openings::{self, Ballot};
use crate::rules::{Position, Side, Variant};

/// Which of the remembered terms the page changes.
type Which = fn(&mut Preferences) -> &mut Terms;

pub(super) fn open(which: Which, context: &Context) -> Transition {
    let chosen = which(&mut Preferences::clone(&context.options())).ballot;
    let mut page = BallotPage { which, deck: openings::deck(), typed: String::new(), list: List::default() };
    page.go_to(chosen, context);
    Transition::push(page)
}

/// The first row is the usual start, and the others are the deck.
struct BallotPage {
    which: Which,
    deck: Vec<&'static Ballot>,
    /// The digits of the number that is being typed.
    typed: String,
    list: List,
}

impl BallotPage {
    fn rows(&self, context: &Context) -> Rows<()> {
        let PicturedPage { mut rest, foot, .. } = PicturedPage::new(context.screen());
        rest.cut_top(if context.screen().is_touch() { 0 } else { 22 + GAP });
        Rows::new(
            rest,
            self.deck.len() + 1,
            context.screen().button_height(),
            vec![Item::button((), "Close").at(foot)],
        )
    }

    fn ballot(&self, row: usize) -> Option<&'static Ballot> {
        self.deck.get(row.checked_sub(1)?).copied()
    }

    /// Puts the focus on the ballot with a number, or on the last one before it.
    fn go_to(&mut self, number: u8, context: &Context) {
        let row = self.deck.partition_point(|ballot| ballot.number <= number);
        self.list.focus_on(&self.rows(context), row, context);
    }
}

impl Scene for BallotPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(digit) = input.typed().filter(char::is_ascii_digit) {
            self.typed.push(digit);
            if !self.typed.parse().is_ok_and(|number: u8| (1..=174).contains(&number)) {
                self.typed = digit.into();
            }
            self.go_to(self.typed.parse().unwrap_or(0), context);
        } else if input.key() == Some(Key::Backspace) || input.direction().is_some() {
            self.typed.clear();
        }
        match self.list.handle(&self.rows(context), input, context) {
            Some(Picked::Row(row)) => {
                let number = self.ballot(row).map_or(0, |ballot| ballot.number);
                context.change_options(|preferences: &mut Preferences| {
                    let terms = (self.which)(preferences);
                    (terms.ballot, terms.random_opening) = (number, false);
                });
                Transition::Pop
            }
            Some(Picked::Button(_)) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (PicturedPage { picture, mut rest, .. }, rows) =
            (PicturedPage::new(context.screen()), self.rows(context));
        let (grid, words) = (
            Grid::within(picture, Variant::American, Side::Black, context),
            notation(Variant::American, context),
        );
        let shown = self.list.row(&rows).and_then(|row| self.ballot(row));
        draw_page(canvas, "Opening", context);
        draw_diagram(canvas, &shown.map_or(Position::START, |ballot| ballot.line.end()), grid);
        for &route in shown.map_or(&[][..], |ballot| ballot.line.moves()) {
            grid.mark_route(canvas, route, palette::YELLOW);
        }
        if !context.screen().is_touch() {
            draw_field(canvas, rest.cut_top(22), &self.typed, "Type a number", context);
        }
        self.list.draw_items(&rows, canvas, context, |row| match self.ballot(row) {
            None => Item::row((), "The usual start", ""),
            Some(ballot) => {
                let moves: Vec<_> = ballot.line.moves().iter().map(|&route| words.route(route)).collect();
                let name = Some(ballot.name.as_str())
                    .filter(|name| !name.is_empty())
                    .or(openings::traditional_name(&ballot.line));
                Item::row((), format!("{}. {}", ballot.number, name.unwrap_or_default()), moves.join(" "))
            }
        });
    }
}
