//! The first screen: a card for each game, with the game playing in it.

use std::rc::Rc;

use engine::gfx::{Canvas, Rect, Style, palette, wave};
use engine::input::{Action, Input};
use engine::ui::{self, Item, Menu};
use engine::{Context, Demo, Game, Scene, TICKS_PER_SECOND, Transition, Tune, asset, screens};

use crate::attract::Attract;

const MUSIC: Tune = Tune::new("launcher", asset!("launcher/music.ron"));
const IDLE_TICKS: u32 = 30 * TICKS_PER_SECOND;
const GAP: i32 = 8;
const CAPTION_HEIGHT: i32 = 36;
const TITLE: &str = "Arcade";

#[derive(Default)]
pub struct Launcher {
    /// One for each game, or none while another scene is showing.
    demos: Vec<Demo>,
    menu: Menu,
    idle_ticks: u32,
    /// How often it has been shown, so that the cards move on to other modes.
    visits: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Game(usize),
    Daily,
    Settings,
    Exit,
}

/// The title's area, and the cards followed by the buttons.
fn layout(context: &Context) -> (Rect, Vec<Item<Id>>) {
    let (screen, count) = (context.screen(), context.games().len());
    let mut body = screen.body();
    let foot = body.cut_bottom(screen.button_height());
    let mut foot = foot.centered(foot.w.min(464), foot.h);
    body.cut_bottom(GAP);
    let title = if screen.is_upright() {
        body.cut_top(64)
    } else {
        body.cut_top(if screen.is_touch() { 4 } else { 30 });
        Rect { y: 2, h: body.y - 8, ..body.centered(360, 0) }
    };
    let columns = if screen.is_upright() { 2 } else { count };
    let card = |index: usize| {
        body.row(index / columns, count.div_ceil(columns), GAP).column(index % columns, columns, GAP)
    };
    let mut buttons = vec![Item::button(Id::Daily, "Daily challenge").at(foot.cut_left(foot.w * 2 / 5))];
    foot.cut_left(4);
    // A browser's tab has its own way to close.
    if cfg!(target_arch = "wasm32") {
        buttons.push(Item::button(Id::Settings, "Settings").at(foot));
    } else {
        buttons.push(Item::button(Id::Settings, "Settings").at(foot.column(0, 2, 4)));
        buttons.push(Item::button(Id::Exit, "Exit").at(foot.column(1, 2, 4)));
    }
    (title, (0..count).map(|index| Item::region(Id::Game(index)).at(card(index))).chain(buttons).collect())
}

impl Launcher {
    fn start_demos(&mut self, context: &mut Context) {
        if self.demos.is_empty() {
            let games = context.games().to_vec();
            self.demos = games.into_iter().map(|game| Demo::new(game, self.visits, context)).collect();
            self.visits = self.visits.wrapping_add(1);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, index: usize, is_chosen: bool, context: &Context) {
        let game: &Rc<dyn Game> = &context.games()[index];
        let accent = game.accent();
        if is_chosen {
            canvas.rounded(area.inset(-3), 8, accent.lighter((70 + wave(context.clock(), 80, 70)) as u8));
        }
        ui::draw_panel(canvas, area);
        let mut picture = area.inset(4);
        let mut caption = picture.cut_bottom(CAPTION_HEIGHT);
        if let Some(demo) = self.demos.get(index) {
            demo.draw_card(canvas, picture, context);
        }
        canvas.outline(picture, palette::INK);
        canvas.gradient(caption, accent.darker(if is_chosen { 130 } else { 200 }), palette::NIGHT);
        canvas.fill(caption.cut_top(2), if is_chosen { accent } else { accent.darker(90) });
        canvas.text(game.title(), caption.cut_top(19), Style::bold(palette::WHITE).shadowed().centered());
        match game.best(&context.scoreboard(game.name())) {
            Some(best) => {
                let style = Style::small(palette::LIGHT_YELLOW).centered();
                canvas.text(&style.shorten(&best, caption.w), caption, style)
            }
            None => canvas.text("No result yet", caption, Style::small(palette::MIST).centered()),
        };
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
        for (index, card) in items.iter().enumerate().take(context.games().len()) {
            self.draw_card(
                canvas,
                card.area(),
                index,
                self.menu.focus(&items) == Some(&Id::Game(index)),
                context,
            );
        }
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        self.idle_ticks = 0;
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
