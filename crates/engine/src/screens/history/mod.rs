//! A game's history: for each mode a chart, totals and the runs.

mod mode;

use std::collections::BTreeSet;
use std::rc::Rc;

pub(super) use mode::spelled;
use mode::{ModeRuns, Plotted, RECENT, Series};

use crate::gfx::{Canvas, Point, Rect, Style, palette};
use crate::input::Input;
use crate::play::Format;
use crate::play::progress::csv;
use crate::store::daily::date;
use crate::store::history::Line;
use crate::store::scores::replay_file;
use crate::ui::{GAP, Icon, Item, List, Picked, Rows, draw_board, draw_empty, draw_page};
use crate::{Context, Game, Scene, Transition, Unit};

const MOST_TOTALS: usize = 8;

/// Opens a game's history, at the mode that was played last.
pub fn history(game: &str, context: &Context) -> Transition {
    context.game_named(game).map_or(Transition::Stay, |game| {
        Transition::push(HistoryPage {
            game,
            modes: Vec::new(),
            mode: 0,
            series: Vec::new(),
            charted: 0,
            is_recent: false,
            plotted: None,
            totals: Vec::new(),
            replays: BTreeSet::new(),
            list: List::default(),
        })
    })
}

struct HistoryPage {
    game: Rc<dyn Game>,
    modes: Vec<ModeRuns>,
    mode: usize,
    /// What the mode can chart, and which of that is shown.
    series: Vec<Series>,
    charted: usize,
    is_recent: bool,
    plotted: Option<Plotted>,
    totals: Vec<(String, String)>,
    /// The files of the replays that are kept.
    replays: BTreeSet<String>,
    list: List,
}

#[derive(Clone, Copy)]
enum Id {
    Mode,
    Series,
    Range,
    Export,
    Close,
}

impl HistoryPage {
    fn runs(&self) -> &[Line] {
        self.modes.get(self.mode).map_or(&[], |mode| &mode.runs)
    }

    fn choose_mode(&mut self, index: usize) {
        let Some(mode) = self.modes.get(index) else { return };
        (self.mode, self.series, self.totals) = (index, mode.series(&*self.game), mode.totals(&*self.game));
        self.choose_series(self.charted.min(self.series.len() - 1));
    }

    fn choose_series(&mut self, index: usize) {
        self.charted = index;
        self.plotted = self.modes[self.mode].plot(&self.series[index], self.is_recent);
    }

    /// The board with the chart and the totals, and the runs with the buttons.
    fn layout(&self, context: &Context) -> (Rect, Rows<Id>) {
        let (screen, height) = (context.screen(), context.screen().button_height());
        let mut body = screen.body();
        let Some(mode) = self.modes.get(self.mode) else {
            let close = Item::button(Id::Close, "Close").at(body.cut_bottom(height).centered(168, height));
            return (body, Rows::new(Rect::default(), 0, height, vec![close]));
        };
        let mut board = if screen.is_upright() {
            body.cut_top((height + 256).max(body.h / 2))
        } else {
            body.cut_left(body.w * 31 / 50)
        };
        let _gap = if screen.is_upright() { body.cut_top(GAP) } else { body.cut_left(GAP) };
        let (top, foot) = (board.cut_top(height), body.cut_bottom(height));
        board.cut_top(GAP);
        body.cut_bottom(GAP);
        let fitted = |title: &str| Style::bold(palette::WHITE).shorten(title, top.w / 2 - 46);
        let mut buttons = vec![
            Item::choice(Id::Mode, "", fitted(&mode.title)).at(top.column(0, 2, GAP)),
            Item::choice(Id::Series, "", fitted(&self.series[self.charted].title)).at(top.column(1, 2, GAP)),
        ];
        let mut lower = Vec::new();
        if self.plotted.as_ref().is_some_and(|plotted| plotted.count > RECENT) {
            lower.push(Item::button(Id::Range, format!("Last {RECENT}")).lit(self.is_recent));
        }
        lower.extend([
            Item::button(Id::Export, "Export").with_icon(Icon::SHARE),
            Item::button(Id::Close, "Close"),
        ]);
        let count = lower.len();
        buttons.extend(
            lower.into_iter().enumerate().map(|(index, item)| item.at(foot.column(index, count, GAP))),
        );
        (board, Rows::new(body, mode.runs.len(), height.max(34), buttons))
    }

    /// The place in the chart of the run with this index.
    fn charted_at(&self, run: usize) -> Option<usize> {
        self.plotted.as_ref()?.runs.binary_search(&run).ok()
    }

    /// How far a run's score is from the best, or else the figure that is charted.
    fn charted_words(&self, run: usize) -> Option<String> {
        let (Plotted { chart, best, .. }, format) =
            (self.plotted.as_ref()?, self.series[self.charted].format);
        let value = chart.value(self.charted_at(run)?);
        if !self.series[self.charted].is_score() {
            return Some(format!("{} {}", self.series[self.charted].title, format.full(value)));
        }
        let gap = if format == Format::Time {
            Unit::Time.gap(value.abs_diff(*best))
        } else {
            format.full(value.abs_diff(*best))
        };
        Some(if value == *best {
            "your best".into()
        } else {
            format!("{}{gap}", if value > *best { "+" } else { "−" })
        })
    }

    fn draw_chart(&self, canvas: &mut Canvas, mut area: Rect, focus: Option<usize>, context: &Context) {
        let Some(Plotted { chart, runs, .. }) = &self.plotted else {
            let text = "Nothing to chart yet. Finish a run with no hint or undo, and it shows here.";
            canvas.paragraph(text, area.centered(240, 42), Style::body(palette::CLOUD).centered());
            return;
        };
        chart.draw_key(canvas, area.cut_top(12), context.accent());
        let dates = area.cut_bottom(12).moved(0, 2);
        let plot = chart.draw(canvas, area, focus.and_then(|run| self.charted_at(run)), context.accent());
        if runs.len() == 1 {
            let hint = Rect { h: plot.h * 2 / 3, ..plot }.centered(200, 28);
            let text = "Play again, and the line shows which way you are going.";
            canvas.paragraph(text, hint, Style::body(palette::CLOUD).centered());
        }
        let (line, style) = (Rect { x: plot.x, w: plot.w, ..dates }, Style::small(palette::MIST));
        for (run, style) in [(runs.first(), style), (runs.last(), style.right())] {
            canvas.text(&run.map(|&run| date(self.runs()[run].head.day())).unwrap_or_default(), line, style);
        }
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut totals = Vec::new();
        if let Some(Plotted { chart, best, .. }) = &self.plotted {
            let (format, (average, count)) = (self.series[self.charted].format, chart.average());
            totals.push(("Best".to_owned(), format.full(*best), palette::YELLOW));
            if count > 1 {
                totals.push((format!("Last {count}"), format.full(average), context.accent().lighter(70)));
            }
        }
        totals.extend(self.totals.iter().map(|(name, value)| (name.clone(), value.clone(), palette::WHITE)));
        totals.truncate(MOST_TOTALS);
        let upper = totals.len() / 2;
        let lower = totals.len() - upper;
        for (index, (name, value, color)) in totals.into_iter().enumerate() {
            let mut cell = match index.checked_sub(upper) {
                None => area.row(0, 2, 2).column(index, upper, 2),
                Some(index) => area.row(1, 2, 2).column(index, lower, 2),
            };
            canvas.rounded(cell, 2, palette::DUSK.darker(40));
            let (label, figure) = (Style::small(palette::MIST).centered(), Style::bold(color).centered());
            canvas.text(&label.shorten(&name, cell.w - 2), cell.cut_top(13).moved(0, 1), label);
            canvas.text(&figure.shorten(&value, cell.w - 2), cell, figure);
        }
    }

    fn draw_run(&self, canvas: &mut Canvas, run: usize, area: Rect, context: &Context) {
        let line = &self.runs()[run];
        let mut words = area.centered(area.w - 14, 28);
        let (file, mark) = (replay_file(line.head.run), words.cut_right(Icon::SIDE).center());
        if self.replays.contains(&file) {
            let is_pinned = context.scoreboard(self.game.name()).is_pinned(line.head.run);
            if is_pinned { Icon::STAR } else { Icon::REPLAY }.draw(canvas, mark, 1);
        }
        let is_record = self
            .charted_at(run)
            .zip(self.plotted.as_ref())
            .is_some_and(|(at, plotted)| self.series[self.charted].is_score() && plotted.chart.is_record(at));
        let mut top = words.cut_top(15);
        if is_record {
            Icon::TROPHY.draw(canvas, top.cut_left(Icon::SIDE + 3).center() - Point::new(1, 0), 1);
        }
        if let Some(gap) = self.charted_words(run) {
            let style = Style::small(palette::MIST).right();
            if Style::bold(palette::WHITE).width(&line.details().words) + style.width(&gap) + 10 < top.w {
                canvas.text(&gap, top.inset_by(4, 0), style);
            }
        }
        let color = match line.head.is_own() && (line.head.outcome.is_some() || !line.head.scores.is_empty())
        {
            _ if is_record => palette::LIGHT_YELLOW,
            true => palette::WHITE,
            false => palette::MIST,
        };
        let circumstances = super::run::circumstances(line);
        let (result, note) =
            (Style::bold(color), Style::body(palette::MIST).or_small(&circumstances, words.w - 2));
        canvas.text(&result.shorten(&line.details().words, top.w - 2), top, result);
        canvas.text(&note.shorten(&circumstances, words.w - 2), words, note);
    }

    fn export(&self, context: &mut Context) {
        let mut runs: Vec<_> =
            self.modes.iter().flat_map(|mode| &mode.runs).map(|line| (self.game.name(), line)).collect();
        runs.sort_by_key(|(_, line)| line.head.time);
        // Without a byte-order mark, Excel misreads every name that is not ASCII.
        let mut bytes = Vec::from("\u{feff}");
        match csv::write(&runs, &mut bytes) {
            Ok(()) => context.export(&format!("{}-history.csv", self.game.name()), bytes),
            Err(error) => context.notify(error),
        }
    }
}

impl Scene for HistoryPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&self.layout(context).1, input, context) {
            Some(Picked::Row(row)) => {
                return super::run::details(&self.game, self.runs()[self.runs().len() - 1 - row].clone());
            }
            Some(Picked::Button(chosen)) => match chosen.id {
                Id::Mode => {
                    self.charted = 0;
                    self.choose_mode(chosen.stepped(self.mode, 0..=self.modes.len() - 1));
                    self.list.rewind();
                }
                Id::Series => self.choose_series(chosen.stepped(self.charted, 0..=self.series.len() - 1)),
                Id::Range => {
                    self.is_recent = !self.is_recent;
                    self.choose_series(self.charted);
                }
                Id::Export => self.export(context),
                Id::Close => return Transition::Pop,
            },
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (board, rows) = self.layout(context);
        draw_page(canvas, "History", context);
        let run_in = |row: usize| self.runs().len() - 1 - row;
        if self.modes.is_empty() {
            let how =
                "Play a game. Every run is kept here for good, with a chart that shows you getting better.";
            draw_empty(canvas, board, Icon::HISTORY, "No runs yet", how, context);
        } else {
            draw_board(canvas, board, context.accent());
            let mut inside = board.inset(7);
            self.draw_totals(canvas, inside.cut_bottom(60), context);
            inside.cut_bottom(5);
            let focus = self.list.row(&rows).map(run_in);
            // A screen reader gets the totals and the runs, which say more than a scale.
            canvas.unspoken(|canvas| self.draw_chart(canvas, inside.inset_by(2, 0), focus, context));
        }
        canvas.rounded(rows.filled_area().inset(-1), 4, palette::INK.alpha(220));
        self.list.draw(&rows, canvas, context, |canvas, row, area| {
            self.draw_run(canvas, run_in(row), area, context)
        });
    }

    /// A run's page may have renamed it, or led to a take-over, so the history is read again.
    fn shown(&mut self, context: &mut Context) {
        let word = self.modes.get(self.mode).map(|mode| mode.word.clone());
        self.modes.clear();
        let lines = context.history(self.game.name()).runs();
        if let Some((file, line)) = lines.damaged.first().filter(|_| word.is_none()) {
            let others = if lines.damaged.len() > 1 { ", and so are others" } else { "" };
            context.notify(format!("Line {line} of {file} is damaged{others}. All other runs are here."));
        }
        self.modes = mode::by_mode(lines.sound);
        self.replays = context.store().list("replays");
        self.choose_mode(self.modes.iter().position(|mode| Some(&mode.word) == word.as_ref()).unwrap_or(0));
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.game.name())
    }
}
