//! The graph of a game: the higher the line, the better Black stands.

use engine::gfx::{Canvas, Color, Point, Rect, Style, palette};

use crate::ai::{Findings, Severity};
use crate::rules::Side;
use crate::view::art::Look;

/// A severity's name, its sign in annotated games, and its colour.
pub(super) fn grade(severity: Severity) -> (&'static str, &'static str, Color) {
    match severity {
        Severity::Inaccuracy => ("Inaccuracy", "?!", palette::LIGHT_YELLOW),
        Severity::Mistake => ("Mistake", "?", palette::LIGHT_ORANGE),
        Severity::Blunder => ("Blunder", "??", palette::LIGHT_PINK),
    }
}

/// A game's graph on the canvas.
pub(super) struct Graph {
    plot: Rect,
    plies: i32,
}

impl Graph {
    pub fn new(area: Rect, plies: usize) -> Self {
        Self { plot: area.inset(5), plies: plies.max(1) as i32 }
    }

    /// The number of plies that the column of a point stands for.
    pub fn plies_at(&self, point: Point) -> usize {
        (((point.x - self.plot.x) * self.plies + self.plot.w / 2) / self.plot.w).clamp(0, self.plies) as usize
    }

    fn x(&self, plies: usize) -> i32 {
        self.plot.x + plies as i32 * (self.plot.w - 1) / self.plies
    }

    fn y(&self, findings: &Findings, plies: usize) -> Option<i32> {
        let expectation = findings.scores.get(plies).copied()??.expectation();
        Some(self.plot.center().y - (expectation * (self.plot.h / 2 - 2) as f32).round() as i32)
    }

    /// The y of the line in a column of the plot, between the scores on either side.
    fn height_at(&self, findings: &Findings, column: i32) -> Option<i32> {
        let last = self.plot.w - 1;
        let (ply, part) = ((column * self.plies / last) as usize, column * self.plies % last);
        let before = self.y(findings, ply)?;
        Some(before + (self.y(findings, ply + 1).unwrap_or(before) - before) * part / last)
    }

    /// Draws the scores that are known, the mistakes, and a line at the position that is shown.
    pub fn draw(&self, canvas: &mut Canvas, findings: &Findings, shown: usize, look: Look) {
        let plot = self.plot;
        let heights: Vec<_> = (0..plot.w).map(|column| self.height_at(findings, column)).collect();
        // The canvas fills rows much faster than columns, so each row is drawn as runs of one colour.
        for y in plot.y..plot.bottom() {
            let band = |height: &Option<i32>| height.map(|height| (y - height).div_euclid(2).signum());
            let mut row = Rect { y, h: 1, ..plot };
            for run in heights.chunk_by(|a, b| band(a) == band(b)) {
                let color = match band(&run[0]) {
                    None => palette::INK,
                    Some(..0) => look.tint(Side::Red).darker(60),
                    Some(0) => palette::CLOUD,
                    Some(1..) => look.tint(Side::Black),
                };
                canvas.fill(row.cut_left(run.len() as i32), color);
            }
        }
        canvas.fill(plot.centered(plot.w, 1), palette::WHITE.alpha(70));
        let mut corners = plot.inset(3);
        for (side, area) in [(Side::Red, corners.cut_top(10)), (Side::Black, corners.cut_bottom(10))] {
            canvas.lettering(look.names.of(side), area, Style::small(palette::WHITE).shadowed());
        }
        canvas.fill(Rect { x: self.x(shown), w: 1, ..plot }, palette::YELLOW);
        for mistake in &findings.mistakes {
            let (_, sign, color) = grade(mistake.severity);
            let y = self.y(findings, mistake.ply).unwrap_or(plot.center().y);
            let at = Point::new(self.x(mistake.ply), y.clamp(plot.y + 6, plot.bottom() - 6));
            let badge = Rect::around(at, 15, 12);
            canvas.rounded(
                badge.inset(-1),
                5,
                if mistake.ply == shown { palette::WHITE } else { palette::INK },
            );
            canvas.rounded(badge, 4, color);
            canvas.lettering(sign, badge, Style::small(palette::INK).centered());
        }
    }
}
