//! The calendar of daily challenges, from which past days are opened.

use jiff::Span;
use jiff::civil::Date;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::store::daily::{DailyResults, WEEKDAYS, civil, date, day_of};
use crate::ui::{GAP, Icon, Item, Menu, Screen, draw_board, draw_page, draw_ring};
use crate::{Context, Day, Scene, Transition};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const HEADS_HEIGHT: i32 = 13;
const TOTALS_HEIGHT: i32 = 160;

pub(super) fn calendar(day: Day) -> Transition {
    let shown = civil(day.0);
    let menu = Menu::focused_on(FIRST_DAY_ITEM + shown.day() as usize - 1);
    Transition::push(Calendar { month: shown.first_of_month(), menu })
}

struct Calendar {
    /// Its first day.
    month: Date,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Earlier,
    Later,
    Close,
    Day(Day),
}

/// The days follow the three buttons.
const FIRST_DAY_ITEM: usize = 3;

struct Layout {
    grid: Rect,
    title: Rect,
    board: Rect,
    items: Vec<Item<Id>>,
}

impl Calendar {
    /// The month before or after, unless that is before 1970 or still to come.
    fn neighbour(&self, months: i32, context: &Context) -> Option<Date> {
        let month = self.month.checked_add(Span::new().months(months)).ok()?;
        day_of(month).is_some_and(|first| months < 0 || first <= context.today().0).then_some(month)
    }

    fn layout(&self, context: &Context) -> Layout {
        let (screen, height) = (context.screen(), context.screen().button_height());
        let mut side = screen.body();
        let (mut title, grid) = if screen.is_upright() {
            let title = side.cut_top(height);
            side.cut_top(GAP);
            (title, side.cut_top(side.h - height - TOTALS_HEIGHT - 2 * (GAP + 2)))
        } else {
            let grid = side.cut_left(side.w - 236);
            side.cut_left(2 * GAP);
            (side.cut_top(height), grid)
        };
        let close = side.cut_bottom(height).centered(168, height);
        let mut items = vec![
            Item::tool(Id::Earlier, "", "◀")
                .at(title.cut_left(Screen::FINGER))
                .enabled(self.neighbour(-1, context).is_some()),
            Item::tool(Id::Later, "", "▶")
                .at(title.cut_right(Screen::FINGER))
                .enabled(self.neighbour(1, context).is_some()),
            Item::button(Id::Close, "Close").at(close),
        ];
        let (first, mut cells) = (Day(day_of(self.month).unwrap_or(0)), grid);
        cells.cut_top(HEADS_HEIGHT);
        let (count, blank) = (self.month.days_in_month() as usize, first.weekday());
        for (index, day) in (first.0..).map(Day).take(count).enumerate() {
            let cell =
                cells.row((blank + index) / 7, (blank + count).div_ceil(7), 1).column(day.weekday(), 7, 1);
            items.push(Item::region(Id::Day(day)).at(cell).enabled(day <= context.today()));
        }
        Layout { grid, title, board: side.inset_by(0, GAP + 2), items }
    }

    /// A day's number, and a pip for each game: full if it was met on the day, and hollow if later.
    fn draw_day(canvas: &mut Canvas, cell: Rect, day: Day, results: &DailyResults, context: &Context) {
        let (is_met, is_open) = (results.is_met(day.0), day <= context.today());
        let (top, bottom, ink) = match (is_met, is_open) {
            (true, _) => (palette::DARK_ORANGE, palette::DARK_RED.darker(90), palette::WHITE),
            (_, true) => (palette::DUSK, palette::NIGHT, palette::CLOUD),
            _ => (palette::NIGHT.darker(90), palette::INK, palette::STEEL),
        };
        canvas.rounded(cell, 4, if day == context.today() { context.accent() } else { palette::INK });
        canvas.rounded_gradient(cell.inset(if day == context.today() { 2 } else { 1 }), 3, top, bottom);
        let mut inside = cell.inset(5);
        let mut line = inside.cut_top(15);
        if is_met {
            Icon::FLAME.draw(canvas, line.cut_right(Icon::SIDE).center(), 1);
        }
        canvas.text(&civil(day.0).day().to_string(), line, Style::bold(ink));
        let (pips, games) = (inside.cut_bottom(10), context.games());
        for (index, game) in games.iter().enumerate().filter(|_| is_open) {
            let pip = pips.column(index, games.len(), 0).centered(8, 8);
            canvas.rounded(pip, 4, palette::INK);
            let is_done = results.any_attempt(day.0, game.name()).is_some();
            canvas.rounded(
                pip.inset(1),
                3,
                palette::NIGHT.mix(game.accent(), if is_done { 255 } else { 70 }),
            );
            if results.attempt(day.0, game.name()).is_none() {
                canvas.rounded(pip.inset(2), 2, palette::INK);
            }
        }
    }

    fn draw_totals(canvas: &mut Canvas, board: Rect, results: &DailyResults, context: &Context) {
        draw_board(canvas, board, context.accent());
        let mut inside = board.centered(board.w - 28, TOTALS_HEIGHT - 12);
        let streak = inside.cut_top(32);
        super::week::draw_streak(canvas, streak.centered(168, streak.h), context);
        for (name, value) in
            [("Longest streak", results.longest_streak()), ("Days played", results.days_met())]
        {
            let line = inside.cut_top(17);
            canvas.text(name, line, Style::body(palette::MIST));
            canvas.text(&value.to_string(), line, Style::bold(palette::WHITE).right());
        }
        let (key, games) = (inside.cut_top(34).inset_by(0, 4), context.games());
        for (index, game) in games.iter().enumerate() {
            let mut line = key.row(index / 2, games.len().div_ceil(2), 0).column(index % 2, 2, 0);
            canvas.rounded(line.cut_left(9).centered(6, 6), 3, game.accent());
            canvas.text(game.title(), line.inset_by(1, 0), Style::small(palette::CLOUD));
        }
        inside.cut_top(4);
        let note = "Choose any past day to play it. It is unranked, and adds nothing to the streak.";
        canvas.paragraph(note, inside, Style::body(palette::CLOUD).centered());
    }
}

impl Scene for Calendar {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&self.layout(context).items, input, context).map(|chosen| chosen.id) {
            Some(Id::Day(day)) => return super::open(Some(day), true),
            Some(Id::Earlier) => self.month = self.neighbour(-1, context).unwrap_or(self.month),
            Some(Id::Later) => self.month = self.neighbour(1, context).unwrap_or(self.month),
            Some(Id::Close) => return Transition::Pop,
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { mut grid, title, board, items } = self.layout(context);
        let results = context.storage().load::<DailyResults>(DailyResults::FILE);
        draw_page(canvas, "Calendar", context);
        canvas.rounded(title.inset_by(2, 0), 4, palette::INK.alpha(220));
        let month = format!("{} {}", MONTHS[self.month.month() as usize - 1], self.month.year());
        canvas.text(&month, title, Style::bold(palette::WHITE).centered());
        let heads = grid.cut_top(HEADS_HEIGHT - 1);
        canvas.rounded(heads, 3, palette::INK.alpha(220));
        for (index, name) in WEEKDAYS.into_iter().enumerate() {
            canvas.text(&name[..3], heads.column(index, 7, 1), Style::small(palette::CLOUD).centered());
        }
        let focus = self.menu.index(&items).map(|index| &items[index]);
        for item in items.iter().filter(|item| Some(item.area()) != focus.map(Item::area)).chain(focus) {
            if let Id::Day(day) = item.id {
                let has_focus = Some(item.area()) == focus.map(Item::area);
                if has_focus {
                    draw_ring(canvas, item.area(), context);
                }
                let state = if results.is_met(day.0) { "done" } else { "not done" };
                canvas.describe(item.area(), format_args!("{}, {state}", date(day.0)), has_focus);
                canvas.unspoken(|canvas| Self::draw_day(canvas, item.area(), day, &results, context));
            }
        }
        Self::draw_totals(canvas, board, &results, context);
        self.menu.draw(&items, canvas, context);
    }
}
