//! The ships and tunes that goals unlock.

use engine::gfx::{Canvas, Rect, palette};
use engine::{Context, Look, Seat};

use super::art::fire::{self, Size};
use super::art::sky;
use super::art::sprites::{self, Design};
use super::sound;
use crate::rules::GAME;

const SHIP: &str = "Ship";

/// The ships come first, in the order of [`Design::ALL`].
pub(super) const LOOKS: &[Look] = &[
    ship::<0>(),
    ship::<1>().unlocked_by("first-stage"),
    ship::<2>().unlocked_by("arcade-1500"),
    ship::<3>().unlocked_by("endless-10"),
    ship::<4>().unlocked_by("campaign-won"),
    ship::<5>().unlocked_by("campaign-hard"),
    Look::tune("Stage tunes", sound::THEME),
    Look::tune("Afterglow", sound::AFTERGLOW).unlocked_by("panel-1000"),
    Look::tune("Redline", sound::REDLINE).unlocked_by("campaign-100000"),
];

/// The ship that the player has chosen.
pub(super) fn design(context: &Context) -> Design {
    let name = context.look(GAME, SHIP);
    Design::ALL.into_iter().find(|design| design.name() == name).unwrap_or_default()
}

/// The looks of the ships that the player may choose, with their designs.
pub(super) fn open_ships(context: &Context) -> Vec<(Design, &'static Look)> {
    Design::ALL.into_iter().zip(LOOKS).filter(|(_, look)| context.is_unlocked(GAME, look)).collect()
}

/// The look of the ship at this place of [`Design::ALL`].
const fn ship<const INDEX: usize>() -> Look {
    Look::new(SHIP, Design::ALL[INDEX].name(), |canvas, area, context| {
        draw_ship(canvas, area, Design::ALL[INDEX], context);
    })
}

fn draw_ship(canvas: &mut Canvas, area: Rect, design: Design, context: &Context) {
    canvas.gradient(area, palette::INK, palette::DUSK);
    sky::draw_stars(canvas, area, 10, context.clock());
    fire::glow(canvas, area.center(), Size::Large, palette::AQUA.alpha(90));
    let sprite = sprites::large_ship(design, Seat::FIRST);
    canvas.sprite(sprite, sprite.centered_on(area.center()));
}
