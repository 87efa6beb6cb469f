//! The review: the placements that cost most, each beside the AI's, with another try at it.

use engine::gfx::{Canvas, Color, Rect, Style, counted, palette};
use engine::input::Input;
use engine::ui::{Icon, Item, Menu, draw_board, draw_empty, draw_meter, draw_page, draw_shade};
use engine::{Context, Scene, Task, Transition, Unit};

use super::art::{Grid, Skin, Squares, draw_preview};
use super::start;
use crate::ai::{Findings, Mistake, Review};
use crate::drills;
use crate::rules::{Field, Game, Piece};

const GAP: i32 = 4;
/// The fewest rows of a well that are shown.
const LEAST_ROWS: i8 = 10;
/// Two whole wells side by side on an upright page need no more.
const TALLEST_WELLS: i32 = 340;

pub(super) struct ReviewPage {
    search: Option<Task<Findings>>,
    findings: Findings,
    /// The index of the mistake that is shown.
    shown: usize,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Mistake(usize),
    Retry,
    Close,
}

struct Layout {
    wells: Rect,
    words: Rect,
    items: Vec<Item<Id>>,
}

impl ReviewPage {
    pub fn open<G: Game>(review: Review<G>, context: &Context) -> Transition {
        let search = Some(context.searches().start(review));
        Transition::push(Self { search, findings: Findings::default(), shown: 0, menu: Menu::default() })
    }

    fn mistakes(&self) -> &[Mistake] {
        if self.search.is_some() { &[] } else { &self.findings.mistakes }
    }

    fn layout(&self, context: &Context) -> Layout {
        let (screen, count) = (context.screen(), self.mistakes().len());
        let mut wells = screen.body();
        if count == 0 {
            let close = Item::button(Id::Close, "Close")
                .at(wells.cut_bottom(screen.button_height()).centered(168, screen.button_height()));
            return Layout { wells, words: wells.centered(wells.w.min(380), 150), items: vec![close] };
        }
        let rows = count.div_ceil(4);
        let mut side = if screen.is_upright() {
            let height = screen.stack_height(rows + 1) + 122;
            wells = wells.centered(wells.w, wells.h.min(height + TALLEST_WELLS));
            wells.cut_bottom(height)
        } else {
            wells.cut_right(wells.w * 2 / 5)
        };
        let wells = if screen.is_upright() {
            Rect { h: wells.h - GAP, ..wells }
        } else {
            Rect { w: wells.w - GAP, ..wells }
        };
        let foot = side.cut_bottom(screen.button_height());
        side.cut_bottom(GAP);
        let list = side.cut_bottom(screen.stack_height(rows));
        side.cut_bottom(GAP);
        let mut items = Vec::new();
        for (index, mistake) in self.mistakes().iter().enumerate() {
            let place = list.row(index / 4, rows, GAP).column(index % 4, count.min(4), GAP);
            items.push(
                Item::button(Id::Mistake(index), format!("#{}", mistake.number))
                    .at(place)
                    .lit(index == self.shown),
            );
        }
        items.push(
            Item::button(Id::Retry, "Retry").with_icon(Icon::RESTART).primary().at(foot.column(0, 2, GAP)),
        );
        items.push(Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)));
        Layout { wells, words: side, items }
    }

    fn draw_summary(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let Findings { judged, placements, .. } = self.findings;
        draw_board(canvas, area, context.accent());
        let mut inside = area.inset(12);
        if self.search.is_some() {
            draw_meter(
                canvas,
                inside.cut_bottom(10),
                (100 * judged).checked_div(placements).unwrap_or(0),
                palette::GREEN,
            );
            draw_empty(
                canvas,
                inside,
                Icon::ROBOT,
                "Looking back",
                "The AI is trying each of your blocks for itself.",
                context,
            );
        } else if judged == 0 {
            draw_empty(
                canvas,
                inside,
                Icon::ROBOT,
                "Nothing to review",
                "No block was placed in this game.",
                context,
            );
        } else {
            let words = format!("The AI finds nothing costly in {}.", counted(judged, "placement"));
            draw_empty(canvas, inside, Icon::STAR, "Well played", &words, context);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect, mistake: &Mistake, context: &Context) {
        let Findings { judged, sound, .. } = self.findings;
        draw_board(canvas, area, context.accent());
        let mut inside = area.inset_by(10, 7);
        let heading = inside.cut_top(16);
        let title = match mistake.seat {
            Some(seat) => format!("Player {}, block {}", seat.0 + 1, mistake.number),
            None => format!("Block {}", mistake.number),
        };
        canvas.text(&title, heading, Style::bold(palette::YELLOW));
        canvas.text(&Unit::Time.format(mistake.tick.into()), heading, Style::body(palette::MIST).right());
        let mut score = inside.cut_bottom(14);
        canvas.text(
            &format!("{sound} of {judged} good"),
            score.cut_left(120),
            Style::body(palette::LIGHT_GREEN),
        );
        draw_meter(
            canvas,
            score.centered(score.w, 8),
            (100 * sound).checked_div(judged).unwrap_or(0),
            palette::GREEN,
        );
        let (board, blocks) = (&mistake.board, inside.cut_top(inside.h.min(80) - 44));
        let squares = Squares::new((blocks.w / 7 - 3) / 4, Skin::of(context));
        if let Some(held) = board.held {
            canvas.rounded(blocks.column(0, 7, 0).inset_by(0, 4), 3, palette::DUSK);
            draw_preview(canvas, blocks.column(0, 7, 0).center(), held, squares, true);
        }
        for (index, &block) in board.queue.iter().take(6).enumerate() {
            draw_preview(
                canvas,
                blocks.column(index + usize::from(board.held.is_some()), 7, 0).center(),
                block,
                squares,
                true,
            );
        }
        canvas.paragraph(&reason(mistake), inside, Style::body(palette::CLOUD));
    }
}

/// The plainest difference between the two placements.
fn reason(mistake: &Mistake) -> String {
    let after = |piece: Piece| {
        let mut field = *mistake.board.well.field();
        let lines = field.place(piece).count_ones();
        (holes(&field), lines, field.stack_height())
    };
    let better = mistake.better[0];
    let ((own_holes, own_lines, own_height), (holes, lines, height)) = (after(mistake.played), after(better));
    let why = if own_holes > holes {
        format!("Yours leaves {} covered.", counted(own_holes - holes, "more cell"))
    } else if lines > own_lines {
        format!("The AI clears {}.", counted(lines, "line"))
    } else if own_height > height + 1 {
        format!("Yours raises the stack {} higher.", counted((own_height - height) as u8, "row"))
    } else {
        "The AI's place suits the coming blocks better.".into()
    };
    if mistake.board.queue.first() == Some(&better.block) { why } else { why + " The AI holds first." }
}

/// The empty cells under a filled one.
fn holes(field: &Field) -> u32 {
    field.columns().iter().map(|column| (column.wrapping_neg() & !column).count_ones()).sum()
}

/// One of the two wells, with its caption and its piece.
fn draw_choice(
    canvas: &mut Canvas,
    area: Rect,
    mistake: &Mistake,
    (caption, piece, tint): (&str, Piece, Color),
    context: &Context,
) {
    let field = mistake.board.well.field();
    let rows = [mistake.played, mistake.better[0]]
        .iter()
        .map(|piece| piece.y + 5)
        .fold(field.stack_height() + 1, i8::max);
    draw_board(canvas, area, tint);
    let mut inside = area.inset(7);
    canvas.text(caption, inside.cut_top(18), Style::bold(tint).centered());
    inside.cut_top(5);
    let least = Grid::fit(inside, (field.width().into(), rows.max(LEAST_ROWS).into()), Skin::of(context));
    // More rows are shown where they cost nothing.
    let rows = ((inside.h - 6) / least.side()).min(field.height().max(rows).into());
    let grid = Grid::fit(inside, (field.width().into(), rows), Skin::of(context));
    grid.draw_walls(canvas, tint);
    grid.draw_well(canvas, &mistake.board.well);
    canvas.fill(grid.area, palette::INK.alpha(90));
    grid.draw_piece(canvas, piece);
    grid.trace(canvas, piece, 1 + grid.side() / 12, palette::WHITE);
}

impl Scene for ReviewPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let items = self.layout(context).items;
        let chosen = self.menu.handle(&items, input, context).map(|chosen| chosen.id);
        // The arrows show a mistake as they reach it. The pointer, on its way to Retry, does not.
        if let Some(&Id::Mistake(index)) =
            self.menu.focus(&items).filter(|_| input.direction().is_some_and(|way| way.x != 0))
        {
            self.shown = index;
        }
        match chosen {
            Some(Id::Mistake(index)) if index != self.shown || input.pointer().is_some() => {
                self.shown = index;
                Transition::Stay
            }
            Some(Id::Mistake(_) | Id::Retry) => {
                start::drill(drills::retry(&self.mistakes()[self.shown]), context).start(context)
            }
            Some(Id::Close) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        if let Some(search) = &self.search {
            let is_done = search.is_done();
            self.findings = search.best().unwrap_or_default();
            if is_done {
                self.search = None;
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { wells, words, items } = self.layout(context);
        draw_page(canvas, "Review", context);
        draw_shade(canvas, items.iter().map(Item::area).reduce(Rect::union).unwrap_or_default());
        match self.mistakes().get(self.shown) {
            Some(mistake) => {
                let choices = [
                    ("✗ Played", mistake.played, palette::LIGHT_RED),
                    ("✓ Better", mistake.better[0], palette::GREEN),
                ];
                for (index, choice) in choices.into_iter().enumerate() {
                    draw_choice(canvas, wells.column(index, 2, GAP), mistake, choice, context);
                }
                self.draw_words(canvas, words, mistake, context);
            }
            None => self.draw_summary(canvas, words, context),
        }
        self.menu.draw(&items, canvas, context);
    }
}
