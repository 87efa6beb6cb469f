//! A line's moves in two columns, scrolled to one of them. Under a move stand the variations that leave there.

use engine::Context;
use engine::gfx::{Canvas, Color, Point, Rect, Style, palette};
use engine::ui::draw_panel;

use super::board::VARIATION;
use crate::pdn::{NodeId, Notebook};
use crate::rules::{Notation, Route};

const ROW: i32 = 12;
const NUMBER_WIDTH: i32 = 22;
/// A variation's row shows at most this much of it.
const SHOWN_PLIES: usize = 4;

/// The list of the line that passes through `current`.
pub(super) struct MoveList<'a> {
    pub notebook: &'a Notebook,
    pub current: NodeId,
    /// Where the line ends.
    pub end: NodeId,
    pub area: Rect,
}

/// A move, or the start of a variation, and where it stands.
struct Entry {
    node: NodeId,
    row: usize,
    /// The first mover's column or the second's; a variation takes both.
    column: Option<usize>,
    /// The move's number, if it is the first in its row.
    number: Option<usize>,
    is_main_line: bool,
}

/// A move, or what stands for a position that is set up in place of one.
fn step_text(route: Option<Route>, notation: Notation) -> String {
    route.map_or("Set-up".into(), |route| notation.route(route))
}

impl MoveList<'_> {
    /// The heading's row, and the room for the moves.
    fn parts(&self) -> (Rect, Rect) {
        let mut rows = self.area.inset_by(4, 4);
        (rows.cut_top(ROW + 2), rows)
    }

    fn column(mut row: Rect, column: Option<usize>) -> Rect {
        row.cut_left(NUMBER_WIDTH);
        column.map_or(row, |column| row.column(column, 2, 0))
    }

    fn entries(&self) -> Vec<Entry> {
        let notebook = self.notebook;
        let mut ply = usize::from(notebook.position(NodeId::ROOT).turn() != notebook.variant().rules().first);
        let (mut entries, mut rows, mut is_row_open, mut is_main_line) = (Vec::new(), 0, false, true);
        for node in notebook.path(self.end).into_iter().skip(1) {
            let siblings = notebook.siblings(node);
            is_main_line &= siblings.first() == Some(&node);
            rows += usize::from(!is_row_open);
            let number = (!is_row_open).then_some(ply / 2 + 1);
            entries.push(Entry { node, row: rows - 1, column: Some(ply % 2), number, is_main_line });
            is_row_open = ply % 2 == 0 && siblings.len() == 1 && notebook.plies_of(node) == 1;
            ply += notebook.plies_of(node);
            for &other in siblings.iter().filter(|&&other| other != node) {
                entries.push(Entry {
                    node: other,
                    row: rows,
                    column: None,
                    number: None,
                    is_main_line: false,
                });
                rows += 1;
            }
        }
        entries
    }

    /// The entries in view, each with its row.
    fn shown(&self) -> impl Iterator<Item = (Entry, Rect)> {
        let (area, entries) = (self.parts().1, self.entries());
        let (room, rows) = ((area.h / ROW).max(1) as usize, entries.last().map_or(0, |last| last.row + 1));
        let current = entries.iter().find(|entry| entry.node == self.current).map_or(0, |entry| entry.row);
        let top = current.saturating_sub((room - 1) / 2).min(rows.saturating_sub(room));
        entries.into_iter().filter(move |entry| (top..top + room).contains(&entry.row)).map(move |entry| {
            let row = Rect { y: area.y + (entry.row - top) as i32 * ROW, h: ROW, ..area };
            (entry, row)
        })
    }

    /// The node whose move is written at a point.
    pub fn node_at(&self, point: Point) -> Option<NodeId> {
        self.shown()
            .find(|(entry, row)| Self::column(*row, entry.column).contains(point))
            .map(|(entry, _)| entry.node)
    }

    /// Draws the list under two headings, the first mover's first.
    pub fn draw(&self, canvas: &mut Canvas, headings: [&str; 2], notation: Notation, context: &Context) {
        let head = self.parts().0;
        draw_panel(canvas, self.area);
        canvas.fill(Rect { y: head.bottom() - 2, h: 1, ..head }, palette::SLATE);
        for (column, heading) in headings.into_iter().enumerate() {
            let (cell, style) =
                (Self::column(Rect { h: ROW, ..head }, Some(column)), Style::small(palette::MIST));
            canvas.text(&style.shorten(heading, cell.w - 4), cell.inset_by(2, 0), style);
        }
        if self.end == NodeId::ROOT {
            canvas.lettering("No moves yet", self.parts().1, Style::body(palette::STEEL).centered());
        }
        for (entry, row) in self.shown() {
            let cell = Self::column(row, entry.column);
            if let Some(number) = entry.number {
                canvas.text(
                    &format!("{number}."),
                    Rect { w: NUMBER_WIDTH + 1, ..row },
                    Style::small(palette::STEEL),
                );
            }
            if entry.column.is_none() {
                self.draw_variation(canvas, cell, entry.node, notation);
            } else if entry.node == self.current {
                canvas.rounded(cell, 2, context.accent());
                self.draw_move(canvas, cell, entry.node, palette::INK, notation);
            } else {
                let color = if entry.is_main_line { palette::CLOUD } else { VARIATION };
                self.draw_move(canvas, cell, entry.node, color, notation);
            }
        }
    }

    /// Draws a move with its mark, and a dog-ear if it has a comment.
    fn draw_move(&self, canvas: &mut Canvas, cell: Rect, node: NodeId, color: Color, notation: Notation) {
        let (route, notes, style) =
            (self.notebook.route(node), self.notebook.notes(node), Style::small(color));
        let written = |route| format!("{}{}", step_text(route, notation), notes.signs().unwrap_or_default());
        let is_too_long = style.width(&written(route)) > cell.w - 4;
        canvas.text(
            &written(if is_too_long { route.map(|route| route.shortened()) } else { route }),
            cell.inset_by(2, 0),
            style,
        );
        if notes.has_words() {
            for row in 0..4 {
                canvas
                    .fill(Rect::new(cell.right() - 4 + row, cell.y + row, 4 - row, 1), palette::LIGHT_YELLOW);
            }
        }
    }

    fn draw_variation(&self, canvas: &mut Canvas, cell: Rect, first: NodeId, notation: Notation) {
        let nodes = std::iter::successors(Some(first), |&node| self.notebook.children(node).first().copied());
        let routes =
            nodes.take(SHOWN_PLIES).map(|node| self.notebook.route(node).map(|route| route.shortened()));
        let moves: Vec<_> = routes.map(|route| step_text(route, notation)).collect();
        let style = Style::small(VARIATION);
        canvas.fill(Rect::new(cell.x - 7, cell.y, 1, ROW / 2), VARIATION);
        canvas.fill(Rect::new(cell.x - 7, cell.y + ROW / 2, 6, 1), VARIATION);
        canvas.text(&style.shorten(&moves.join(" "), cell.w - 4), cell.inset_by(2, 0), style);
    }
}
