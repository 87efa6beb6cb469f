//! A small panel of names and their values: best results, averages and splits.

use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::ui::draw_panel;

use super::ACCENT;
use super::records::clock;

const ROW_HEIGHT: i32 = 12;
const MARGINS: i32 = 7;

/// The height of a panel of so many rows.
pub(super) fn height(rows: usize) -> i32 {
    rows as i32 * ROW_HEIGHT + MARGINS
}

/// The rows that fit in a height.
pub(super) fn rows_in(height: i32) -> usize {
    ((height - MARGINS) / ROW_HEIGHT).max(0) as usize
}

/// Draws as many entries as fit, from the top of `area`.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    entries: &[(&str, String)],
    columns: usize,
    color: Color,
) {
    let rows = rows_in(area.h).min(entries.len().div_ceil(columns));
    if rows == 0 {
        return;
    }
    let panel = Rect { h: height(rows), ..area };
    draw_panel(canvas, panel);
    let list = panel.centered(area.w - 12, rows as i32 * ROW_HEIGHT);
    for (index, (name, value)) in entries.iter().take(rows * columns).enumerate() {
        let line = list.row(index / columns, rows, 0).column(index % columns, columns, 14);
        canvas.text(name, line, Style::small(palette::MIST));
        canvas.text(value, line, Style::small(color).right());
    }
}

/// Draws the latest splits that fit, from the top of `area`.
pub(super) fn draw_splits(canvas: &mut Canvas, area: Rect, splits: &[(String, u32)], columns: usize) {
    let latest = &splits[splits.len().saturating_sub(rows_in(area.h) * columns)..];
    let entries: Vec<_> =
        latest.iter().map(|(label, ticks)| (label.as_str(), clock((*ticks).into()))).collect();
    draw(canvas, area, &entries, columns, ACCENT);
}
