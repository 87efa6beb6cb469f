//! A racer's page: today's solves, and the current and best averages.

use engine::gfx::{Canvas, Rect, Style, decimal, palette};
use engine::input::Input;
use engine::ui::{Icon, Item, List, Picked, Rows, Screen, draw_board, draw_empty, draw_page, draw_panel};
use engine::{Context, Scene, Transition};

use crate::rules::{Mode, Setup, Time, average, best_average};
use crate::view::racing::{Attempt, all_times, attempts};
use crate::view::records::{self, mode_title, racing_time};
use crate::view::{ACCENT, GAME, chart, count_moves, figure_list};

const SPLIT_COLUMNS: usize = 3;
/// The latest attempts that are charted.
const CHARTED: usize = 25;
const GAP: i32 = 4;
const LINE: i32 = 19;

/// The page behind Times.
pub struct TimesPage {
    /// The modes to choose from, and the one that is shown.
    setups: Vec<Setup>,
    setup: Setup,
    /// The newest first.
    today: Vec<Attempt>,
    /// For a single attempt and each length of average: its name, the current one and the best.
    table: Vec<(String, Option<Time>, Option<Time>)>,
    /// The latest finished times, in hundredths.
    recent: Vec<u32>,
    list: List,
}

#[derive(Clone, Copy)]
enum Id {
    Mode,
    Close,
}

struct Layout {
    averages: Rect,
    heading: Rect,
    list: Rect,
    /// Where the splits of the attempt with the focus stand.
    splits: Rect,
    rows: Rows<Id>,
}

impl TimesPage {
    /// The page of a timed mode. It offers the races of the same size too.
    pub fn new(setup: Setup, context: &Context) -> Self {
        let size = setup.mode.size();
        let mut setups = vec![Setup::numbered(Mode::Deal(size))];
        if size.is_square() {
            setups.extend(
                [Mode::relay(size), Mode::Marathon(size), Mode::Blindfold(size)].map(Setup::numbered),
            );
        }
        if !setups.contains(&setup) {
            setups.push(setup);
        }
        let mut page = Self {
            setups,
            setup,
            today: Vec::new(),
            table: Vec::new(),
            recent: Vec::new(),
            list: List::default(),
        };
        page.read(context);
        page
    }

    fn read(&mut self, context: &Context) {
        let (days, times) = all_times(self.setup, context);
        let best = records::best_time(self.setup, &context.scoreboard(GAME)).map(Time::of_ticks);
        self.table = vec![("Single".into(), times.last().copied(), best)];
        for count in [5, 12, 100] {
            self.table.push((
                format!("Average of {count}"),
                average(&times, count),
                best_average(&times, count),
            ));
        }
        self.recent.clear();
        for time in &times[times.len().saturating_sub(CHARTED)..] {
            if let &Time::Finished(hundredths) = time {
                self.recent.push(u32::try_from(hundredths).unwrap_or(u32::MAX));
            }
        }
        let today = days.iter().rev().take_while(|&&day| day >= context.today()).count();
        self.today = attempts(self.setup, today, context);
        self.today.reverse();
        self.list.rewind();
    }

    fn layout(&self, screen: Screen) -> Layout {
        let mut body = screen.body();
        body = body.centered(body.w.min(720), body.h);
        let foot = body.cut_bottom(screen.button_height());
        body.cut_bottom(GAP);
        let mut left =
            if screen.is_upright() { body.cut_top(screen.button_height() + 190) } else { body.cut_left(304) };
        if screen.is_upright() {
            body.cut_top(GAP)
        } else {
            body.cut_left(2 * GAP)
        };
        let mode =
            Item::choice(Id::Mode, "", mode_title(self.setup)).at(left.cut_top(screen.button_height()));
        left.cut_top(GAP);
        let heading = body.cut_top(24);
        body.cut_top(2);
        let most_splits = self.today.iter().map(|attempt| attempt.splits.len()).max().unwrap_or(0);
        let mut splits = body.cut_bottom(match most_splits.div_ceil(SPLIT_COLUMNS) {
            0 => 0,
            rows => figure_list::height(rows) + GAP,
        });
        splits.cut_top(GAP.min(splits.h));
        let buttons = vec![mode, Item::button(Id::Close, "Close").at(foot.centered(168, foot.h))];
        Layout {
            averages: left,
            heading,
            list: body,
            splits,
            rows: Rows::new(body, self.today.len(), screen.button_height(), buttons),
        }
    }

    fn draw_averages(&self, canvas: &mut Canvas, area: Rect) {
        draw_board(canvas, area, ACCENT);
        let mut inside = area.inset_by(12, 8);
        let mut draw_line = |[name, current, best]: [&str; 3], styles: [Style; 3]| {
            let mut line = inside.cut_top(LINE);
            canvas.text(best, line.cut_right(76), styles[2].right());
            canvas.text(current, line.cut_right(76), styles[1].right());
            canvas.text(name, line, styles[0]);
        };
        draw_line(["", "Current", "Best"], [Style::body(palette::MIST); 3]);
        for (name, current, best) in &self.table {
            let [current, best] = [current, best].map(|time| time.map_or("-".into(), racing_time));
            draw_line(
                [name, &current, &best],
                [Style::body(palette::CLOUD), Style::bold(palette::WHITE), Style::bold(palette::YELLOW)],
            );
        }
        canvas.text(
            "A game that is left or helped is a DNF",
            inside.cut_bottom(12),
            Style::small(palette::MIST).centered(),
        );
        let mut bars = self.recent.clone();
        bars.resize(CHARTED, 0);
        chart::draw_bars(canvas, inside.inset_by(1, 4), &bars);
        if self.recent.is_empty() {
            canvas.text("Solved games are charted here", inside, Style::body(palette::STEEL).centered());
        }
    }

    fn draw_attempt(&self, canvas: &mut Canvas, area: Rect, index: usize, is_shown: bool) {
        let (attempt, mut line) = (&self.today[index], area.inset_by(8, 0));
        let is_best =
            attempt.time != Time::Unfinished && self.today.iter().all(|other| attempt.time <= other.time);
        let color = match attempt.time {
            Time::Unfinished => palette::LIGHT_RED,
            _ if is_best => palette::YELLOW,
            _ => palette::WHITE,
        };
        let number = if is_shown { Style::bold(ACCENT) } else { Style::body(palette::MIST) };
        canvas.text(&format!("{}.", self.today.len() - index), line.cut_left(36), number);
        canvas.text(&racing_time(attempt.time), line.cut_left(72), Style::bold(color));
        let pace = if attempt.is_assisted { "helped".into() } else { format!("{}/s", decimal(attempt.rate)) };
        canvas.text(&pace, line.cut_right(58), Style::body(palette::CLOUD).right());
        canvas.text(&count_moves(attempt.moves as usize), line, Style::body(palette::CLOUD).right());
    }
}

impl Scene for TimesPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&self.layout(context.screen()).rows, input, context) {
            Some(Picked::Button(chosen)) if matches!(chosen.id, Id::Close) => return Transition::Pop,
            Some(Picked::Button(chosen)) => {
                self.setup = chosen.cycled(self.setup, &self.setups);
                self.read(context);
            }
            _ => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let layout = self.layout(context.screen());
        draw_page(canvas, "Times", context);
        self.draw_averages(canvas, layout.averages);
        let solved = self.today.iter().filter(|attempt| attempt.time != Time::Unfinished).count();
        draw_panel(canvas, layout.heading);
        canvas.text(
            &format!("Today: {solved} solved of {}", self.today.len()),
            layout.heading,
            Style::bold(ACCENT).centered(),
        );
        draw_panel(canvas, layout.list);
        if self.today.is_empty() {
            let how = format!("Play {}, and each attempt is listed here.", mode_title(self.setup));
            draw_empty(canvas, layout.list, Icon::CLOCK, "Nothing yet today", &how, context);
        }
        let shown = self.list.row(&layout.rows);
        self.list.draw(&layout.rows, canvas, context, |canvas, index, area| {
            self.draw_attempt(canvas, area, index, shown == Some(index))
        });
        if let Some(index) = shown {
            figure_list::draw_splits(canvas, layout.splits, &self.today[index].splits, SPLIT_COLUMNS);
        }
    }
}
