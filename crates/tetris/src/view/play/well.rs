//! Drawing a player's well with all that is in it.

use engine::Context;
use engine::gfx::{Canvas, Color, Rect, Style, lerp, palette, wave};

use super::layout::Layout;
use super::snapshot::Snapshot;
use super::{drill, finesse};
use crate::rules::{Block, COUNT_TICKS, Mode, Player, Status, Tile, Wait};
use crate::view::art::{Grid, Skin, Squares, draw_corner, draw_preview};
use crate::view::preferences::Preferences;

/// The walls' light, which changes with each level.
const LEVEL_TINTS: [Color; 6] =
    [palette::AQUA, palette::GREEN, palette::YELLOW, palette::PINK, palette::PURPLE, palette::BLUE];
const SLAT: usize = 10;

/// Draws a seat's well, with its effects and the words at its end.
pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    grid: Grid,
    seat: usize,
    snapshot: &Snapshot,
    context: &Context,
) {
    let (player, effects) = (&snapshot.players[seat], &snapshot.effects[seat]);
    // The hidden rows show as far as the field goes, and above a small well not at all.
    let top = if layout.is_uneven && seat == 1 { grid.area.y - 4 } else { layout.field.y };
    canvas.clipped(Rect { y: top, h: layout.field.bottom() - top, ..layout.field }, |canvas| {
        draw_contents(canvas, effects.jolted(grid), seat, snapshot, context)
    });
    effects.draw_sparks(canvas, grid);
    if seat == 0 {
        finesse::draw(canvas, grid, snapshot);
    }
    if let Some(wait) = player.wait().filter(|wait| wait.is_countdown && player.status() == Status::Playing) {
        draw_count(canvas, grid, wait, context);
    }
    if effects.curtain().is_some_and(|closed| closed > 128) && snapshot.mode() != Mode::Lesson {
        let mut band = grid.area.centered(grid.frame().w.max(if seat == 0 { 144 } else { 0 }), 30);
        // A drill's stack stays in view.
        if snapshot.is_puzzle() {
            band.y = grid.area.y + 2 * grid.side();
        }
        let (words, tint) = if snapshot.is_puzzle() && !snapshot.people[0] && player.status() == Status::Won {
            ("Solution", palette::AQUA)
        } else {
            end_words(player)
        };
        canvas.cover(band);
        canvas.rounded(band, 4, tint.darker(60));
        canvas.rounded(band.inset(1), 3, palette::INK);
        canvas.text(words, band.inset_by(2, 0), Style::heading(tint, 2));
        drill::draw_prompt(canvas, band.inset_by(8, 0).moved(0, band.h + 3), snapshot, context);
    }
}

/// The count, in a ring that runs down.
fn draw_count(canvas: &mut Canvas, grid: Grid, wait: &Wait, context: &Context) {
    let count = wait.ticks_left.div_ceil(COUNT_TICKS).clamp(1, 3);
    let tint = [palette::GREEN, palette::YELLOW, palette::RED][usize::from(count - 1)];
    let left = i32::from(wait.ticks_left.saturating_sub((count - 1) * COUNT_TICKS));
    let disc = Rect::around(grid.area.center(), 64, 64);
    let glow = disc.inset(if context.reduced_motion() { -3 } else { -2 - left / 3 });
    canvas.rounded(glow, glow.w / 2, tint.alpha(70));
    canvas.rounded(disc, 32, tint);
    canvas.rounded(disc.inset(3), 29, palette::INK);
    canvas.text(&count.to_string(), disc, Style::heading(tint, 5));
}

pub(super) fn end_words(player: &Player) -> (&'static str, Color) {
    match (player.status(), player.mode()) {
        (Status::Won, Mode::Versus) => ("Winner", palette::YELLOW),
        (Status::Won, Mode::Ultra) => ("Time up", palette::YELLOW),
        (Status::Won, Mode::Opener) => ("Built!", palette::GREEN),
        (Status::Won, mode) if mode.is_puzzle() => ("Solved!", palette::GREEN),
        (_, mode) if mode.is_puzzle() => ("Not quite", palette::ORANGE),
        (Status::Won, _) => ("Finished", palette::YELLOW),
        (_, Mode::Practice) if player.has_given_up() => ("Finished", palette::YELLOW),
        (_, Mode::FourWide) => ("Combo over", palette::ORANGE),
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
    draw_stack(canvas, grid, player);
    drill::draw_outlines(canvas, grid, snapshot);
    canvas.clipped(grid.area, |canvas| effects.draw_marks(canvas, grid));
    if let Some(shadow) = player.shadow().filter(|_| Preferences::of(context).shadow) {
        grid.draw_shadow(canvas, shadow);
    }
    if let Some(piece) = player.piece() {
        grid.draw_piece(canvas, piece);
        // It pales as its time to lock runs out.
        let rested =
            u32::from(player.falling().rested()) * 130 / u32::from(player.physics().lock_ticks.unwrap_or(1));
        grid.tint(canvas, piece, palette::WHITE.alpha(rested.min(130) as u8));
    }
    if let Some(advice) = snapshot.advice(seat) {
        grid.draw_advice(canvas, advice.piece);
    }
    if let Some(closed) =
        effects.curtain().filter(|_| player.status() == Status::Lost && !snapshot.has_sign())
    {
        draw_curtain(canvas, grid.area, if context.reduced_motion() { 255 } else { closed });
    }
}

/// The locked squares. While a clear is being waited out its rows stay, and empty from the middle outward.
fn draw_stack(canvas: &mut Canvas, grid: Grid, player: &Player) {
    let clearing = player.wait().filter(|wait| wait.ticks_left > wait.entry_ticks && wait.clear_ticks > 0);
    let cleared = clearing.map_or(&[][..], |wait| &wait.cleared);
    let places = (0..i8::MAX).filter(|y| !cleared.contains(y));
    for (y, row) in places.zip(player.well().rows()) {
        grid.draw_row(canvas, y, row);
    }
    let Some(wait) = clearing else { return };
    let width = player.field().width();
    let left = (i32::from(width / 2) * i32::from(wait.ticks_left - wait.entry_ticks)
        / i32::from(wait.clear_ticks)) as i8;
    for &y in cleared {
        for x in (0..left).chain(width - left..width) {
            grid.draw_tile(canvas, (x, y), Tile::Block(Block::I));
            canvas.fill(grid.cell((x, y)), palette::WHITE.alpha(190));
        }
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
    let field = snapshot.players[0].field();
    let grid = Grid::fit(
        area.inset_by(0, 2).moved(0, 1),
        (field.width().into(), field.height().into()),
        Skin::of(context),
    );
    let grid = grid.moved(area.right() - 3 - grid.frame().right(), 0);
    draw_contents(canvas, grid, 0, snapshot, context);
    let mut beside = area.inset_by(0, 4).cut_left(grid.frame().x - area.x);
    let squares = Squares::new(((beside.w - 6) / 4).min(grid.side()), Skin::of(context));
    for &block in snapshot.players[0].previews().iter().take(2) {
        draw_preview(canvas, beside.cut_top(3 * squares.side()).center(), block, squares, true);
    }
}

/// Draws the first well alone, as large as fits.
pub(super) fn draw_miniature(canvas: &mut Canvas, area: Rect, snapshot: &Snapshot, context: &Context) {
    let field = snapshot.players[0].field();
    let grid = Grid::fit(area, (field.width().into(), field.height().into()), Skin::of(context));
    draw_contents(canvas, grid, 0, snapshot, context);
}
