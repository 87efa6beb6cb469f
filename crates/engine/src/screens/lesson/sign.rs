//! The sign that says what to do in a lesson, and the rings that show where.

use crate::gfx::{Canvas, Point, Rect, Style, ease_out, palette, wave};
use crate::input::Action;
use crate::play::Task;
use crate::ui::{Icon, Item, draw_board};
use crate::{Context, Thumb};

const TEXT: Style = Style::body(palette::WHITE);
const HEAD_HEIGHT: i32 = 17;
/// A new step's sign glows for this long.
const GLOW_TICKS: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Asking,
    Pleased,
    Sorry,
}

/// Draws the sign at the top of the task's own area, or else over the stage's `first` panel.
pub(super) fn draw(canvas: &mut Canvas, task: &Task, first: Rect, mood: Mood, age: u32, context: &Context) {
    let room = task.sign.unwrap_or(first);
    let words = task.words.say(context);
    let needed = HEAD_HEIGHT + 14 * TEXT.wrap(&words, room.w - 16).len() as i32 + 10;
    // A panel that would show only a sliver of itself is hidden whole.
    let is_whole = task.sign.is_none() && (context.screen().is_upright() || room.h - needed < 40);
    let area = Rect { h: if is_whole { needed.max(room.h) } else { needed }, ..room };
    let (icon, heading, color) = match mood {
        Mood::Asking => {
            (Icon::LESSON, format!("Step {} of {}", task.step.0 + 1, task.step.1), context.accent())
        }
        Mood::Pleased => (Icon::TICK, "Well done!".into(), palette::GREEN),
        Mood::Sorry => (Icon::RESTART, "Once more".into(), palette::ORANGE),
    };
    canvas.cover(area);
    let glow = if context.reduced_motion() { 0 } else { 255 - ease_out(age, GLOW_TICKS) };
    draw_board(canvas, area, color.lighter(glow));
    let mut inside = area.centered(area.w - 16, needed - 10);
    let mut head = inside.cut_top(HEAD_HEIGHT).moved(0, -1);
    icon.draw(canvas, head.cut_left(Icon::SIDE).center(), 1);
    canvas.text(&heading, head.inset_by(4, 0), Style::bold(color.lighter(60)));
    if task.count.1 > 1 {
        let count = format!("{}/{}", task.count.0, task.count.1);
        canvas.text(&count, head, Style::small(palette::LIGHT_YELLOW).right());
    }
    canvas.paragraph(&words, inside, if mood == Mood::Asking { TEXT } else { Style::body(palette::MIST) });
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
        Icon::HAND.draw(canvas, Point::new(target.center().x + 5, target.bottom() + 10 + swing), 2);
    }
}
