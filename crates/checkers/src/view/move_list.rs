//! A game's moves in two columns, scrolled to one of them.

use engine::Context;
use engine::gfx::{Canvas, Point, Rect, Style, palette};
use engine::ui::draw_panel;

use super::preferences::Preferences;
use crate::rules::{Line, Route, Side};

const ROW: i32 = 12;
const NUMBER_WIDTH: i32 = 26;

/// The list of a line, of which `played` plies are on the board.
pub(super) struct MoveList<'a> {
    pub line: &'a Line,
    pub played: usize,
    pub area: Rect,
}

impl MoveList<'_> {
    /// The heading's row, and the room for the moves.
    fn parts(&self) -> (Rect, Rect) {
        let mut rows = self.area.inset_by(5, 4);
        (rows.cut_top(ROW + 2), rows)
    }

    fn column(mut row: Rect, side: Side) -> Rect {
        row.cut_left(NUMBER_WIDTH);
        row.column(side.index(), 2, 0)
    }

    /// The plies in view, each with its row.
    fn rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        let (area, plies) = (self.parts().1, self.line.moves().len());
        let row_of = |ply: usize| self.line.move_number(ply) - 1;
        let (room, rows) = ((area.h / ROW).max(1) as usize, row_of(plies.saturating_sub(1)) + 1);
        let top =
            row_of(self.played.saturating_sub(1)).saturating_sub(room / 2).min(rows.saturating_sub(room));
        let near = (2 * top).saturating_sub(1)..plies.min(2 * (top + room));
        near.filter(move |&ply| (top..top + room).contains(&row_of(ply)))
            .map(move |ply| (ply, Rect { y: area.y + (row_of(ply) - top) as i32 * ROW, h: ROW, ..area }))
    }

    fn side(&self, ply: usize) -> Side {
        self.line.positions()[ply].turn()
    }

    /// How many plies lead to the position after the move that is written at a point.
    pub fn plies_at(&self, point: Point) -> Option<usize> {
        self.rows()
            .find(|&(ply, row)| Self::column(row, self.side(ply)).contains(point))
            .map(|(ply, _)| ply + 1)
    }

    /// Draws the list under two headings, Black's first.
    pub fn draw(&self, canvas: &mut Canvas, headings: [&str; 2], context: &Context) {
        let (preferences, head) = (context.options::<Preferences>(), self.parts().0);
        draw_panel(canvas, self.area);
        canvas.fill(Rect { y: head.bottom() - 2, h: 1, ..head }, palette::SLATE);
        for side in Side::BOTH {
            let (cell, style) = (Self::column(Rect { h: ROW, ..head }, side), Style::small(palette::MIST));
            canvas.text(&style.shorten(headings[side.index()], cell.w - 4), cell.inset_by(2, 0), style);
        }
        for (ply, row) in self.rows() {
            let (cell, is_last) = (Self::column(row, self.side(ply)), ply + 1 == self.played);
            if ply == 0 || self.side(ply) == Side::Black {
                let number = format!("{}.", self.line.move_number(ply));
                canvas.text(&number, Rect { w: NUMBER_WIDTH, ..row }, Style::small(palette::STEEL));
            }
            if is_last {
                canvas.rounded(cell, 2, context.accent());
            }
            let style = Style::small(if is_last { palette::INK } else { palette::CLOUD });
            let route = self.line.moves()[ply];
            let mut text = preferences.notation(route);
            if style.width(&text) > cell.w - 4 {
                text = preferences.notation(Route::hop(route.first(), route.last())).replace('-', "x");
            }
            canvas.text(&text, cell.inset_by(2, 0), style);
        }
    }
}
