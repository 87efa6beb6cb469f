//! The page of puzzles, and which of them the player has solved.

use std::collections::BTreeMap;
use std::ops::Range;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Item, Menu, draw_page, draw_panel};
use engine::{Context, Launch, Options, Scene, Transition};
use serde::{Deserialize, Serialize};

use super::board::{Grid, draw_diagram};
use super::controls::{NEXT, PREVIOUS};
use super::launch;
use crate::puzzles::{all, config};
use crate::rules::Position;

const COLUMNS: usize = 6;
const ROWS: usize = 4;
const GAP: i32 = 4;
const GRADES: [&str; 5] = ["Easy", "Fair", "Tricky", "Hard", "Fiendish"];

/// The solved puzzles by FEN, which outlasts any renumbering, each with whether it was ever solved unaided
/// and with no wrong try.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    solved: BTreeMap<String, bool>,
}

impl Options for Progress {
    const FILE: &'static str = "checkers/puzzles.ron";
}

impl Progress {
    fn of(&self, index: usize) -> Option<bool> {
        self.solved.get(&all().get(index)?.position.to_string()).copied()
    }
}

pub(super) fn note_solved(position: Position, is_clean: bool, context: &mut Context) {
    context.change_options(|progress: &mut Progress| {
        *progress.solved.entry(position.to_string()).or_default() |= is_clean;
    });
}

fn start(index: usize, context: &mut Context) -> Transition {
    config(index).map_or(Transition::Stay, |config| launch(config).start(context))
}

/// Starts the puzzle after the one with this number, or the first after the last.
pub(super) fn start_after(number: u32, context: &mut Context) -> Transition {
    start(number as usize % all().len().max(1), context)
}

fn grade_name(index: usize) -> &'static str {
    let grade = all().get(index).map_or(0, |puzzle| usize::from(puzzle.grade).saturating_sub(1));
    GRADES[grade.min(GRADES.len() - 1)]
}

/// The day's puzzle.
pub(super) fn daily(seed: u64) -> Option<(String, Launch)> {
    let index = seed.checked_rem(all().len() as u64)? as usize;
    Some((format!("Puzzle {}: {}", index + 1, grade_name(index)), launch(config(index)?)))
}

/// The puzzles of each page. A page has one grade.
fn pages() -> Vec<Range<usize>> {
    let mut end = 0;
    let pages = all().chunk_by(|a, b| a.grade == b.grade).flat_map(|grade| grade.chunks(COLUMNS * ROWS));
    let range = |page: &[_]| {
        end += page.len();
        end - page.len()..end
    };
    pages.map(range).collect()
}

pub(super) struct PuzzlePage {
    pages: Vec<Range<usize>>,
    page: usize,
    /// For each puzzle: whether it is solved, and then whether cleanly.
    marks: Vec<Option<bool>>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Puzzle(usize),
    Turn(isize),
    Close,
}

impl PuzzlePage {
    /// Opens on the first puzzle that is not solved.
    pub fn open(context: &mut Context) -> Transition {
        let (pages, progress) = (pages(), context.options::<Progress>());
        let next = (0..all().len()).find(|&index| progress.of(index).is_none()).unwrap_or(0);
        let page = pages.iter().position(|page| page.contains(&next)).unwrap_or(0);
        let menu = Menu::focused_on(next - pages.get(page).map_or(0, |page| page.start));
        Transition::push(Self { pages, page, marks: Vec::new(), menu })
    }

    fn shown_puzzles(&self) -> Range<usize> {
        self.pages.get(self.page).cloned().unwrap_or_default()
    }

    /// The preview's area, the heading's, and the items.
    fn layout(&self, context: &Context) -> (Rect, Rect, Vec<Item<Id>>) {
        let screen = context.screen();
        let mut body = screen.body();
        let preview = if screen.is_upright() { body.cut_top(280) } else { body.cut_left(288) };
        let (head, foot) = (body.cut_top(40), body.cut_bottom(screen.button_height()));
        let (body, puzzles) = (body.inset_by(0, GAP), self.shown_puzzles());
        let button = |(place, index): (usize, usize)| {
            let mark = self.marks.get(index).copied().flatten();
            let sign = mark.map_or("", |is_clean| if is_clean { "★" } else { "✓" });
            Item::button(Id::Puzzle(index), format!("{sign}{}", index + 1))
                .lit(mark.is_some())
                .at(body.row(place / COLUMNS, ROWS, GAP).column(place % COLUMNS, COLUMNS, GAP))
        };
        let mut items: Vec<_> = puzzles.enumerate().map(button).collect();
        let buttons = [(Id::Turn(-1), "Easier"), (Id::Turn(1), "Harder"), (Id::Close, "Close")];
        for (place, (id, label)) in buttons.into_iter().enumerate() {
            let is_enabled = if let Id::Turn(step) = id { self.turned(step).is_some() } else { true };
            items.push(Item::button(id, label).enabled(is_enabled).at(foot.column(place, 3, GAP)));
        }
        (preview.inset(GAP), head, items)
    }

    fn turned(&self, step: isize) -> Option<usize> {
        self.page.checked_add_signed(step).filter(|&page| page < self.pages.len())
    }
}

impl Scene for PuzzlePage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let by_key = isize::from(input.repeated(NEXT)) - isize::from(input.repeated(PREVIOUS));
        match self.menu.handle(&self.layout(context).2, input, context).map(|chosen| chosen.id) {
            Some(Id::Puzzle(index)) => return start(index, context),
            Some(Id::Close) => return Transition::Pop,
            Some(Id::Turn(step)) => {
                self.page = self.turned(step).unwrap_or(self.page);
                let button = self.shown_puzzles().len() + usize::from(step > 0);
                self.menu.focus_on(if self.turned(step).is_some() { button } else { 0 });
            }
            None => self.page = self.turned(by_key).unwrap_or(self.page),
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((preview, head, items), puzzles) = (self.layout(context), self.shown_puzzles());
        draw_page(canvas, "Puzzles", context);
        let index =
            if let Some(&Id::Puzzle(index)) = self.menu.focus(&items) { index } else { puzzles.start };
        if let Some(puzzle) = all().get(index) {
            draw_diagram(canvas, &puzzle.position, Grid::within(preview, puzzle.position.turn(), context));
            draw_panel(canvas, head);
            let mut words = head.inset_by(10, 5);
            let (top, solved) = (words.cut_top(17), self.marks.iter().flatten().count());
            let grade = format!("Grade {}: {}", puzzle.grade, grade_name(index));
            canvas.text(&grade, top, Style::bold(context.accent()));
            canvas.text(
                &format!("{solved} of {} solved", all().len()),
                top,
                Style::body(palette::CLOUD).right(),
            );
            canvas.text("✓ solved   ★ with no help and no wrong try", words, Style::small(palette::MIST));
        }
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        let progress = context.options::<Progress>();
        self.marks = (0..all().len()).map(|index| progress.of(index)).collect();
    }
}
