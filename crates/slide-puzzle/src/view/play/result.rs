//! The result, which stands beside the solved board and leaves it uncovered.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, decimal, palette};
use engine::ui::draw_panel;

use super::Snapshot;
use super::status::{NOTE, ranking};
use crate::ai::Review;
use crate::rules::{Mode, tile_rate};
use crate::view::analysis::Analysis;
use crate::view::cards::draw_stars;
use crate::view::records::{self, clock};
use crate::view::{GAME, chart, count_moves};

/// The result's height beside the board, and under it.
const HEIGHTS: [i32; 2] = [154, 76];
/// More losses than the result's line can name. The review has them all.
const NAMED_LOSSES: usize = 20;
const AFTER_TUTOR: &str = "That method solves any board. Next time, switch Hint off once you know a step.";

/// Draws it at the top of `rest`.
pub(super) fn draw(canvas: &mut Canvas, rest: &mut Rect, game: &Snapshot, context: &Context) {
    let is_wide = context.screen().is_upright();
    let area = rest.cut_top(HEIGHTS[usize::from(is_wide)]);
    draw_panel(canvas, area);
    let mut body = area.inset(6);
    let mut head = if is_wide { body.cut_left(128).centered(128, 50) } else { body.cut_top(54) };
    canvas.text("Solved!", head.cut_top(20), Style::heading(palette::LIGHT_RED, 2));
    let is_taught = matches!(game.setup.mode, Mode::Tutor(_));
    let verdict = match game.analysis {
        _ if is_taught => "Well done".into(),
        Some(analysis) => analysis.verdict(game.moves),
        None => format!("{} boards", game.boards_solved),
    };
    canvas.text(&verdict, head.cut_top(17), Style::bold(palette::WHITE).centered());
    match ranking(game) {
        Some(note) => canvas.text(note, head.cut_top(12), NOTE),
        None => canvas.text(
            achievement(game, context),
            head.cut_top(12),
            Style::small(palette::YELLOW).centered(),
        ),
    };
    match (game.setup.mode.level(), game.analysis) {
        _ if is_taught => {
            let style = Style::body(palette::CLOUD).centered();
            let height = style.wrap(AFTER_TUTOR, body.w).len() as i32 * (style.height() + 1);
            canvas.paragraph(AFTER_TUTOR, body.centered(body.w, height), style);
        }
        (Some(level), _) => {
            let stars = if game.is_assisted { 0 } else { level.stars(game.moves) };
            let advice = match stars {
                0 => "Try it without help for stars".into(),
                1 => format!("{} for two stars", count_moves(level.two_star_moves() as usize)),
                2 => format!("{} for three stars", count_moves(level.par as usize)),
                _ => "No way is shorter".into(),
            };
            let mut middle = body.centered(body.w, body.h.min(68));
            draw_stars(canvas, middle.cut_top(36), stars, 3);
            canvas.paragraph(&advice, middle, Style::body(palette::CLOUD).centered());
        }
        (None, Some(analysis)) => draw_review(canvas, body, analysis),
        (None, None) => draw_pace(canvas, body, game),
    }
}

fn draw_review(canvas: &mut Canvas, mut area: Rect, analysis: &Analysis) {
    let (review, style) = (analysis.review(), Style::small(palette::CLOUD).centered());
    let (count, names) = (analysis.losses(), name_losses(&review));
    let lines = style.wrap(&count, area.w).len() + usize::from(!names.is_empty());
    let mut words = area.cut_bottom(lines as i32 * (style.height() + 1));
    chart::draw(canvas, Rect { h: area.h - 5, ..area.inset_by(2, 0).moved(0, 1) }, &review.remaining, None);
    words.cut_top(canvas.paragraph(&count, words, style));
    canvas.text(&shorten_list(&names, style, words.w), words, Style::small(palette::LIGHT_RED).centered());
}

/// A bar for each board's time, and the pace of the whole.
fn draw_pace(canvas: &mut Canvas, mut area: Rect, game: &Snapshot) {
    let style = Style::small(palette::CLOUD).centered();
    let rate = format!("{} tiles a second", decimal(tile_rate(game.moves, game.time)));
    canvas.text(&rate, area.cut_bottom(11), style);
    let each = u64::from(game.time) / game.boards_solved.max(1) as u64;
    canvas.text(&format!("{} a board", clock(each)), area.cut_bottom(11), style);
    let ends: Vec<u32> = [0].into_iter().chain(game.splits.iter().map(|(_, ticks)| *ticks)).collect();
    let times: Vec<u32> = ends.array_windows().map(|[start, end]| end.saturating_sub(*start)).collect();
    chart::draw_bars(canvas, area.inset(3), &times);
}

/// A list cut after the last whole item that fits, since half a number would name the wrong move.
fn shorten_list(list: &str, style: Style, width: i32) -> String {
    let cuts = list.rmatch_indices(", ").map(|(end, _)| format!("{}, …", &list[..end]));
    std::iter::once(list.to_owned()).chain(cuts).find(|line| style.width(line) <= width).unwrap_or_default()
}

/// The first moves that lost ground, counted from 1: `Moves 3, 8, 9`.
fn name_losses(review: &Review) -> String {
    let lost = (0..review.remaining.len()).filter(|&index| review.lost_ground(index)).take(NAMED_LOSSES);
    let numbers: Vec<_> = lost.map(|index| (index + 1).to_string()).collect();
    match numbers.len() {
        0 => String::new(),
        1 => format!("Move {}", numbers[0]),
        _ => format!("Moves {}", numbers.join(", ")),
    }
}

/// Which of the best results of its mode a solved game holds.
fn achievement(game: &Snapshot, context: &Context) -> &'static str {
    let scores = context.scoreboard(GAME);
    let has_time = records::best_time(game.setup, &scores) == Some(game.time.into());
    let has_moves = records::best_moves(game.setup, &scores) == Some(game.moves.into());
    match (has_time, has_moves) {
        (true, true) => "★ Best time and moves",
        (true, false) => "★ Best time",
        (false, true) => "★ Best moves",
        (false, false) => "",
    }
}
