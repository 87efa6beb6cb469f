//! The piles of captured pieces.

use engine::gfx::{Canvas, Point, Rect, palette};

use crate::rules::Side;
use crate::view::art::{self, Look};

const RADIUS: i32 = 11;
const PITCH: i32 = 2 * RADIUS + 4;
/// The height of a disc in a stack.
const RISE: i32 = 3;
/// Stacks are built this high one after another, and only then all together.
const STACK: i32 = 3;

/// The middle of the disc that is laid in a tray after `index` others.
pub(super) fn pile_slot(tray: Rect, index: u32) -> Point {
    let (index, stacks) = (index as i32, (tray.w / PITCH).max(1));
    let (stack, level) = if index < STACK * stacks {
        (index / STACK, index % STACK)
    } else {
        (index % stacks, index / stacks)
    };
    let x = tray.center().x + (2 * stack + 1 - stacks) * PITCH / 2;
    Point::new(x, (tray.center().y + 4 - level * RISE).max(tray.y + 4))
}

pub(super) fn draw_chip(canvas: &mut Canvas, at: Point, look: Look, side: Side) {
    let chip = art::chip(RADIUS, look.tint(side));
    canvas.sprite(&chip, chip.centered_on(at));
}

/// Draws a baize-lined tray with `count` of a side's discs.
pub(super) fn draw_pile(canvas: &mut Canvas, tray: Rect, count: u32, look: Look, side: Side) {
    canvas.rounded(tray, 4, palette::WOOD.darker(30));
    canvas.rounded(tray.inset(1), 3, palette::DARK_WOOD);
    canvas.gradient(tray.inset(2), palette::DARK_GREEN.darker(80), palette::DARK_GREEN.lighter(14));
    for index in 0..count {
        draw_chip(canvas, pile_slot(tray, index), look, side);
    }
}
