//! The goals in the trophy room.

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::store::daily::date;
use crate::ui::{Icon, draw_gleam, draw_medal, draw_meter, metal, metal_name};
use crate::{Context, Game, Goal, Medal, Target, Trophies};

const TITLE_HEIGHT: i32 = 15;
const FOOT_HEIGHT: i32 = 13;
const TEXT: Style = Style::small(palette::CLOUD);

/// How far the player has come, in figures. A goal that is reached at one stroke has none.
fn progress(goal: &Goal, trophies: &Trophies) -> Option<String> {
    let (target, unit) = (goal.target.amount(), goal.unit);
    match (trophies.value(goal), goal.target) {
        (Some(best), Target::AtMost(_)) => Some(format!("Best {}", unit.format(best))),
        (None, Target::AtMost(_)) | (_, Target::AtLeast(1) | Target::Total(1)) => None,
        (value, _) => Some(format!("{} / {}", unit.format(value.unwrap_or(0)), unit.format(target))),
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, game: &dyn Game, goal: &Goal, context: &Context) {
    let (profile, [_, color, light]) = (context.profile(game.name()), metal(goal.medal));
    let (is_earned, mut inside) = (profile.trophies.is_earned(goal), area.inset(3));
    if is_earned {
        canvas.rounded_gradient(
            area.inset(2),
            2,
            palette::DUSK.mix(color, 96),
            palette::NIGHT.mix(color, 16),
        );
        if !context.reduced_motion() {
            draw_gleam(
                canvas,
                area.inset(2),
                context.clock().wrapping_sub(((area.x + area.y / 2) / 7) as u32),
            );
        }
    }
    let medal = inside.cut_left(38);
    draw_medal(canvas, medal.centered(44, 44.min(medal.h)), goal.medal, is_earned);
    let earned_on = profile.earned.get(goal.name).filter(|_| is_earned);
    let figures = progress(goal, &profile.trophies).filter(|_| !is_earned);
    let foot_height = if earned_on.is_some() || figures.is_some() { FOOT_HEIGHT } else { 0 };
    let lines = fitted_lines(goal.text, inside.w - 2, inside.h - TITLE_HEIGHT - foot_height);
    let mut words =
        inside.centered(inside.w - 2, TITLE_HEIGHT + lines.len() as i32 * TEXT.height() + foot_height);
    let title = Style::bold(if is_earned { light } else { palette::WHITE }).or_small(goal.title, words.w);
    canvas.text(&title.shorten(goal.title, words.w), words.cut_top(TITLE_HEIGHT), title);
    let mut foot = words.cut_bottom(foot_height).moved(0, 1);
    if let Some(&day) = earned_on {
        Icon::TICK.draw(canvas, foot.cut_left(Icon::SIDE).center(), 1);
        canvas.text(&date(day), foot.inset_by(3, 0), Style::small(light));
    } else if let Some(figures) = figures {
        let style = Style::small(light);
        canvas.text(&figures, foot.cut_right(style.width(&figures) + 4), style.right());
        draw_meter(canvas, foot.centered(foot.w, 7), profile.trophies.percent(goal), color);
    }
    for line in lines {
        canvas.text(&line, words.cut_top(TEXT.height()), TEXT);
    }
}

/// As many lines of a text as there is room for. The caption has the whole of one that is cut short.
fn fitted_lines(text: &str, width: i32, height: i32) -> Vec<String> {
    let mut lines: Vec<_> = TEXT.wrap(text, width).into_iter().map(str::to_owned).collect();
    let most = (height / TEXT.height()).max(1) as usize;
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(TEXT.shorten(&rest, width));
    }
    lines
}

pub(super) fn caption(game: &dyn Game, goal: &Goal, context: &Context) -> (String, String) {
    let is_earned = context.profile(game.name()).trophies.is_earned(goal);
    let mut heading = metal_name(goal.medal).to_owned() + if is_earned { ", earned" } else { "" };
    if let Some(look) = game.looks().iter().find(|look| look.goal == Some(goal.name)) {
        heading += &format!(" · unlocks {} ({})", look.name, look.kind.to_lowercase());
    } else if !is_earned {
        heading += " · with no hint or undo";
    }
    (heading, goal.text.into())
}

pub(super) fn draw_caption(
    canvas: &mut Canvas,
    mut area: Rect,
    heading: &str,
    text: &str,
    context: &Context,
) {
    let style = Style::bold(context.accent().lighter(70));
    canvas.text(&style.shorten(heading, area.w), area.cut_top(15), style);
    let body = Style::body(palette::WHITE);
    let fits = body.wrap(text, area.w).len() as i32 * 14 <= area.h + 1;
    canvas.paragraph(text, area, if fits { body } else { Style::small(palette::WHITE) });
}

/// Draws how many of each medal are earned.
pub(super) fn draw_counts(canvas: &mut Canvas, area: Rect, game: &dyn Game, context: &Context) {
    let earned = context.profile(game.name()).trophies.medals(game.goals());
    for (index, medal) in Medal::ALL.into_iter().enumerate() {
        let mut cell = area.column(index, 3, 2);
        let all = game.goals().iter().filter(|goal| goal.medal == medal).count();
        draw_medal(canvas, cell.cut_left(18).inset_by(1, 0), medal, earned[index] > 0);
        canvas.text(&format!("{}/{all}", earned[index]), cell, Style::bold(palette::WHITE));
    }
}
