//! The first panel: moves, time and par, the player's best results, and the splits or the picture.

use engine::Context;
use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::ui::{draw_panel, draw_stat};

use super::Snapshot;
use crate::rules::{Mode, tile_rate};
use crate::view::analysis::Analysis;
use crate::view::options::Options;
use crate::view::records::{self, clock, decimal, racing_time};
use crate::view::{ACCENT, GAME, GAP, picture};

const STAT_HEIGHT: i32 = 40;
const TIME_WIDTH: i32 = 116;
const PAR_HEIGHT: i32 = 52;
const ROW_HEIGHT: i32 = 12;
/// The smallest picture that is worth showing.
const LEAST_PICTURE: i32 = 56;
/// What stands for a figure that there is none of yet.
const NONE: &str = "-";

pub(super) fn draw(canvas: &mut Canvas, game: &Snapshot, context: &Context) {
    let (mut rest, is_wide) = (game.stage.first, context.screen().is_upright());
    if is_wide && game.setup.picture.is_some() && !game.has_ghost {
        let side = rest.h.min(96);
        draw_picture(canvas, rest.cut_right(side + GAP).cut_right(side).cut_bottom(side), game, context);
    }
    let [moves, time, third] = if is_wide {
        let mut row = rest.cut_bottom(PAR_HEIGHT);
        // The time needs the most room.
        let side = (row.w - TIME_WIDTH) / 2 - GAP;
        let (moves, third) = (row.cut_left(side), row.cut_right(side));
        [moves, row.inset_by(GAP, 0), third]
    } else {
        [STAT_HEIGHT, STAT_HEIGHT, PAR_HEIGHT].map(|h| Rect { h, ..rest.cut_top(h + GAP) })
    };
    draw_stat(canvas, moves, "Moves", &game.moves.to_string(), ACCENT);
    draw_stat(canvas, time, "Time", &clock(game.time.into()), ACCENT);
    draw_third(canvas, third, game);
    if !game.is_real() || game.has_ghost {
        return;
    }
    let results = results(game, context);
    if is_wide {
        let height = list_height(results.len().div_ceil(2)).min(rest.h - GAP);
        draw_list(canvas, Rect { h: height, ..rest.cut_bottom(height + GAP) }, &results, 2, palette::WHITE);
        return;
    }
    if !results.is_empty() {
        draw_list(canvas, rest.cut_top(list_height(results.len())), &results, 1, palette::WHITE);
        rest.cut_top(GAP);
    }
    if game.setup.picture.is_some() {
        draw_picture(canvas, Rect { h: rest.h.min(rest.w), ..rest }, game, context);
    } else {
        draw_splits(canvas, rest, game, 1);
    }
}

/// What the three main figures leave of the panel. A ghost has it in place of the results.
pub(super) fn ghost_area(mut panel: Rect) -> Rect {
    if panel.w > 2 * panel.h {
        panel.cut_bottom(PAR_HEIGHT + GAP);
    } else {
        panel.cut_top(2 * STAT_HEIGHT + PAR_HEIGHT + 3 * GAP);
        panel.h = panel.h.min(160);
    }
    panel
}

/// Draws the latest splits that fit, from the top of `area`.
pub(super) fn draw_splits(canvas: &mut Canvas, area: Rect, game: &Snapshot, columns: usize) {
    let room = ((area.h - list_height(0)) / ROW_HEIGHT).max(0) as usize * columns;
    let latest = &game.splits[game.splits.len().saturating_sub(room)..];
    let rows: Vec<_> = latest.iter().map(|(label, ticks)| (label.as_str(), clock((*ticks).into()))).collect();
    draw_list(canvas, Rect { h: list_height(rows.len().div_ceil(columns)), ..area }, &rows, columns, ACCENT);
}

fn list_height(rows: usize) -> i32 {
    rows as i32 * ROW_HEIGHT + 7
}

/// Draws as many names with their values as fit.
fn draw_list(canvas: &mut Canvas, area: Rect, entries: &[(&str, String)], columns: usize, color: Color) {
    let rows = (((area.h - 6) / ROW_HEIGHT).max(0) as usize).min(entries.len().div_ceil(columns));
    if rows == 0 {
        return;
    }
    draw_panel(canvas, area);
    let list = area.centered(area.w - 12, rows as i32 * ROW_HEIGHT);
    for (index, (name, value)) in entries.iter().take(rows * columns).enumerate() {
        let line = list.row(index / columns, rows, 0).column(index % columns, columns, 14);
        canvas.text(name, line, Style::small(palette::MIST));
        canvas.text(value, line, Style::small(color).right());
    }
}

/// Par where there is one, and otherwise how far the game is or what size.
fn draw_third(canvas: &mut Canvas, area: Rect, game: &Snapshot) {
    let (mode, size) = (game.setup.mode, game.puzzle.board().size());
    match (mode.level(), game.analysis) {
        _ if mode.boards() > 1 => {
            let number = (game.boards_solved + 1).min(mode.boards());
            draw_stat(canvas, area, "Board", &format!("{number}/{}", mode.boards()), palette::YELLOW);
        }
        (Some(level), _) => draw_par(canvas, area, &level.par.to_string(), "for ★★★"),
        (None, Some(analysis)) => draw_search(canvas, area, analysis),
        (None, None) => {
            draw_stat(canvas, area, "Size", &format!("{}×{}", size.width(), size.height()), palette::YELLOW)
        }
    }
}

fn draw_par(canvas: &mut Canvas, area: Rect, length: &str, note: &str) {
    draw_panel(canvas, area);
    let mut inside = area.inset_by(3, 5);
    canvas.text("Par", inside.cut_top(11), Style::small(palette::MIST).centered());
    canvas.text(length, inside.cut_top(18), Style::heading(palette::YELLOW, 2));
    let style = Style::small(palette::CLOUD).centered();
    canvas.text(if style.width(note) <= inside.w { note } else { "so far" }, inside.cut_top(11), style);
}

fn draw_search(canvas: &mut Canvas, area: Rect, analysis: &Analysis) {
    let par = analysis.par();
    draw_par(
        canvas,
        area,
        &par.as_ref().map_or(NONE.into(), |par| par.moves.len().to_string()),
        analysis.standing(),
    );
    if let Some(percent) = par.and_then(|par| par.building) {
        let bar = Rect::new(area.x + 6, area.bottom() - 5, area.w - 12, 2);
        canvas.fill(bar, palette::DUSK);
        canvas.fill(Rect { w: bar.w * i32::from(percent) / 100, ..bar }, palette::YELLOW);
    }
}

/// The whole picture, small, in a frame.
fn draw_picture(canvas: &mut Canvas, area: Rect, game: &Snapshot, context: &Context) {
    let Some(shown) = game.setup.picture.filter(|_| area.h >= LEAST_PICTURE) else { return };
    let (size, room) = (game.puzzle.board().size(), area.inset(4));
    let pitch = (room.w / size.width() as i32).min(room.h / size.height() as i32);
    draw_panel(canvas, area);
    picture::draw(
        canvas,
        room.centered(pitch * size.width() as i32, pitch * size.height() as i32),
        shown,
        context,
    );
}

/// The player's results in this mode, by name, the most wanted first.
fn results(game: &Snapshot, context: &Context) -> Vec<(&'static str, String)> {
    let (mut setup, scores) = (game.setup, context.scoreboard(GAME));
    if let Mode::Board(board) = setup.mode {
        setup.mode = Mode::Deal(board.size());
    }
    let or_none = |value: Option<String>| value.unwrap_or_else(|| NONE.into());
    let best_moves =
        ("Best moves", or_none(records::best_moves(setup, &scores).map(|moves| moves.to_string())));
    let mut results = match setup.mode {
        Mode::Tutor(_) => return Vec::new(),
        Mode::Level(_) => return vec![best_moves],
        _ => vec![("Best time", or_none(records::best_time(setup, &scores).map(clock))), best_moves],
    };
    if setup.picture.is_some() {
        return results;
    }
    if context.options::<Options>().averages || !matches!(setup.mode, Mode::Deal(_)) {
        let [five, twelve] = game.averages.current.map(|average| or_none(average.map(racing_time)));
        results.extend([("Average of 5", five), ("Average of 12", twelve)]);
    }
    results.push(("Tiles a second", decimal(tile_rate(game.moves, game.time))));
    results
}
