//! The sign that says what to do in a lesson, and the rings that show where.

use std::cmp::Ordering;

use crate::gfx::{Canvas, Color, Point, Rect, Style, ease_out, palette, wave};
use crate::input::Action;
use crate::play::Task;
use crate::ui::{Icon, Item, draw_board};
use crate::{Context, Thumb};

const PAPER: Color = palette::LIGHT_YELLOW.mix(palette::WHITE, 110);
const HEAD_HEIGHT: i32 = 17;
/// The board's frame, and the paper's margin.
const FRAME: i32 = 5;
const MARGIN: i32 = 4;
/// The room that the large icon and the row of steps take, in a panel that has it.
const EMBLEM_HEIGHT: i32 = 50;
const STEPS_HEIGHT: i32 = 16;
/// A new step's sign glows for this long.
const GLOW_TICKS: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Asking,
    Pleased,
    Sorry,
}

/// Draws the sign at the top of the task's own area, or else in place of the stage's `first` panel.
pub(super) fn draw(canvas: &mut Canvas, task: &Task, first: Rect, mood: Mood, age: u32, context: &Context) {
    let (room, words) = (task.sign.unwrap_or(first), task.words.say(context));
    let paper_height = |style: Style| 14 * style.wrap(&words, room.w - 2 * (FRAME + MARGIN)).len() as i32 + 3;
    let ink = if mood == Mood::Asking { palette::INK } else { palette::STEEL };
    let fits_bold = HEAD_HEIGHT + paper_height(Style::bold(ink)) + 2 * FRAME <= room.h;
    let style = if fits_bold { Style::bold(ink) } else { Style::body(ink) }.centered();
    let needed = HEAD_HEIGHT + paper_height(style) + 2 * FRAME;
    let area = Rect { h: if task.sign.is_some() { needed } else { needed.max(room.h) }, ..room };
    let (icon, heading, color) = match mood {
        Mood::Asking => {
            (Icon::LESSON, format!("Step {} of {}", task.step.0 + 1, task.step.1), context.accent())
        }
        Mood::Pleased => (Icon::TICK, "Well done!".into(), palette::GREEN),
        Mood::Sorry => (Icon::RESTART, "Once more".into(), palette::ORANGE),
    };
    canvas.cover(area);
    draw_board(canvas, area, color);
    let spare = area.h - needed;
    let steps_height = if spare >= STEPS_HEIGHT { STEPS_HEIGHT } else { 0 };
    let emblem_height = if spare >= STEPS_HEIGHT + EMBLEM_HEIGHT + 20 { EMBLEM_HEIGHT } else { 0 };
    let padding = (spare - steps_height - emblem_height).min(24);
    let height = needed - 2 * FRAME + padding + steps_height + emblem_height;
    let mut inside = area.centered(area.w - 2 * FRAME, height);
    let emblem = inside.cut_top(emblem_height);
    let mut head = inside.cut_top(HEAD_HEIGHT).inset_by(3, 0).moved(0, -1);
    if task.count.1 > 1 {
        let count = format!("{}/{}", task.count.0, task.count.1);
        canvas.text(&count, head.cut_right(20), Style::bold(palette::LIGHT_YELLOW).right());
    }
    let heading_style = Style::bold(color.lighter(60));
    if emblem.is_empty() {
        icon.draw(canvas, head.cut_left(Icon::SIDE).center(), 1);
        canvas.text(&heading, head.moved(3, 0), heading_style);
    } else {
        icon.draw(canvas, emblem.center() + Point::new(0, wave(context.clock(), 90, 2)), 3);
        canvas.text(&heading, head, heading_style.centered());
    }
    draw_steps(canvas, inside.cut_bottom(steps_height), task, mood, context.accent());
    let glow = if context.reduced_motion() { 0 } else { 255 - ease_out(age, GLOW_TICKS) };
    canvas.rounded_gradient(inside, 3, PAPER.mix(color, glow / 2), PAPER.darker(24).mix(color, glow / 2));
    let lines = inside.centered(inside.w - 2 * MARGIN, paper_height(style) - 3);
    canvas.unspoken(|canvas| canvas.paragraph(&words, lines, style));
    canvas.announce(format_args!("{heading}. {words}"));
}

/// Draws a bar for each step: green once it is done, and bright while it is being tried.
fn draw_steps(canvas: &mut Canvas, area: Rect, task: &Task, mood: Mood, accent: Color) {
    let (present, count) = task.step;
    let row = area.centered(area.w.min(22 * count as i32), area.h.min(5));
    for step in 0..count {
        let color = match step.cmp(&present) {
            Ordering::Less => palette::GREEN,
            Ordering::Equal if mood == Mood::Pleased => palette::GREEN,
            Ordering::Equal => accent.lighter(190),
            Ordering::Greater => palette::SLATE,
        };
        canvas.rounded(row.column(step, count, 3), 2, color);
    }
}

/// Rings the task's target, and the buttons on the screen for the actions that it names.
pub(super) fn draw_pointers(
    canvas: &mut Canvas,
    task: &Task,
    thumbs: &[(Thumb, Rect)],
    tools: &[Item<Action>],
    context: &Context,
) {
    let swing = wave(context.clock(), 50, 2);
    let mut ring = |area: Rect| {
        canvas.rounded_frame(area.inset(-1), 6, 4, palette::INK.alpha(160));
        canvas.rounded_frame(area, 5, 2, palette::YELLOW.lighter((110 + 55 * swing) as u8));
    };
    for &(thumb, area) in thumbs {
        if matches!(thumb, Thumb::Button(.., action) if task.words.actions.contains(&action)) {
            ring(area);
        }
    }
    for tool in tools.iter().filter(|tool| task.words.actions.contains(&tool.id)) {
        ring(tool.area);
    }
    if let Some(target) = task.target {
        ring(target.inset(-2));
        // The hand points from below, or from the corner of a target that is large or at the screen's foot.
        let below = Point::new(target.center().x + 5, target.bottom() + 10);
        let is_inside = target.h > 60 || below.y + 16 > canvas.bounds().h;
        let at = if is_inside { Point::new(target.right() - 14, target.bottom() - 18) } else { below };
        Icon::HAND.draw(canvas, at + Point::new(0, swing), 2);
    }
}
