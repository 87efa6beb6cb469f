//! The ratings in the trophy room.

use crate::gfx::{Canvas, Rect, Style, counted, palette};
use crate::play::Format;
use crate::screens::chart::Chart;
use crate::ui::Icon;
use crate::{Context, Game, Ladder};

/// The chart of a rating's last values, once it has changed.
pub(super) fn chart(game: &dyn Game, ladder: &Ladder, context: &Context) -> Option<Chart> {
    let past = context.profile(game.name()).ratings.get(ladder.name)?.past.clone();
    (past.len() > 1).then(|| Chart::line(past, Format::Count))
}

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    game: &dyn Game,
    ladder: &Ladder,
    chart: Option<&Chart>,
    context: &Context,
) {
    let (rating, mut inside) = (context.rating(game.name(), ladder), area.inset(8));
    let games = context.profile(game.name()).ratings.get(ladder.name).map_or(0, |rated| rated.games);
    let mut top = inside.cut_top(32);
    canvas.text(&rating.to_string(), top.cut_right(120), Style::heading(context.accent(), 3).right());
    canvas.text(ladder.title, top.cut_top(16), Style::bold(palette::WHITE));
    let words = format!("{} · give or take {:.0}", counted(games, "rated game"), 2.0 * rating.deviation);
    canvas.text(&words, top, Style::body(palette::MIST).or_small(&words, top.w));
    inside.cut_top(6);
    if let Some(chart) = chart {
        chart.draw(canvas, inside, None, context.accent());
    } else {
        canvas.rounded(inside, 3, palette::INK.alpha(150));
        let how = "Finish one with no hint or undo, and your rating moves.";
        let mut line = inside.centered(252, 42);
        Icon::HISTORY.draw(canvas, line.cut_left(42).center(), 3);
        line.cut_left(12);
        canvas.paragraph(how, line.centered(line.w, 28), Style::body(palette::CLOUD));
    }
}

pub(super) fn caption() -> (String, String) {
    ("Glicko-2 rating".into(), "A question mark stays until enough games have made it sure.".into())
}
