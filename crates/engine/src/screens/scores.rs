//! A game's top tens.

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::store::daily::date;
use crate::store::scores::{Entry, Ranking};
use crate::ui::{Chosen, GAP, Item, Menu, draw_page, draw_panel};
use crate::{Context, Scene, Table, Transition, Unit};

const MEDALS: [crate::gfx::Color; 3] = [palette::YELLOW, palette::CLOUD, palette::LIGHT_ORANGE];

/// Opens the score tables of the game whose scenes are open, at `table` or else at the first.
pub fn scores(table: Option<&Table>, context: &Context) -> Transition {
    let Some(game) = context.game().filter(|game| !game.tables().is_empty()) else {
        return Transition::Stay;
    };
    let tables = game.tables();
    let shown =
        tables.iter().position(|other| table.is_some_and(|table| table.name == other.name)).unwrap_or(0);
    let is_assisted = table.is_some_and(|table| context.scoreboard(game.name()).is_newest_assisted(table));
    Transition::push(ScoresPage {
        game: game.name(),
        tables,
        shown,
        ranking: if is_assisted { Ranking::Assisted } else { Ranking::Everyone },
        menu: Menu::default(),
    })
}

impl crate::Entry {
    /// The button that opens the game's score tables.
    pub fn scores() -> Self {
        Self::new("Scores", |context| scores(None, context)).minor(crate::ui::Icon::SCORES)
    }
}

struct ScoresPage {
    game: &'static str,
    tables: Vec<Table>,
    shown: usize,
    ranking: Ranking,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Close,
    Table,
    Ranking(Ranking),
}

impl ScoresPage {
    fn layout(&self, context: &Context) -> (Rect, Vec<Item<Id>>) {
        let screen = context.screen();
        let height = screen.button_height();
        let mut body = screen.body();
        let mut top = body.cut_top(screen.stack_height(if screen.is_upright() { 2 } else { 1 }));
        let close = body.cut_bottom(height).centered(168, height);
        let table = if screen.is_upright() { top.cut_top(height) } else { top.cut_left(270) };
        let tabs = if screen.is_upright() { top.cut_bottom(height) } else { top.cut_right(top.w - 3 * GAP) };
        let mut items = vec![
            Item::button(Id::Close, "Close").at(close),
            Item::choice(Id::Table, "", &self.tables[self.shown].title).at(table),
        ];
        items.extend(Ranking::ALL.into_iter().zip(["Everyone", "People", "Assisted"]).enumerate().map(
            |(index, (ranking, label))| {
                Item::button(Id::Ranking(ranking), label)
                    .lit(ranking == self.ranking)
                    .at(tabs.column(index, 3, GAP))
            },
        ));
        (body.inset_by(0, GAP), items)
    }

    fn draw_entry(&self, canvas: &mut Canvas, mut line: Rect, place: usize, entry: &Entry) {
        let table = &self.tables[self.shown];
        let color = MEDALS.get(place).copied().unwrap_or(palette::MIST);
        let name = if table.asks_name || entry.by.ai { entry.by.name.clone() } else { date(entry.by.day) };
        let (plain, faint) = (Style::body(palette::WHITE), Style::small(palette::MIST));
        canvas.text(&(place + 1).to_string(), line.cut_left(20), Style::title(color, 1).right());
        line.cut_left(10);
        // A narrow page has the configuration under the name.
        let detail = if line.w < 400 {
            line.cut_bottom(line.h / 2 - 2).moved(0, -2)
        } else {
            line.cut_right(250).inset_by(12, 0).moved(8, 0)
        };
        canvas.text(&faint.shorten(&entry.detail, detail.w), detail, faint);
        let value = canvas.text(&table.unit.format(entry.value), line, Style::bold(color).right());
        canvas.text(&plain.shorten(&name, line.w - value.w - 6), line, plain);
    }
}

impl Scene for ScoresPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&self.layout(context).1, input, context) {
            Some(Chosen { id: Id::Close, .. }) => return Transition::Pop,
            Some(Chosen { id: Id::Ranking(ranking), .. }) => self.ranking = ranking,
            Some(chosen) => self.shown = chosen.stepped(self.shown, 0..=self.tables.len() - 1),
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (area, items) = self.layout(context);
        let (board, table) = (context.scoreboard(self.game), &self.tables[self.shown]);
        draw_page(canvas, "Scores", context);
        draw_panel(canvas, area);
        let mut list = area.inset_by(8, 4);
        let (mut heads, style) = (list.cut_top(14), Style::small(context.accent()));
        heads.cut_left(30);
        if heads.w >= 400 {
            canvas.text(
                if table.asks_name { "Configuration" } else { "Details" },
                heads.cut_right(250).moved(20, 0),
                style,
            );
        }
        canvas.text(if table.asks_name { "Name" } else { "Date" }, heads, style);
        let unit = match table.unit {
            Unit::Time => "Time",
            Unit::Moves => "Moves",
            _ => "Score",
        };
        canvas.text(unit, heads, style.right());
        let entries: Vec<_> = board.top(table, self.ranking).collect();
        for (place, entry) in entries.iter().enumerate() {
            let line = list.row(place, 10, 0);
            if place % 2 == 0 {
                canvas.fill(line.inset_by(-4, 0), palette::DUSK.alpha(130));
            }
            self.draw_entry(canvas, line, place, entry);
        }
        if entries.is_empty() {
            let text = if self.ranking == Ranking::Assisted {
                "Runs with any help are ranked here."
            } else {
                "No results yet."
            };
            canvas.text(text, list, Style::body(palette::STEEL).centered());
        }
        self.menu.draw(&items, canvas, context);
    }
}
