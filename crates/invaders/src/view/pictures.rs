//! The pictures on the game's pages: its title, and its three lessons.

use std::sync::OnceLock;

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Sprite, Style, wave};
use engine::{Context, Lesson, Seat};

use super::art::fire::{self, Size};
use super::art::{scenery, sprites};
use super::{arcade, battle, campaign, panel};
use crate::rules::battle::{CHAIN_LENGTH, Colour, HEIGHT, Kind, WIDTH};
use crate::rules::campaign::Backdrop;

pub(super) const LESSONS: &[Lesson] = &[
    Lesson::new(
        "LED Panel",
        "Aim by pointer, finger or arrows, and fire. Red invaders take one hit, white ones seven. Let none land.",
        draw_panel_lesson,
    ),
    Lesson::new(
        "Arcade",
        "One shot at a time. Shelter under the shields, and watch for the saucer. The fewer are left, the faster they march.",
        arcade::draw_sample,
    ),
    Lesson::new(
        "Campaign",
        "Four kills of one colour in a row win a prize and raise the multiplier. Dotted lines show where an attack will go.",
        draw_chain_lesson,
    ),
];

const RANK: [(Kind, Colour); 5] = [
    (Kind::Diver, Colour::Yellow),
    (Kind::Drone, Colour::Green),
    (Kind::Armoured, Colour::Red),
    (Kind::Gunner, Colour::Blue),
    (Kind::Splitter, Colour::Yellow),
];
/// The ticks from one of the title's shots to the next, and how many of them a shot flies.
const VOLLEY_TICKS: u32 = 120;
const FLIGHT_TICKS: u32 = 50;

/// Draws the name over a rank of invaders, which a ship picks off in turn.
pub(super) fn draw_title(canvas: &mut Canvas, area: Rect, clock: u32) {
    static LARGE: OnceLock<([[Sprite; 2]; 5], Sprite)> = OnceLock::new();
    let (rank, ship) = LARGE.get_or_init(|| {
        let poses = |(kind, colour)| [false, true].map(|pose| sprites::enemy(kind, colour, pose).scaled(2));
        (RANK.map(poses), sprites::ship(Seat::FIRST).scaled(2))
    });
    let mut rest = area.centered(300, area.h.min(236));
    canvas.text("Space", rest.cut_top(34), Style::heading(AQUA, 4));
    let name = rest.cut_top(40);
    for depth in (1..=4).rev() {
        let side = Style::title(DARK_GREEN.darker(30 * depth as u8), 4).centered();
        canvas.lettering("Invaders", name.moved(0, depth), side);
    }
    canvas.text("Invaders", name, Style::title(LIGHT_YELLOW, 4).fading_to(GREEN).centered());
    let (volley, age) = ((clock / VOLLEY_TICKS) as usize, clock % VOLLEY_TICKS);
    let post = |index: usize| {
        Point::new(rest.center().x + (index as i32 - 2) * 52 + wave(clock, 300, 14), rest.y + 36)
    };
    let (last, target) = (volley * 2 % RANK.len(), (volley + 1) * 2 % RANK.len());
    for (index, poses) in rank.iter().enumerate() {
        let sprite = &poses[(clock as usize / 24 + index) % 2];
        let gone_for = age.checked_sub(FLIGHT_TICKS).filter(|_| index == target);
        let opacity = gone_for.map_or(255, |ticks| ticks.saturating_sub(50) * 12);
        canvas.sprite_faded(sprite, sprite.centered_on(post(index)), opacity as u8);
        if let Some(ticks) = gone_for {
            fire::blast(canvas, post(index), Size::Medium, ticks as usize / 3);
        }
    }
    let x = post(last).towards(post(target), engine::gfx::ease_out(age, FLIGHT_TICKS - 14)).x;
    let ship_at = Point::new(x, rest.bottom() - 24);
    if let Some(flown) = age.checked_sub(FLIGHT_TICKS - 12).filter(|&flown| flown < 12) {
        let shot = ship_at.towards(post(target), (60 + flown * 16) as u8);
        fire::glow(canvas, shot, Size::Medium, AQUA.alpha(170));
        canvas.rounded(Rect::around(shot, 4, 16), 2, WHITE);
    }
    fire::glow(
        canvas,
        ship_at + Point::new(0, 16),
        Size::Medium,
        AQUA.alpha((200 + wave(clock, 8, 40)) as u8),
    );
    canvas.sprite(ship, ship.centered_on(ship_at));
}

fn draw_panel_lesson(canvas: &mut Canvas, area: Rect, context: &Context) {
    panel::draw_sample(canvas, area, false, context);
}

fn draw_chain_lesson(canvas: &mut Canvas, area: Rect, context: &Context) {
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
        campaign::draw_link(canvas, at(link, 38), (link < kills).then_some(colour));
    }
    battle::draw_hull(canvas, at(kills.min(3), 10), Seat::FIRST, u8::MAX, clock);
    let (picture, place) = (sprites::prize(colour.prize()).1, at(4, 38));
    if kills >= CHAIN_LENGTH.into() {
        fire::glow(canvas, place, Size::Medium, sprites::shades(colour)[1]);
    }
    canvas.sprite(picture, picture.centered_on(place));
}
