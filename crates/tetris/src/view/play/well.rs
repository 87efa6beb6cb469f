//! Drawing a player's well with all that is in it.

use engine::Context;
use engine::gfx::{Canvas, Color, Rect, Style, lerp, palette, wave};

use super::snapshot::Snapshot;
use crate::rules::{LOCK_TICKS, Mode, Player, Status};
use crate::view::art::{Grid, Squares, draw_corner, draw_preview};
use crate::view::preferences::Preferences;

/// The walls' light, which changes with each level.
const LEVEL_TINTS: [Color; 6] =
    [palette::AQUA, palette::GREEN, palette::YELLOW, palette::PINK, palette::PURPLE, palette::BLUE];
const SLAT: usize = 10;

/// Draws a seat's well, with its effects and the words at its end.
pub(super) fn draw(canvas: &mut Canvas, grid: Grid, seat: usize, snapshot: &Snapshot, context: &Context) {
    let (player, effects) = (&snapshot.players[seat], &snapshot.effects[seat]);
    canvas.clipped(snapshot.stage.field, |canvas| {
        draw_contents(canvas, effects.jolted(grid), seat, snapshot, context)
    });
    effects.draw_sparks(canvas, grid);
    if effects.curtain().is_some_and(|closed| closed > 128) {
        let band = grid.area.centered(grid.frame().w.max(144), 30);
        let (words, tint) = end_words(player);
        canvas.cover(band);
        canvas.rounded(band, 4, tint.darker(60));
        canvas.rounded(band.inset(1), 3, palette::INK);
        canvas.text(words, band.inset_by(2, 0), Style::heading(tint, 2));
    }
}

pub(super) fn end_words(player: &Player) -> (&'static str, Color) {
    match (player.status(), player.mode()) {
        (Status::Won, Mode::Versus) => ("Winner", palette::YELLOW),
        (Status::Won, Mode::Ultra) => ("Time up", palette::YELLOW),
        (Status::Won, _) => ("Finished", palette::YELLOW),
        (_, Mode::Practice) if player.has_given_up() => ("Finished", palette::YELLOW),
        _ => ("Game over", palette::RED),
    }
}

fn draw_contents(canvas: &mut Canvas, grid: Grid, seat: usize, snapshot: &Snapshot, context: &Context) {
    let (player, effects) = (&snapshot.players[seat], &snapshot.effects[seat]);
    let tint = LEVEL_TINTS[(player.level() as usize + LEVEL_TINTS.len() - 1 + 3 * seat) % LEVEL_TINTS.len()];
    grid.draw_walls(canvas, if effects.is_in_danger { palette::RED } else { tint });
    if effects.is_in_danger {
        draw_danger(canvas, grid, context);
    }
    for (y, row) in (0..).zip(player.well().rows()) {
        for (x, tile) in (0..).zip(row) {
            if let Some(tile) = *tile {
                grid.draw_tile(canvas, (x, y), tile);
            }
        }
    }
    canvas.clipped(grid.area, |canvas| effects.draw_marks(canvas, grid));
    if let Some(shadow) = player.shadow().filter(|_| Preferences::of(context).shadow) {
        grid.draw_shadow(canvas, shadow);
    }
    if let Some(piece) = player.piece() {
        grid.draw_piece(canvas, piece);
        // It pales as its time to lock runs out.
        let rested = u32::from(player.falling().rested()) * 130 / u32::from(LOCK_TICKS);
        grid.tint(canvas, piece, palette::WHITE.alpha(rested.min(130) as u8));
    }
    if let Some(advice) = snapshot.advice(seat) {
        grid.draw_advice(canvas, advice.piece);
    }
    if let Some(closed) = effects.curtain().filter(|_| player.status() == Status::Lost) {
        draw_curtain(canvas, grid.area, if context.reduced_motion() { 255 } else { closed });
    }
}

/// A red glow under a row of warning stripes.
fn draw_danger(canvas: &mut Canvas, grid: Grid, context: &Context) {
    let glow = palette::RED.alpha((70 + wave(context.clock(), 70, 30)) as u8);
    canvas.gradient(Rect { h: grid.area.h / 4, ..grid.area }, glow, Color::CLEAR);
    canvas.clipped(grid.area, |canvas| {
        for y in 0..4 {
            for x in (grid.area.x - y..grid.area.right()).step_by(10) {
                canvas.fill(Rect::new(x, grid.area.y + y, 5, 1), palette::LIGHT_RED);
            }
        }
    });
}

/// A shutter, through which the stack still shows.
fn draw_curtain(canvas: &mut Canvas, area: Rect, closed: u8) {
    let edge = lerp(area.y, area.bottom(), closed);
    canvas.clipped(area, |canvas| {
        for bottom in (area.y..=edge).rev().step_by(SLAT) {
            let slat = Rect { y: bottom - SLAT as i32, h: SLAT as i32, ..area };
            canvas.gradient(slat, palette::SLATE.alpha(190), palette::INK.alpha(200));
            canvas.fill(Rect { h: 1, ..slat }, palette::STEEL.alpha(150));
        }
        canvas.gradient(Rect { y: edge - 3, h: 3, ..area }, palette::MIST, palette::SLATE);
    });
}

/// The small picture of a launcher card: the first well, with the coming blocks and the town beside it.
pub(super) fn draw_card(canvas: &mut Canvas, area: Rect, snapshot: &Snapshot, context: &Context) {
    draw_corner(canvas, area);
    let grid = snapshot.grid_in(area.inset_by(0, 2).moved(0, 1), 0, context);
    let grid = grid.moved(area.right() - 3 - grid.frame().right(), 0);
    draw_contents(canvas, grid, 0, snapshot, context);
    let mut beside = area.inset_by(0, 4).cut_left(grid.frame().x - area.x);
    let squares = Squares::new(((beside.w - 6) / 4).min(grid.side()), false);
    for &block in snapshot.players[0].previews().iter().take(2) {
        draw_preview(canvas, beside.cut_top(3 * squares.side()).center(), block, squares, true);
    }
}
