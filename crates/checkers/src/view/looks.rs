//! The boards and the tunes that the player chooses among, and the goals that unlock them.

use engine::gfx::{Canvas, Point, Rect};
use engine::{Context, Rules, Tune};

use super::art::{self, Material};
use super::preferences::Preferences;
use crate::rules::{Game, Piece, Side, Variant};

const BOARD: &str = "Board";
pub(super) const RAG: Tune = Tune::new("checkers", engine::asset!("checkers/music.ron"));
const FIRESIDE: Tune = Tune::new("checkers-fireside", engine::asset!("checkers/music-fireside.ron"));
const WALTZ: Tune = Tune::new("checkers-waltz", engine::asset!("checkers/music-waltz.ron"));

pub(super) static LOOKS: [engine::Look; 7] = [
    engine::Look::new(BOARD, "Walnut", |canvas, area, _| draw_sample(canvas, area, Material::Wood)),
    engine::Look::new(BOARD, "Marble", |canvas, area, _| draw_sample(canvas, area, Material::Marble))
        .unlocked_by("first-win"),
    engine::Look::new(BOARD, "Frost", |canvas, area, _| draw_sample(canvas, area, Material::Frost))
        .unlocked_by("level-4"),
    engine::Look::new(BOARD, "Gilded", |canvas, area, _| draw_sample(canvas, area, Material::Gilded))
        .unlocked_by("level-6"),
    engine::Look::tune("Rag", RAG),
    engine::Look::tune("Fireside", FIRESIDE),
    engine::Look::tune("Waltz", WALTZ).unlocked_by("puzzles-5"),
];

/// How a kind's board looks, by the player's choices.
pub(super) fn look(variant: Variant, context: &Context) -> art::Look {
    let material = match context.look(Game::GAME, BOARD) {
        "Marble" => Material::Marble,
        "Frost" => Material::Frost,
        "Gilded" => Material::Gilded,
        _ => Material::Wood,
    };
    art::Look::new(variant, material, context.options::<Preferences>().tournament)
}

/// Draws the corner of a board, with a man of each side.
fn draw_sample(canvas: &mut Canvas, area: Rect, material: Material) {
    const RIM: i32 = 4;
    let (look, cell) = (art::Look::new(Variant::American, material, false), (area.h - RIM) / 2);
    canvas.clipped(area, |canvas| {
        canvas.sprite(&art::board(8, cell, RIM, look), area.corner());
        for (side, column, row) in [(Side::Red, 1, 0), (Side::Black, 0, 1), (Side::Black, 2, 1)] {
            let piece = art::piece(cell, Piece { side, king: false }, look);
            let center = Point::new(RIM + column * cell + cell / 2, RIM + row * cell + cell / 2);
            canvas.sprite(&piece, piece.centered_on(area.corner() + center));
        }
    });
}
