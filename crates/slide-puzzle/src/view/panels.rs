//! The figures beside the board: moves, time, par, and the player's best results.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::{draw_panel, draw_stat};
use engine::{Context, Rules};

use super::ACCENT;
use super::analysis::Analysis;
use super::options::Options;
use super::records::{self, clock};
use crate::rules::Puzzle;

pub(super) const GAP: i32 = 3;
const STAT_HEIGHT: i32 = 40;
const PAR_HEIGHT: i32 = 52;
const ROW_HEIGHT: i32 = 12;
/// What stands for a figure that there is none of yet.
const NONE: &str = "-";

/// Draws the first panel. Only a game that is being played has an analysis.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    puzzle: &Puzzle,
    analysis: Option<&Analysis>,
    context: &Context,
) {
    let (mut rest, is_wide) = (area, context.screen().is_upright());
    let [moves, time, par] = if is_wide {
        let row = rest.cut_bottom(PAR_HEIGHT);
        [0, 1, 2].map(|index| row.column(index, 3, GAP))
    } else {
        [STAT_HEIGHT, STAT_HEIGHT, PAR_HEIGHT].map(|h| Rect { h, ..rest.cut_top(h + GAP) })
    };
    draw_stat(canvas, moves, "Moves", &puzzle.moves().to_string(), ACCENT);
    draw_stat(canvas, time, "Time", &clock(puzzle.ticks().into()), ACCENT);
    let Some(analysis) = analysis else {
        return draw_stat(canvas, par, "Size", &format!("{0}×{0}", puzzle.board().size()), palette::YELLOW);
    };
    draw_par(canvas, par, analysis);
    let rows = results(puzzle.board().size(), context);
    let columns = if is_wide { 2 } else { 1 };
    let height = rows.len().div_ceil(columns) as i32 * ROW_HEIGHT + if is_wide { 6 } else { 10 };
    let plate =
        if is_wide { Rect { h: height, ..rest.cut_bottom(height + GAP) } } else { rest.cut_top(height) };
    draw_panel(canvas, plate);
    let list = plate.centered(plate.w - 12, rows.len().div_ceil(columns) as i32 * ROW_HEIGHT);
    for (index, (name, value)) in rows.iter().enumerate() {
        let line = list.row(index / columns, rows.len() / columns, 0).column(index % columns, columns, 24);
        canvas.text(name, line, Style::small(palette::MIST));
        canvas.text(value.as_deref().unwrap_or(NONE), line, Style::small(palette::WHITE).right());
    }
}

fn draw_par(canvas: &mut Canvas, area: Rect, analysis: &Analysis) {
    let par = analysis.par();
    draw_panel(canvas, area);
    let mut inside = area.inset_by(6, 5);
    canvas.text("Par", inside.cut_top(11), Style::small(palette::MIST).centered());
    let length = par.as_ref().map_or(NONE.into(), |par| par.moves.len().to_string());
    canvas.text(&length, inside.cut_top(18), Style::heading(palette::YELLOW, 2));
    canvas.text(analysis.standing(), inside.cut_top(11), Style::small(palette::CLOUD).centered());
    if let Some(percent) = par.and_then(|par| par.building) {
        let bar = inside.moved(0, 2);
        canvas.fill(bar, palette::DUSK);
        canvas.fill(Rect { w: bar.w * i32::from(percent) / 100, ..bar }, palette::YELLOW);
    }
}

/// The player's results at this size, by name.
fn results(size: usize, context: &Context) -> Vec<(&'static str, Option<String>)> {
    let scores = context.scoreboard(Puzzle::GAME);
    let mut rows = vec![
        ("Best time", scores.best(&records::times(size)).map(clock)),
        ("Best moves", scores.best(&records::moves(size)).map(|moves| moves.to_string())),
    ];
    if context.options::<Options>().averages {
        let average = |count| records::average(&scores, size, count).map(clock);
        rows.extend([("Average of 5", average(5)), ("Average of 12", average(12))]);
    }
    rows
}
