//! The pictures, each baked when it is first drawn.

mod board;
mod cloth;
mod discs;
mod look;
mod robot;
mod room;
mod title;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use engine::gfx::{Color, Point, Rect, Sheet, Sprite, wave};

pub(super) use board::board;
pub(super) use cloth::draw_cloth;
pub(super) use discs::{chip, face_rise, piece, shadow};
pub(super) use look::{Look, Material};
pub(super) use robot::draw_robot;
pub(super) use room::draw_room;
pub(super) use title::draw_title;

use crate::rules::Piece;

static SHEET: Sheet = Sheet::new(engine::asset!("checkers/sprites.ron"));

/// The most pixels that stay baked: eight megabytes. The busiest screen uses under half.
const MOST_PIXELS: usize = 1 << 21;

/// What a baked sprite shows.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Room { width: i32, height: i32 },
    Cloth { width: i32, height: i32 },
    Lamplight,
    Board { size: i32, cell: i32, rim: i32, look: Look },
    TiltedBoard(Look),
    Piece { cell: i32, piece: Piece, look: Look },
    Chip { radius: i32, tint: Color },
    Shadow { cell: i32 },
}

/// The sprite of a subject. Those that have gone longest unused make room for new ones.
fn baked(subject: Subject, bake: impl FnOnce() -> Sprite) -> Rc<Sprite> {
    thread_local! {
        static RECENT: RefCell<VecDeque<(Subject, Rc<Sprite>)>> = RefCell::default();
    }
    let known = RECENT.with_borrow_mut(|recent| {
        let index = recent.iter().position(|(known, _)| *known == subject)?;
        recent.remove(index)
    });
    let is_new = known.is_none();
    let sprite = known.map_or_else(|| Rc::new(bake()), |(_, sprite)| sprite);
    RECENT.with_borrow_mut(|recent| {
        recent.push_front((subject, Rc::clone(&sprite)));
        while is_new && recent.iter().map(|(_, sprite)| sprite.pixels().len()).sum::<usize>() > MOST_PIXELS {
            recent.pop_back();
        }
    });
    sprite
}

/// A colour made lighter by a positive amount, or darker by a negative one.
fn shade(color: Color, amount: i32) -> Color {
    let size = amount.unsigned_abs().min(255) as u8;
    if amount > 0 { color.lighter(size) } else { color.darker(size) }
}

/// A colour as it is seen at a place on a canvas that is brightest at `light`, in dithered bands.
fn lamplit(color: Color, at: Point, light: Point, bounds: Rect) -> Color {
    const DITHER: [i32; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    let (dx, dy) = ((at.x - light.x) * 200 / bounds.w, (at.y - light.y) * 170 / bounds.h);
    let gloom = (dx * dx + dy * dy) / 130 + DITHER[(at.y % 4 * 4 + at.x % 4) as usize];
    color.darker((gloom / 16 * 16).min(170) as u8)
}

/// A number from 0 to 255 that depends on a place alone.
fn noise(x: i32, y: i32) -> i32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    ((mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE3D) >> 24) as i32
}

/// Wood whose grain runs `along`. Each `plank` has its own figure.
fn wood(color: Color, along: i32, across: i32, plank: i32) -> Color {
    let drift = wave((along + noise(plank, 1)).unsigned_abs(), 90 + noise(plank, 2) as u32, 2);
    let fibre = noise(across + drift, plank);
    let fleck = noise((along + fibre) / 9, across + drift);
    shade(color, (fibre / 64 - 2) * 6 + (fleck / 128) * 5 + noise(plank, 3) / 24 - 5)
}
