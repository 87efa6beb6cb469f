//! The modes' cards on the first page.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, wave};
use engine::ui::Card;
use engine::{Context, Seat};

use super::art::fire::{self, Size};
use super::art::{scenery, sprites};
use super::options::Options;
use super::{battle, looks, tables};
use crate::rules::GAME;
use crate::rules::battle::{Backdrop, BossKind, Colour, HEIGHT, Kind, WIDTH};
use crate::rules::campaign::STAGES;

fn best(mode: &str, context: &Context) -> Option<String> {
    context.scoreboard(GAME).best(&tables::of(mode, 1)).map(|score| score.to_string())
}

pub(super) fn panel(context: &Context) -> Card {
    Card::new("LED Panel", super::panel::draw_emblem)
        .with_note("32×16 lamps")
        .with_best(best("panel", context))
        .tinted(RED)
}

pub(super) fn arcade(context: &Context) -> Card {
    Card::new("Arcade", super::arcade::draw_emblem)
        .with_note("As in 1978")
        .with_best(best("arcade", context))
        .tinted(YELLOW)
}

pub(super) fn campaign(context: &Context) -> Card {
    let note = match context.options::<Options>().reached.min(STAGES) {
        0 | 1 => "Twelve stages, three bosses, one or two players".into(),
        stage => format!("You have reached stage {stage} of {STAGES}"),
    };
    Card::new("Campaign", draw_campaign).with_note(note).with_best(best("campaign", context))
}

pub(super) fn endless(context: &Context) -> Card {
    Card::new("Endless", draw_endless)
        .with_note("Build your ship")
        .with_best(best("endless", context))
        .tinted(PURPLE)
}

/// The Warden, under fire from the player's ship.
pub(super) fn draw_campaign(canvas: &mut Canvas, area: Rect, context: &Context) {
    let clock = context.clock();
    scenery::draw(canvas, Backdrop::Orbit, area.centered(WIDTH, HEIGHT).corner() + Point::new(-50, 10), 0);
    let boss = area.center() + Point::new(wave(clock, 400, 6), -area.h / 5);
    let ship = Point::new(area.center().x + wave(clock.wrapping_add(60), 260, 26), area.bottom() - 13);
    battle::draw_portrait(canvas, boss, BossKind::Warden, clock);
    draw_shot(
        canvas,
        ship.towards(Point::new(ship.x, boss.y + 14), (clock.wrapping_add(12) % 20 * 12) as u8),
    );
    battle::draw_hull(canvas, ship, looks::design(context), Seat::FIRST, u8::MAX, clock);
}

/// A ship that sends a fan of shots into a swarm.
pub(super) fn draw_endless(canvas: &mut Canvas, area: Rect, context: &Context) {
    const SWARM: [(Kind, Colour); 5] = [
        (Kind::Diver, Colour::Yellow),
        (Kind::Gunner, Colour::Blue),
        (Kind::Armoured, Colour::Red),
        (Kind::Gunner, Colour::Green),
        (Kind::Diver, Colour::Yellow),
    ];
    let clock = context.clock();
    scenery::draw(canvas, Backdrop::Hive, area.centered(WIDTH, HEIGHT).corner(), clock);
    let height = area.h.min(96);
    let ship = Point::new(area.center().x, area.center().y + height / 2 - 11);
    for ((kind, colour), place) in SWARM.into_iter().zip(-2i32..) {
        let target = ship + Point::new(place * 22, 23 - height + place * place * 3 + wave(clock, 120, 1));
        let sprite = sprites::enemy(kind, colour, clock / 22 % 2 == 1);
        canvas.sprite(sprite, sprite.centered_on(target));
        draw_shot(canvas, ship.towards(target, (40 + clock.wrapping_add(12) % 20 * 9) as u8));
    }
    battle::draw_hull(canvas, ship, looks::design(context), Seat::FIRST, u8::MAX, clock);
}

fn draw_shot(canvas: &mut Canvas, at: Point) {
    fire::glow(canvas, at, Size::Small, AQUA.alpha(190));
    canvas.rounded(Rect::around(at, 3, 5), 1, WHITE);
}
