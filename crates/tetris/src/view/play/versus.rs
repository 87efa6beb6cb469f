//! The page of Versus: two wells side by side, each with its meter of incoming rows.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::draw_panel;

use super::panels::{FIGURE, GAP, draw_figures, draw_hold, draw_keys, draw_next, pieces_a_second};
use super::snapshot::Snapshot;
use super::well;
use crate::rules::Player;
use crate::view::art::Grid;
use crate::view::tables::rival;

const METER_WIDTH: i32 = 8;
const HOLD_HEIGHT: i32 = 46;
/// Of Hold and Next, above a well.
const UPRIGHT_HEIGHT: i32 = 60;
const NEXT_HEIGHT: i32 = 172;
/// This many incoming rows turn the meter from orange to red.
const GRAVE_ROWS: u32 = 4;

/// A seat's half of the field.
pub(super) struct Half {
    name: Rect,
    meter: Rect,
    pub well: Rect,
}

impl Half {
    pub fn new(field: Rect, seat: usize) -> Self {
        let mut half = field.column(seat, 2, 2);
        half.cut_top(2);
        let name = half.cut_top(20);
        half.cut_top(10);
        let meter = if seat == 0 { half.cut_right(METER_WIDTH + 1) } else { half.cut_left(METER_WIDTH + 1) };
        Self { name, meter, well: half }
    }
}

pub(super) fn draw(canvas: &mut Canvas, snapshot: &Snapshot, context: &Context) {
    for (seat, grid) in snapshot.grids(context).into_iter().enumerate() {
        let (player, half) = (&snapshot.players[seat], Half::new(snapshot.stage.field, seat));
        draw_side(canvas, seat, snapshot, context);
        draw_meter(canvas, half.meter, grid, player);
        well::draw(canvas, grid, seat, snapshot, context);
        draw_name(canvas, half.name, seat, snapshot);
        if player.piece().is_some() {
            snapshot.effects[seat].callout.draw(canvas, grid.area.inset_by(0, 56), context.reduced_motion());
        }
    }
}

/// Who plays, and their wins, which stand together in the middle.
fn draw_name(canvas: &mut Canvas, mut area: Rect, seat: usize, snapshot: &Snapshot) {
    let wins = if seat == 0 { area.cut_right(42) } else { area.cut_left(42) };
    let tint = [palette::AQUA, palette::PINK][seat];
    draw_panel(canvas, area);
    canvas.text(&rival(seat, snapshot.control(seat)), area, Style::bold(tint).centered());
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

/// Hold, Next, the figures and the keys of one seat.
fn draw_side(canvas: &mut Canvas, seat: usize, snapshot: &Snapshot, context: &Context) {
    let (player, stage) = (&snapshot.players[seat], snapshot.stage);
    let mut figures = vec![
        ("Sent", player.stats().attack.to_string(), palette::LIGHT_RED),
        ("Incoming", player.incoming().to_string(), palette::ORANGE),
        ("Pieces/s", pieces_a_second(player), palette::LIGHT_BLUE),
    ];
    let (hold, next, counts, keys);
    if context.screen().is_upright() {
        let mut above =
            { stage.first }.cut_bottom(stage.first.h.min(UPRIGHT_HEIGHT)).column(seat, 2, 2 * GAP);
        (hold, next) = (above.cut_left(42), above);
        let mut below = stage.second;
        counts = below.cut_top(FIGURE + GAP).column(seat, 2, 2 * GAP);
        keys = if snapshot.people == [true; 2] { below.column(seat, 2, 2 * GAP) } else { below };
        // Three figures side by side leave no room for a long label.
        figures.pop();
    } else {
        let mut panel = [stage.first, stage.second][seat];
        let top = panel.cut_top(NEXT_HEIGHT);
        let mut outer = top.column(seat, 2, GAP);
        (hold, next) = (outer.cut_top(HOLD_HEIGHT), top.column(1 - seat, 2, GAP));
        outer.cut_top(GAP);
        panel.cut_top(GAP);
        (counts, keys) = (outer, panel);
    }
    draw_hold(canvas, hold, seat, snapshot, context);
    draw_next(canvas, next, player, context);
    draw_figures(canvas, counts, &figures);
    if snapshot.people[seat] {
        draw_keys(canvas, keys, seat, snapshot, context);
    }
}
