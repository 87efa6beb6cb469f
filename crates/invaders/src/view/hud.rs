//! What all modes show beside and over their fields: figures, prompts and the coach's mark.

use engine::gfx::{Canvas, Color, Rect, Style, palette, wave};
use engine::ui::{Hint, Icon, draw_hints, draw_panel, draw_stat};
use engine::{Context, Play, Role, Rules, RunResult, Stage, Table, View};

use super::input::HINTS;
use super::options::Options;
use crate::rules::GAME;

/// A label, its value and the value's colour.
pub(super) type Figure = (&'static str, String, Color);

pub(super) const FIGURE_HEIGHT: i32 = 36;
pub(super) const GAP: i32 = 4;
const HINT_HEIGHT: i32 = 15;
const GHOST_HEIGHT: i32 = 90;
const TIP_HEIGHT: i32 = 22;
/// A side panel is never wider, so that it stays beside the field on a long screen.
const PANEL_WIDTH: i32 = 160;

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

/// Whether the panels are above and below the field, and not beside it.
pub(super) fn is_upright(stage: Stage) -> bool {
    stage.first.y < stage.second.y
}

/// The stage, with its side panels kept to a width that suits them.
pub(super) fn narrowed(mut stage: Stage) -> Stage {
    if !is_upright(stage) {
        stage.first = stage.first.cut_right(stage.first.w.min(PANEL_WIDTH));
        stage.second = stage.second.cut_left(stage.second.w.min(PANEL_WIDTH));
    }
    stage
}

/// Where a ghost is shown: under four figures in a side panel, or above them on an upright screen.
pub(super) fn ghost_area(stage: Stage) -> Rect {
    let mut first = narrowed(stage).first;
    if is_upright(stage) {
        first.cut_bottom(FIGURE_HEIGHT + GAP);
        let height = first.h.min(GHOST_HEIGHT);
        // A low strip is given whole, so that the picture can stand between the buttons.
        let width = if height < 66 { first.w } else { 200 };
        return first.cut_bottom(height).centered(width, height - 2);
    }
    first.cut_top(4 * (FIGURE_HEIGHT + GAP));
    first.cut_top(first.h.min(GHOST_HEIGHT))
}

/// The first panel, cut to at most `height` if it is above the field, so that what it holds stands by the field.
pub(super) fn beside_field(stage: Stage, height: i32) -> Rect {
    let mut first = stage.first;
    if is_upright(stage) { first.cut_bottom(height.min(first.h)) } else { first }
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

/// Draws one player's keys or, on a touch screen, a pad for the thumb: any finger outside a button steers.
pub(super) fn draw_solo_controls(canvas: &mut Canvas, room: Rect, context: &Context) {
    if !context.screen().is_touch() {
        return draw_keys(canvas, room, "", HINTS, context);
    }
    let words = match (context.options::<Options>().thumb_only_steers, room.w > 300) {
        (false, true) => "Drag the field, or here, to aim and fire",
        (true, true) => "Drag the field, or here, to aim",
        (false, false) => "Drag the field to aim and fire",
        (true, false) => "Drag the field to aim",
    };
    let style = Style::body(palette::CLOUD).centered();
    let text_height = 14 * style.wrap(words, room.w - 12).len() as i32;
    if room.h < TIP_HEIGHT.max(text_height + 6) {
        return;
    }
    // Beside the field it is only a note, since a finger there would steer into the wall.
    let room = if room.w > 300 { room } else { Rect { h: room.h.min(text_height + 40), ..room } };
    canvas.rounded(room, 6, palette::NIGHT.alpha(225));
    for x in (room.x + 6..room.right() - 10).step_by(8) {
        for y in [room.y, room.bottom() - 1] {
            canvas.fill(Rect::new(x, y, 4, 1), palette::SLATE);
        }
    }
    let has_picture = room.h >= text_height + 30;
    let mut inside = room.centered(room.w - 12, text_height + if has_picture { 24 } else { 0 });
    if has_picture {
        let track = inside.cut_top(24).centered(room.w.min(150) - 20, 20);
        canvas.lettering("◀", track, Style::body(palette::STEEL));
        canvas.lettering("▶", track, Style::body(palette::STEEL).right());
        Icon::HAND.draw(canvas, track.center(), 1);
    }
    canvas.paragraph(words, inside.moved(0, 1), style);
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
