//! The words beside the board: how far the game is, the hint, the result, and the keys.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::{Hint, draw_hints, draw_panel};
use engine::{Context, Play, Role, Rules, Seat};

use super::analysis::Analysis;
use super::controls::{PLAYING_HINTS, SOLVED_HINTS, WHOLE_LINE_HINT};
use super::options::Options;
use super::panels::GAP;
use super::playing::PuzzleView;
use super::{ACCENT, chart, records, size_name, way_name};
use crate::ai::Review;
use crate::rules::Puzzle;

const PROGRESS_HEIGHT: i32 = 58;
/// The result's height beside the board, and under it.
const RESULT_HEIGHTS: [i32; 2] = [154, 76];
const HINT_HEIGHT: i32 = 15;
const NOTE: Style = Style::small(palette::MIST).centered();
/// More losses than the result's line can name. The review has them all.
const NAMED_LOSSES: usize = 20;

/// Draws the second panel. Only a game that is being played has an analysis.
pub(super) fn draw(
    canvas: &mut Canvas,
    play: &Play<PuzzleView>,
    analysis: Option<&Analysis>,
    context: &Context,
) {
    let (mut rest, is_wide) = (play.stage().second, context.screen().is_upright());
    let is_solved = play.rules().board().is_solved();
    match analysis.filter(|_| is_solved) {
        Some(analysis) => {
            draw_result(canvas, rest.cut_top(RESULT_HEIGHTS[usize::from(is_wide)]), play, analysis, context)
        }
        None => draw_progress(canvas, rest.cut_top(PROGRESS_HEIGHT), play),
    }
    if play.role() == Role::Live && !context.screen().is_touch() {
        let mut hints: Vec<Hint> = if is_solved { SOLVED_HINTS } else { PLAYING_HINTS }.into();
        if !is_solved && context.options::<Options>().whole_lines {
            hints.insert(1, WHOLE_LINE_HINT);
        }
        hints.retain(|(actions, _)| actions.iter().any(|&action| context.key_name(action).is_some()));
        let lines = if is_wide { hints.len().div_ceil(4) } else { hints.len() };
        rest.cut_top(GAP);
        let plate = rest.cut_top((lines as i32 * HINT_HEIGHT + 8).min(rest.h));
        draw_panel(canvas, plate);
        draw_hints(canvas, plate.inset_by(6, 4).moved(0, 1), &hints, context);
    }
}

fn draw_progress(canvas: &mut Canvas, area: Rect, play: &Play<PuzzleView>) {
    let board = play.rules().board();
    let (home, tiles) = (board.tiles_home(), board.tiles().len() - 1);
    let in_place = format!("{home} of {tiles} in place");
    let (headline, detail, color) = match play.advice() {
        _ if board.is_solved() => ("Solved!".into(), in_place, palette::LIGHT_RED),
        _ if play.is_paused() => (size_name(board.size()), "Tiles hidden".into(), ACCENT),
        _ if play.role() == Role::Live && !play.is_person(Seat::FIRST) => {
            ("Solving".into(), in_place, palette::LIGHT_GREEN)
        }
        Some(hint) => (
            format!("Move {} {}", board.tiles()[hint.cell], way_name(hint.way)),
            format!("{} to go, {}", hint.remaining, if hint.optimal { "optimal" } else { "best found" }),
            palette::LIGHT_GREEN,
        ),
        None if play.is_coached() => ("Thinking".into(), in_place, palette::LIGHT_GREEN),
        None => (format!("{} puzzle", size_name(board.size())), in_place, ACCENT),
    };
    draw_panel(canvas, area);
    let note = ranking(play).filter(|_| play.role() == Role::Live);
    let mut inside = area.centered(area.w - 10, if note.is_some() { 48 } else { 38 });
    canvas.text(&headline, inside.cut_top(15), Style::bold(color).centered());
    canvas.text(&detail, inside.cut_top(12), Style::small(palette::CLOUD).centered());
    let bar = inside.cut_top(10).inset_by(5, 2);
    canvas.rounded(bar, 2, palette::INK);
    let done = Rect { w: (bar.w - 2) * home as i32 / tiles as i32, ..bar.inset(1) };
    canvas.gradient(done, palette::LIGHT_YELLOW, palette::DARK_YELLOW);
    canvas.text(note.unwrap_or_default(), inside, NOTE);
}

fn draw_result(
    canvas: &mut Canvas,
    area: Rect,
    play: &Play<PuzzleView>,
    analysis: &Analysis,
    context: &Context,
) {
    let (puzzle, review) = (play.rules(), analysis.review());
    draw_panel(canvas, area);
    let mut rest = area.inset(6);
    let mut head =
        if context.screen().is_upright() { rest.cut_left(128).centered(128, 50) } else { rest.cut_top(54) };
    canvas.text("Solved!", head.cut_top(20), Style::heading(palette::LIGHT_RED, 2));
    canvas.text(&analysis.verdict(puzzle.moves()), head.cut_top(17), Style::bold(palette::WHITE).centered());
    match ranking(play) {
        Some(note) => canvas.text(note, head.cut_top(12), NOTE),
        None => canvas.text(
            achievement(puzzle, context),
            head.cut_top(12),
            Style::small(palette::YELLOW).centered(),
        ),
    };
    let (style, count, names) =
        (Style::small(palette::CLOUD).centered(), analysis.losses(), name_losses(&review));
    let lines = style.wrap(&count, rest.w).len() + usize::from(!names.is_empty());
    let mut words = rest.cut_bottom(lines as i32 * (style.height() + 1));
    chart::draw(canvas, Rect { h: rest.h - 5, ..rest.inset_by(2, 0).moved(0, 1) }, &review.remaining, None);
    words.cut_top(canvas.paragraph(&count, words, style));
    canvas.text(&shorten_list(&names, style, words.w), words, Style::small(palette::LIGHT_RED).centered());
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

/// Why the game is not in the main tables, if it is not.
fn ranking(play: &Play<PuzzleView>) -> Option<&'static str> {
    match (play.rules().is_given(), play.is_assisted()) {
        (true, true) => Some("Set board, assisted"),
        (true, false) => Some("Set board, not ranked"),
        (false, true) => Some("Assisted"),
        (false, false) => None,
    }
}

/// Which of the best results at its size a solved game holds.
fn achievement(puzzle: &Puzzle, context: &Context) -> &'static str {
    let (scores, size) = (context.scoreboard(Puzzle::GAME), puzzle.board().size());
    let holds = |table, value: u32| scores.best(&table) == Some(value.into());
    match (holds(records::times(size), puzzle.ticks()), holds(records::moves(size), puzzle.moves())) {
        (true, true) => "★ Best time and moves",
        (true, false) => "★ Best time",
        (false, true) => "★ Best moves",
        (false, false) => "",
    }
}
