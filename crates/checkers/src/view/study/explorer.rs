//! Going through a file by its positions: which moves its games played from each, and how they ended.

use std::sync::Arc;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::{Input, Key};
use engine::ui::{Icon, Item, List, Picked, Rows, draw_empty, draw_page, draw_panel};
use engine::{Context, Report, Scene, Task, Transition};

use super::browser;
use crate::openings;
use crate::pdn::{Continuation, Lookup, Occurrences, PdnFile};
use crate::rules::{Line, Position};
use crate::view::SOUNDS;
use crate::view::board::{ADVICE, Grid, draw_diagram};
use crate::view::controls::PREVIOUS;
use crate::view::pages::{GAP, PicturedPage};

/// Opens on the position at the end of a line.
pub(super) fn explore(file: Arc<PdnFile>, line: &Line, context: &Context) -> Transition {
    let task = context.searches().start(Lookup::new(Arc::clone(&file), line.end()));
    Transition::push(Explorer { file, line: line.clone(), task, list: List::default() })
}

struct Explorer {
    file: Arc<PdnFile>,
    line: Line,
    task: Task<Arc<Occurrences>>,
    list: List,
}

#[derive(Clone, Copy)]
enum Id {
    TakeBack,
    Games,
    Close,
}

struct Layout {
    grid: Grid,
    heading: Rect,
    list: Rect,
    rows: Rows<Id>,
}

impl Explorer {
    fn layout(&self, found: &Occurrences, context: &Context) -> Layout {
        let PicturedPage { picture, rest: mut list, foot } = PicturedPage::new(context.screen());
        let (heading, variant) = (list.cut_top(38), self.line.variant());
        list.cut_top(GAP);
        let buttons = vec![
            Item::button(Id::TakeBack, "Take back")
                .enabled(!self.line.moves().is_empty())
                .at(foot.column(0, 3, GAP)),
            Item::button(Id::Games, "Games").enabled(!found.games.is_empty()).at(foot.column(1, 3, GAP)),
            Item::button(Id::Close, "Close").at(foot.column(2, 3, GAP)),
        ];
        let rows = Rows::new(list, found.continuations.len(), context.screen().button_height(), buttons);
        Layout { grid: Grid::within(picture, variant, variant.rules().first, context), heading, list, rows }
    }

    fn go_to(&mut self, line: Line, context: &mut Context) {
        context.play(SOUNDS.get("step"));
        self.task = context.searches().start(Lookup::new(Arc::clone(&self.file), line.end()));
        self.line = line;
        self.list.rewind();
    }

    fn take_back(&mut self, context: &mut Context) {
        if let Some(plies) = self.line.moves().len().checked_sub(1) {
            self.go_to(self.line.until(plies), context);
        }
    }
}

/// Draws a move, its number of games, and a bar of their results in the winners' colours.
fn draw_row(canvas: &mut Canvas, area: Rect, continuation: &Continuation, grid: Grid) {
    let mut row = area.inset_by(8, 0);
    canvas.text(
        &grid.notation.route(continuation.route.shortened()),
        row.cut_left(52),
        Style::bold(palette::WHITE),
    );
    canvas.text(&continuation.games.to_string(), row.cut_left(44), Style::body(palette::CLOUD).right());
    row.cut_left(10);
    let (mut bar, first) = (row.centered(row.w, 16), grid.variant.rules().first);
    canvas.rounded(bar.inset(-1), 2, palette::INK);
    let colors = [
        (grid.look.tint(first), grid.look.ink(first)),
        (palette::STEEL, palette::INK),
        (grid.look.tint(first.other()), grid.look.ink(first.other())),
    ];
    let mut left: u32 = continuation.results.iter().sum();
    if left == 0 {
        canvas.text("no results", bar, Style::small(palette::STEEL).centered());
    }
    for (count, (color, ink)) in continuation.results.into_iter().zip(colors).filter(|&(count, _)| count > 0)
    {
        let part = bar.cut_left((i64::from(bar.w) * i64::from(count) / i64::from(left)) as i32);
        left -= count;
        canvas.gradient(part, color.lighter(30), color.darker(30));
        let style = Style::small(ink).centered();
        if style.width(&count.to_string()) + 2 <= part.w {
            canvas.text(&count.to_string(), part, style);
        }
    }
}

impl Scene for Explorer {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let found = self.task.best().unwrap_or_default();
        match input.pasted().map(|text| Position::from_fen(text, self.line.variant())) {
            Some(Ok(position)) => self.go_to(Line::new(position, self.line.capturing()), context),
            Some(Err(error)) => context.notify(format!("Not a position: {error}")),
            None if input.key() == Some(Key::Backspace)
                || (input.pressed(PREVIOUS) && !input.is_keyboard()) =>
            {
                self.take_back(context);
            }
            None => match self.list.handle(&self.layout(&found, context).rows, input, context) {
                Some(Picked::Row(row)) => {
                    let mut line = self.line.clone();
                    if line.push(found.continuations[row].route).is_ok() {
                        self.go_to(line, context);
                    }
                }
                Some(Picked::Button(chosen)) => match chosen.id {
                    Id::TakeBack => self.take_back(context),
                    Id::Games => return browser::list(Arc::clone(&self.file), Some(found)),
                    Id::Close => return Transition::Pop,
                },
                None => {}
            },
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let found = self.task.best().unwrap_or_default();
        let Layout { grid, heading, list, rows } = self.layout(&found, context);
        draw_page(canvas, "Positions", context);
        draw_diagram(canvas, &self.line.end(), grid);
        if let Some(continuation) = self.list.row(&rows).map(|row| found.continuations[row]) {
            grid.mark_route(canvas, continuation.route, ADVICE);
        }
        draw_panel(canvas, heading);
        let (mut words, first) = (heading.inset_by(8, 4), grid.variant.rules().first);
        let top = words.cut_top(16);
        let count = match found.games.len() {
            _ if !self.task.is_done() => "Searching…".into(),
            1 => "In 1 game".into(),
            games => format!("In {games} games"),
        };
        let count = canvas.text(&count, top, Style::bold(context.accent()));
        let (opening, style) =
            (openings::describe(&self.line).unwrap_or_default(), Style::small(palette::LIGHT_AQUA).right());
        canvas.text(&style.shorten(&opening, top.w - count.w - 8), top, style);
        let legend =
            format!("{} won, drawn, {} won", grid.notation.side(first), grid.notation.side(first.other()));
        canvas.text("Move, games", words, Style::small(palette::MIST));
        canvas.text(&legend, words, Style::small(palette::MIST).right());
        if found.continuations.is_empty() && self.task.is_done() {
            draw_empty(
                canvas,
                list,
                Icon::EYE,
                "No moves",
                "No game of the file goes on from here.",
                context,
            );
        }
        self.list.draw(&rows, canvas, context, |canvas, row, area| {
            draw_row(canvas, area, &found.continuations[row], grid)
        });
    }

    fn report(&self) -> Option<Report> {
        Some(Report::default().with("fen", self.line.end()).with("result", "*"))
    }
}
