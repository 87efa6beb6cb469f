//! The first screen: a card for each game, with the game playing in it.

use engine::gfx::{Canvas, Rect, Style, palette, wave};
use engine::input::{Action, Input};
use engine::ui::{self, Icon, Item, Menu};
use engine::{Context, Demo, Scene, TICKS_PER_SECOND, Transition, Tune, asset, screens};

use crate::attract::Attract;
use crate::card::{Card, Standing};

const MUSIC: Tune = Tune::new("launcher", asset!("launcher/music.ron"));
const IDLE_TICKS: u32 = 30 * TICKS_PER_SECOND;
const GAP: i32 = 8;
const TITLE: &str = "Arcade";

#[derive(Default)]
pub struct Launcher {
    /// One for each game, or none while another scene is showing.
    demos: Vec<Demo>,
    standings: Vec<Option<Standing>>,
    menu: Menu,
    idle_ticks: u32,
    /// How often it has been shown, so that the cards move on to other modes.
    visits: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Game(usize),
    Daily,
    Trophies,
    Online,
    Settings,
    Exit,
}

/// The title's area, and the cards followed by the buttons.
fn layout(context: &Context) -> (Rect, Vec<Item<Id>>) {
    let (screen, count) = (context.screen(), context.games().len());
    let mut body = screen.body();
    if !screen.is_upright() {
        body = body.centered(body.w.min(780), body.h);
    }
    let foot = body.cut_bottom(screen.button_height().max(44));
    body.cut_bottom(GAP);
    let title = if screen.is_upright() {
        body.cut_top(60 + (body.h - 520).max(0) / 3)
    } else {
        body.cut_top(if screen.is_touch() { 2 } else { 20 } + (body.h - 260).max(0) / 2);
        Rect { y: 2, h: body.y - 8, ..body.centered(360, 0) }
    };
    let columns = if screen.is_upright() { 2 } else { count };
    let card = |index: usize| {
        body.row(index / columns, count.div_ceil(columns), GAP).column(index % columns, columns, GAP)
    };
    let buttons = buttons(foot.centered(foot.w.min(540), foot.h), context);
    (title, (0..count).map(|index| Item::region(Id::Game(index)).at(card(index))).chain(buttons).collect())
}

/// The daily challenge with what is left of it, and the small buttons.
fn buttons(mut row: Rect, context: &Context) -> Vec<Item<Id>> {
    let mut small = vec![
        Item::minor(Id::Online, Icon::ONLINE, "Online"),
        Item::minor(Id::Trophies, Icon::TROPHY, "Trophies"),
        Item::minor(Id::Settings, Icon::SETTINGS, "Settings"),
    ];
    // A browser's tab has its own way to close.
    if !cfg!(target_arch = "wasm32") {
        small.push(Item::minor(Id::Exit, Icon::EXIT, "Exit"));
    }
    let (count, streak) = (small.len(), context.streak());
    let places = row.cut_right(count as i32 * (row.w / 6 - 2));
    row.cut_right(2);
    let left = context.games().iter().filter(|game| !context.is_daily_done(game.name())).count();
    let (icon, caption) = match (streak, left) {
        (0, _) => (Icon::CALENDAR, format!("{left} to play today")),
        (_, 0) => (Icon::FLAME, format!("Streak {streak} · all done")),
        _ => (Icon::FLAME, format!("Streak {streak} · {left} left")),
    };
    let daily = Item::button(Id::Daily, "Daily challenge").with_icon(icon).with_caption(caption).at(row);
    let small = small.into_iter().enumerate().map(|(index, item)| item.at(places.column(index, count, 2)));
    [daily].into_iter().chain(small).collect()
}

impl Launcher {
    fn start_demos(&mut self, context: &mut Context) {
        if self.demos.is_empty() {
            let games = context.games().to_vec();
            self.demos = games.into_iter().map(|game| Demo::new(game, self.visits, context)).collect();
            self.visits = self.visits.wrapping_add(1);
        }
    }
}

/// Each letter has a colour of its own, and a wave runs through them.
fn draw_title(canvas: &mut Canvas, area: Rect, context: &Context) {
    const COLORS: [engine::gfx::Color; 6] =
        [palette::RED, palette::ORANGE, palette::YELLOW, palette::GREEN, palette::AQUA, palette::PINK];
    const SCALE: i32 = 5;
    let mut word = canvas.text(TITLE, area, Style::title(engine::gfx::Color::CLEAR, SCALE).centered());
    for (index, color) in COLORS.into_iter().enumerate() {
        let letter = &TITLE[index..=index];
        let place = word
            .cut_left(8 * SCALE)
            .moved(0, wave(context.clock().wrapping_add(200 - 14 * index as u32), 120, 2));
        for depth in (1..=4).rev() {
            canvas.lettering(
                letter,
                place.moved(depth / 2, depth),
                Style::title(color.darker(if depth == 4 { 255 } else { 150 }), SCALE),
            );
        }
        canvas.lettering(letter, place, Style::title(color.lighter(190), SCALE).fading_to(color));
    }
}

impl Scene for Launcher {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.idle_ticks = 0;
        match self.menu.handle(&layout(context).1, input, context).map(|chosen| chosen.id) {
            Some(Id::Game(index)) => screens::first_page(&context.games()[index]),
            Some(Id::Daily) => screens::daily(),
            Some(Id::Trophies) => screens::trophies(context),
            Some(Id::Online) => screens::online(),
            Some(Id::Settings) => screens::settings(context),
            Some(Id::Exit) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.start_demos(context);
        for demo in &mut self.demos {
            demo.tick(context);
        }
        self.idle_ticks += 1;
        if self.idle_ticks >= IDLE_TICKS { Attract::open(0, context) } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (title, items) = layout(context);
        ui::draw_backdrop(canvas, context);
        ui::draw_menu_hints(canvas, &[(&[Action::MUTE], "Sound")], context);
        draw_title(canvas, title, context);
        for (index, game) in context.games().iter().enumerate() {
            let card = Card {
                game: &**game,
                demo: self.demos.get(index),
                standing: self.standings.get(index).and_then(Option::as_ref),
                is_chosen: self.menu.focus(&items) == Some(&Id::Game(index)),
            };
            card.draw(canvas, items[index].area(), context);
        }
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        self.idle_ticks = 0;
        self.standings = context.games().iter().map(|game| Standing::of(&**game, context)).collect();
        self.start_demos(context);
    }

    /// Ends the demonstrations' searches, and frees their memory for the game.
    fn suspend(&mut self, _: &mut Context) {
        self.demos.clear();
    }

    fn music(&self, _: Option<Tune>) -> Option<Tune> {
        Some(MUSIC)
    }
}
