//! The page of the course, and which of its exercises the player has won.

use std::collections::BTreeMap;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Item, List, Picked, Rows, draw_page, draw_panel};
use engine::{Context, Options, Restoring, Scene, Transition};
use serde::{Deserialize, Serialize};

use super::board::{Grid, draw_diagram, draw_message};
use super::launch;
use super::pages::{GAP, PicturedPage};
use crate::course::{EXERCISES, config};
use crate::rules::{Config, Origin};

/// The exercises that have been won, by number, each with whether it ever was with no help.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    won: BTreeMap<u8, bool>,
}

impl Options for Progress {
    const FILE: &'static str = "checkers/course.ron";
}

pub(super) fn note_won(config: &Config, is_unaided: bool, context: &mut Context) {
    if let Origin::Course(number) = config.origin {
        context
            .change_options(|progress: &mut Progress| *progress.won.entry(number).or_default() |= is_unaided);
    }
}

/// Adds what a backup has won.
pub(super) fn restore(backup: &Restoring, context: &mut Context) {
    backup.merge(context, |ours: &mut Progress, theirs| {
        for (number, is_unaided) in theirs.won {
            *ours.won.entry(number).or_default() |= is_unaided;
        }
    });
}

/// How many exercises have been won.
pub(super) fn count_won(context: &Context) -> usize {
    context.options::<Progress>().won.len()
}

/// Starts the exercise after the one with this number, or the first after the last.
pub(super) fn start_after(number: u8, context: &mut Context) -> Transition {
    config(number % EXERCISES.len() as u8 + 1)
        .map_or(Transition::Stay, |config| launch(config).start(context))
}

/// Opens the page on the first exercise that has not been won.
pub(super) fn open(context: &mut Context) -> Transition {
    let (mut list, progress) = (List::default(), context.options::<Progress>());
    let next = (1..).take(EXERCISES.len()).position(|number| !progress.won.contains_key(&number));
    list.focus_on(&layout(context).2, next.unwrap_or(0), context);
    Transition::push(CoursePage { list })
}

struct CoursePage {
    list: List,
}

/// The diagram's area, the advice's, and the rows with Close.
fn layout(context: &Context) -> (Rect, Rect, Rows<()>) {
    let PicturedPage { picture, mut rest, foot } = PicturedPage::new(context.screen());
    let advice = rest.cut_top(40);
    rest.cut_top(GAP);
    let close = vec![Item::button((), "Close").at(foot)];
    (picture, advice, Rows::new(rest, EXERCISES.len(), context.screen().button_height(), close))
}

impl Scene for CoursePage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&layout(context).2, input, context) {
            Some(Picked::Row(index)) => start_after(index as u8, context),
            Some(Picked::Button(_)) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((picture, advice, rows), progress) = (layout(context), context.options::<Progress>());
        let exercise = &EXERCISES[self.list.row(&rows).unwrap_or(0)];
        let position = exercise.position();
        draw_page(canvas, "Endings", context);
        draw_diagram(canvas, &position, Grid::within(picture, position.variant(), position.turn(), context));
        draw_panel(canvas, advice);
        draw_message(canvas, advice.inset_by(10, 3), exercise.advice, palette::LIGHT_YELLOW);
        self.list.draw(&rows, canvas, context, |canvas, index, area| {
            let mut row = area.inset_by(10, 0);
            canvas.text(&(index + 1).to_string(), row.cut_left(26), Style::title(context.accent(), 1));
            canvas.text(EXERCISES[index].title, row, Style::bold(palette::WHITE));
            let (note, color) = match progress.won.get(&(index as u8 + 1)) {
                Some(true) => ("★ Won".into(), palette::YELLOW),
                Some(false) => ("✓ With help".into(), palette::LIGHT_GREEN),
                None => (format!("{} pieces", EXERCISES[index].position().total()), palette::MIST),
            };
            canvas.text(&note, row, Style::body(color).right());
        });
    }
}
