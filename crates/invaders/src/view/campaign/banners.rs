//! The words over the campaign's field: a stage's name, the boss bar, the tally and the endings.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Color, Point, Rect, Style, ease_out, wave};
use engine::ui::draw_panel;
use engine::{Context, Play, Role};

use super::{CampaignView, gauges};
use crate::rules::Phase;
use crate::rules::battle::{BOSS_PHASES, Boss};
use crate::rules::campaign::{Campaign, STAGES, TALLY_SKIP_TICKS};
use crate::view::art::fire::{self, Size};
use crate::view::art::shading::hash;
use crate::view::hud;

/// The ticks between two lines of the tally.
const COUNT_TICKS: u32 = 20;
/// Four bonuses and their sum.
const TALLY_LINES: u32 = 5;
const OPENING_TICKS: u32 = 12;

/// How many lines of the tally have been counted.
pub(super) fn counted(game: &Campaign) -> u32 {
    if game.battle.clock.phase == Phase::Tally {
        (game.battle.clock.ticks / COUNT_TICKS).min(TALLY_LINES)
    } else {
        0
    }
}

pub(super) fn draw(canvas: &mut Canvas, field: Rect, play: &Play<CampaignView>, context: &Context) {
    let game = play.rules();
    let age = if context.reduced_motion() { OPENING_TICKS } else { game.battle.clock.ticks };
    if let Some(boss) = game.battle.boss.filter(|_| game.battle.wreck.is_none()) {
        draw_boss_bar(canvas, field, boss, game.battle.boss_health());
    }
    match (game.battle.clock.phase, game.battle.boss) {
        (Phase::Announce, _) => {
            let mut inside = draw_ribbon(canvas, field, 82, AQUA, age);
            let words = format!("Stage {} of {STAGES}", game.stage);
            canvas.text(&words, inside.cut_top(16), Style::bold(LIGHT_AQUA).centered());
            canvas.text(game.plan().name(), inside.cut_top(32), Style::heading(YELLOW, 3));
            let hint = game.plan().hint();
            let style = if Style::body(CLOUD).width(hint) <= inside.w { Style::body } else { Style::small };
            canvas.text(hint, inside, style(CLOUD).shadowed().centered());
        }
        (Phase::Play, Some(boss)) if boss.phase == 0 && boss.rally > 0 => {
            let color = RED.lighter((40 + wave(context.clock(), 40, 40)) as u8);
            let inside = draw_ribbon(canvas, field.moved(0, 50), 44, color, OPENING_TICKS);
            canvas.text("Warning", inside, Style::heading(color, 3));
        }
        (Phase::Tally, _) => draw_tally(canvas, field, game, play.role() == Role::Live),
        (Phase::GameOver | Phase::Victory, _) => {
            let color = if game.battle.clock.phase == Phase::Victory { YELLOW } else { RED };
            if game.battle.clock.phase == Phase::Victory {
                canvas.clipped(field, |canvas| draw_fireworks(canvas, field, context.clock()));
            }
            let mut inside = draw_ribbon(canvas, field, 88, color, age);
            canvas.text(headline(game), inside.cut_top(38), Style::heading(color, 4));
            canvas.text(
                &format!("{} points", game.battle.score),
                inside.cut_top(18),
                Style::bold(WHITE).centered(),
            );
            hud::draw_prompt(canvas, inside, play, context);
        }
        _ => {}
    }
}

/// How a run has ended, in a word or two.
pub(super) fn headline(game: &Campaign) -> &'static str {
    match game.battle.clock.phase {
        Phase::Victory if game.config.one_stage => "Stage clear",
        Phase::Victory => "Victory",
        _ => "Game Over",
    }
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

fn draw_tally(canvas: &mut Canvas, field: Rect, game: &Campaign, is_live: bool) {
    let card = field.centered(264, 206).moved(0, -20);
    draw_panel(canvas, card);
    let (mut inside, tally, bonus) = (card.inset_by(14, 10), game.battle.tally, game.bonus());
    canvas.text(&format!("Stage {} clear", game.stage), inside.cut_top(22), Style::heading(GREEN, 2));
    let caption = format!("{} · {} shot down", game.plan().name(), tally.kills);
    canvas.text(&caption, inside.cut_top(16), Style::small(MIST).centered());
    inside.cut_top(6);
    let lines = [
        ("Accuracy", format!("{}%", tally.accuracy()), bonus.accuracy),
        ("Chains", tally.chains.to_string(), bonus.chains),
        ("Time", format!("{} s, par {}", tally.seconds(), game.plan().par_seconds()), bonus.speed),
        ("Lives lost", tally.lives_lost.to_string(), bonus.flawless),
        ("Bonus", String::new(), bonus.total()),
    ];
    for ((label, fact, points), index) in lines.into_iter().zip(1..) {
        let (line, is_sum) = (inside.cut_top(21), index == TALLY_LINES);
        canvas.fill(Rect { h: 1, ..line }, if is_sum { STEEL } else { DUSK });
        canvas.text(label, line, if is_sum { Style::bold(YELLOW) } else { Style::body(CLOUD) });
        canvas.text(&fact, line.moved(80, 0), Style::body(MIST));
        if index <= counted(game) {
            let color = if points > 0 { YELLOW } else { STEEL };
            canvas.text(&format!("+{points}"), line, Style::heading(color, 1 + i32::from(is_sum)).right());
        }
    }
    if game.earns_life() && counted(game) == TALLY_LINES {
        canvas.text("♥ Extra life", inside.cut_top(20), Style::bold(LIGHT_PINK).centered());
    }
    if is_live && game.battle.clock.ticks >= TALLY_SKIP_TICKS {
        canvas.text("Fire to go on", inside.cut_bottom(12), Style::small(MIST).centered());
    }
}
