//! The first panel: moves, time and par, the player's best results, and the splits or the picture.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, decimal, palette};
use engine::ui::{draw_panel, draw_stat};

use super::Snapshot;
use crate::ai::tutor::Goal;
use crate::rules::{Mode, tile_rate};
use crate::view::analysis::Analysis;
use crate::view::racing::Averages;
use crate::view::records::{self, clock, racing_time};
use crate::view::{ACCENT, GAME, GAP, figure_list, picture};

const STAT_HEIGHT: i32 = 40;
const TIME_WIDTH: i32 = 116;
const PAR_HEIGHT: i32 = 52;
const BEST_MOVES: &str = "Best moves";
/// What racers call their figures, for a screen that has one line for all four.
const RACERS_NAMES: [&str; 4] = ["Best", "Ao5", "Ao12", "TPS"];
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
    let mut results = results(game, context);
    if is_wide {
        let rows = figure_list::rows_in(rest.h - GAP).min(results.len().div_ceil(2));
        if results.len() > 2 * rows {
            // A racer misses this one least.
            results.retain(|(name, _)| *name != BEST_MOVES);
        }
        let mut columns = results.len().clamp(1, 2);
        if rows == 1 && results.len() == RACERS_NAMES.len() {
            columns = results.len();
            for ((name, _), short) in results.iter_mut().zip(RACERS_NAMES) {
                *name = short;
            }
        }
        let area = rest.cut_bottom(figure_list::height(rows) + GAP);
        figure_list::draw(canvas, area, &results, columns, palette::WHITE);
        return;
    }
    if !results.is_empty() {
        let area = rest.cut_top(figure_list::height(results.len()) + GAP);
        figure_list::draw(canvas, area, &results, 1, palette::WHITE);
    }
    if game.setup.picture.is_some() {
        draw_picture(canvas, Rect { h: rest.h.min(rest.w), ..rest }, game, context);
    } else {
        figure_list::draw_splits(canvas, rest, &game.splits, 1);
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

/// Par where there is one, and otherwise how far the game is or what size.
fn draw_third(canvas: &mut Canvas, area: Rect, game: &Snapshot) {
    let (mode, size) = (game.setup.mode, game.puzzle.board().size());
    match (mode.level(), game.analysis) {
        _ if mode.boards() > 1 => {
            let number = (game.boards_solved + 1).min(mode.boards());
            draw_stat(canvas, area, "Board", &format!("{number}/{}", mode.boards()), palette::YELLOW);
        }
        // The method takes twice as many moves as par, which is no measure of a pupil.
        _ if matches!(mode, Mode::Tutor(_)) => {
            let goals = Goal::count(size);
            let number = Goal::of(game.puzzle.board()).map_or(goals, |goal| goal.place(size) + 1);
            draw_stat(canvas, area, "Step", &format!("{number}/{goals}"), palette::YELLOW);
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
    let (setup, scores) = (records::compared_with(game.setup), context.scoreboard(GAME));
    let or_none = |value: Option<String>| value.unwrap_or_else(|| NONE.into());
    let best_moves =
        (BEST_MOVES, or_none(records::best_moves(setup, &scores).map(|moves| moves.to_string())));
    let mut results = match setup.mode {
        Mode::Tutor(_) => return Vec::new(),
        Mode::Level(_) => return vec![best_moves],
        _ => vec![("Best time", or_none(records::best_time(setup, &scores).map(clock))), best_moves],
    };
    if setup.picture.is_some() {
        return results;
    }
    if Averages::are_shown(setup, context) {
        let [five, twelve] = game.averages.current.map(|average| or_none(average.map(racing_time)));
        results.extend([("Average of 5", five), ("Average of 12", twelve)]);
    }
    results.push(("Tiles a second", decimal(tile_rate(game.moves, game.time))));
    results
}
