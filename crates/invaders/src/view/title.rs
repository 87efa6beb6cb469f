//! The game's title on its first page.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Point, Rect, Style, wave};
use engine::{Context, Seat};

use super::art::fire::{self, Size};
use super::art::sprites;
use super::looks;
use crate::rules::battle::{Colour, Kind};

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
pub(super) fn draw(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (clock, ship) = (context.clock(), sprites::large_ship(looks::design(context), Seat::FIRST));
    let mut rest = area.centered(300, area.h.min(260));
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
    for (index, (kind, colour)) in RANK.into_iter().enumerate() {
        let sprite = sprites::large_enemy(kind, colour, (clock as usize / 24 + index) % 2 == 1);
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
