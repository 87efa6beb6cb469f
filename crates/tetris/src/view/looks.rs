//! What the goals unlock, and the tunes.

use engine::gfx::{Canvas, Rect, palette};
use engine::{Look, Tune, asset};

use super::art::{Grid, Material, Skin, Sky, Squares};

pub(super) const KOROBEINIKI: Tune = Tune::new("korobeiniki", asset!("tetris/music.ron"));
pub(super) const TROIKA: Tune = Tune::new("troika", asset!("tetris/music-troika.ron"));
pub(super) const SNOWFALL: Tune = Tune::new("snowfall", asset!("tetris/music-snowfall.ron"));

macro_rules! blocks {
    ($material:expr) => {
        Look::new(Material::KIND, $material.name(), |canvas, area, _| draw_blocks(canvas, area, $material))
    };
}

macro_rules! sky {
    ($sky:expr) => {
        Look::new(Sky::KIND, $sky.name(), |canvas, area, _| $sky.draw_sample(canvas, area))
    };
}

pub(super) const LOOKS: [Look; 10] = [
    blocks!(Material::Gem),
    blocks!(Material::Candy).unlocked_by("tetris"),
    blocks!(Material::Neon).unlocked_by("spin-double"),
    blocks!(Material::Tile).unlocked_by("retro"),
    sky!(Sky::Night),
    sky!(Sky::Dawn).unlocked_by("marathon"),
    sky!(Sky::Crimson).unlocked_by("top-duel"),
    Look::tune("Korobeiniki", KOROBEINIKI),
    Look::tune("Troika", TROIKA).unlocked_by("duel"),
    Look::tune("Snowfall", SNOWFALL).unlocked_by("sprint"),
];

fn draw_blocks(canvas: &mut Canvas, area: Rect, material: Material) {
    canvas.gradient(area, palette::INK, palette::DUSK);
    let squares = Squares::new((area.w / 6).min(area.h / 4), Skin { material, is_patterned: false });
    let grid = Grid { area: area.centered(5 * squares.side(), 3 * squares.side()), squares };
    grid.draw_rows(canvas, &["L..T.", "L.TTT", "LLIII"]);
}
