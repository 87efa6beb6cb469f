//! What the panel's lamps show: invaders, the cannon, its ball and the announcements.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette, wave};

use super::lights::{Board, CASE, Hue};
use crate::rules::Phase;
use crate::rules::panel::{BARREL_ROW, BASE_ROW, COLUMNS, INVADER_SIZE, Light, Panel, ROWS, SHAPE, Wall};

/// Lights the lamps for a state of the rules.
pub(super) fn draw(canvas: &mut Canvas, board: Board, panel: &Panel, digits: bool) {
    match panel.clock.phase {
        Phase::Announce => {
            let word = match panel.level {
                ..100 => "LEVEL ",
                100..100_000 => "LV ",
                _ => "",
            };
            board.spell(canvas, &format!("{word}{}", panel.level), 1, Hue::Yellow);
            board.spell(canvas, &format!("LIVES {}", panel.lives), 7, Hue::Green);
        }
        Phase::GameOver => {
            board.spell(canvas, "GAME", 2, Hue::Red);
            return board.spell(canvas, "OVER", 9, Hue::Red);
        }
        _ => draw_wall(canvas, board, &panel.wall, panel.cannon, digits),
    }
    for cell in panel.cannon_cells() {
        board.light(canvas, cell, Hue::Aqua, u8::MAX);
    }
    for cell in panel.ball.into_iter().flat_map(|ball| ball.cells()) {
        board.light(canvas, cell, Hue::Orange, u8::MAX);
    }
}

/// A panel with every strength on it, for the Options page and the lessons.
pub(in crate::view) fn draw_sample(canvas: &mut Canvas, area: Rect, digits: bool, context: &Context) {
    let board = Board::within(area.inset_by(CASE, 0));
    let wall = Wall { strengths: [1, 2, 3, 4, 5, 6, 7, 0, 0, 7, 0, 5, 0, 3, 0, 1], top: 1 };
    let cannon = COLUMNS / 2 + wave(context.clock(), 360, 11);
    board.draw_unlit(canvas);
    draw_wall(canvas, board, &wall, cannon, digits);
    for cell in [(cannon, BARREL_ROW), (cannon - 1, BASE_ROW), (cannon, BASE_ROW), (cannon + 1, BASE_ROW)] {
        board.light(canvas, cell, Hue::Aqua, u8::MAX);
    }
}

/// A close view of the lamps, with three invaders over the cannon.
pub(in crate::view) fn draw_emblem(canvas: &mut Canvas, area: Rect, context: &Context) {
    let board = Board::close_up(area, (area.h / 8).min(area.w / 16).clamp(5, 8).max(area.w / COLUMNS + 1));
    board.draw_unlit(canvas);
    for (left, hue) in [(9, Hue::Green), (14, Hue::Red), (19, Hue::Yellow)] {
        for (cell, light) in invader_lamps((left, 5)) {
            board.light(canvas, cell, if light == Light::Eye { Hue::White } else { hue }, u8::MAX);
        }
    }
    let x = COLUMNS / 2 + wave(context.clock(), 300, 4);
    for cell in [(x, 10), (x - 1, 11), (x, 11), (x + 1, 11)] {
        board.light(canvas, cell, Hue::Aqua, u8::MAX);
    }
}

/// The lamps of an invader whose upper left corner is given.
pub(super) fn invader_lamps((left, top): (i32, i32)) -> impl Iterator<Item = ((i32, i32), Light)> {
    let lamps = SHAPE.into_iter().flatten().zip(0..);
    lamps
        .filter(|&(light, _)| light != Light::Dark)
        .map(move |(light, index)| ((left + index % INVADER_SIZE, top + index / INVADER_SIZE), light))
}

/// Lights a ring of lamps around the barrel's column.
pub(super) fn draw_ripple(canvas: &mut Canvas, board: Board, column: i32, radius: i32, hue: Hue) {
    for (x, y) in (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y))) {
        if ((x - column).pow(2) + (y - BASE_ROW).pow(2)).isqrt() == radius {
            board.light(canvas, (x, y), hue, (170 - radius * 5).max(0) as u8);
        }
    }
}

fn draw_wall(canvas: &mut Canvas, board: Board, wall: &Wall, cannon: i32, digits: bool) {
    let living = || wall.strengths.into_iter().enumerate().filter(|&(_, strength)| strength > 0);
    for (invader, strength) in living() {
        let body = Hue::of_strength(strength);
        let eyes = if body == Hue::White { Hue::Red } else { Hue::White };
        for (cell, light) in invader_lamps(wall.corner(invader)) {
            board.light(canvas, cell, if light == Light::Eye { eyes } else { body }, u8::MAX);
        }
    }
    // Pupils and digits come last, or a neighbour's glow would wash them out.
    for (invader, strength) in living().filter(|_| board.pitch >= 8) {
        let (left, top) = wall.corner(invader);
        let (side, glance) = (board.pitch / 3, ((cannon - left - 1) / 3).clamp(-1, 1) * (board.pitch / 8));
        for ((x, y), _) in invader_lamps((left, top)).filter(|&(_, light)| light == Light::Eye) {
            canvas.fill(board.cell(x, y).centered(side, side).moved(glance, 1), palette::INK);
        }
        if digits {
            let scale = if board.pitch >= 14 { 2 } else { 1 };
            let plate = Rect::around(board.cell(left + 2, top + 3).corner(), 7 * scale + 4, 7 * scale + 4);
            let plate = plate.moved(0, board.pitch / 3);
            canvas.rounded(plate, 3, palette::INK);
            canvas.text(&strength.to_string(), plate, Style::title(palette::WHITE, scale).centered());
        }
    }
}
