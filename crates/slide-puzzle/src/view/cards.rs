//! The pictures of the modes, for their cards and their help.

use std::sync::LazyLock;

use engine::gfx::{Canvas, Color, Point, Rect, Sprite, Style, palette, wave};
use engine::{Context, Rng};

use super::art::Piece;
use super::glides::Glides;
use super::tray::{Face, Finish, LEAST_PITCH, Tray};
use super::{backdrop, looks, picture};
use crate::rules::{Board, Size, Way};

fn sample(size: Size) -> Board {
    Board::deal(size, &mut Rng::new(4))
}

/// Draws a board with its shadow in the middle of `area`.
fn draw_board(canvas: &mut Canvas, area: Rect, board: Board, finish: Finish) -> Tray {
    let tray = Tray::new(area, board.size());
    canvas.rounded(tray.bounds().moved(2, 3), 3, palette::INK.alpha(140));
    tray.draw(canvas, &Glides::still(board), finish);
    tray
}

fn glazed(glaze: Color, context: &Context) -> Finish<'static> {
    let mut finish = Finish::chosen(context);
    finish.tiles.glaze = glaze;
    finish
}

/// A deal of some size.
pub(super) fn deal(canvas: &mut Canvas, area: Rect, size: Size, context: &Context) {
    let finish = match size.width() {
        3 => Finish::chosen(context),
        4 => glazed(palette::BLUE.darker(30), context),
        _ => glazed(palette::PURPLE.darker(60), context),
    };
    draw_sample(canvas, area, size, finish);
}

/// A wide rectangle.
pub(super) fn other_size(canvas: &mut Canvas, area: Rect, context: &Context) {
    draw_sample(canvas, area, Size::of(5, 2), glazed(palette::GREEN.darker(70), context));
}

/// Draws a whole board if its numbers can be read, and otherwise its top rows, larger.
fn draw_sample(canvas: &mut Canvas, area: Rect, size: Size, finish: Finish) {
    let mut room = area.inset(3);
    if Tray::new(room, size).pitch() < LEAST_PITCH {
        let pitch = ((area.w - 8) / size.width() as i32).clamp(LEAST_PITCH, LEAST_PITCH + 3);
        let (w, h) = (pitch * size.width() as i32 + 8, pitch * size.height() as i32 + 8);
        room = area.centered(w, h);
        room.y = room.y.max(area.y);
    }
    canvas.clipped(area, |canvas| {
        backdrop::draw_wall(canvas, area);
        draw_board(canvas, room, sample(size), finish);
    });
}

/// Four tiles that climb towards a star.
pub(super) fn levels(canvas: &mut Canvas, area: Rect, context: &Context) {
    canvas.gradient(area, palette::DARK_PURPLE.darker(90), palette::DARK_ORANGE);
    let side = (area.w / 5).min(area.h * 2 / 5).max(LEAST_PITCH);
    let first = Rect::new(area.center().x - 2 * side, area.bottom() - side, side, side);
    let finish = glazed(palette::ORANGE.darker(30), context);
    canvas.clipped(area, |canvas| {
        for step in 0..4 {
            let top = first.moved(step * side, -step * side / 3);
            finish.draw_tile(canvas, top.moved(0, side), None);
            finish.draw_tile(canvas, top, Some(step as u8 + 1));
        }
        let sky = Rect::new(first.x - 4, area.y, 3 * side, area.h - side * 5 / 3);
        draw_stars(canvas, sky.moved(0, 2 + wave(context.clock(), 150, 1)), 3, (side / 10).clamp(1, 3));
    });
}

/// Three stars side by side, of which so many are earned.
pub(super) fn draw_stars(canvas: &mut Canvas, area: Rect, earned: u32, scale: i32) {
    let row = area.centered(3 * 9 * scale, area.h);
    for index in 0..3 {
        let style = if index < earned {
            Style::heading(palette::YELLOW, scale)
        } else {
            Style::title(palette::STEEL.alpha(130), scale).centered()
        };
        canvas.lettering("★", row.column(index as usize, 3, 0), style);
    }
}

/// The chosen picture, cut into tiles, with one of them missing.
pub(super) fn pictures(canvas: &mut Canvas, area: Rect, context: &Context) {
    picture::draw(canvas, area, looks::chosen_picture(context), context);
    let side = (area.h + 1) / if area.h > 80 { 3 } else { 2 };
    let (columns, rows) = ((area.w + side / 2) / side, (area.h + side - 1) / side);
    let left = area.right() - columns * side + (columns * side - area.w).max(0) / 2;
    canvas.clipped(area, |canvas| {
        for row in 0..rows {
            for column in -1..columns {
                let cell = Rect::new(left + column * side, area.y + row * side, side, side);
                canvas.sprite(&Piece::Bevel { side }.sprite(), cell.corner());
                if (column, row) == (columns - 1, rows - 1) {
                    canvas.fill(cell, palette::NIGHT);
                }
            }
        }
    });
}

pub(super) fn tutor(canvas: &mut Canvas, area: Rect, context: &Context) {
    let Ok(board) = "1 2 6/4 3 0/5 7 8".parse::<Board>() else { return };
    canvas.clipped(area, |canvas| {
        canvas.gradient(area, palette::DARK_GREEN.darker(150), palette::DARK_GREEN);
        let tray =
            draw_board(canvas, area.inset(4), board, Finish { singled_out: &[3], ..Finish::chosen(context) });
        tray.aim(canvas, 2, palette::YELLOW);
        tray.mark(canvas, &board, Way::Right, palette::LIGHT_GREEN, wave(context.clock(), 40, 1));
    });
}

/// Streaks that run across an area.
fn draw_speed(canvas: &mut Canvas, area: Rect, color: Color, context: &Context) {
    canvas.gradient(area, color.darker(170), color.darker(40));
    for line in 0..area.h / 6 {
        let length = 14 + line * 37 % 30;
        let x = (line * 83 + (context.clock() % 3600) as i32 * (1 + line % 3)) % (area.w + length);
        canvas.fill(
            Rect::new(area.right() - x, area.y + 3 + 6 * line, length, 1),
            color.lighter(120).alpha(90),
        );
    }
}

pub(super) fn relay(canvas: &mut Canvas, area: Rect, context: &Context) {
    canvas.clipped(area, |canvas| {
        draw_speed(canvas, area, palette::DARK_ORANGE, context);
        // Each smaller board lies over the corner of the one before.
        let pitch = (area.w.min(area.h) * 2 / 13).max(LEAST_PITCH);
        let whole = area.centered(6 * pitch + 8, 6 * pitch + 8);
        for (side, shift) in [(4, 0), (3, 2), (2, 4)] {
            let length = side * pitch + 8;
            let place = Rect::new(whole.x + shift * pitch, whole.y + shift * pitch, length, length);
            let glaze =
                [palette::GREEN.darker(70), palette::BLUE, palette::ORANGE.darker(30)][side as usize - 2];
            draw_board(canvas, place, sample(Size::square(side as usize)), glazed(glaze, context));
        }
    });
}

pub(super) fn marathon(canvas: &mut Canvas, area: Rect, context: &Context) {
    canvas.clipped(area, |canvas| {
        draw_speed(canvas, area, palette::DARK_PINK, context);
        let side = (area.h - 12).min(area.w * 3 / 5).max(3 * LEAST_PITCH + 8);
        let front = area.centered(side, side).moved(-side / 4, 0);
        for behind in (0..4).rev() {
            let board = Board::deal(Size::square(3), &mut Rng::new(behind as u64));
            let tray = draw_board(canvas, front.moved(behind * side / 6, 0), board, Finish::chosen(context));
            canvas.fill(tray.bounds(), palette::INK.alpha(behind as u8 * 50));
        }
    });
}

pub(super) fn blindfold(canvas: &mut Canvas, area: Rect, context: &Context) {
    static GLOW: LazyLock<Sprite> = LazyLock::new(|| Sprite::halo(70, palette::PURPLE));
    canvas.clipped(area, |canvas| {
        canvas.fill(area, palette::NIGHT);
        canvas.glow(&GLOW, GLOW.centered_on(area.center()), 200);
        let board = sample(Size::square(3));
        let tray =
            draw_board(canvas, area.inset(4), board, Finish { face: Face::Blank, ..Finish::chosen(context) });
        let middle = tray.bounds().intersect(area).center() + Point::new(0, wave(context.clock(), 120, 1));
        canvas.lettering(
            "?",
            Rect::around(middle, 60, 60),
            Style::heading(palette::LIGHT_PURPLE, (tray.pitch() / 5).clamp(3, 6)),
        );
    });
}

/// The card of the page that has the tutor and the races.
pub(super) fn train_and_race(canvas: &mut Canvas, area: Rect, context: &Context) {
    draw_speed(canvas, area, palette::DARK_PINK, context);
    let side = (area.w / 4).min(area.h * 3 / 5).max(LEAST_PITCH);
    let (row, finish) = (area.centered(3 * side + 12, side), glazed(palette::PINK.darker(40), context));
    for index in 0..3 {
        let tile = Rect { w: side, ..row }
            .moved(index * (side + 6), wave(context.clock().wrapping_add(index as u32 * 12), 60, 2));
        finish.draw_tile(canvas, tile, Some(3 - index as u8));
    }
}
