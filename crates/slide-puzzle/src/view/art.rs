//! Glazed tiles and their tray, baked at whatever size a screen needs.

use std::cell::RefCell;
use std::rc::Rc;

use engine::gfx::{Canvas, Color, Point, Rect, Sprite, palette, wave};

use super::looks::{Motif, RIMS, Rim, Tiles};
use crate::rules::Size;

/// The baked pixels that are kept: 2 MB, which is twice what the busiest screen uses.
const MOST_PIXELS: usize = 512 << 10;
/// The colour of the cracks between tiles. Tiles carry it at their edges, so that they are opaque and
/// drawing one is a plain copy.
const CRACK: Color = palette::INK;
const BRASS: Color = palette::DARK_YELLOW.mix(palette::LIGHT_ORANGE, 90);

/// Something to bake.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece {
    /// A tile's face, without its number.
    Tile { side: i32, tiles: Tiles },
    /// The edges of a tile, to lay over its part of a picture.
    Bevel { side: i32 },
    /// A tile lying face down.
    Back { side: i32 },
    /// The empty tray, with cells of `pitch` pixels inside a rim that is `margin` wide.
    Tray { size: Size, pitch: i32, margin: i32, rim: Rim },
}

thread_local! {
    static BAKED: RefCell<Vec<(Piece, Rc<Sprite>)>> = const { RefCell::new(Vec::new()) };
}

impl Piece {
    /// The piece's picture, baked when it is first needed.
    pub fn sprite(self) -> Rc<Sprite> {
        BAKED.with_borrow_mut(|baked| {
            if let Some((_, sprite)) = baked.iter().find(|(piece, _)| *piece == self) {
                return Rc::clone(sprite);
            }
            if baked.iter().map(|(_, sprite)| sprite.pixels().len()).sum::<usize>() > MOST_PIXELS {
                baked.clear();
            }
            let sprite = Rc::new(match self {
                Self::Tile { side, tiles } => tile(side, tiles),
                Self::Bevel { side } => bevel(side),
                Self::Back { side } => back(side),
                Self::Tray { size, pitch, margin, rim } => tray(size, pitch, margin, rim),
            });
            baked.push((self, Rc::clone(&sprite)));
            sprite
        })
    }
}

/// A value from 0 to 255 that looks random and depends only on a position.
pub(super) fn speckle(x: i32, y: i32) -> u8 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 24) as u8
}

/// How far a point is from the middle of an eight-pointed star: two squares, one of them turned.
pub(super) fn star_distance(x: i32, y: i32) -> i32 {
    // 181/128 is the square root of two.
    (x.abs().max(y.abs()) * 181 / 128).min(x.abs() + y.abs())
}

/// The radius of a tile's corners.
pub(super) fn corner_radius(side: i32) -> i32 {
    (side / 11).clamp(2, 8)
}

/// The top surface of the tile that fills `cell`.
pub(super) fn face_of(cell: Rect) -> Rect {
    let mut face = if cell.w < 28 { Rect { w: cell.w - 1, h: cell.h - 1, ..cell } } else { cell.inset(1) };
    face.cut_bottom((cell.w / 18).clamp(1, 6));
    face
}

/// Draws a block with a lit upper edge and a dark front, and returns its flat middle.
fn draw_block(canvas: &mut Canvas, color: Color) -> Rect {
    let cell = canvas.bounds();
    let (face, radius, bevel) = (face_of(cell), corner_radius(cell.w), (cell.w / 30).clamp(1, 3));
    canvas.fill(cell, CRACK);
    canvas.rounded(Rect { h: cell.h - 1 - face.y, ..face }, radius, color.darker(150));
    canvas.rounded(face, radius, color.darker(70));
    canvas.rounded(Rect { w: face.w - bevel, h: face.h - bevel, ..face }, radius, color.lighter(120));
    canvas.rounded(face.inset(bevel), radius - 1, color);
    face.inset(bevel)
}

fn tile(side: i32, Tiles { glaze, motif, inlay, .. }: Tiles) -> Sprite {
    let mut flat = Rect::default();
    let block = Sprite::paint(side, side, |canvas| flat = draw_block(canvas, glaze));
    Sprite::from_fn(side, side, |x, y| {
        let color = block.pixel(x, y);
        if color != glaze {
            return color;
        }
        let (across, down) = (x - flat.x, y - flat.y);
        // Five dithered bands, from a lit top to a shaded foot.
        let band = (down * 10 / flat.h.max(1) + ((x + y) & 1)) / 2;
        let color = glaze.lighter(34).mix(glaze.darker(44), (band * 51).min(255) as u8);
        let (dx, dy) = (2 * across + 1 - flat.w, 2 * down + 1 - flat.h);
        let distance = match motif {
            Motif::Star | Motif::Grain => star_distance(dx, dy),
            Motif::Ring => (dx * dx + dy * dy).isqrt() + 4,
            Motif::Diamond => dx.abs() + dy.abs(),
        };
        let color = match distance - (flat.w - 6) {
            _ if motif == Motif::Grain => color.darker(streak(x, y) / 5),
            _ if side < 44 => color,
            ..-2 => color.darker(34),
            -2..=0 => inlay.map_or(color.lighter(44), |inlay| color.mix(inlay, 150)),
            _ => color,
        };
        let slant = (across + down) * 24 / flat.w.max(1);
        if matches!(slant, 5..=7 | 9) { color.lighter(26) } else { color }
    })
}

fn bevel(side: i32) -> Sprite {
    let radius = corner_radius(side) / 2;
    let face = Sprite::paint(side, side, |canvas| {
        canvas.rounded(Rect::new(0, 0, side - 1, side - 1), radius, CRACK)
    });
    let is_face = |x, y| face.pixel(x, y) != Color::CLEAR;
    let depth = (side / 36).clamp(1, 2);
    Sprite::from_fn(side, side, |x, y| {
        if !is_face(x, y) {
            CRACK
        } else if !is_face(x - 1, y) || !is_face(x, y - 1) {
            palette::WHITE.alpha(110)
        } else if !is_face(x + depth, y) || !is_face(x, y + depth) {
            CRACK.alpha(100)
        } else {
            Color::CLEAR
        }
    })
}

fn back(side: i32) -> Sprite {
    let mut flat = Rect::default();
    let block = Sprite::paint(side, side, |canvas| flat = draw_block(canvas, palette::WOOD));
    Sprite::from_fn(side, side, |x, y| {
        let star = star_distance(2 * (x - flat.x) + 1 - flat.w, 2 * (y - flat.y) + 1 - flat.h);
        match star - flat.w * 2 / 3 {
            _ if block.pixel(x, y) != palette::WOOD => block.pixel(x, y),
            ..-2 => grain(x, y, RIMS[0]).darker(70),
            -2..=0 => BRASS,
            _ => grain(x, y, RIMS[0]),
        }
    })
}

/// How dark a grain is, `along` and `across` it.
fn streak(along: i32, across: i32) -> u8 {
    let line = across + wave((along + 37 * across).unsigned_abs(), 190, 1);
    speckle((along + 53 * line) / 46, line)
}

fn grain(along: i32, across: i32, rim: Rim) -> Color {
    rim.color.mix(rim.dark, 20 + streak(along, across) / 3)
}

fn tray(size: Size, pitch: i32, margin: i32, rim: Rim) -> Sprite {
    let well = Rect::new(margin, margin, size.width() as i32 * pitch, size.height() as i32 * pitch);
    let Rect { w, h, .. } = well.inset(-margin);
    let wood = Sprite::from_fn(w, h, |x, y| {
        if well.contains(Point::new(x, y)) {
            return floor((x - margin) % pitch, (y - margin) % pitch, pitch);
        }
        let (from_side, from_end) = (x.min(w - 1 - x), y.min(h - 1 - y));
        let depth = from_side.min(from_end);
        let faces_light = if from_side < from_end { x < w / 2 } else { y < h / 2 };
        let color = if from_side < from_end { grain(y, x, rim) } else { grain(x, y, rim) };
        match (depth, faces_light) {
            (0, _) => palette::INK,
            (1, true) => color.mix(rim.light, 170),
            (1, false) => color.darker(130),
            _ if depth >= margin - 1 && faces_light => color.darker(170),
            _ if depth >= margin - 1 => color.mix(rim.light, 110),
            _ if margin >= 9 && depth == margin / 2 => BRASS.darker(40),
            _ => color,
        }
    });
    Sprite::paint(w, h, |canvas| {
        canvas.sprite(&wood, Point::default());
        if margin < 6 {
            return;
        }
        let (stud, right, bottom) = (margin - 2, w - margin + 1, h - margin + 1);
        for (x, y) in [(1, 1), (right, 1), (1, bottom), (right, bottom)] {
            let cap = Rect::new(x, y, stud, stud);
            canvas.fill(cap, BRASS.darker(110));
            canvas.fill(Rect { w: stud - 1, h: stud - 1, ..cap }, BRASS.lighter(130));
            canvas.fill(cap.inset(1), BRASS);
            canvas.fill(cap.centered(2, 2), BRASS.darker(150));
        }
    })
}

/// The felt under one cell, with a faint star.
fn floor(x: i32, y: i32, pitch: i32) -> Color {
    let star = star_distance(2 * x + 1 - pitch, 2 * y + 1 - pitch) - pitch / 2;
    let felt = if (-2..=0).contains(&star) { palette::DUSK } else { palette::NIGHT };
    // The neighbours' shadows fall in from the top and the left.
    let shade = 255 - (x.min(y) * 1500 / pitch).min(230);
    felt.darker(shade as u8).darker(speckle(x, y) / 8)
}
