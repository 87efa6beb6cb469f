//! Live analysis: who stands better, as a figure and a bar, and the best lines.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::ui::draw_panel;
use engine::{Context, Task};

use crate::ai::endgame::{self, MOST_PIECES, PrepareTables};
use crate::ai::{BackgroundSearch, Score, SearchResult};
use crate::rules::{Line, Notation, Position, Route, Side};
use crate::view::board::{ADVICE, Grid};
use crate::view::preferences::Preferences;

/// The most plies of a line that are written out.
const SHOWN_PLIES: usize = 8;
/// Once the player has asked for the five-piece table, it is fetched whenever this few pieces are left.
const FETCH_AT_PIECES: u32 = 8;
const LINE_HEIGHT: i32 = 11;

/// Black's score in words, from the side of whoever is ahead: `Red +0.35`, or `Black: win in 7`.
pub(super) fn standing(score: Score, notation: Notation) -> String {
    let leader = if score.0 < 0 { Side::Red } else { Side::Black };
    let (name, lead) = (notation.side(leader), score.seen_by(leader, Side::Black));
    match lead.plies_to_end() {
        Some(0) => format!("{name} has won"),
        Some(_) => format!("{name}: {lead}"),
        None if lead.to_string() == Score(0).to_string() => "Level".into(),
        None => format!("{name} {lead}"),
    }
}

/// The searches behind the panel.
#[derive(Default)]
pub(super) struct Analysis {
    pub is_off: bool,
    /// The search, and the position that it is about.
    search: Option<(Position, Task<SearchResult>)>,
    large_table: Option<Task<u32>>,
}

impl Analysis {
    /// Ends the search. The next tick starts it again.
    pub fn stop(&mut self) {
        self.search = None;
    }

    /// Starts to build the five-piece table, or to read it from the cache.
    pub fn fetch_large_table(&mut self, context: &Context) {
        let searches = context.searches();
        if self.large_table.is_none() && endgame::ready() < MOST_PIECES {
            self.large_table =
                Some(searches.start(PrepareTables::up_to(MOST_PIECES, searches.cache().clone())));
        }
    }

    pub fn tick(&mut self, line: &Line, context: &Context) {
        if !context.options::<Preferences>().five_pieces {
            self.large_table = None;
        } else if line.variant().is_american() && line.end().total() <= FETCH_AT_PIECES {
            self.fetch_large_table(context);
        }
        let has_new_table = self.large_table.take_if(|task| task.is_done()).is_some();
        self.search.take_if(|(position, _)| self.is_off || has_new_table || *position != line.end());
        if !self.is_off && self.search.is_none() {
            let searches = context.searches();
            self.search = Some((line.end(), searches.start(BackgroundSearch::analysis(line, searches))));
        }
    }

    /// What has been found about a position.
    pub fn found(&self, position: Position) -> Option<SearchResult> {
        let (_, task) = self.search.as_ref().filter(|(searched, _)| *searched == position)?;
        task.best().filter(|found| found.depth > 0 || !position.can_move())
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, position: Position, grid: Grid) {
        let found = self.found(position);
        draw_panel(canvas, area);
        let mut rows = area.inset_by(6, 4);
        let (caption, figure, bar) = (rows.cut_top(11), rows.cut_top(15), rows.cut_top(9));
        let score = found.as_ref().map_or(Score(0), |found| found.score_for(Side::Black));
        draw_bar(canvas, bar, score, grid);
        let source = match &found {
            Some(found) if found.is_looked_up => "Proved by the tables".into(),
            _ if self.large_table.is_some() => "Building tables…".into(),
            Some(found) => format!("Analysis, depth {}", found.depth),
            None => "Analysis".into(),
        };
        canvas.text(&source, caption, Style::small(palette::MIST));
        let Some(found) = found else {
            canvas.text(if self.is_off { "Off" } else { "Thinking…" }, figure, Style::body(palette::MIST));
            return;
        };
        let is_drawn = found.is_looked_up && score.plies_to_end().is_none();
        let headline = if is_drawn { "Draw".into() } else { standing(score, grid.notation) };
        canvas.text(&headline, figure, Style::bold(palette::WHITE));
        rows.cut_top(3);
        let rows_each = (rows.h / LINE_HEIGHT / 3).clamp(1, 3);
        let mut draw_line = |label: String, line: &[Route], style: Style| {
            let moves: Vec<_> =
                line.iter().take(SHOWN_PLIES).map(|&route| grid.notation.route(route)).collect();
            let text = format!("{label} {}", moves.join(" "));
            let mut block = rows.cut_top((rows.h / LINE_HEIGHT).min(rows_each) * LINE_HEIGHT);
            for row in style.wrap(&text, block.w).into_iter().take((block.h / LINE_HEIGHT) as usize) {
                canvas.text(row, block.cut_top(LINE_HEIGHT), style);
            }
        };
        if !found.line.is_empty() {
            draw_line("Best:".into(), &found.line, Style::small(ADVICE));
        }
        for (score, line) in &found.others {
            let is_drawn = found.is_looked_up && score.plies_to_end().is_none();
            draw_line(
                if is_drawn { "draw:".into() } else { format!("{score}:") },
                line,
                Style::small(palette::CLOUD),
            );
        }
    }
}

/// A bar in the two sides' colours, of which Black's part is its expected share of the points.
fn draw_bar(canvas: &mut Canvas, bar: Rect, score: Score, grid: Grid) {
    canvas.rounded(bar, 3, palette::MIST);
    let mut track = bar.inset(1);
    let black = track.cut_left((track.w as f32 * (1.0 + score.expectation()) / 2.0).round() as i32);
    for (part, side) in [(black, Side::Black), (track, Side::Red)] {
        canvas.gradient(part, grid.look.tint(side).lighter(50), grid.look.tint(side).darker(70));
    }
    canvas.fill(bar.centered(1, bar.h + 4), palette::YELLOW);
}
