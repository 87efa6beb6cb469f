//! The list of a game's kept runs.

use crate::gfx::{Canvas, Style, palette};
use crate::input::Input;
use crate::store::daily::date;
use crate::store::scores::{Replay, replay_file};
use crate::ui::{Chosen, GAP, Item, Menu, Screen, draw_page, draw_panel};
use crate::{Context, FileError, Scene, TICKS_PER_SECOND, Transition};
use sim::internal::MOST_RECORD_BYTES;

pub(super) fn replays(game: &'static str) -> Transition {
    Transition::push(ReplaysPage { game, replays: Vec::new(), page: 0, menu: Menu::default() })
}

/// Ticks as minutes and seconds.
pub(super) fn duration(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

struct ReplaysPage {
    game: &'static str,
    /// The newest first.
    replays: Vec<Replay>,
    page: usize,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Watch(u64),
    Page,
    Open,
    Close,
}

impl ReplaysPage {
    fn page_length(screen: Screen) -> usize {
        let foot = if screen.is_upright() { 2 } else { 1 };
        ((screen.body().h + GAP) / (screen.button_height() + GAP) - foot) as usize
    }

    fn last_page(&self, screen: Screen) -> usize {
        self.replays.len().saturating_sub(1) / Self::page_length(screen)
    }

    fn items(&self, screen: Screen) -> Vec<Item<Id>> {
        let (page, length) = (self.page.min(self.last_page(screen)), Self::page_length(screen));
        let row = |replay: &Replay| {
            let assisted = if replay.assisted { "assisted  " } else { "" };
            let day = if screen.is_upright() { String::new() } else { date(replay.day) + "  " };
            Item::row(
                Id::Watch(replay.run),
                &replay.caption,
                format!("{assisted}{day}{}", duration(replay.ticks)),
            )
        };
        let mut body = screen.body();
        let mut foot = body.cut_bottom(screen.stack_height(if screen.is_upright() { 2 } else { 1 }));
        let pager =
            if screen.is_upright() { foot.cut_top(screen.button_height()) } else { foot.cut_left(200) };
        let foot = match (screen.is_upright(), self.last_page(screen)) {
            (true, _) => foot.cut_bottom(screen.button_height()),
            (false, 0) => screen.body().cut_bottom(foot.h).centered(340, foot.h),
            (false, _) => foot.cut_right(340),
        };
        let mut items =
            screen.flow(self.replays.iter().skip(page * length).take(length).map(row).collect(), body);
        if self.last_page(screen) > 0 {
            items.push(
                Item::choice(Id::Page, "", format!("Page {} of {}", page + 1, self.last_page(screen) + 1))
                    .at(pager),
            );
        }
        items.push(Item::button(Id::Open, "Open a file").at(foot.column(0, 2, GAP)));
        items.push(Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)));
        items
    }
}

fn open(run: u64, context: &mut Context) -> Result<Transition, FileError> {
    let file = replay_file(run);
    let text = context.store().text(&file, MOST_RECORD_BYTES)?.unwrap_or_default();
    super::viewer(&file, &text, context)
}

impl Scene for ReplaysPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let screen = context.screen();
        match self.menu.handle(&self.items(screen), input, context) {
            Some(Chosen { id: Id::Watch(run), .. }) => match open(run, context) {
                Ok(transition) => return transition,
                Err(error) => context.notify(error),
            },
            Some(Chosen { id: Id::Open, .. }) => context.pick_file(),
            Some(Chosen { id: Id::Close, .. }) => return Transition::Pop,
            Some(chosen) => {
                self.page = chosen.stepped(self.page, 0..=self.last_page(screen));
                self.menu.focus_on(self.items(screen).len() - 3);
            }
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, "Replays", context);
        if self.replays.is_empty() {
            let area = context.screen().body().centered(320, 64).moved(0, -20);
            draw_panel(canvas, area);
            let text =
                "Every finished run is kept here, to be watched, rewound and taken over. There is none yet.";
            canvas.paragraph(text, area.inset(11), Style::body(palette::MIST).centered());
        }
        self.menu.draw(&self.items(context.screen()), canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        // A full browser may have dropped the oldest files.
        let files = context.store().list("replays");
        let board = context.scoreboard(self.game);
        self.replays = board
            .replays
            .iter()
            .rev()
            .filter(|replay| files.contains(&replay_file(replay.run)))
            .cloned()
            .collect();
    }
}
