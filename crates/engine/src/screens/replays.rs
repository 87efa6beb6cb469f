//! The list of a game's kept runs.

use sim::internal::MOST_RECORD_BYTES;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::play::Format;
use crate::store::daily::date;
use crate::store::scores::{Replay, replay_file};
use crate::ui::{GAP, Icon, Item, List, Picked, Rows, draw_empty, draw_page};
use crate::{Context, Scene, TICKS_PER_SECOND, Transition};

pub(super) fn replays(game: &'static str) -> Transition {
    Transition::push(ReplaysPage { game, replays: Vec::new(), list: List::default() })
}

/// Ticks as minutes and seconds, for a clock that runs.
pub(super) fn duration(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Opens a kept replay, or says why not.
pub(super) fn watch_kept(run: u64, context: &mut Context) -> Transition {
    let file = replay_file(run);
    let text = context.store().text(&file, MOST_RECORD_BYTES);
    let opened = text.and_then(|text| super::viewer(&file, &text.unwrap_or_default(), context));
    context.or_notify(opened)
}

struct ReplaysPage {
    game: &'static str,
    /// The newest first.
    replays: Vec<Replay>,
    list: List,
}

#[derive(Clone, Copy)]
enum Id {
    Open,
    Close,
}

impl ReplaysPage {
    fn layout(&self, context: &Context) -> (Rect, Rows<Id>) {
        let screen = context.screen();
        let (mut body, height) = (screen.body(), screen.button_height());
        let foot = body.cut_bottom(height).centered(340, height);
        body.cut_bottom(2 * GAP);
        let buttons = vec![
            Item::button(Id::Open, "Open a file").with_icon(Icon::FOLDER).at(foot.column(0, 2, GAP)),
            Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)),
        ];
        let rows = Rows::new(body, self.replays.len(), height.max(38), buttons);
        (body, rows.in_columns(if screen.is_upright() { 1 } else { 2 }))
    }

    fn draw_replay(&self, canvas: &mut Canvas, replay: &Replay, area: Rect, context: &Context) {
        let mut words = area.centered(area.w - 12, 30);
        let is_pinned = context.scoreboard(self.game).is_pinned(replay.run);
        if is_pinned { Icon::STAR } else { Icon::REPLAY }.draw(canvas, words.cut_left(28).center(), 2);
        words.cut_left(6);
        let mut note = format!("{} · {} long", date(replay.day), Format::span(replay.ticks.into()));
        for (holds, word) in [(replay.assisted, " · assisted"), (is_pinned, " · pinned")] {
            note += if holds { word } else { "" };
        }
        let (bold, plain) =
            (Style::bold(palette::WHITE), Style::body(palette::MIST).or_small(&note, words.w));
        canvas.text(&bold.shorten(&replay.caption, words.w), words.cut_top(15), bold);
        canvas.text(&plain.shorten(&note, words.w), words, plain);
    }
}

impl Scene for ReplaysPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&self.layout(context).1, input, context) {
            Some(Picked::Row(row)) => return watch_kept(self.replays[row].run, context),
            Some(Picked::Button(chosen)) => match chosen.id {
                Id::Open => context.pick_file(),
                Id::Close => return Transition::Pop,
            },
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (area, rows) = self.layout(context);
        draw_page(canvas, "Replays", context);
        if self.replays.is_empty() {
            let how =
                "Every finished run is kept here, to be watched, rewound and taken over. There is none yet.";
            draw_empty(canvas, area, Icon::REPLAY, "Play a game", how, context);
        }
        self.list.draw(&rows, canvas, context, |canvas, row, area| {
            self.draw_replay(canvas, &self.replays[row], area, context)
        });
    }

    fn shown(&mut self, context: &mut Context) {
        // A full browser may have dropped the oldest files.
        let files = context.store().list("replays");
        let board = context.scoreboard(self.game);
        let kept = board.replays.iter().rev().filter(|replay| files.contains(&replay_file(replay.run)));
        self.replays = kept.cloned().collect();
    }
}
