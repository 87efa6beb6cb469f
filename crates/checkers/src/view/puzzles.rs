//! The page of puzzles, and which of them the player has solved.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Item, Menu, draw_meter, draw_page, draw_panel};
use engine::{Context, Launch, Options, Restoring, Rules, Scene, Transition};
use serde::{Deserialize, Serialize};

use super::board::{Grid, draw_diagram};
use super::controls::{NEXT, PREVIOUS};
use super::launch;
use super::pages::{GAP, PicturedPage};
use crate::progress::{PUZZLE_LADDER, puzzle_rating};
use crate::puzzles::{all, config};
use crate::rules::{Config, Game, Origin};

const COLUMNS: usize = 6;
const ROWS: usize = 4;
const CELL_GAP: i32 = 2;
const GRADES: [&str; 5] = ["Easy", "Fair", "Tricky", "Hard", "Fiendish"];

/// The solved puzzles by FEN, which outlasts any renumbering, each with whether it was ever solved unaided
/// and with no wrong try.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    solved: BTreeMap<String, bool>,
    /// Those that have had a wrong try or a hint since they were last solved. The next solution earns no star.
    seen: BTreeSet<String>,
}

impl Options for Progress {
    const FILE: &'static str = "checkers/puzzles.ron";
}

impl Progress {
    fn of(&self, index: usize) -> Option<bool> {
        self.solved.get(&all().get(index)?.position.to_string()).copied()
    }
}

/// How many puzzles have been solved.
pub(super) fn count_solved(context: &Context) -> usize {
    context.options::<Progress>().solved.len()
}

/// The FEN of a game's puzzle, if it is one.
fn key(config: &Config) -> Option<String> {
    config.puzzle.as_ref().map(|_| config.opening.start().to_string())
}

pub(super) fn note_solved(config: &Config, is_clean: bool, context: &mut Context) {
    let Some(key) = key(config) else { return };
    context.change_options(|progress: &mut Progress| {
        let was_seen = progress.seen.remove(&key);
        *progress.solved.entry(key).or_default() |= is_clean && !was_seen;
    });
}

pub(super) fn note_seen(config: &Config, context: &mut Context) {
    if let Some(key) = key(config).filter(|key| !context.options::<Progress>().seen.contains(key)) {
        context.change_options(|progress: &mut Progress| progress.seen.extend([key]));
    }
}

/// The game of the puzzle at an index, which knows whether the player has had a go at it before.
fn attempt(index: usize, context: &Context) -> Option<Launch> {
    let mut config = config(index)?;
    if context.options::<Progress>().seen.contains(&key(&config)?) {
        config.origin = Origin::Seen;
    }
    Some(launch(config))
}

fn start(index: usize, context: &mut Context) -> Transition {
    attempt(index, context).map_or(Transition::Stay, |launch| launch.start(context))
}

/// Starts the puzzle after the one with this number, or the first after the last.
pub(super) fn start_after(number: u32, context: &mut Context) -> Transition {
    start(number as usize % all().len().max(1), context)
}

fn grade_name(index: usize) -> &'static str {
    let grade = all().get(index).map_or(0, |puzzle| usize::from(puzzle.grade).saturating_sub(1));
    GRADES[grade.min(GRADES.len() - 1)]
}

/// The title and the game of the puzzle at an index, as a daily challenge.
pub(super) fn daily(index: usize) -> Option<(String, Launch)> {
    Some((format!("Puzzle {}: {}", index + 1, grade_name(index)), launch(config(index)?)))
}

/// The unsolved puzzle whose rating is nearest to the player's, if any is left.
fn suggestion(marks: &[Option<bool>], context: &Context) -> Option<usize> {
    let unsolved = (0..marks.len()).filter(|&index| marks[index].is_none());
    context
        .rating(Game::GAME, &PUZZLE_LADDER)
        .fitting(unsolved.filter_map(|index| Some((index, puzzle_rating(index)?))))
}

/// Adds what a backup has solved.
pub(super) fn restore(backup: &Restoring, context: &mut Context) {
    backup.merge(context, |ours: &mut Progress, theirs| {
        for (key, is_clean) in theirs.solved {
            *ours.solved.entry(key).or_default() |= is_clean;
        }
        ours.seen.extend(theirs.seen);
    });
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
    Suggested(usize),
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
        let PicturedPage { picture, rest: mut body, foot } = PicturedPage::new(screen);
        let mut head = body.cut_top(screen.button_height().max(42));
        let suggested = head.cut_right(104 + GAP).cut_right(104);
        body.cut_top(GAP);
        let puzzles = self.shown_puzzles();
        let button = |(place, index): (usize, usize)| {
            Item::region(Id::Puzzle(index)).at(body.row(place / COLUMNS, ROWS, CELL_GAP).column(
                place % COLUMNS,
                COLUMNS,
                CELL_GAP,
            ))
        };
        let mut items: Vec<_> = puzzles.enumerate().map(button).collect();
        let buttons = [(Id::Turn(-1), "Easier"), (Id::Turn(1), "Harder"), (Id::Close, "Close")];
        for (place, (id, label)) in buttons.into_iter().enumerate() {
            let is_enabled = if let Id::Turn(step) = id { self.turned(step).is_some() } else { true };
            items.push(Item::button(id, label).enabled(is_enabled).at(foot.column(place, 3, GAP)));
        }
        if let Some(index) = suggestion(&self.marks, context) {
            let caption = format!("No. {}, {}", index + 1, grade_name(index).to_lowercase());
            items.push(
                Item::button(Id::Suggested(index), "For you").with_caption(caption).primary().at(suggested),
            );
        }
        (picture, head, items)
    }

    /// Draws a puzzle's position in small, with its number and how it was solved.
    fn draw_tile(&self, canvas: &mut Canvas, tile: Rect, index: usize, has_focus: bool, context: &Context) {
        let (position, mark) = (&all()[index].position, self.marks.get(index).copied().flatten());
        let (sign, color) = match mark {
            None => ("", palette::WHITE),
            Some(false) => ("✓", palette::LIGHT_GREEN),
            Some(true) => ("★", palette::YELLOW),
        };
        let (label, style) = (format!("{sign}{}", index + 1), Style::bold(color).centered());
        canvas.rounded(tile, 4, if has_focus { context.accent().lighter(110) } else { palette::INK });
        let mut board = tile.inset(if has_focus { 2 } else { 1 });
        canvas.rounded(board, 3, palette::DUSK.mix(color, if mark.is_some() { 50 } else { 0 }));
        board = tile.inset(3);
        // A low tile has its number over a corner of the board.
        let is_high = board.h >= board.w + 12;
        let tab =
            if is_high { board.cut_bottom(14) } else { Rect { w: style.width(&label) + 5, h: 13, ..board } };
        Grid::within(board, position.variant(), position.turn(), context)
            .draw_thumbnail(canvas, position, board);
        if !is_high {
            canvas.rounded(tab, 2, palette::DUSK);
        }
        canvas.unspoken(|canvas| _ = canvas.text(&label, tab, style));
        canvas.describe(tile, &label, has_focus);
    }

    fn turned(&self, step: isize) -> Option<usize> {
        self.page.checked_add_signed(step).filter(|&page| page < self.pages.len())
    }
}

impl Scene for PuzzlePage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let by_key = isize::from(input.repeated(NEXT)) - isize::from(input.repeated(PREVIOUS));
        match self.menu.handle(&self.layout(context).2, input, context).map(|chosen| chosen.id) {
            Some(Id::Puzzle(index) | Id::Suggested(index)) => return start(index, context),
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
        let focus = self.menu.focus(&items);
        for (index, item) in puzzles.clone().zip(&items) {
            let has_focus = matches!(focus, Some(&Id::Puzzle(focused)) if focused == index);
            self.draw_tile(canvas, item.area(), index, has_focus, context);
        }
        let index = match focus {
            Some(&(Id::Puzzle(index) | Id::Suggested(index))) => index,
            _ => puzzles.start,
        };
        if let Some(puzzle) = all().get(index) {
            draw_diagram(
                canvas,
                &puzzle.position,
                Grid::within(preview, puzzle.position.variant(), puzzle.position.turn(), context),
            );
            draw_panel(canvas, head);
            let (mut words, rating) =
                (head.centered(head.w - 16, 34), context.rating(Game::GAME, &PUZZLE_LADDER));
            let (top, solved) = (words.cut_top(17), self.marks.iter().flatten().count());
            canvas.text(grade_name(index), top, Style::bold(context.accent()));
            canvas.text(&format!("Your rating {rating}"), top, Style::body(palette::CLOUD).right());
            let count = canvas.text(
                &format!("{solved} of {} solved", all().len()),
                words,
                Style::body(palette::MIST),
            );
            words.cut_left(count.w + 8);
            draw_meter(
                canvas,
                words.centered(words.w, 6),
                (solved * 100 / all().len()) as u32,
                palette::GREEN,
            );
        }
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        let progress = context.options::<Progress>();
        self.marks = (0..all().len()).map(|index| progress.of(index)).collect();
    }
}
