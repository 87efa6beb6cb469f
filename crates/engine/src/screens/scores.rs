//! A game's top tens.

use std::rc::Rc;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::store::daily::date;
use crate::store::scores::{Entry, Ranking};
use crate::ui::{GAP, Icon, Item, List, Picked, Rows, draw_empty, draw_medal, draw_page, metal};
use crate::{Context, Game, Medal, Scene, Table, Transition};

/// A narrower row has the configuration under the name.
const WIDE_ROW: i32 = 400;

/// Opens the score tables of the game whose scenes are open, at `table` or else at the first that has results.
///
/// If the last run has earned a place, they open at that place, and it is marked.
pub fn scores(table: Option<&Table>, context: &Context) -> Transition {
    let Some(game) = context.game() else { return Transition::Stay };
    let placed = context.storage().placed(game.name());
    let wanted = table.or(placed.as_ref().map(|(table, _)| table));
    let mut tables = game.tables();
    tables.retain(|table| table.is_listed(&context.scoreboard(game.name())));
    let is_filled = |table: &Table| context.scoreboard(game.name()).best(table).is_some();
    let first = tables.iter().position(is_filled).filter(|_| context.time().is_as_played());
    let shown = wanted.map_or(first.unwrap_or(0), |wanted| {
        tables.iter().position(|table| table.name == wanted.name).unwrap_or_else(|| {
            tables.push(wanted.clone());
            tables.len() - 1
        })
    });
    let Some(shown_table) = tables.get(shown) else { return Transition::Stay };
    let (board, marked) = (context.scoreboard(game.name()), placed.as_ref().map(|(_, run)| *run));
    let usual = if table.is_some() && board.is_newest_assisted(shown_table) {
        Ranking::Assisted
    } else {
        Ranking::Everyone
    };
    let (ranking, row) = marked.and_then(|run| board.place_of(shown_table, run)).unwrap_or((usual, 0));
    let mut page = ScoresPage { game, tables, shown, ranking, marked, list: List::default() };
    page.list.focus_on(&page.layout(context).1, row, context);
    page.list.focus_on_button(0);
    Transition::push(page)
}

impl crate::Entry {
    /// The button that opens the game's score tables.
    pub fn scores() -> Self {
        Self::new("Scores", |context| scores(None, context)).minor(Icon::SCORES)
    }
}

struct ScoresPage {
    game: Rc<dyn Game>,
    tables: Vec<Table>,
    shown: usize,
    ranking: Ranking,
    /// The run that has just earned its place.
    marked: Option<u64>,
    list: List,
}

#[derive(Clone, Copy)]
enum Id {
    Close,
    Table,
    Ranking(Ranking),
}

impl ScoresPage {
    fn entries(&self, context: &Context) -> Vec<Entry> {
        context.scoreboard(self.game.name()).top(&self.tables[self.shown], self.ranking).cloned().collect()
    }

    fn layout(&self, context: &Context) -> (Rect, Rows<Id>) {
        let screen = context.screen();
        let (mut body, height) = (screen.body(), screen.button_height());
        let mut top = body.cut_top(screen.stack_height(if screen.is_upright() { 2 } else { 1 }));
        // Five rows for fingers just fit under the tabs.
        body.cut_top(if screen.is_touch() && !screen.is_upright() { 2 } else { GAP });
        let (table, close) = if screen.is_upright() {
            (top.cut_top(height), body.cut_bottom(height + GAP).cut_bottom(height).centered(168, height))
        } else {
            (top.cut_left(230), top.cut_right(90))
        };
        let tabs = if screen.is_upright() { top.cut_bottom(height) } else { top.inset_by(3 * GAP, 0) };
        let mut buttons = vec![
            Item::button(Id::Close, "Close").at(close),
            Item::choice(Id::Table, "", &self.tables[self.shown].title).at(table),
        ];
        for (index, (ranking, label)) in
            Ranking::ALL.into_iter().zip(["Everyone", "People", "Assisted"]).enumerate()
        {
            buttons.push(
                Item::button(Id::Ranking(ranking), label)
                    .lit(ranking == self.ranking)
                    .at(tabs.column(index, 3, GAP)),
            );
        }
        let columns = if screen.is_upright() || !screen.is_touch() { 1 } else { 2 };
        let row = ((body.h + GAP) / 10 - GAP).max(if screen.is_touch() { height } else { 0 });
        (body, Rows::new(body, self.entries(context).len(), row, buttons).in_columns(columns))
    }

    fn draw_entry(&self, canvas: &mut Canvas, area: Rect, place: usize, entry: &Entry, context: &Context) {
        let (table, mut line) = (&self.tables[self.shown], area.inset_by(6, 0));
        let medal = Medal::ALL.into_iter().rev().nth(place);
        let color = medal.map_or(palette::CLOUD, |medal| metal(medal)[1].lighter(40));
        let is_marked = self.marked == Some(entry.by.run);
        if is_marked {
            canvas.rounded(area.inset(1), 3, context.accent().alpha(70));
        }
        canvas.text(&(place + 1).to_string(), line.cut_left(16), Style::title(color, 1).right());
        let badge = line.cut_left(area.h.min(32) + 4).inset(3);
        if let Some(medal) = medal {
            draw_medal(canvas, badge, medal, true);
        }
        let value = table.unit.format(entry.value);
        let large = Style::title(color, 2).right();
        let style = if area.h >= 23 && large.width(&value) <= line.w * 2 / 5 {
            large
        } else {
            Style::bold(color).right()
        };
        canvas.text(
            &value,
            line.cut_right((style.width(&value) + 6).max(if area.w < WIDE_ROW { 80 } else { 120 })),
            style,
        );
        let mut detail = if area.w < WIDE_ROW {
            line = line.centered(line.w, 28);
            line.cut_bottom(13)
        } else {
            line.cut_right(line.w * 3 / 5)
        };
        let has_name = table.asks_name || entry.by.ai;
        let (plain, faint) = (Style::bold(palette::WHITE), Style::small(palette::MIST));
        if is_marked {
            let chip = line.cut_right(34).centered(28, 13);
            canvas.rounded(chip, 3, context.accent());
            canvas.text("New", chip, Style::small(palette::INK).centered());
        }
        if has_name && (area.w >= WIDE_ROW || faint.width(&entry.detail) + 66 <= detail.w) {
            canvas.text(&date(entry.by.day), detail.cut_right(62), faint.right());
        }
        let name = if has_name { entry.by.name.clone() } else { date(entry.by.day) };
        canvas.text(&plain.shorten(&name, line.w), line, plain);
        canvas.text(&faint.shorten(&entry.detail, detail.w), detail, faint);
    }
}

impl Scene for ScoresPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&self.layout(context).1, input, context) {
            Some(Picked::Row(row)) => {
                let run = self.entries(context)[row].by.run;
                let line = context.history(self.game.name()).find(run);
                return line.map_or(Transition::Stay, |line| super::run::details(&self.game, line));
            }
            Some(Picked::Button(chosen)) => {
                match chosen.id {
                    Id::Close => return Transition::Pop,
                    Id::Ranking(ranking) => self.ranking = ranking,
                    Id::Table => self.shown = chosen.stepped(self.shown, 0..=self.tables.len() - 1),
                }
                self.list.rewind();
            }
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((area, rows), entries) = (self.layout(context), self.entries(context));
        draw_page(canvas, "Scores", context);
        if entries.is_empty() {
            let (heading, how) = if self.ranking == Ranking::Assisted {
                ("Nothing here", "Runs with any help are ranked here.")
            } else {
                (
                    "No results yet.",
                    "Finish a run of this mode with no hint or undo, and first place is yours.",
                )
            };
            draw_empty(canvas, area, Icon::SCORES, heading, how, context);
        }
        canvas.rounded(rows.filled_area().inset(-1), 4, palette::INK.alpha(220));
        self.list.draw(&rows, canvas, context, |canvas, place, area| {
            self.draw_entry(canvas, area, place, &entries[place], context)
        });
    }
}
