//! The sprites of a battle: every enemy in every colour, the ships, and the marks that stand for the colours.

use std::sync::OnceLock;

use engine::gfx::palette::*;
use engine::gfx::{Color, Point, Sheet, Sprite};
use engine::{Seat, asset};

use crate::rules::battle::{Colour, Kind, Prize};

pub(in crate::view) static SPRITES: Sheet = Sheet::new(asset!("invaders/sprites.ron"));
pub(in crate::view) static BOSSES: Sheet = Sheet::new(asset!("invaders/bosses.ron"));

/// The kinds' names in the sheets, in the order of [`Kind`].
const NAMES: [&str; 17] = [
    "drone", "gunner", "armoured", "diver", "splitter", "mite", "shielded", "lancer", "bomber", "courier",
    "warden", "turret", "serpent", "segment", "queen", "claw", "plate",
];
const MARK_SIDE: i32 = 4;

/// The dark, middle and light shade of a colour.
pub(in crate::view) const fn shades(colour: Colour) -> [Color; 3] {
    match colour {
        Colour::Red => [DARK_RED, RED, LIGHT_RED],
        Colour::Green => [DARK_GREEN, GREEN, LIGHT_GREEN],
        Colour::Blue => [DARK_BLUE.lighter(14), BLUE.lighter(24), LIGHT_BLUE.lighter(50)],
        Colour::Yellow => [DARK_YELLOW, YELLOW, LIGHT_YELLOW],
    }
}

/// Whether a pixel belongs to the mark that tells a colour by shape: a bomb, a fork, a beam or a shield.
pub(in crate::view) const fn is_in_mark(colour: Colour, x: i32, y: i32) -> bool {
    // Each hexadecimal digit is a row, from the top.
    let rows: u16 = match colour {
        Colour::Red => 0x6FF6,
        Colour::Green => 0x9966,
        Colour::Blue => 0x6666,
        Colour::Yellow => 0xF99F,
    };
    rows >> (15 - y * MARK_SIDE - x) & 1 == 1
}

/// An enemy in one of its two poses.
pub(in crate::view) fn enemy(kind: Kind, colour: Colour, pose: bool) -> &'static Sprite {
    static BAKED: [[OnceLock<[Sprite; 2]>; 4]; NAMES.len()] = [const { [const { OnceLock::new() }; _] }; _];
    let bake = |pose| {
        let sheet = if kind.is_boss_part() { &BOSSES } else { &SPRITES };
        outlined(&marked(sheet.get(&format!("{}-{pose}", NAMES[kind as usize])), colour))
    };
    &BAKED[kind as usize][colour as usize].get_or_init(|| [0, 1].map(bake))[usize::from(pose)]
}

/// The colour of a seat's ship and of its name.
pub(in crate::view) fn ship_color(seat: Seat) -> Color {
    if seat == Seat::FIRST { AQUA } else { ORANGE }
}

/// A seat's ship.
pub(in crate::view) fn ship(seat: Seat) -> &'static Sprite {
    static BAKED: OnceLock<[Sprite; 2]> = OnceLock::new();
    let colors = [[DARK_AQUA, AQUA, LIGHT_AQUA], [DARK_ORANGE, ORANGE, LIGHT_ORANGE]];
    let bake = |shades| outlined(&SPRITES.get("ship").recolored(|color| tinted(color, shades)));
    &BAKED.get_or_init(|| colors.map(bake))[usize::from(seat != Seat::FIRST)]
}

/// A prize's name, its picture and the colour whose chain wins it.
pub(in crate::view) fn prize(prize: Prize) -> (&'static str, &'static Sprite, Colour) {
    let (name, picture, colour) = match prize {
        Prize::Bomb => ("Bomb", "prize-bomb", Colour::Red),
        Prize::Wide => ("Wide shot", "prize-wide", Colour::Green),
        Prize::Laser => ("Laser", "prize-laser", Colour::Blue),
        Prize::Shield => ("Shield", "prize-shield", Colour::Yellow),
    };
    (name, SPRITES.get(picture), colour)
}

fn tinted(color: Color, shades: [Color; 3]) -> Color {
    [DARK_RED, RED, LIGHT_RED].iter().position(|&red| red == color).map_or(color, |shade| shades[shade])
}

/// The sprite in a colour and with its mark, if it has a place for one.
fn marked(sprite: &Sprite, colour: Colour) -> Sprite {
    let Some(first) = sprite.pixels().iter().position(|&pixel| pixel == WOOD) else { return sprite.clone() };
    let corner = Point::new(first as i32 % sprite.width(), first as i32 / sprite.width());
    Sprite::from_fn(sprite.width(), sprite.height(), |x, y| match sprite.pixel(x, y) {
        WOOD if is_in_mark(colour, x - corner.x, y - corner.y) => WHITE,
        WOOD => shades(colour)[0].darker(150),
        color => tinted(color, shades(colour)),
    })
}

/// The sprite with a dark line round it, which lifts it off any backdrop.
fn outlined(sprite: &Sprite) -> Sprite {
    let is_solid = |x, y| sprite.pixel(x - 1, y - 1) != Color::CLEAR;
    Sprite::from_fn(sprite.width() + 2, sprite.height() + 2, |x, y| {
        let is_edge = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().any(|&(x, y)| is_solid(x, y));
        if is_edge && !is_solid(x, y) { INK } else { sprite.pixel(x - 1, y - 1) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_enemy_covers_its_hit_box_moves_and_tells_its_colour_by_shape() {
        use Kind::*;
        let small = [Drone, Gunner, Armoured, Diver, Splitter, Mite, Shielded, Lancer, Bomber, Courier];
        for kind in small.into_iter().chain([Warden, Turret, Serpent, Segment, Queen, Claw, Plate]) {
            assert_eq!(NAMES[kind as usize], format!("{kind:?}").to_lowercase());
            let (sprite, (w, h)) = (enemy(kind, Colour::Red, false), kind.stats().size);
            assert!(sprite.width() >= w && sprite.height() >= h, "{kind:?}");
            assert_ne!(sprite, enemy(kind, Colour::Red, true), "{kind:?}");
            let whites = |colour| enemy(kind, colour, false).pixels().iter().map(|&p| p == WHITE).collect();
            let marks: std::collections::BTreeSet<Vec<bool>> = Colour::ALL.into_iter().map(whites).collect();
            assert_eq!(marks.len(), if kind.is_boss_core() { 1 } else { 4 }, "{kind:?}");
        }
    }

    #[test]
    fn a_prize_is_shown_in_the_colour_that_wins_it() {
        for colour in Colour::ALL {
            assert_eq!(prize(colour.prize()).2, colour);
        }
    }
}
