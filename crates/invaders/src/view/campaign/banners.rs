//! The words over the campaign's field: a stage's name, the tally and the endings.

use engine::gfx::palette::*;
use engine::gfx::{Canvas, Rect, Style};
use engine::ui::{Words, draw_board};
use engine::{Context, Play, Role};

use super::CampaignView;
use crate::rules::Phase;
use crate::rules::campaign::{Campaign, STAGES, TALLY_SKIP_TICKS};
use crate::view::battle::banners;
use crate::view::input::SOLO;

/// The ticks between two lines of the tally.
const COUNT_TICKS: u32 = 20;
const GO_ON: Words = Words::new("Press {} to go on", &[SOLO.fire], "Tap Fire to go on");
/// Four bonuses and their sum.
const TALLY_LINES: u32 = 5;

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
    let battle = &game.battle;
    banners::draw_boss(canvas, field, battle, context);
    match battle.clock.phase {
        Phase::Announce => {
            let caption = format!("Stage {} of {STAGES}", game.stage);
            let lines = [&caption, game.plan().name(), game.plan().hint()];
            banners::draw_announcement(canvas, field, lines, battle, context);
        }
        Phase::Tally => draw_tally(canvas, field, game, play.role() == Role::Live, context),
        Phase::GameOver | Phase::Victory => {
            banners::draw_ending(canvas, field, (headline(game), game.is_won()), battle, play, context);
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

fn draw_tally(canvas: &mut Canvas, field: Rect, game: &Campaign, is_live: bool, context: &Context) {
    let card = field.centered(264, 206).moved(0, -20);
    draw_board(canvas, card, GREEN);
    let (mut inside, tally, bonus) = (card.inset_by(14, 10), game.battle.tally, game.bonus());
    canvas.text(&format!("Stage {} clear", game.stage), inside.cut_top(22), Style::heading(GREEN, 2));
    let caption = format!("{} · {} shot down", game.plan().name(), tally.kills);
    canvas.text(&caption, inside.cut_top(16), Style::body(MIST).centered());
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
        let words = if game.config.partner.is_some() { "Fire to go on".into() } else { GO_ON.say(context) };
        canvas.text(&words, inside.cut_bottom(12), Style::body(MIST).centered());
    }
}
