//! The words over any battle's field: an announcement, the boss bar and the ending.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Rect, Style, ease_out, wave};
use engine::{Context, Play, View};

use super::gauges;
use crate::rules::battle::{BOSS_PHASES, Battle, Boss};
use crate::view::art::fire::{self, Size};
use crate::view::art::shading::hash;
use crate::view::hud;

const OPENING_TICKS: u32 = 12;

/// Draws what is about to begin: a small line, a name, and a line of advice.
pub(in crate::view) fn draw_announcement(
    canvas: &mut Canvas,
    field: Rect,
    [caption, name, advice]: [&str; 3],
    battle: &Battle,
    context: &Context,
) {
    let mut inside = draw_ribbon(canvas, field, 82, AQUA, age(battle, context));
    canvas.text(caption, inside.cut_top(16), Style::bold(LIGHT_AQUA).centered());
    canvas.text(name, inside.cut_top(32), Style::heading(YELLOW, 3));
    let style = if Style::body(CLOUD).width(advice) <= inside.w { Style::body } else { Style::small };
    canvas.text(advice, inside, style(CLOUD).shadowed().centered());
}

/// Draws a boss's bar, and the warning while it arrives.
pub(in crate::view) fn draw_boss(canvas: &mut Canvas, field: Rect, battle: &Battle, context: &Context) {
    let Some(boss) = battle.boss.filter(|_| battle.wreck.is_none()) else { return };
    draw_boss_bar(canvas, field, boss, battle.boss_health());
    if boss.phase == 0 && boss.rally > 0 && !battle.clock.is_over() {
        let color = RED.lighter((40 + wave(context.clock(), 40, 40)) as u8);
        let inside = draw_ribbon(canvas, field.moved(0, 50), 44, color, OPENING_TICKS);
        canvas.text("Warning", inside, Style::heading(color, 3));
    }
}

/// Draws the end of a run, with fireworks if it was won.
pub(in crate::view) fn draw_ending<V: View>(
    canvas: &mut Canvas,
    field: Rect,
    (headline, is_won): (&str, bool),
    battle: &Battle,
    play: &Play<V>,
    context: &Context,
) {
    let color = if is_won { YELLOW } else { RED };
    if is_won {
        canvas.clipped(field, |canvas| draw_fireworks(canvas, field, context.clock()));
    }
    let mut inside = draw_ribbon(canvas, field, 88, color, age(battle, context));
    canvas.text(headline, inside.cut_top(38), Style::heading(color, 4));
    canvas.text(&format!("{} points", battle.score), inside.cut_top(18), Style::bold(WHITE).centered());
    hud::draw_prompt(canvas, inside, play, context);
}

/// How long a ribbon has been opening.
fn age(battle: &Battle, context: &Context) -> u32 {
    if context.reduced_motion() { OPENING_TICKS } else { battle.clock.ticks }
}

/// A dark band across the field, whose edges shoot out from the middle. Returns the room inside it.
fn draw_ribbon(canvas: &mut Canvas, field: Rect, height: i32, color: Color, age: u32) -> Rect {
    let (band, opened) = (field.centered(field.w, height).moved(0, -20), ease_out(age, OPENING_TICKS));
    canvas.fill(band, INK.alpha(200).alpha(opened));
    let edges = band.centered(band.w * i32::from(opened) / 255, height);
    for (y, glint) in [(edges.y, edges.y - 2), (edges.bottom() - 1, edges.bottom() + 1)] {
        canvas.fill(Rect { y, h: 1, ..edges }, color);
        canvas.fill(Rect { y: glint, h: 1, ..edges }, color.alpha(80));
    }
    band.inset_by(4, 7)
}

fn draw_fireworks(canvas: &mut Canvas, field: Rect, clock: u32) {
    const BURN_TICKS: u32 = 70;
    const SPARKS: u32 = 20;
    for (rocket, color) in (0..).zip([YELLOW, PINK, AQUA, GREEN, ORANGE, PURPLE]) {
        let time = clock.wrapping_add(rocket * 23);
        let (round, age) = ((time / BURN_TICKS) as i32, time % BURN_TICKS);
        let place = |axis, side| hash(round, axis, rocket) as i32 % side;
        let center =
            field.corner() + Point::new(place(0, field.w), place(1, field.h) + (age * age / 400) as i32);
        let light = color.lighter(90).alpha(((BURN_TICKS - age) * 8).min(255) as u8);
        fire::glow(canvas, center, Size::Large, color.alpha(120u32.saturating_sub(age * 4) as u8));
        for (spark, (span, side)) in
            (0..SPARKS).flat_map(|n| [(46, 3), (38, 2), (24, 2)].map(|ring| (n, ring)))
        {
            let reach = span * i32::from(ease_out(age, BURN_TICKS)) / 255;
            let offset = Point::new(wave(spark + SPARKS / 4, SPARKS, reach), wave(spark, SPARKS, reach));
            canvas.fill(Rect::around(center + offset, side, side), light);
        }
    }
}

fn draw_boss_bar(canvas: &mut Canvas, field: Rect, boss: Boss, health: u32) {
    let mut strip = Rect { h: 16, ..field };
    canvas.fill(strip, INK.alpha(170));
    strip = strip.inset_by(6, 0);
    let name = Style::small(LIGHT_RED);
    canvas.text(boss.kind.name(), strip.cut_left(name.width(boss.kind.name()) + 6), name);
    let phase = format!("Phase {}/{BOSS_PHASES}", boss.phase + 1);
    canvas.text(&phase, strip.cut_right(56), Style::small(CLOUD).right());
    gauges::draw_bar(canvas, strip.centered(strip.w, 8), health, boss.full_health, RED);
}
