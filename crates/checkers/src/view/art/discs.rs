//! Pieces: turned discs with a milled edge, lit from the upper left.

use std::rc::Rc;

use engine::gfx::{Color, Point, Sprite, palette};

use super::{Look, SHEET, Subject, baked, shade};
use crate::rules::Piece;

/// The smallest square on which the large crown fits.
const LARGE_CELL: i32 = 32;

/// A piece for squares of `cell` pixels, to be centred on its square. A king is two wider discs.
pub(crate) fn piece(cell: i32, piece: Piece, look: Look) -> Rc<Sprite> {
    baked(Subject::Piece { cell, piece, look }, || {
        let radius = if piece.king { cell * 15 / 32 } else { cell * 2 / 5 };
        let disc = disc(radius, radius * 6 / 7, thickness(cell), look.tint(piece.side));
        Sprite::paint(cell, cell + 8, |canvas| {
            let middle = canvas.bounds().center();
            let face = middle - Point::new(0, face_rise(cell, piece));
            let top = Point::new(face.x - radius, face.y - radius * 6 / 7);
            if piece.king {
                canvas.sprite(&disc, top + Point::new(0, thickness(cell)));
            }
            canvas.sprite(&disc, top);
            if piece.king {
                let (name, rise) =
                    if cell >= LARGE_CELL { ("crown", cell / 8) } else { ("small crown", cell / 8) };
                let crown = SHEET.get(name);
                canvas.sprite(crown, crown.centered_on(face - Point::new(0, rise)));
            }
        })
    })
}

/// How far above the middle of its square the middle of a piece's face is.
pub(crate) fn face_rise(cell: i32, piece: Piece) -> i32 {
    if piece.king { thickness(cell) + 1 } else { thickness(cell) / 2 + 1 }
}

/// A disc seen from low down, as in a pile.
pub(crate) fn chip(radius: i32, tint: Color) -> Rc<Sprite> {
    baked(Subject::Chip { radius, tint }, || disc(radius, radius / 2, (radius / 3).max(2), tint))
}

/// What a piece casts on its square.
pub(crate) fn shadow(cell: i32) -> Rc<Sprite> {
    baked(Subject::Shadow { cell }, || {
        let (wide, high) = (cell * 7 / 16, cell * 3 / 8);
        Sprite::from_fn(2 * wide, 2 * high, |x, y| {
            let (u, v) = ((2 * (x - wide) + 1) * 50 / wide, (2 * (y - high) + 1) * 50 / high);
            palette::INK.alpha(match u * u + v * v {
                ..8000 => 110,
                8000..10_000 => 55,
                _ => 0,
            })
        })
    })
}

fn thickness(cell: i32) -> i32 {
    (cell / 9).max(2)
}

/// A disc whose face is an ellipse with these half axes.
fn disc(wide: i32, high: i32, thickness: i32, tint: Color) -> Sprite {
    let on_face =
        |x: i32, y: i32| (((x - wide) as f32 + 0.5) / wide as f32, ((y - high) as f32 + 0.5) / high as f32);
    let reach = |x, y| {
        let (u, v) = on_face(x, y);
        (u * u + v * v).sqrt()
    };
    let is_inside = |x, y: i32| reach(x, y - (y - high).clamp(0, thickness)) <= 1.0;
    Sprite::from_fn(2 * wide, 2 * high + thickness, |x, y| {
        if !is_inside(x, y) {
            return Color::CLEAR;
        } else if [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(dx, dy)| !is_inside(x + dx, y + dy)) {
            return tint.darker(205);
        }
        let ((u, v), reach) = (on_face(x, y), reach(x, y));
        let towards_light = -(0.6 * u + 0.8 * v) / reach.max(0.01);
        let light = match reach {
            1.0.. => -85.0 - 45.0 * u + if x % 2 == 0 { 30.0 } else { -15.0 },
            0.82.. => 38.0 + 66.0 * towards_light.powi(3),
            0.70.. => 12.0 + 12.0 * towards_light,
            0.58.. => -22.0 - 62.0 * towards_light,
            _ => -4.0 - 26.0 * (u + v),
        };
        // Whole bands of light keep the look of pixel art.
        shade(tint, (light / 12.0).round() as i32 * 12)
    })
}
