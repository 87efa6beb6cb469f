//! The pick screen: three cards, each with a small live battle that shows its upgrade on this ship.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Style, ease_out, wave};
use engine::input::{Input, Key};
use engine::ui::{Item, Menu, draw_panel};
use engine::{Context, Play, Role, Stage};

use super::{EndlessView, words};
use crate::rules::battle::{Event, Upgrade};
use crate::rules::endless::{Endless, Showcase};
use crate::view::art::fire::{self, Size};
use crate::view::art::{sky, sprites};
use crate::view::battle::BattleView;
use crate::view::hud;

/// A press chooses only after so many ticks without one, so that a hammered fire key cannot.
const QUIET_TICKS: u32 = 30;
/// The showcases start so far in, which is also where they stand under reduced motion.
const HEAD_START: u32 = 62;
const DEAL_TICKS: u32 = 16;
const GAP: i32 = 8;
const HEADING_HEIGHT: i32 = 46;
const OWNED_HEIGHT: i32 = 24;
/// A tall card's width, and the room for its words under its picture.
const CARD_WIDTH: i32 = 200;
const WORDS_HEIGHT: i32 = 104;
/// The width of the picture beside a wide card's words.
const PICTURE_WIDTH: i32 = 128;

pub(super) struct OfferScreen {
    cards: Vec<Card>,
    menu: Menu,
    /// Ticks since it opened, and since the last press that came too soon.
    age: u32,
    quiet: u32,
}

struct Card {
    upgrade: Upgrade,
    showcase: Showcase,
    view: BattleView,
}

struct Layout {
    heading: Rect,
    cards: Vec<Rect>,
    /// For the upgrades that the ship has.
    owned: Rect,
}

impl Layout {
    /// It takes the field and both panels: side by side on a wide screen, and stacked on a tall one.
    fn of(stage: Stage, count: usize) -> Self {
        let Stage { field, first, second, .. } = stage;
        if hud::is_upright(stage) {
            let whole = Rect { h: second.bottom() - first.y, ..first };
            let mut rest = whole.centered(whole.w - 8, whole.h.min(620));
            let (heading, owned) = (rest.cut_top(HEADING_HEIGHT + GAP), rest.cut_bottom(OWNED_HEIGHT + GAP));
            let cards = (0..count).map(|index| rest.row(index, count.max(3), GAP)).collect();
            return Self { heading, cards, owned };
        }
        let heading = Rect { h: HEADING_HEIGHT, ..field.moved(0, 8) };
        let top = first.y.max(heading.bottom());
        let owned = { field }.cut_bottom(OWNED_HEIGHT + GAP + 2);
        let bottom = first.bottom().min(second.bottom()).min(owned.y);
        let width = count as i32 * (CARD_WIDTH + GAP) - GAP;
        let rest = Rect::new(field.center().x - width / 2, top, width, bottom - top);
        Self { heading, cards: (0..count).map(|index| rest.column(index, count, GAP)).collect(), owned }
    }
}

impl OfferScreen {
    pub fn new(game: &Endless) -> Self {
        let mut cards = Vec::new();
        for &upgrade in &game.offer {
            let mut showcase = Showcase::new(game.battle.ships[0].upgrades, upgrade);
            for _ in 0..HEAD_START {
                showcase.tick(&mut Vec::new());
            }
            cards.push(Card { upgrade, view: BattleView::new(&showcase.battle), showcase });
        }
        Self { menu: Menu::focused_on(cards.len() / 2), cards, age: 0, quiet: 0 }
    }

    pub fn tick(&mut self, context: &Context) {
        (self.age, self.quiet) = (self.age.saturating_add(1), self.quiet.saturating_add(1));
        if context.reduced_motion() {
            return;
        }
        for card in &mut self.cards {
            let mut events = Vec::new();
            card.showcase.tick(&mut events);
            // Points and prizes would clutter so small a picture, unless they are what it is about.
            events.retain(|event| {
                !matches!(event, Event::PrizeWon { .. }) || card.upgrade == Upgrade::QuickChain
            });
            for event in &mut events {
                if let Event::Destroyed { points, .. } = event {
                    *points = 0;
                }
            }
            card.view.animate_silently(&events, &card.showcase.battle, context);
        }
    }

    /// The place of the card that an input picks.
    pub fn handle(&mut self, input: &Input, stage: Stage, context: &mut Context) -> Option<u8> {
        if self.quiet < QUIET_TICKS && input.is_any_press() && input.direction().is_none() {
            self.quiet = 0;
            return None;
        }
        if let Some(Key::Char(digit @ '1'..='3')) = input.key().filter(|_| input.is_any_press()) {
            return Some(digit as u8 - b'1');
        }
        self.menu.handle(&self.items(stage), input, context).map(|chosen| chosen.id)
    }

    fn items(&self, stage: Stage) -> Vec<Item<u8>> {
        let places = Layout::of(stage, self.cards.len()).cards;
        (0..).zip(places).map(|(index, place)| Item::region(index).at(place)).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, play: &Play<EndlessView>, context: &Context) {
        let (game, items) = (play.rules(), self.items(play.stage()));
        let Layout { mut heading, cards, owned } = Layout::of(play.stage(), self.cards.len());
        sky::draw(canvas, context.clock());
        canvas.text("Choose an upgrade", heading.cut_top(24), Style::heading(YELLOW, 2));
        let standing =
            format!("Wave {} clear · {} points · ♥ {}", game.wave, game.battle.score, game.battle.lives);
        canvas.text(&standing, heading.cut_top(16), Style::body(CLOUD).shadowed().centered());
        let is_choosing = play.role() == Role::Live && !context.screen().is_touch();
        for ((card, place), index) in self.cards.iter().zip(cards).zip(0u8..) {
            let age = if context.reduced_motion() {
                DEAL_TICKS
            } else {
                self.age.saturating_sub(3 * u32::from(index))
            };
            let rise = 6 * i32::from(!ease_out(age, DEAL_TICKS)) / 255;
            let has_focus = is_choosing && self.menu.focus(&items) == Some(&index);
            let is_advised = play.advice() == Some(&index.into());
            card.draw(canvas, place.moved(0, rise), has_focus, is_advised, &game.upgrades, context);
            let name = format_args!("{}: {}", card.upgrade.name(), words::description(card.upgrade));
            canvas.describe(place, name, has_focus);
            if is_choosing {
                let key = Rect::new(place.x + 7, place.y + rise + 7, 15, 15);
                canvas.rounded(key, 3, SLATE);
                canvas.lettering(&(index + 1).to_string(), key, Style::bold(WHITE).centered());
            }
        }
        if play.role() == Role::Live {
            self.menu.draw(&items, canvas, context);
        }
        if !play.has_ghost() {
            draw_owned(canvas, owned.centered(owned.w, OWNED_HEIGHT).moved(0, GAP / 2), game);
        }
    }

    /// A ghost takes the place of the ship's upgrades.
    pub fn ghost_area(&self, stage: Stage) -> Rect {
        Layout::of(stage, self.cards.len()).owned.centered(200, OWNED_HEIGHT).moved(0, GAP / 2)
    }
}

impl Card {
    fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        has_focus: bool,
        is_advised: bool,
        owned: &[Upgrade],
        context: &Context,
    ) {
        let (family, color) = words::family(self.upgrade.family());
        if has_focus {
            canvas.rounded(area.inset(-3), 9, color.alpha((130 + wave(context.clock(), 60, 50)) as u8));
        }
        canvas.rounded(area.inset(-1), 7, if has_focus { WHITE } else { INK });
        canvas.rounded(
            area,
            6,
            if has_focus || context.screen().is_touch() { color } else { color.darker(110) },
        );
        canvas.rounded(area.inset(2), 4, NIGHT.mix(color, if has_focus { 34 } else { 12 }));

        let mut rest = area.inset(4);
        let is_wide = area.w > 260;
        let picture =
            if is_wide { rest.cut_left(PICTURE_WIDTH) } else { rest.cut_top(rest.h - WORDS_HEIGHT) };
        canvas.gradient(picture, INK, INK.mix(color, 56));
        sky::draw_stars(canvas, picture, 12, context.clock());
        self.view.draw_showcase(canvas, picture, &self.showcase.battle, context);

        // On a tall card the icon stands half over the picture.
        let block = rest.centered(rest.w - 12, WORDS_HEIGHT + 14);
        let mut rest = if is_wide { block } else { Rect { y: rest.y - 16, ..block } };
        let mut title = rest.cut_top(34);
        let (icon, place) = (sprites::upgrade(self.upgrade, true), title.cut_left(32).center());
        canvas.rounded(Rect::around(place, 38, 38), 8, color.darker(60));
        canvas.rounded(Rect::around(place, 36, 36), 7, INK);
        fire::glow(canvas, place, Size::Medium, color.alpha(120));
        canvas.sprite(icon, icon.centered_on(place));
        let (label, ink) =
            if is_advised { ("★ The coach's choice", LIGHT_GREEN) } else { (family, color.lighter(70)) };
        canvas.text(label, title.cut_bottom(16).moved(9, 1), Style::body(ink));
        let name = Style::title(WHITE, 2).fading_to(color.lighter(110)).shadowed();
        canvas.text(self.upgrade.name(), rest.cut_top(22).moved(0, 3), name);
        if let Some((partner, how)) = words::partner(self.upgrade, owned) {
            let mut line = rest.cut_bottom(18).moved(0, 2);
            canvas.rounded(line.inset_by(-3, 0), 4, INK.alpha(170));
            canvas.lettering("+", line.cut_left(8), Style::bold(YELLOW));
            let icon = sprites::upgrade(partner, false);
            canvas.sprite(icon, icon.centered_on(line.cut_left(20).center()));
            canvas.text(how, line.moved(2, 0), Style::body(YELLOW));
        }
        canvas.paragraph(words::description(self.upgrade), rest.moved(0, 2), Style::body(CLOUD));
    }
}

/// A plate with the icons of the ship's upgrades.
fn draw_owned(canvas: &mut Canvas, room: Rect, game: &Endless) {
    let label = if game.upgrades.is_empty() { "Upgrades last for the run, and combine" } else { "Aboard" };
    let style = Style::body(MIST);
    let (label_width, count) = (style.width(label) + 4, game.upgrades.len() as i32);
    let pitch = ((room.w - label_width - 20) / count.max(1)).min(20);
    let plate = room.centered(label_width + pitch * count + 20, room.h);
    draw_panel(canvas, plate);
    let mut rest = plate.inset_by(10, 0);
    canvas.text(label, rest.cut_left(label_width), style);
    for &upgrade in &game.upgrades {
        let icon = sprites::upgrade(upgrade, false);
        canvas.sprite(icon, icon.centered_on(rest.cut_left(pitch).center() + Point::new(2, 0)));
    }
}
