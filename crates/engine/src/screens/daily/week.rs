//! The head of the daily page: the date, the week's rising grades, and the streak.

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::store::daily::{DailyResults, WEEKDAYS, date};
use crate::ui::{Icon, draw_board};
use crate::{Context, Day};

const GRADES: [&str; 7] = ["gentle", "easy", "fair", "brisk", "tough", "hard", "hardest"];

pub(super) fn draw(canvas: &mut Canvas, area: Rect, day: Day, context: &Context) {
    draw_board(canvas, area, context.accent());
    let mut inside = area.inset_by(12, 7);
    let is_upright = context.screen().is_upright();
    let mut lower = if is_upright { inside.cut_bottom(38) } else { inside.cut_right(380) };
    draw_streak(canvas, lower.cut_right(if is_upright { 168 } else { 190 }), context);
    draw_week(canvas, lower.cut_left(if is_upright { 140 } else { 175 }), day, context);
    let mut line = inside.cut_top(20);
    line.cut_left(canvas.text(&date(day.0), line, Style::bold(palette::WHITE)).w + 8);
    let grade = if day.is_graded() { format!(": {}", GRADES[day.weekday()]) } else { String::new() };
    canvas.text(&format!("{}{grade}", WEEKDAYS[day.weekday()]), line, Style::bold(context.accent()));
    let (note, color) = if day < context.today() {
        ("A past day, so it is unranked", palette::LIGHT_ORANGE)
    } else {
        ("The same for everyone (UTC)", palette::MIST)
    };
    canvas.text(note, inside.cut_top(16), Style::body(color));
}

/// Draws the flame and the streak, in an area of at least 168×28.
pub(super) fn draw_streak(canvas: &mut Canvas, mut area: Rect, context: &Context) {
    let (streak, style) = (context.streak(), Style::heading(palette::ORANGE, 2).right());
    let words = format!("Streak {streak}");
    area.cut_right(canvas.text(&words, Rect { x: area.x + 28, w: area.w - 28, ..area }, style).w + 2);
    let flame = Icon::FLAME.sprite(2);
    canvas.sprite_faded(
        flame,
        flame.centered_on(area.cut_right(28).center()),
        if streak > 0 { 255 } else { 90 },
    );
}

/// Seven steps that rise from Monday to Sunday. Those of days with a challenge met are alight.
fn draw_week(canvas: &mut Canvas, area: Rect, day: Day, context: &Context) {
    let results = context.storage().load::<DailyResults>(DailyResults::FILE);
    for (weekday, name) in WEEKDAYS.into_iter().enumerate() {
        let (mut column, is_shown) = (area.column(weekday, 7, 3), weekday == day.weekday());
        let ink = if is_shown { palette::WHITE } else { palette::MIST };
        canvas.lettering(&name[..1], column.cut_bottom(11), Style::small(ink).centered());
        let step = column.cut_bottom(8 + (column.h - 8) * weekday as i32 / 6);
        let is_met =
            (day.0 + weekday as u32).checked_sub(day.weekday() as u32).is_some_and(|day| results.is_met(day));
        canvas.rounded(step, 2, if is_shown { palette::WHITE } else { palette::INK });
        if is_met {
            canvas.gradient(step.inset(1), palette::YELLOW, palette::ORANGE.darker(40));
            canvas.lettering("✓", step, Style::small(palette::INK).centered());
        } else {
            canvas.gradient(step.inset(1), palette::SLATE, palette::DUSK);
        }
    }
}
