//! Marks on the board. Each meaning has its own shape as well as its own colour.

use engine::gfx::{Canvas, Color, Point, Rect, Style, palette};

use super::Grid;
use crate::rules::{Cell, Piece, Route, Square};

/// The colour of the coach's and the analyst's advice.
pub(crate) const ADVICE: Color = palette::LIGHT_GREEN;
/// The colour of variations.
pub(crate) const VARIATION: Color = palette::LIGHT_BLUE;
/// The colour of what is wrong.
pub(crate) const FAULT: Color = palette::LIGHT_RED;

impl Grid {
    /// The last move: its squares are lit, and a small diamond is left wherever the piece took off.
    pub fn mark_trail(&self, canvas: &mut Canvas, route: Route) {
        for &square in route.squares() {
            canvas.fill(self.area_of(square), palette::YELLOW.alpha(64));
            canvas.outline(self.area_of(square), palette::LIGHT_YELLOW.alpha(150));
        }
        for (from, _) in route.hops() {
            let reach = self.cell / 8;
            for row in -reach..=reach {
                let line = Rect::around(self.center(from), 2 * (reach - row.abs()) + 1, 1).moved(0, row);
                canvas.fill(line, palette::LIGHT_YELLOW.alpha(190));
            }
        }
    }

    /// The square of the chosen piece.
    pub fn mark_chosen(&self, canvas: &mut Canvas, square: Square) {
        let area = self.area_of(square);
        canvas.fill(area, palette::AQUA.alpha(110));
        canvas.outline(area, palette::LIGHT_AQUA);
    }

    /// A square that the chosen piece can go to: a round light, which `swell` makes larger.
    pub fn mark_landing(&self, canvas: &mut Canvas, square: Square, swell: i32) {
        let (center, radius) = (self.center(square), self.cell / 6);
        let disc = |radius| (Rect::around(center, 2 * radius, 2 * radius), radius);
        for ((area, radius), color) in [
            (disc(radius + 4 + swell), palette::AQUA.alpha(80)),
            (disc(radius), palette::DARK_AQUA),
            (disc(radius - 1), palette::LIGHT_AQUA),
        ] {
            canvas.rounded(area, radius, color);
        }
    }

    /// A piece that has been jumped, and is still in the way: faint, and crossed out.
    pub fn mark_jumped(&self, canvas: &mut Canvas, piece: Piece, square: Square) {
        self.draw_loose(canvas, piece, self.center(square), 0, 110);
        canvas.lettering("✗", self.area_of(square), Style::title(FAULT, 2).centered());
    }

    /// A piece that has to jump: a wedge in each corner of its square.
    pub fn mark_jumper(&self, canvas: &mut Canvas, square: Square) {
        let (area, size) = (self.area_of(square), self.cell / 4);
        for row in 0..size {
            for y in [area.y + row, area.bottom() - 1 - row] {
                for x in [area.x, area.right() - size + row] {
                    canvas.fill(Rect::new(x, y, size - row, 1), palette::YELLOW);
                }
            }
        }
    }

    /// A cell that a refusal is about: a frame with a cross.
    pub fn mark_fault(&self, canvas: &mut Canvas, cell: Cell) {
        let mut area = self.area(cell);
        canvas.outline(area, palette::RED);
        canvas.outline(area.inset(1), FAULT);
        let badge = area.cut_top(11).cut_right(11);
        canvas.fill(badge, palette::RED);
        canvas.lettering("✗", badge, Style::title(palette::WHITE, 1).centered());
    }

    /// The cursor of the keys and the gamepad: four brackets.
    pub fn mark_cursor(&self, canvas: &mut Canvas, cell: Cell) {
        let (area, arm) = (self.area(cell), self.cell / 4);
        for (grow, color) in [(-1, palette::INK), (0, palette::WHITE)] {
            for (w, h) in [(arm, 2), (2, arm)] {
                for x in [area.x, area.right() - w] {
                    for y in [area.y, area.bottom() - h] {
                        canvas.fill(Rect::new(x, y, w, h).inset(grow), color);
                    }
                }
            }
        }
    }

    /// A move as an arrow through each of its squares.
    pub fn mark_route(&self, canvas: &mut Canvas, route: Route, color: Color) {
        let (head, shaft) = (self.cell / 3, (self.cell / 12).max(2));
        for (grow, color) in [(1, palette::INK), (0, color)] {
            for (from, to) in route.hops() {
                let (from, tip) = (self.center(from), self.center(to));
                let way = Point::new((tip.x - from.x).signum(), (tip.y - from.y).signum());
                let along = |point: Point, by: i32| point + Point::new(way.x * by, way.y * by);
                canvas.line(along(from, self.cell / 4), along(tip, -head / 3), shaft + 2 * grow, color);
                // Every move is diagonal, so its head is a right triangle with level and upright sides.
                for row in 0..head {
                    let x = if way.x > 0 { tip.x - (head - row) + 1 } else { tip.x };
                    canvas.fill(Rect::new(x, tip.y - way.y * row, head - row, 1).inset(-grow), color);
                }
            }
        }
    }
}
