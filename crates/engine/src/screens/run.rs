//! One run of the history: its figures and splits, its replay, and its name.

use std::rc::Rc;

use super::history::spelled;
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::play::{Format, progress};
use crate::store::daily::date;
use crate::store::history::Line;
use crate::store::scores::replay_file;
use crate::ui::{GAP, Icon, Item, Menu, draw_board, draw_page};
use crate::{Context, Game, Scene, Scoreboard, Transition, Unit};

const LINE_HEIGHT: i32 = 15;

/// Opens the page of a run.
pub(super) fn details(game: &Rc<dyn Game>, line: Line) -> Transition {
    Transition::push(RunPage {
        game: Rc::clone(game),
        line,
        facts: Vec::new(),
        has_replay: false,
        menu: Menu::default(),
    })
}

/// A run's date, and whatever sets it apart.
pub(super) fn circumstances(line: &Line) -> String {
    let head = &line.head;
    let notes = [
        (head.ai, "AI"),
        (head.assisted, "assisted"),
        (head.outcome.is_none(), "left early"),
        (line.details().daily.is_some(), if head.unranked { "past daily" } else { "daily" }),
    ];
    let mut words = vec![date(head.day())];
    words.extend(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned()));
    words.join(" · ")
}

struct RunPage {
    game: Rc<dyn Game>,
    line: Line,
    facts: Vec<(String, String)>,
    has_replay: bool,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Watch,
    Pin,
    Rename,
    Close,
}

impl RunPage {
    fn layout(&self, context: &Context) -> (Rect, Vec<Item<Id>>) {
        let screen = context.screen();
        let is_pinned = context.scoreboard(self.game.name()).is_pinned(self.line.head.run);
        let items = [
            Item::button(Id::Watch, "Watch replay").with_icon(Icon::PLAY).enabled(self.has_replay),
            Item::button(Id::Pin, if is_pinned { "Unpin" } else { "Pin replay" })
                .with_icon(Icon::STAR)
                .lit(is_pinned)
                .enabled(self.has_replay),
            Item::button(Id::Rename, "Change name").with_icon(Icon::PEOPLE).enabled(!self.line.head.ai),
            Item::button(Id::Close, "Close"),
        ];
        let (columns, rows, width) = if screen.is_upright() { (2, 2, 340) } else { (4, 1, 540) };
        let (body, foot) = (screen.body(), screen.stack_height(rows));
        let lines = self.facts.len().div_ceil(columns / 2) as i32;
        let mut body = body.centered(width, (96 + lines * LINE_HEIGHT + GAP + foot).min(body.h));
        let foot = body.cut_bottom(foot);
        body.cut_bottom(GAP);
        let place = |(index, item): (usize, Item<Id>)| {
            item.at(foot.row(index / columns, rows, GAP).column(index % columns, columns, GAP))
        };
        (body, items.into_iter().enumerate().map(place).collect())
    }

    fn facts(&self) -> Vec<(String, String)> {
        let (head, details) = (&self.line.head, self.line.details());
        let mut facts = vec![("Player".to_owned(), head.name.clone())];
        facts.extend(
            head.scores.iter().map(|score| (score.unit.title().into(), score.unit.format(score.value))),
        );
        let is_timed = head.scores.iter().any(|score| score.unit == Unit::Time);
        facts.extend(
            (head.ticks > 0 && !is_timed).then(|| ("Length".into(), Format::span(head.ticks.into()))),
        );
        facts.extend(details.daily.map(|day| ("Daily of".into(), date(day))));
        if details.rules.is_empty() && !details.config.is_empty() {
            facts.push(("Details".into(), details.config));
        }
        for figure in self.game.figures(&head.mode) {
            if let Some(value) = self.line.figure(figure.name)
                && facts.iter().all(|(name, _)| name != figure.title)
            {
                facts.push((figure.title.into(), figure.format.full(value)));
            }
        }
        facts.extend(details.splits.into_iter().map(|split| (split.label, split.unit.format(split.value))));
        facts
    }

    fn draw_facts(&self, canvas: &mut Canvas, area: Rect) {
        let columns = if area.w > 400 { 2 } else { 1 };
        let rows = self.facts.len().div_ceil(columns).min((area.h / LINE_HEIGHT) as usize);
        for (index, (name, value)) in self.facts.iter().take(rows * columns).enumerate() {
            let y = area.y + (index % rows) as i32 * LINE_HEIGHT;
            let mut line = Rect { y, h: LINE_HEIGHT, ..area.column(index / rows, columns, 24) };
            if (index % rows).is_multiple_of(2) {
                canvas.fill(line.inset_by(-5, 0), palette::DUSK.alpha(150));
            }
            let written = canvas.text(name, line, Style::body(palette::MIST));
            line.cut_left(written.w + 8);
            let style = Style::bold(palette::WHITE).right();
            canvas.text(&style.shorten(value, line.w), line, style);
        }
    }
}

impl Scene for RunPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (game, run) = (self.game.name(), self.line.head.run);
        match self.menu.handle(&self.layout(context).1, input, context).map(|chosen| chosen.id) {
            Some(Id::Watch) => return super::replays::watch_kept(run, context),
            Some(Id::Pin) => {
                let is_pinned = !context.scoreboard(game).is_pinned(run);
                let pin = move |board: &mut Scoreboard| board.set_pinned(run, is_pinned);
                context.storage().change_for_good(&Scoreboard::file(game), pin);
            }
            Some(Id::Rename) => {
                let rename =
                    move |name: &str, context: &mut Context| progress::rename(game, run, name, context);
                return super::name::correct(
                    &self.line.head.name,
                    self.line.details().words,
                    rename,
                    context,
                );
            }
            Some(Id::Close) => return Transition::Pop,
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((board, items), details) = (self.layout(context), self.line.details());
        let title = if details.title.is_empty() { spelled(&self.line.head.mode) } else { details.title };
        draw_page(canvas, "Run", context);
        draw_board(canvas, board, context.accent());
        let mut inside = board.inset_by(16, 10);
        let (heading, plain) = (Style::heading(context.accent(), 2), Style::body(palette::CLOUD).centered());
        let words = format!("{title} · {}", circumstances(&self.line));
        let large = if heading.width(&details.words) <= inside.w {
            heading
        } else {
            Style::bold(context.accent()).centered()
        };
        canvas.text(&large.shorten(&details.words, inside.w), inside.cut_top(22), large);
        canvas.text(&plain.shorten(&words, inside.w), inside.cut_top(18), plain);
        let note = match (self.has_replay, context.scoreboard(self.game.name()).is_pinned(self.line.head.run))
        {
            (false, _) => "Its replay is not kept.",
            (true, false) => "Pin the replay to keep it for good.",
            (true, true) => "The replay is pinned, and stays for good.",
        };
        canvas.text(note, inside.cut_bottom(18), Style::body(palette::MIST).centered());
        inside.cut_top(8);
        self.draw_facts(canvas, inside);
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        let run = self.line.head.run;
        // The facts are there once it has been shown, and then the name may have been corrected.
        if !self.facts.is_empty()
            && let Some(line) = context.history(self.game.name()).find(run)
        {
            self.line = line;
        }
        self.has_replay = context.store().list("replays").contains(&replay_file(run));
        if !self.has_replay {
            self.menu = Menu::focused_on(usize::MAX);
        }
        self.facts = self.facts();
    }
}
