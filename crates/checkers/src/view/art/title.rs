//! The first page's picture: the name, and a board on the table where a king jumps round and round.

use engine::Context;
use engine::gfx::{Canvas, Color, Point, Rect, Sprite, Style, palette, wave};

use super::{Look, SHEET, Subject, baked, board, chip, wood};
use crate::rules::Side;

const WIDTH: i32 = 300;
const DEPTH: i32 = 104;
const EDGE: i32 = 8;
/// The width of the board's far edge, as a part of its near one.
const FAR: f32 = 0.62;
/// The width of the frame, in squares.
const RIM: f32 = 0.35;
const HOP_TICKS: u32 = 70;
const AIR_TICKS: u32 = 30;

/// The columns, and rows from the far side, of the black king's round. It passes over four red men.
const ROUND: [(f32, f32); 4] = [(3.0, 6.0), (1.0, 4.0), (3.0, 2.0), (5.0, 4.0)];
const RED_MEN: [(u8, u8); 9] = [(1, 0), (5, 0), (7, 0), (0, 1), (6, 1), (2, 3), (4, 3), (2, 5), (4, 5)];
const BLACK_MEN: [(u8, u8); 5] = [(7, 4), (7, 6), (0, 7), (4, 7), (6, 7)];

/// Draws the name and the board.
pub(crate) fn draw_title(canvas: &mut Canvas, area: Rect, look: Look, context: &Context) {
    let mut area = area.centered(WIDTH, area.h.min(250));
    let perch = area.cut_top(20).center();
    // On a crowded page the crown would be lost among the things on the shelf.
    if area.h > 210 {
        let crown = SHEET.get("crown").scaled(2);
        canvas.sprite(&crown, crown.centered_on(perch + Point::new(0, wave(context.clock(), 150, 2) - 2)));
    }
    draw_sign(canvas, area.cut_top(52).inset_by(8, 0));
    let origin = area.cut_bottom(DEPTH + EDGE + 6).corner();
    canvas.sprite(&baked(Subject::TiltedBoard(look), || tilted_board(look)), origin);

    let men = |side, places: &'static [(u8, u8)]| {
        places.iter().map(move |&(column, row)| (f32::from(column), f32::from(row), side, None))
    };
    let (hop, age) = ((context.clock() / HOP_TICKS) as usize, (context.clock() % HOP_TICKS).min(AIR_TICKS));
    let (from, to, part) = (ROUND[hop % 4], ROUND[(hop + 1) % 4], age as f32 / AIR_TICKS as f32);
    let lift = wave(age, 2 * AIR_TICKS, 26);
    let king = (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part, Side::Black, Some(lift));
    let mut pieces: Vec<_> = men(Side::Red, &RED_MEN).chain(men(Side::Black, &BLACK_MEN)).collect();
    pieces.insert(0, king);
    pieces.sort_by_key(|&(_, row, _, lift)| (row * 16.0) as i32 + lift.unwrap_or(0));
    for (column, row, side, lift) in pieces {
        let (at, scale) = project(column + 0.5, row + 0.5);
        let disc = chip((scale * 14.5) as i32, look.tint(side));
        let place = disc.centered_on(origin + at - Point::new(0, 2));
        canvas.silhouette(&disc, place + Point::new(2, 2), palette::INK.alpha(90));
        canvas.sprite(&disc, place - Point::new(0, lift.unwrap_or(0)));
        if let Some(lift) = lift {
            let crown = SHEET.get("crown");
            canvas.sprite(&disc, place - Point::new(0, lift + 4));
            canvas.sprite(crown, crown.centered_on(origin + at - Point::new(0, lift + 12)));
        }
    }
}

fn draw_sign(canvas: &mut Canvas, sign: Rect) {
    canvas.rounded(sign.moved(2, 3), 8, palette::INK.alpha(130));
    canvas.rounded(sign, 8, palette::INK);
    canvas.rounded(sign.inset(1), 7, palette::DARK_YELLOW);
    canvas.rounded(sign.inset(3), 5, palette::DARK_RED.darker(90));
    let mut face = sign.inset_by(8, 4);
    for band in [face.cut_top(4), face.cut_bottom(4)] {
        for x in (0..band.w - 3).step_by(8) {
            canvas.fill(Rect { x: band.x + x, w: 4, ..band }, palette::RED.darker(40));
        }
    }
    canvas.text("Checkers", face.moved(0, -1), Style::heading(palette::ORANGE.mix(palette::YELLOW, 130), 4));
}

/// Where a point of the board, in squares from its far left, is in the picture, and how large things are there.
fn project(column: f32, row: f32) -> (Point, f32) {
    let span = 8.0 + 2.0 * RIM;
    let scale = 1.0 / (1.0 / FAR + (1.0 - 1.0 / FAR) * (row + RIM) / span);
    let x = WIDTH as f32 * (0.5 + (column - 4.0) / span * scale);
    (Point::new(x as i32, (DEPTH as f32 * (scale - FAR) / (1.0 - FAR)) as i32), scale)
}

/// The inverse of [`project`], for every pixel.
fn tilted_board(look: Look) -> Sprite {
    const TEXELS: i32 = 24;
    let (span, frame) = (8.0 + 2.0 * RIM, palette::DARK_WOOD.mix(palette::WOOD, 30));
    Sprite::from_fn(WIDTH, DEPTH + EDGE + 4, |x, y| {
        let scale = FAR + (1.0 - FAR) * y.min(DEPTH) as f32 / DEPTH as f32;
        let row = (1.0 / scale - 1.0 / FAR) / (1.0 - 1.0 / FAR) * span - RIM;
        let column = 4.0 + ((x as f32 + 0.5) / WIDTH as f32 - 0.5) * span / scale;
        let from_middle = (column - 4.0).abs().max((row - 4.0).abs());
        match y - DEPTH {
            EDGE.. => palette::INK.alpha(110),
            0 => frame.lighter(70),
            1.. => wood(frame, x, y, 0).darker(70),
            _ if from_middle > 4.0 + RIM + 0.01 => Color::CLEAR,
            _ if from_middle >= 4.0 + RIM - 0.05 => palette::INK,
            _ if from_middle >= 4.06 => wood(frame, x, y, 1),
            _ if from_middle >= 4.0 => palette::DARK_YELLOW,
            _ => board::square((column * TEXELS as f32) as i32, (row * TEXELS as f32) as i32, TEXELS, look),
        }
    })
}
