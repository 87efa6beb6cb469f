//! The sprites of a battle: every enemy in every colour, the ships, and the marks that stand for the colours.

use std::sync::OnceLock;

use engine::gfx::palette::*;
use engine::gfx::{Color, Point, Sheet, Sprite};
use engine::{Seat, asset};

use crate::rules::battle::{Colour, Kind, Prize, Upgrade};

pub(in crate::view) static SPRITES: Sheet = Sheet::new(asset!("invaders/sprites.ron"));
pub(in crate::view) static BOSSES: Sheet = Sheet::new(asset!("invaders/bosses.ron"));
static UPGRADES: Sheet = Sheet::new(asset!("invaders/upgrades.ron"));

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

/// The same at twice the size, for the pages.
pub(in crate::view) fn large_enemy(kind: Kind, colour: Colour, pose: bool) -> &'static Sprite {
    static BAKED: [[OnceLock<[Sprite; 2]>; 4]; NAMES.len()] = [const { [const { OnceLock::new() }; _] }; _];
    let bake = || [false, true].map(|pose| enemy(kind, colour, pose).scaled(2));
    &BAKED[kind as usize][colour as usize].get_or_init(bake)[usize::from(pose)]
}

/// The colour of a seat's ship and of its name.
pub(in crate::view) fn ship_color(seat: Seat) -> Color {
    if seat == Seat::FIRST { AQUA } else { ORANGE }
}

/// The ships that a player can fly. They differ only in their looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::view) enum Design {
    #[default]
    Falcon,
    Dart,
    Relic,
    Manta,
    Hornet,
    Crown,
}

impl Design {
    pub const ALL: [Self; 6] =
        [Self::Falcon, Self::Dart, Self::Relic, Self::Manta, Self::Hornet, Self::Crown];

    pub const fn name(self) -> &'static str {
        ["Falcon", "Dart", "Relic", "Manta", "Hornet", "Crown"][self as usize]
    }
}

/// A seat's ship.
pub(in crate::view) fn ship(design: Design, seat: Seat) -> &'static Sprite {
    static BAKED: [OnceLock<[Sprite; 2]>; Design::ALL.len()] = [const { OnceLock::new() }; _];
    let poses = BAKED[design as usize]
        .get_or_init(|| in_seat_colors(&format!("ship-{}", design.name().to_lowercase())));
    &poses[usize::from(seat != Seat::FIRST)]
}

/// The same at twice the size, for the pages.
pub(in crate::view) fn large_ship(design: Design, seat: Seat) -> &'static Sprite {
    static BAKED: [OnceLock<[Sprite; 2]>; Design::ALL.len()] = [const { OnceLock::new() }; _];
    let bake = || [Seat::FIRST, Seat::SECOND].map(|seat| ship(design, seat).scaled(2));
    &BAKED[design as usize].get_or_init(bake)[usize::from(seat != Seat::FIRST)]
}

/// The small craft that flies with a seat's ship.
pub(in crate::view) fn wingman(seat: Seat) -> &'static Sprite {
    static BAKED: OnceLock<[Sprite; 2]> = OnceLock::new();
    &BAKED.get_or_init(|| in_seat_colors("wingman"))[usize::from(seat != Seat::FIRST)]
}

fn in_seat_colors(name: &str) -> [Sprite; 2] {
    let colors = [[DARK_AQUA, AQUA, LIGHT_AQUA], [DARK_ORANGE, ORANGE, LIGHT_ORANGE]];
    colors.map(|shades| outlined(&SPRITES.get(name).recolored(|color| tinted(color, shades))))
}

/// An upgrade's icon, at its own size or at twice that.
pub(in crate::view) fn upgrade(upgrade: Upgrade, is_large: bool) -> &'static Sprite {
    static BAKED: [OnceLock<[Sprite; 2]>; Upgrade::ALL.len()] = [const { OnceLock::new() }; _];
    let bake = |scale| outlined(UPGRADES.get(upgrade.name())).scaled(scale);
    &BAKED[upgrade as usize].get_or_init(|| [1, 2].map(bake))[usize::from(is_large)]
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
    fn every_ship_is_as_large_as_the_rules_say_and_every_upgrade_has_an_icon() {
        let outlined = |sprite: &Sprite| (sprite.width() - 2, sprite.height() - 2);
        for design in Design::ALL {
            assert_eq!(outlined(ship(design, Seat::FIRST)), crate::rules::battle::SHIP_SIZE, "{design:?}");
        }
        for one in Upgrade::ALL {
            assert_eq!(outlined(upgrade(one, false)), (14, 14), "{one:?}");
        }
    }

    #[test]
    fn a_prize_is_shown_in_the_colour_that_wins_it() {
        for colour in Colour::ALL {
            assert_eq!(prize(colour.prize()).2, colour);
        }
    }
}
