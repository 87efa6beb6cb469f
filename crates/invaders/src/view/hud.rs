//! What all modes show beside and over their fields: figures, prompts and the coach's mark.

use engine::gfx::{Canvas, Color, Rect, Style, palette, wave};
use engine::ui::{Hint, draw_hints, draw_panel, draw_stat};
use engine::{Context, Play, Role, Rules, RunResult, Stage, Table, Unit, View};

use super::input::HINTS;
use crate::rules::GAME;

/// A label, its value and the value's colour.
pub(super) type Figure = (&'static str, String, Color);

pub(super) const FIGURE_HEIGHT: i32 = 36;
pub(super) const GAP: i32 = 4;
const HINT_HEIGHT: i32 = 15;
const TIP_HEIGHT: i32 = 22;

pub(super) fn panel_table() -> Table {
    Table::new("panel", "LED Panel", Unit::Points)
}

pub(super) fn arcade_table() -> Table {
    Table::new("arcade", "Arcade", Unit::Points)
}

pub(super) fn campaign_table() -> Table {
    Table::new("campaign", "Campaign", Unit::Points)
}

/// The score to beat. The present one takes its place once it is higher, unless this run cannot set a record.
pub(super) fn best<V: View>(table: &Table, score: u32, play: &Play<V>, context: &Context) -> Figure {
    let rival = if play.role() == Role::Live && !play.is_assisted() { score } else { 0 };
    let best = context.scoreboard(GAME).best(table).unwrap_or(0).max(rival.into());
    ("Best", best.to_string(), palette::LIGHT_PURPLE)
}

/// Draws figures down a side panel or along a wide one, and returns the room that is left.
pub(super) fn draw_figures(canvas: &mut Canvas, mut area: Rect, figures: &[Figure]) -> Rect {
    let is_wide = area.w > area.h && area.w > 200;
    let row = if is_wide { area.cut_top(FIGURE_HEIGHT + GAP) } else { Rect::default() };
    for (index, (label, value, color)) in figures.iter().enumerate() {
        let place =
            if is_wide { row.column(index, figures.len(), GAP) } else { area.cut_top(FIGURE_HEIGHT + GAP) };
        draw_stat(canvas, Rect { h: FIGURE_HEIGHT, ..place }, label, value, *color);
    }
    area
}

/// The first panel, cut to at most `height` if it is above the field, so that what it holds stands by the field.
pub(super) fn beside_field(stage: Stage, height: i32) -> Rect {
    let mut first = stage.first;
    if first.y < stage.field.y { first.cut_bottom(height.min(first.h)) } else { first }
}

/// Draws keys on a panel at the top of `room`, under a title unless that is empty. A touch screen has none.
pub(super) fn draw_keys(canvas: &mut Canvas, room: Rect, title: &str, hints: &[Hint], context: &Context) {
    let (lines, heading) =
        (if room.w > 220 { 1 } else { hints.len() as i32 }, if title.is_empty() { 0 } else { 13 });
    let area = Rect { h: heading + lines * HINT_HEIGHT + 11, ..room };
    if area.h <= room.h && !context.screen().is_touch() {
        draw_panel(canvas, area);
        let mut inside = area.inset_by(10, 5).moved(0, 1);
        canvas.text(title, inside.cut_top(heading).moved(0, -2), Style::small(palette::CLOUD).centered());
        draw_hints(canvas, inside, hints, context);
    }
}

/// Draws one player's keys or, on a touch screen, says that the field steers too: it is far wider than the strip.
pub(super) fn draw_solo_controls(canvas: &mut Canvas, room: Rect, context: &Context) {
    let area = Rect { h: TIP_HEIGHT, ..room };
    if !context.screen().is_touch() {
        draw_keys(canvas, room, "", HINTS, context);
    } else if area.h <= room.h {
        draw_panel(canvas, area);
        canvas.text("Drag the field to aim", area, Style::small(palette::MIST).centered());
    }
}

/// What to do to leave the last picture of a run, once that is possible.
pub(super) fn prompt<V: View>(play: &Play<V>, context: &Context) -> Option<&'static str> {
    let words = match (context.screen().is_touch(), context.pointer()) {
        (true, _) => "Tap to go on",
        (false, Some(_)) => "Click or press a key",
        (false, None) => "Press a key",
    };
    (play.role() == Role::Live && play.rules().outcome().is_some()).then_some(words)
}

/// Draws the [`prompt`], if there is one.
pub(super) fn draw_prompt<V: View>(canvas: &mut Canvas, area: Rect, play: &Play<V>, context: &Context) {
    if let Some(words) = prompt(play, context) {
        let color = palette::WHITE.alpha((225 + wave(context.clock(), 70, 30)) as u8);
        canvas.text(words, area, Style::bold(color).shadowed().centered());
    }
}

/// Marks the column that the coach would fire up: a dashed lane, with an arrowhead under it.
pub(super) fn draw_advice(canvas: &mut Canvas, lane: Rect, context: &Context) {
    let (x, color) = (lane.center().x, palette::LIGHT_GREEN);
    canvas.clipped(lane, |canvas| {
        canvas.fill(lane, color.alpha(26));
        for y in (lane.y - (context.clock() / 2 % 8) as i32..lane.bottom()).step_by(8) {
            canvas.fill(Rect::new(lane.x, y, 1, 4), color.alpha(170));
            canvas.fill(Rect::new(lane.right() - 1, y, 1, 4), color.alpha(170));
        }
    });
    for row in 0..5 {
        canvas.fill(Rect::new(x - row, lane.bottom() + row, 2 * row + 1, 1), color);
    }
}

/// A result's accuracy, as its dialog shows it.
pub(super) fn accuracy(result: &RunResult) -> String {
    format!("{}%", result.figure("accuracy"))
}
