//! What stands round the board in a game: the players' plates, the sign, the score, and the closing banner.

use engine::gfx::{Canvas, Point, Rect, Style, ease_out, palette, wave};
use engine::ui::draw_panel;
use engine::{Context, Play, TICKS_PER_SECOND};

use super::{GameView, words};
use crate::rules::Pairing;
use crate::rules::{Ending, Game, Piece, RuleSet, Side};
use crate::view::board::{FAULT, Grid};
use crate::view::{art, tally};

/// With less than this on a clock, it turns red and ticks.
pub(super) const SHORT_OF_TIME: u32 = 10 * TICKS_PER_SECOND;
/// How long the banner takes to unroll.
pub(super) const BANNER_TICKS: u32 = 14;
const ICON_CELL: i32 = 26;

/// Draws a side's plate, but for the pile.
pub(super) fn draw_plate<R: RuleSet>(
    canvas: &mut Canvas,
    area: Rect,
    play: &Play<GameView<R>>,
    side: Side,
    grid: Grid,
    context: &Context,
) {
    let game = play.rules().game();
    if game.ending().map_or(Some(game.turn()), Ending::winner) == Some(side) {
        canvas.rounded(area.inset(-1), 6, context.accent());
    }
    draw_panel(canvas, area);
    let mut rows = area.inset_by(7, 4);
    let spare = ((area.h - 72) / 6).clamp(0, 4);
    let (mut top, mut second) = (rows.cut_top(17 + spare), rows.cut_top(16 + spare));
    let chip = art::chip(8, grid.look.tint(side));
    canvas.rounded(Rect { w: 20, ..top }.centered(20, 15), 5, palette::LIGHT_WOOD.darker(50));
    canvas.sprite(&chip, chip.centered_on(top.cut_left(20).center()));
    top.cut_left(4);
    let colour = canvas.text(grid.look.names.of(side), top, Style::bold(palette::WHITE));
    let who = words::name(play, side);
    let caption = Style::small(palette::MIST);
    let count = game.captures()[side.index()].captures.to_string();
    canvas.text(&caption.shorten(&who, top.w - colour.w - 4), top, caption.right());
    if let Some(ticks) = game.ticks_left(side) {
        let seconds = ticks.div_ceil(TICKS_PER_SECOND);
        let color = if ticks < SHORT_OF_TIME { FAULT } else { palette::LIGHT_AQUA };
        let time =
            canvas.text(&format!("{}:{:02}", seconds / 60, seconds % 60), second, Style::bold(color).right());
        second.cut_right(time.w + 5);
    }
    let count_area = second.cut_right(30);
    canvas.text("Captures", second, caption);
    canvas.text(&count, count_area, Style::heading(context.accent(), 2).right());
}

/// Draws whose turn it is, or how the game ended.
pub(super) fn draw_sign(canvas: &mut Canvas, area: Rect, game: &Game, grid: Grid, context: &Context) {
    let (headline, detail) = words::status(game, grid.notation);
    let is_over = game.ending().is_some();
    canvas.rounded(area, 5, palette::INK);
    canvas.rounded(area.inset(1), 4, if is_over { palette::YELLOW } else { palette::WOOD.lighter(30) });
    let face = if is_over { palette::DARK_RED } else { palette::DARK_WOOD };
    canvas.gradient(area.inset(3), face.lighter(14), face.darker(60));
    let (mut inside, small) = (area.inset(4), Style::small(palette::LIGHT_WOOD).centered());
    let lines = small.wrap(&detail, inside.w).len() as i32;
    if !is_over && inside.h >= ICON_CELL + 15 + 11 * lines {
        let icon = art::piece(ICON_CELL, Piece { side: game.turn(), king: false }, grid.look);
        let at = inside.cut_top(ICON_CELL).center();
        canvas.rounded(Rect::around(at, 30, 26), 13, palette::LIGHT_WOOD.darker(50));
        canvas.sprite(&icon, icon.centered_on(at + Point::new(0, 1 + wave(context.clock(), 90, 1))));
    }
    let mut words = inside.centered(inside.w, 15 + 11 * lines);
    let color = if is_over { palette::LIGHT_YELLOW } else { palette::WHITE };
    canvas.text(&headline, words.cut_top(15), Style::bold(color).shadowed().centered());
    canvas.paragraph(&detail, words, small);
}

/// Draws the games won and drawn, how far a puzzle has got, or else the pieces left.
pub(super) fn draw_score(canvas: &mut Canvas, area: Rect, game: &Game, grid: Grid, context: &Context) {
    let rows: Vec<_> =
        match (Pairing::of(game.config()).filter(|_| game.config().is_whole_game()), &game.config().puzzle) {
            (Some(pairing), _) => tally::rows(pairing, &context.scoreboard("checkers")).into(),
            (None, Some(solution)) => vec![
                ("Puzzle", solution.number),
                (
                    "Moves to find",
                    solution.moves.len().saturating_sub(game.plies_played()).div_ceil(2) as u32,
                ),
                ("Wrong tries", game.misses()),
            ],
            (None, None) => {
                let pieces = |side| (grid.notation.side(side), game.board().count(side));
                vec![
                    pieces(Side::Black),
                    pieces(Side::Red),
                    ("Moves made", game.plies_played().div_ceil(2) as u32),
                ]
            }
        };
    draw_panel(canvas, area);
    for (index, (label, count)) in rows.iter().enumerate() {
        let row = area.inset_by(8, 4).row(index, rows.len(), 0);
        canvas.text(label, row, Style::body(palette::MIST));
        canvas.text(&count.to_string(), row, Style::bold(palette::WHITE).right());
    }
}

/// Unrolls the result across the middle of the board.
pub(super) fn draw_banner(canvas: &mut Canvas, game: &Game, grid: Grid, age: u32) {
    let (headline, detail) = words::status(game, grid.notation);
    let whole = grid.frame().centered(grid.frame().w - 36, 62);
    let unrolled = whole.centered(whole.w * i32::from(ease_out(age, BANNER_TICKS)) / 255, whole.h);
    canvas.rounded(unrolled.moved(2, 4), 6, palette::INK.alpha(120));
    canvas.rounded(unrolled, 6, palette::INK);
    canvas.rounded(unrolled.inset(1), 5, palette::YELLOW);
    canvas.gradient(unrolled.inset(4), palette::DARK_RED.lighter(14), palette::DARK_RED.darker(90));
    canvas.outline(unrolled.inset(3), palette::DARK_YELLOW);
    canvas.clipped(unrolled.inset(4), |canvas| {
        let mut words = whole.inset(8);
        canvas.lettering(&headline, words.cut_top(30), Style::heading(palette::YELLOW, 3));
        canvas.lettering(&detail, words, Style::body(palette::LIGHT_YELLOW).centered());
    });
}
