//! The page of Versus: two wells side by side, each with its meter of incoming rows.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::draw_panel;

use super::layout::{Layout, METER_WIDTH};
use super::panels::{FIGURE, Figure, GAP, draw_figures, draw_hold, draw_keys, draw_next, pieces_a_second};
use super::snapshot::Snapshot;
use super::well;
use crate::rules::{Control, Player};
use crate::view::art::{Grid, draw_robot};

const HOLD_HEIGHT: i32 = 46;
/// Of Hold and Next, above a well.
const UPRIGHT_HEIGHT: i32 = 60;
const NEXT_HEIGHT: i32 = 172;
/// This many incoming rows turn the meter from orange to red.
const GRAVE_ROWS: u32 = 4;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, snapshot: &Snapshot, context: &Context) {
    for (seat, grid) in layout.grids(snapshot, context).into_iter().enumerate() {
        let (player, half) = (&snapshot.players[seat], layout.half(seat));
        if !layout.is_uneven || seat == 0 {
            draw_side(canvas, layout, seat, snapshot, context);
        }
        draw_meter(canvas, half.meter, grid, player);
        well::draw(canvas, layout, grid, seat, snapshot, context);
        draw_name(canvas, half.name, seat, snapshot);
        if player.piece().is_some() {
            let area = grid.area.inset_by(0, 6 * grid.side() + 6);
            snapshot.effects[seat].callout.draw(
                canvas,
                Rect { h: area.h + 40, ..area },
                context.reduced_motion(),
            );
        }
    }
}

/// Who plays, and their wins, which stand together in the middle.
fn draw_name(canvas: &mut Canvas, mut area: Rect, seat: usize, snapshot: &Snapshot) {
    let wins = if seat == 0 { area.cut_right(42) } else { area.cut_left(42) };
    let tint = [palette::AQUA, palette::PINK][seat];
    draw_panel(canvas, area);
    let style = Style::bold(tint).centered();
    canvas.text(&style.shorten(&snapshot.name(seat), area.w - 8), area, style);
    if let Control::Ai(strength) = snapshot.control(seat) {
        draw_robot(canvas, area.cut_left(36).center(), strength, 1);
    }
    draw_panel(canvas, wins);
    canvas.text(&snapshot.tally[seat].to_string(), wins.inset_by(3, 0), Style::heading(palette::YELLOW, 2));
}

/// A bar for each incoming row, as high as the row will be.
fn draw_meter(canvas: &mut Canvas, column: Rect, grid: Grid, player: &Player) {
    let track = Rect { y: grid.area.y, h: grid.area.h, ..column.centered(METER_WIDTH - 1, 0) };
    canvas.rounded(track.inset(-1), 2, palette::INK);
    canvas.fill(track, palette::DUSK.darker(70));
    let tint = if player.incoming() >= GRAVE_ROWS { palette::RED } else { palette::ORANGE };
    for row in 0..player.incoming().min(player.field().height() as u32) {
        let bar = Rect { y: grid.row(row as i8).y + 1, h: grid.side() - 1, ..track };
        canvas.gradient(bar, tint.lighter(130), tint);
    }
}

fn figures(player: &Player) -> Vec<Figure<'static>> {
    let attack = player.stats().attack_a_minute() / 10;
    vec![
        ("Sent", player.stats().attack.to_string(), palette::LIGHT_RED),
        ("Incoming", player.incoming().to_string(), palette::ORANGE),
        ("Attack/min", format!("{}.{}", attack / 10, attack % 10), palette::YELLOW),
        ("Pieces/s", pieces_a_second(player), palette::LIGHT_BLUE),
    ]
}

/// Hold, Next, the figures and the keys of one seat.
fn draw_side(canvas: &mut Canvas, layout: &Layout, seat: usize, snapshot: &Snapshot, context: &Context) {
    let player = &snapshot.players[seat];
    let mut figures = figures(player);
    let (hold, next, keys);
    if layout.is_uneven {
        let small = layout.half(1);
        let top = layout.half(0).well.y;
        let mut corner =
            Rect::new(small.meter.x, top, small.well.right() - small.meter.x - 2, small.well.y - top - 8);
        next = corner.cut_left(44);
        corner.cut_left(GAP);
        hold = corner.cut_top(HOLD_HEIGHT);
        corner.cut_top(GAP);
        figures.truncate(3);
        draw_figures(canvas, corner, &figures);
        keys = layout.second;
    } else if layout.is_upright {
        let mut above =
            { layout.first }.cut_bottom(layout.first.h.min(UPRIGHT_HEIGHT)).column(seat, 2, 2 * GAP);
        (hold, next) = (above.cut_left(42), above);
        let mut below = layout.second;
        let counts = below.cut_top(FIGURE + GAP).column(seat, 2, 2 * GAP);
        for (column, figure) in figures[1..3].chunks(1).enumerate() {
            draw_figures(canvas, counts.column(column, 2, GAP), figure);
        }
        keys = below.column(seat, 2, 2 * GAP);
    } else {
        let mut panel = [layout.first, layout.second][seat];
        let mut top = panel.cut_top(NEXT_HEIGHT);
        // Next is on the side of the well.
        next = if seat == 0 { top.cut_right(top.w - 76) } else { top.cut_left(top.w - 76) };
        let mut outer = if seat == 0 { top.cut_left(top.w - GAP) } else { top.cut_right(top.w - GAP) };
        hold = outer.cut_top(HOLD_HEIGHT);
        outer.cut_top(GAP);
        panel.cut_top(GAP);
        draw_figures(canvas, outer, &figures[..3]);
        keys = if snapshot.people[seat] && !context.screen().is_touch() {
            panel
        } else {
            draw_figures(canvas, Rect { h: panel.h.min(24), ..panel }, &figures[3..])
        };
    }
    draw_hold(canvas, hold, seat, snapshot, context);
    draw_next(canvas, next, player.mechanics().previews, player, context);
    if snapshot.people[seat] {
        draw_keys(canvas, keys, seat, snapshot, context);
    }
}
