//! How to play: a page that introduces the modes, and one for each of them.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect};
use engine::ui::Words;
use engine::{Context, Help, Lesson, Seat};

use super::art::fire::{self, Size};
use super::art::{scenery, sky, sprites};
use super::input::{HINTS, SOLO};
use super::{arcade, battle, cards, looks, panel};
use crate::rules::battle::{Backdrop, BossKind, CHAIN_LENGTH, Colour, HEIGHT, Kind, Upgrade, WIDTH};

const GESTURES: &[(&str, &str)] = &[("Drag", "Aim and fire"), ("Strip", "Aim only")];

pub(super) const MODES: Help = page(&[
    Lesson::new("LED Panel", STRENGTHS, draw_panel_sample),
    Lesson::new("Arcade", MARCH, arcade::draw_sample),
    Lesson::new(
        "Campaign and Endless",
        "Four kills of one colour in a row win a prize. Dotted lines show where an attack will go. Endless adds upgrades.",
        draw_chain,
    ),
]);

pub(super) const PANEL: Help = page(&[
    Lesson::saying(
        "One ball at a time",
        Words::new(
            "The pointer is the cannon's dial, and {} and {} move it too. Hold {} to fire each ball as the last one ends.",
            &[SOLO.left, SOLO.right, SOLO.fire],
            "The cannon stands wherever your finger is, and fires each ball as the last one ends.",
        )
        .by_pad("Move with {} and {}. Hold {} to fire each ball as the last one ends."),
        panel::draw_emblem,
    ),
    Lesson::new("Colour is strength", STRENGTHS, draw_panel_sample),
]);

pub(super) const ARCADE: Help = page(&[
    Lesson::new("Hold the line", MARCH, arcade::draw_emblem),
    Lesson::new(
        "Points",
        "High rows pay most, and 1,500 points win a cannon. The saucer pays 300 to a wave's 23rd shot, and to each 15th after it.",
        arcade::draw_sample,
    ),
]);

pub(super) const CAMPAIGN: Help = page(&[
    CHAINS,
    WARNINGS,
    Lesson::new(
        "Bosses",
        "Every fourth stage ends with one. Shots glance off a bubble, so destroy the parts that have none first.",
        draw_boss,
    ),
]);

pub(super) const ENDLESS: Help = page(&[
    CHAINS,
    WARNINGS,
    Lesson::new(
        "Upgrades",
        "Every fifth wave is a boss, who leaves a life and a choice of three upgrades. They last for the run, and combine.",
        draw_upgrades,
    ),
]);

const STRENGTHS: &str =
    "Red invaders take one hit, and white ones seven. They sink every three seconds. Let none land.";
const MARCH: &str = "One shot at a time. Shelter under the shields, and watch for the saucer. The fewer are left, the faster they march.";
const CHAINS: Lesson = Lesson::new(
    "Chains",
    "Four kills of one colour in a row win that colour's prize, and raise the score's multiplier.",
    draw_chain,
);
const WARNINGS: Lesson = Lesson::new(
    "Warnings",
    "A dotted line or a striped lane shows where an attack will go. Move away, or shoot the attacker first.",
    draw_warning,
);

const fn page(lessons: &'static [Lesson]) -> Help {
    Help::new(lessons, HINTS).with_gestures(GESTURES)
}

fn draw_panel_sample(canvas: &mut Canvas, area: Rect, context: &Context) {
    panel::draw_sample(canvas, area, false, context);
}

fn draw_warning(canvas: &mut Canvas, area: Rect, context: &Context) {
    const ROUND_TICKS: u32 = 100;
    const WARNING_TICKS: u32 = 60;
    let (clock, age) = (context.clock(), context.clock().wrapping_add(40) % ROUND_TICKS);
    scenery::draw(canvas, Backdrop::Belt, area.centered(WIDTH, HEIGHT).corner(), clock);
    let (gunner, mark) = (area.center() + Point::new(-30, -34), area.center() + Point::new(-4, 34));
    if age < WARNING_TICKS {
        battle::draw_aim(canvas, gunner, mark, true, (age * 4) as u8);
    } else {
        let orb = gunner.towards(mark, ((age - WARNING_TICKS) * 6) as u8);
        fire::glow(canvas, orb, Size::Small, PINK);
        canvas.sprite(sprites::SPRITES.get("orb"), sprites::SPRITES.get("orb").centered_on(orb));
    }
    let sprite = sprites::enemy(Kind::Gunner, Colour::Blue, age < WARNING_TICKS);
    canvas.sprite(sprite, sprite.centered_on(gunner));
    let ship = mark + Point::new((age as i32 - 14).clamp(0, 34), 0);
    battle::draw_hull(canvas, ship, looks::design(context), Seat::FIRST, u8::MAX, clock);
}

fn draw_boss(canvas: &mut Canvas, area: Rect, context: &Context) {
    scenery::draw(canvas, Backdrop::Hive, area.centered(WIDTH, HEIGHT).corner(), context.clock());
    battle::draw_portrait(canvas, area.center(), BossKind::Queen, context.clock());
    fire::bubble(canvas, area.center(), Size::Large, LIGHT_AQUA.alpha(150));
}

fn draw_upgrades(canvas: &mut Canvas, area: Rect, context: &Context) {
    canvas.gradient(area, INK, DUSK);
    sky::draw_stars(canvas, area, 14, context.clock());
    let mut inside = area.centered(area.w.min(150), 100);
    let (row, round) = (inside.cut_top(40), context.clock() as usize / 120 % 6);
    for family in 0..3 {
        let icon = sprites::upgrade(Upgrade::ALL[6 * family + round], true);
        canvas.sprite(icon, icon.centered_on(row.column(family, 3, 0).center()));
    }
    let scene = Rect::new(area.x, inside.y, area.w, area.bottom() - inside.y);
    canvas.clipped(scene, |canvas| cards::draw_endless(canvas, scene, context));
}

fn draw_chain(canvas: &mut Canvas, area: Rect, context: &Context) {
    const KILL_TICKS: u32 = 40;
    // The picture starts with two links made, which is also where it stands under reduced motion.
    let clock = context.clock().wrapping_add(3 * KILL_TICKS - 1);
    let (kills, age) = (clock / KILL_TICKS % 6, clock % KILL_TICKS);
    let colour = Colour::ALL[(clock / KILL_TICKS / 6 + 1) as usize % Colour::ALL.len()];
    scenery::draw(canvas, Backdrop::Orbit, area.centered(WIDTH, HEIGHT).corner(), clock);
    let at = |link: u32, y| area.center() + Point::new(link as i32 * 24 - 46, y);
    for link in 0..u32::from(CHAIN_LENGTH) {
        let sprite = sprites::enemy(Kind::Drone, colour, age > KILL_TICKS / 2);
        if link >= kills {
            canvas.sprite(sprite, sprite.centered_on(at(link, -32)));
        } else if link + 1 == kills {
            fire::blast(canvas, at(link, -32), Size::Small, age as usize / 2);
        }
        battle::gauges::draw_link(canvas, at(link, 38), (link < kills).then_some(colour));
    }
    battle::draw_hull(canvas, at(kills.min(3), 10), looks::design(context), Seat::FIRST, u8::MAX, clock);
    let (picture, place) = (sprites::prize(colour.prize()).1, at(4, 38));
    if kills >= CHAIN_LENGTH.into() {
        fire::glow(canvas, place, Size::Medium, sprites::shades(colour)[1]);
    }
    canvas.sprite(picture, picture.centered_on(place));
}
