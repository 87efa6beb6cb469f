//! The review of a game: its graph, its mistakes, and the chance to try each again.

use std::sync::Arc;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Item, Menu, draw_page, draw_panel};
use engine::{Context, Scene, Task, Transition};

use super::Sheet;
use super::analysis::standing;
use super::graph::{Graph, grade};
use super::page::open_line;
use crate::ai::{Findings, Mistake, Review};
use crate::pdn::{Mark, NodeId};
use crate::rules::{Config, Level, Line, Notation, Origin, Side};
use crate::view::board::{ADVICE, FAULT, Grid, draw_diagram};
use crate::view::controls::{NEXT, PREVIOUS};
use crate::view::preferences::Preferences;
use crate::view::{SOUNDS, launch};

const GAP: i32 = 4;
const WORDS_HEIGHT: i32 = 74;

/// Starts the review of the line that ends at a node.
pub(crate) fn review(sheet: Sheet, end: NodeId, context: &mut Context) -> Transition {
    let line = sheet.notebook.line_to(end);
    let task = context.searches().start(Review::new(&line, context.searches()));
    let (shown, findings, menu) = (line.moves().len(), Arc::default(), Menu::default());
    Transition::push(ReviewPage { sheet, end, line, task: Some(task), findings, shown, menu })
}

struct ReviewPage {
    sheet: Sheet,
    end: NodeId,
    line: Line,
    /// The search, until it has finished.
    task: Option<Task<Arc<Findings>>>,
    findings: Arc<Findings>,
    /// The plies that lead to the position on the board.
    shown: usize,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Graph,
    Previous,
    Next,
    Retry,
    Save,
    Close,
}

struct Layout {
    grid: Grid,
    graph: Rect,
    words: Rect,
    items: Vec<Item<Id>>,
}

impl ReviewPage {
    fn mistake(&self) -> Option<&Mistake> {
        self.findings.mistakes.iter().find(|mistake| mistake.ply == self.shown)
    }

    fn layout(&self, context: &Context) -> Layout {
        let screen = context.screen();
        let mut body = screen.body();
        let board = if screen.is_upright() { body.cut_top(body.w) } else { body.cut_left(300).inset(GAP) };
        let foot = body.cut_bottom(screen.button_height());
        let mut body = body.inset_by(0, GAP);
        let words = body.cut_bottom(WORDS_HEIGHT);
        body.cut_bottom(GAP);
        let has_mistakes = !self.findings.mistakes.is_empty();
        let buttons = [
            Item::tool(Id::Previous, "◀", "Previous").enabled(has_mistakes),
            Item::tool(Id::Next, "▶", "Next").enabled(has_mistakes),
            Item::tool(Id::Retry, "↺", "Retry").enabled(self.mistake().is_some()),
            Item::tool(Id::Save, "💬", "As notes").enabled(self.task.is_none()),
            Item::tool(Id::Close, "✗", "Close"),
        ];
        let buttons =
            buttons.into_iter().enumerate().map(|(index, button)| button.at(foot.column(index, 5, GAP)));
        let items = std::iter::once(Item::region(Id::Graph).at(body)).chain(buttons).collect();
        Layout {
            grid: Grid::within(board, self.line.variant(), self.sheet.viewer, context),
            graph: body,
            words,
            items,
        }
    }

    /// Shows the mistake after or before the position on the board, going round at the ends.
    fn skip(&mut self, is_forward: bool) {
        let plies = || self.findings.mistakes.iter().map(|mistake| mistake.ply);
        let found = if is_forward {
            plies().find(|&ply| ply > self.shown).or(plies().next())
        } else {
            plies().rfind(|&ply| ply < self.shown).or(plies().next_back())
        };
        self.shown = found.unwrap_or(self.shown);
    }

    /// Lets the player take the side that went wrong, against the computer, just before it did.
    fn retry(&self, context: &mut Context) -> Transition {
        let Some(mistake) = self.mistake() else { return Transition::Stay };
        let players =
            Config::against_computer(mistake.side, Level::nearest(context.options::<Preferences>().level));
        launch(Config { opening: self.line.until(mistake.ply), origin: Origin::Retry, ..players })
            .start(context)
    }

    /// The notebook's moves and set-ups before the line, which starts at the last position that is set up.
    fn steps_before(&self) -> usize {
        self.sheet.notebook.path(self.end).len() - self.line.positions().len()
    }

    /// The game with a mark, a comment and the better move at each mistake. Its own notes stay.
    fn annotated(&self) -> Sheet {
        let mut sheet = self.sheet.clone();
        let path = &sheet.notebook.path(self.end)[self.steps_before()..];
        let notation = Notation::of_files(self.line.variant());
        for mistake in &self.findings.mistakes {
            let (name, signs, _) = grade(mistake.severity);
            let score = |ply: usize| standing(self.findings.scores[ply].unwrap_or_default(), notation);
            let remark = format!("{name}: from {} to {}.", score(mistake.ply), score(mistake.ply + 1));
            let notes = sheet.notebook.notes_mut(path[mistake.ply + 1]);
            if notes.signs().is_none() {
                notes.set_signs(Mark::of_signs(signs));
            }
            if !notes.comment().contains(&remark) {
                notes.add_comment(&remark);
            }
            sheet.notebook.play(path[mistake.ply], mistake.better);
        }
        sheet
    }

    /// Saves the review as a PDN file, and opens that on the study board.
    fn save(&self, context: &mut Context) -> Transition {
        let sheet = self.annotated();
        sheet.export(context);
        sheet.keep(context);
        open_line(
            sheet,
            self.end,
            self.steps_before() + self.shown + usize::from(self.mistake().is_some()),
            context,
        )
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect, notation: Notation) {
        let (names, findings) = (notation.names, &*self.findings);
        draw_panel(canvas, area);
        let [top, played, better, total] = [0, 1, 2, 3].map(|row| area.inset_by(10, 6).row(row, 4, 0));
        let (plain, number) = (Style::body(palette::CLOUD), self.line.move_number(self.shown));
        if let Some(score) = findings.scores.get(self.shown).copied().flatten() {
            canvas.text(&standing(score, notation), top, plain.right());
        }
        match self.mistake() {
            Some(mistake) => {
                let (name, sign, color) = grade(mistake.severity);
                canvas.text(&format!("Move {number}: {name} {sign}"), top, Style::bold(color));
                let text = format!("✗ {} played {}", names.of(mistake.side), notation.route(mistake.played));
                canvas.text(&plain.shorten(&text, played.w), played, Style::body(FAULT));
                let text = format!("✓ Better was {}", notation.route(mistake.better));
                canvas.text(&plain.shorten(&text, better.w), better, Style::body(ADVICE));
            }
            None => {
                canvas.text(&format!("Move {number}"), top, Style::bold(palette::WHITE));
                let next = self.line.moves().get(self.shown).map(|&route| notation.route(route));
                let mover = names.of(self.line.positions()[self.shown].turn());
                let text = next.map_or("The last position".into(), |next| format!("{mover} played {next}"));
                canvas.text(&plain.shorten(&text, played.w), played, plain);
            }
        }
        let count = |side| findings.mistakes.iter().filter(|mistake| mistake.side == side).count();
        let text = match (&self.task, Side::BOTH.map(|side| (names.of(side), count(side)))) {
            (Some(_), _) if !findings.has_tables => "Building the endgame tables, this once…".into(),
            (Some(_), _) => {
                format!(
                    "Reviewing… {}%",
                    findings.scores.iter().flatten().count() * 100 / findings.scores.len().max(1)
                )
            }
            (None, [(_, 0), (_, 0)]) => "No mistakes found".into(),
            (None, [(first, its), (second, others)]) => format!("Mistakes: {first} {its}, {second} {others}"),
        };
        canvas.text(&text, total, Style::small(palette::MIST));
    }
}

impl Scene for ReviewPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (layout, plies) = (self.layout(context), self.line.moves().len());
        let is_on_graph = self.menu.focus(&layout.items) == Some(&Id::Graph);
        let step = input.direction().filter(|_| is_on_graph).map_or(input.scrolled(), |way| way.x)
            + i32::from(input.repeated(NEXT))
            - i32::from(input.repeated(PREVIOUS));
        if step != 0 {
            self.shown = self.shown.saturating_add_signed(step as isize).min(plies);
            context.play(SOUNDS.get("cursor"));
            return Transition::Stay;
        } else if let Some(at) = input.press_at().filter(|&at| layout.graph.contains(at)) {
            self.shown = Graph::new(layout.graph, plies).plies_at(at).min(plies);
        }
        match self.menu.handle(&layout.items, input, context).map(|chosen| chosen.id) {
            Some(Id::Previous) => self.skip(false),
            Some(Id::Next) => self.skip(true),
            Some(Id::Retry) => return self.retry(context),
            Some(Id::Save) => return self.save(context),
            Some(Id::Close) => return Transition::Pop,
            Some(Id::Graph) | None => {}
        }
        context.back_on(input)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let Some(task) = &self.task else { return Transition::Stay };
        let is_done = task.is_done();
        self.findings = task.best().unwrap_or_default();
        if is_done {
            self.task = None;
            context.play(SOUNDS.get("coach"));
            if self.shown == self.line.moves().len() {
                self.skip(true);
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { grid, graph, words, items } = self.layout(context);
        draw_page(canvas, "Review", context);
        draw_diagram(canvas, &self.line.positions()[self.shown], grid);
        if let Some(mistake) = self.mistake() {
            grid.mark_route(canvas, mistake.played, FAULT);
            grid.mark_route(canvas, mistake.better, ADVICE);
            grid.mark_fault(canvas, grid.variant.cell(mistake.played.last()));
        }
        if self.menu.focus(&items) == Some(&Id::Graph) {
            canvas.rounded(graph.inset(-1), 6, context.accent());
        }
        draw_panel(canvas, graph);
        Graph::new(graph, self.line.moves().len()).draw(canvas, &self.findings, self.shown, grid.look);
        self.draw_words(canvas, words, grid.notation);
        self.menu.draw(&items, canvas, context);
    }
}
