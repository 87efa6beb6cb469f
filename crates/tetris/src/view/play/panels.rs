//! The parts that stand beside a well: Next, Hold, figures and keys.

use engine::gfx::{Canvas, Color, Rect, Style, decimal, palette};
use engine::input::Action;
use engine::ui::{Hint, draw_hints, draw_panel, draw_stat};
use engine::{Context, Role};

use super::snapshot::Snapshot;
use crate::rules::{Mode, Player};
use crate::view::actions::{FASTER, NEXT, RESTART, RESULT, SLOWER, SOLUTION};
use crate::view::art::{Skin, Squares, draw_preview};

pub(super) const GAP: i32 = 3;
/// The height of a figure under its label.
pub(super) const FIGURE: i32 = 38;
const CAPTION: i32 = 14;
const HINT_LINE: i32 = 15;

/// A label, a value and the value's colour.
pub(super) type Figure<'a> = (&'a str, String, Color);

/// Draws figures side by side in a wide area, and else one under another from its top. Returns what is left.
pub(super) fn draw_figures(canvas: &mut Canvas, mut area: Rect, figures: &[Figure]) -> Rect {
    let (count, is_wide) = (figures.len() as i32, area.w > 300);
    let height = if is_wide { area.h } else { (area.h + GAP) / count.max(1) - GAP }.min(FIGURE);
    let row = Rect { h: height, ..area };
    // A time is longer than the other figures.
    let extra = |label: &str| if label == "Time" { 20 } else { 0 };
    let share = (area.w + GAP - figures.iter().map(|figure| extra(figure.0)).sum::<i32>()) / count.max(1);
    let mut rest = row;
    for (index, (label, value, color)) in figures.iter().enumerate() {
        let place = if is_wide {
            Rect { w: share + extra(label) - GAP, ..rest.cut_left(share + extra(label)) }
        } else {
            row.moved(0, index as i32 * (height + GAP))
        };
        draw_stat(canvas, place, label, value, *color);
    }
    area.cut_top(if is_wide { 1 } else { count } * (height + GAP));
    area
}

pub(super) fn pieces_a_second(player: &Player) -> String {
    decimal(player.stats().pace())
}

pub(super) fn speed(snapshot: &Snapshot) -> Option<Figure<'static>> {
    snapshot.is_watched().then(|| ("Speed", format!("{}×", snapshot.speed), palette::PINK))
}

/// Draws a panel with a caption, and returns the room under that.
fn draw_box(canvas: &mut Canvas, area: Rect, caption: &str, color: Color) -> Rect {
    draw_panel(canvas, area);
    let mut inside = area.inset(3);
    canvas.text(caption, inside.cut_top(CAPTION - 2), Style::small(color).centered());
    inside
}

fn squares_for(slot: Rect, context: &Context) -> Squares {
    Squares::new(((slot.w - 2) / 4).min((slot.h - 4) / 2).min(17), Skin::of(context))
}

/// Up to `count` coming blocks: one under another, or in a wide area the first beside the other four.
pub(super) fn draw_next(canvas: &mut Canvas, area: Rect, count: usize, player: &Player, context: &Context) {
    let inside = draw_box(canvas, area, "Next", palette::MIST);
    for (index, &block) in player.previews().iter().take(count).enumerate() {
        let slot = match index.checked_sub(1) {
            _ if count == 1 || area.h > area.w => inside.row(index, count, 0),
            None => inside.column(0, 3, 0),
            Some(later) => inside.column(1 + later % 2, 3, 0).row(later / 2, 2, 0),
        };
        if index == 0 && count > 1 {
            canvas.rounded(slot, 3, palette::DUSK);
        }
        draw_preview(canvas, slot.center(), block, squares_for(slot.inset(slot.w / 24), context), true);
    }
}

pub(super) fn draw_hold(
    canvas: &mut Canvas,
    area: Rect,
    seat: usize,
    snapshot: &Snapshot,
    context: &Context,
) {
    let (player, is_advised) =
        (&snapshot.players[seat], snapshot.advice(seat).is_some_and(|advice| advice.hold));
    if is_advised {
        canvas.rounded(area.inset(-2), 7, palette::LIGHT_GREEN);
    }
    let (caption, color) = if is_advised { ("Hold!", palette::LIGHT_GREEN) } else { ("Hold", palette::MIST) };
    let slot = draw_box(canvas, area, caption, color);
    if let Some(block) = player.held() {
        draw_preview(
            canvas,
            slot.center(),
            block,
            squares_for(slot.inset(slot.w / 24), context),
            player.can_hold(),
        );
    }
}

/// The keys of a seat, on a panel at the top of `area`.
pub(super) fn draw_keys(
    canvas: &mut Canvas,
    area: Rect,
    seat: usize,
    snapshot: &Snapshot,
    context: &Context,
) {
    let mut hints: Vec<Hint> = if snapshot.is_watched() {
        vec![(&[SLOWER, FASTER], "Speed")]
    } else {
        snapshot.keys[seat].hints_for(snapshot.players[seat].mechanics())
    };
    if snapshot.mode() == Mode::Practice {
        hints.extend::<[Hint; 2]>([(&[Action::UNDO, Action::REDO], "Undo, redo"), (&[RESULT], "Result")]);
    }
    if snapshot.is_puzzle() {
        hints.extend::<[Hint; 2]>([(&[RESTART], "Retry"), (&[SOLUTION], "Solution")]);
        if !snapshot.mode().is_retry() {
            hints.push((&[NEXT], "Next"));
        }
    } else if snapshot.has_restart_key() {
        hints.push((&[RESTART], "Restart"));
    }
    hints.extend::<[Hint; 3]>([
        (&[Action::PAUSE], "Pause"),
        (&[Action::BACK], "Finish"),
        (&[Action::MUTE], "Sound"),
    ]);
    if snapshot.people == [true, false] {
        hints.push((&[Action::HINT], "Hint"));
    }
    hints.retain(|(actions, _)| context.key_name(actions[0]).is_some());
    // Two wide lines hold nine hints.
    let wanted = if area.w < 212 { hints.len() } else { (2 * hints.len()).div_ceil(9) };
    let lines = (wanted as i32).min((area.h - 8) / HINT_LINE);
    if snapshot.role == Role::Live && !context.screen().is_touch() && lines > 0 {
        let panel = Rect { h: lines * HINT_LINE + 8, ..area };
        draw_panel(canvas, panel);
        draw_hints(canvas, panel.inset_by(6, 4).moved(0, 1), &hints, context);
    }
}
