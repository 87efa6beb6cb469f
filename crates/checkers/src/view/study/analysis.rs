//! Live analysis: who stands better, as a figure and a bar, and the best line.

use engine::Context;
use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::draw_panel;

use crate::ai::{Score, SearchResult};
use crate::rules::{Side, SideNames};
use crate::view::board::{ADVICE, draw_message};
use crate::view::preferences::Preferences;

/// The most plies of the best line that are written out.
const SHOWN_PLIES: usize = 12;

/// Black's score in words, from the side of whoever is ahead: `Red +0.35`, or `Black: win in 7`.
pub(super) fn standing(score: Score, names: SideNames) -> String {
    let leader = if score.0 < 0 { Side::Red } else { Side::Black };
    let (name, lead) = (names.of(leader), score.seen_by(leader, Side::Black));
    match lead.plies_to_end() {
        Some(0) => format!("{name} has won"),
        Some(_) => format!("{name}: {lead}"),
        None if lead.to_string() == Score(0).to_string() => "Level".into(),
        None => format!("{name} {lead}"),
    }
}

/// Draws the panel. `found` is `None` while there is none, and `absence` says why.
pub(super) fn draw_analysis(
    canvas: &mut Canvas,
    area: Rect,
    found: Option<&SearchResult>,
    absence: &str,
    context: &Context,
) {
    let preferences = context.options::<Preferences>();
    let look = preferences.look();
    draw_panel(canvas, area);
    let mut rows = area.inset_by(7, 5);
    let (caption, figure, bar) = (rows.cut_top(11), rows.cut_top(16), rows.cut_top(12));
    canvas.text("Analysis", caption, Style::small(palette::MIST));
    let score = found.map_or(Score(0), |found| found.score_for(Side::Black));
    canvas.rounded(bar, 3, palette::MIST);
    let mut track = bar.inset(1);
    let black = track.cut_left((track.w as f32 * (1.0 + score.expectation()) / 2.0).round() as i32);
    for (part, side) in [(black, Side::Black), (track, Side::Red)] {
        canvas.gradient(part, look.tint(side).lighter(50), look.tint(side).darker(70));
    }
    canvas.fill(bar.centered(1, bar.h + 4), palette::YELLOW);
    let Some(found) = found else {
        canvas.text(absence, figure, Style::body(palette::MIST));
        return;
    };
    canvas.text(&format!("depth {}", found.depth), caption, Style::small(palette::STEEL).right());
    canvas.text(&standing(score, look.names()), figure, Style::bold(palette::WHITE));
    let moves: Vec<_> =
        found.line.iter().take(SHOWN_PLIES).map(|&route| preferences.notation(route)).collect();
    rows.cut_top(3);
    if !moves.is_empty() {
        draw_message(
            canvas,
            Rect { h: rows.h.min(98), ..rows },
            &format!("Best: {}", moves.join(" ")),
            ADVICE,
        );
    }
}
