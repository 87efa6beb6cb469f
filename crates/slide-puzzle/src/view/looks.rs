//! The tiles, trays, pictures and tunes that goals unlock.

use engine::gfx::{Canvas, Color, Rect, palette};
use engine::{Context, Look, Tune, asset};

use super::glides::Glides;
use super::tray::{Finish, Tray};
use super::{GAME, backdrop, picture};
use crate::rules::{Board, Mode, Picture, Setup, Size};

pub(super) const LANTERN_COURT: Tune =
    Tune::new("slide-puzzle", asset!("slide-puzzle/music/lantern-court.ron"));
const FOUNTAIN: Tune = Tune::new("slide-puzzle-fountain", asset!("slide-puzzle/music/fountain.ron"));
const BAZAAR: Tune = Tune::new("slide-puzzle-bazaar", asset!("slide-puzzle/music/bazaar.ron"));

/// The figure that is pressed into a tile.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motif {
    Star,
    Ring,
    Diamond,
    Grain,
}

/// A set of tiles. None is red, which means solved.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tiles {
    name: &'static str,
    pub glaze: Color,
    pub motif: Motif,
    /// The colour of the motif's line, if it is not the glaze's own.
    pub inlay: Option<Color>,
}

pub(super) const TILES: [Tiles; 5] = [
    Tiles {
        name: "Turquoise",
        glaze: palette::DARK_AQUA.mix(palette::AQUA, 50),
        motif: Motif::Star,
        inlay: None,
    },
    Tiles {
        name: "Maple",
        glaze: palette::WOOD.mix(palette::LIGHT_ORANGE, 70),
        motif: Motif::Grain,
        inlay: None,
    },
    Tiles {
        name: "Jade",
        glaze: palette::DARK_GREEN.mix(palette::GREEN, 70),
        motif: Motif::Ring,
        inlay: None,
    },
    Tiles {
        name: "Lapis",
        glaze: palette::DARK_BLUE.mix(palette::BLUE, 90),
        motif: Motif::Diamond,
        inlay: Some(palette::LIGHT_BLUE),
    },
    Tiles {
        name: "Onyx",
        glaze: palette::DUSK.mix(palette::SLATE, 70),
        motif: Motif::Star,
        inlay: Some(palette::YELLOW),
    },
];

/// What a tray's rim is made of.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rim {
    name: &'static str,
    pub color: Color,
    /// The colours of its darkest streaks and its lit edges.
    pub dark: Color,
    pub light: Color,
}

pub(super) const RIMS: [Rim; 3] = [
    Rim { name: "Walnut", color: palette::WOOD, dark: palette::DARK_WOOD, light: palette::LIGHT_WOOD },
    Rim { name: "Marble", color: palette::CLOUD, dark: palette::STEEL, light: palette::WHITE },
    Rim { name: "Gilded", color: palette::YELLOW, dark: palette::DARK_ORANGE, light: palette::LIGHT_YELLOW },
];

pub(super) const LOOKS: &[Look] = &[
    tiles::<0>(),
    tiles::<1>().unlocked_by("solve-3"),
    tiles::<2>().unlocked_by("solve-4"),
    tiles::<3>().unlocked_by("time-4-60"),
    tiles::<4>().unlocked_by("time-4-12"),
    rim::<0>(),
    rim::<1>().unlocked_by("solve-7"),
    rim::<2>().unlocked_by("stars-90"),
    Look::new("Picture", "Cat", |canvas, area, context| picture::draw(canvas, area, Picture::Cat, context)),
    Look::new("Picture", "Parrot", |canvas, area, context| {
        picture::draw(canvas, area, Picture::Parrot, context)
    })
    .unlocked_by("picture"),
    Look::new("Picture", "Dragon", |canvas, area, context| {
        picture::draw(canvas, area, Picture::Dragon, context)
    })
    .unlocked_by("levels-10"),
    Look::tune("Lanterns", LANTERN_COURT),
    Look::tune("Fountain", FOUNTAIN).unlocked_by("moves-4-90"),
    Look::tune("Bazaar", BAZAAR).unlocked_by("relay-5"),
];

const fn tiles<const INDEX: usize>() -> Look {
    Look::new("Tiles", TILES[INDEX].name, |canvas, area, context| {
        draw_sample(canvas, area, Finish { tiles: TILES[INDEX], ..Finish::chosen(context) });
    })
}

const fn rim<const INDEX: usize>() -> Look {
    Look::new("Tray", RIMS[INDEX].name, |canvas, area, context| {
        draw_sample(canvas, area, Finish { rim: RIMS[INDEX], ..Finish::chosen(context) });
    })
}

/// The corner of a board, close enough to show its tiles' motif and its rim.
fn draw_sample(canvas: &mut Canvas, area: Rect, finish: Finish) {
    let size = Size::square(5);
    canvas.clipped(area, |canvas| {
        backdrop::draw_wall(canvas, area);
        let board = Board::goal(size).after(&[crate::rules::Way::Right]).unwrap_or(Board::goal(size));
        Tray::new(Rect::new(area.x + 4, area.y + 4, 244, 244), size).draw(
            canvas,
            &Glides::still(board),
            finish,
        );
    });
}

pub(super) fn chosen_tiles(context: &Context) -> Tiles {
    let name = context.look(GAME, "Tiles");
    TILES.into_iter().find(|tiles| tiles.name == name).unwrap_or(TILES[0])
}

pub(super) fn chosen_rim(context: &Context) -> Rim {
    let name = context.look(GAME, "Tray");
    RIMS.into_iter().find(|rim| rim.name == name).unwrap_or(RIMS[0])
}

/// The picture on the first page's card, which the gallery offers first.
pub(super) fn chosen_picture(context: &Context) -> Picture {
    let name = context.look(GAME, "Picture");
    picture::PAINTINGS.iter().find(|painting| painting.1 == name).map_or(Picture::Cat, |painting| painting.0)
}

/// What must be done to unlock a picture, while it is locked.
pub(super) fn lock_of(picture: Picture, context: &Context) -> Option<&'static str> {
    let goal = match picture {
        Picture::Parrot => "picture",
        Picture::Dragon => "levels-10",
        _ => return None,
    };
    let goal = crate::rules::GOALS.iter().find(|other| other.name == goal)?;
    (!context.trophies(GAME).is_earned(goal)).then_some(goal.text)
}

/// Each kind of mode has a tune of its own, unless the player has chosen one.
pub(super) fn tune(setup: Setup, usual: Option<Tune>) -> Option<Tune> {
    match setup.mode {
        _ if usual != Some(LANTERN_COURT) => usual,
        Mode::Relay(_) | Mode::Marathon(_) => Some(BAZAAR),
        Mode::Level(_) | Mode::Tutor(_) | Mode::Blindfold(_) => Some(FOUNTAIN),
        _ if setup.picture.is_some() => Some(FOUNTAIN),
        _ => usual,
    }
}
