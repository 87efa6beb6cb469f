//! A well on the canvas: where its cells are, and how its walls and its blocks are drawn.

use engine::gfx::{Canvas, Color, Point, Rect, palette};

use super::{Skin, Squares, color};
use crate::rules::{Block, Cell, Piece, Tile, Well};

/// The thickness of a well's walls and floor.
const WALL: i32 = 5;
const BRICK: usize = 12;

/// The cells of a well.
#[derive(Clone, Copy)]
pub(in crate::view) struct Grid {
    /// The visible cells, without the walls.
    pub area: Rect,
    pub squares: Squares,
}

impl Grid {
    /// The largest grid of these columns and rows that stands, with its walls, in the middle of `room`.
    pub fn fit(room: Rect, (columns, rows): (i32, i32), skin: Skin) -> Self {
        let inside = Rect { h: room.h - WALL, ..room.inset_by(WALL, 0) };
        let squares = Squares::new((inside.w / columns.max(1)).min(inside.h / rows.max(1)), skin);
        Self { area: inside.centered(columns * squares.side(), rows * squares.side()), squares }
    }

    pub fn side(self) -> i32 {
        self.squares.side()
    }

    /// The well with its walls.
    pub fn frame(self) -> Rect {
        Rect { h: self.area.h + WALL, ..self.area.inset_by(-WALL, 0) }
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { area: self.area.moved(dx, dy), ..self }
    }

    pub fn cell(self, (x, y): Cell) -> Rect {
        let side = self.side();
        Rect::new(
            self.area.x + i32::from(x) * side,
            self.area.bottom() - (i32::from(y) + 1) * side,
            side,
            side,
        )
    }

    /// The cell under a point of the well.
    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let (x, y) = (at.x - self.area.x, self.area.bottom() - 1 - at.y);
        self.area.contains(at).then(|| ((x / self.side()) as i8, (y / self.side()) as i8))
    }

    pub fn row(self, y: i8) -> Rect {
        Rect { w: self.area.w, ..self.cell((0, y)) }
    }

    /// The empty well, with its walls lit in `tint`.
    pub fn draw_walls(self, canvas: &mut Canvas, tint: Color) {
        let (area, side, frame) = (self.area, self.side(), self.frame());
        canvas.fill(Rect { h: frame.h + 1, ..frame.inset_by(-1, 0) }, palette::INK);
        canvas.gradient(area, palette::INK, palette::NIGHT.mix(tint, 22));
        let line = palette::STEEL.alpha(26);
        for offset in (side - 1..area.h - 1).step_by(side as usize) {
            canvas.fill(Rect::new(area.x, area.y + offset, area.w, 1), line);
        }
        for offset in (side - 1..area.w - 1).step_by(side as usize) {
            canvas.fill(Rect::new(area.x + offset, area.y, 1, area.h), line);
        }
        let stone = palette::SLATE.mix(tint, 70);
        let mut brick = |brick: Rect| {
            canvas.gradient(brick, stone.lighter(30), stone.darker(60));
            canvas.fill(Rect { h: 1, ..brick }, stone.lighter(120));
        };
        for y in (area.y..area.bottom()).step_by(BRICK) {
            let h = (BRICK as i32 - 1).min(area.bottom() - y);
            for x in [frame.x, area.right() + 1] {
                brick(Rect::new(x, y, WALL - 1, h));
            }
        }
        for x in (frame.x..frame.right()).step_by(BRICK) {
            brick(Rect::new(x, area.bottom() + 1, (BRICK as i32 - 1).min(frame.right() - x), WALL - 1));
        }
        for x in [area.x - 1, area.right()] {
            canvas.fill(Rect::new(x, area.y, 1, area.h), tint);
        }
        canvas.fill(Rect::new(area.x - 1, area.bottom(), area.w + 2, 1), tint);
        for x in [frame.x - 1, area.right() - 1] {
            canvas.gradient(
                Rect::new(x, area.y - 3, WALL + 2, 3),
                palette::LIGHT_YELLOW,
                palette::DARK_YELLOW,
            );
        }
    }

    pub fn draw_tile(self, canvas: &mut Canvas, cell: Cell, tile: Tile) {
        canvas.sprite(self.squares.get(tile), self.cell(cell).corner());
    }

    /// Draws the squares of a well, as far up as the grid goes.
    pub fn draw_well(self, canvas: &mut Canvas, well: &Well) {
        for (y, row) in (0..self.area.h / self.side()).zip(well.rows()) {
            self.draw_row(canvas, y as i8, row);
        }
    }

    pub fn draw_row(self, canvas: &mut Canvas, y: i8, row: &[Option<Tile>]) {
        for (x, tile) in (0..).zip(row) {
            if let Some(tile) = *tile {
                self.draw_tile(canvas, (x, y), tile);
            }
        }
    }

    /// A place that is to be filled, at a strength from 0 to 255.
    pub fn draw_outline(self, canvas: &mut Canvas, piece: Piece, strength: u8) {
        let color = color(Tile::Block(piece.block));
        let dot = (self.side() / 4).max(2);
        self.tint(canvas, piece, color.alpha(strength / 5));
        self.trace(canvas, piece, 1 + self.side() / 14, color.alpha(strength));
        for cell in piece.cells() {
            canvas.fill(self.cell(cell).centered(dot, dot), color.alpha(strength));
        }
    }

    pub fn draw_piece(self, canvas: &mut Canvas, piece: Piece) {
        for cell in piece.cells() {
            self.draw_tile(canvas, cell, Tile::Block(piece.block));
        }
    }

    /// Lays a colour over a piece's cells.
    pub fn tint(self, canvas: &mut Canvas, piece: Piece, color: Color) {
        for cell in piece.cells() {
            canvas.fill(self.cell(cell), color);
        }
    }

    /// Draws a line of this width just inside a piece's edge.
    pub fn trace(self, canvas: &mut Canvas, piece: Piece, width: i32, color: Color) {
        for (x, y) in piece.cells() {
            let cell = self.cell((x, y));
            let edges = [
                ((x, y + 1), { cell }.cut_top(width)),
                ((x, y - 1), { cell }.cut_bottom(width)),
                ((x - 1, y), { cell }.cut_left(width)),
                ((x + 1, y), { cell }.cut_right(width)),
            ];
            for (neighbour, edge) in edges {
                if piece.cells().all(|own| own != neighbour) {
                    canvas.fill(edge, color);
                }
            }
        }
    }

    /// The landing shadow.
    pub fn draw_shadow(self, canvas: &mut Canvas, piece: Piece) {
        let color = color(Tile::Block(piece.block));
        self.tint(canvas, piece, color.alpha(52));
        self.trace(canvas, piece, 1, color.lighter(30));
    }

    /// The coach's mark: a thick line round the place, and a dot in each cell.
    pub fn draw_advice(self, canvas: &mut Canvas, piece: Piece) {
        self.trace(canvas, piece, 1 + self.side() / 12, palette::LIGHT_GREEN);
        let dot = (self.side() / 3).max(2);
        for cell in piece.cells() {
            canvas.rounded(self.cell(cell).centered(dot, dot), 2, palette::LIGHT_GREEN);
        }
    }

    /// Squares from rows of block letters, the top one first, with `#` for garbage: a picture for a page.
    pub fn draw_rows(self, canvas: &mut Canvas, rows: &[&str]) {
        for (y, row) in (0..).zip(rows.iter().rev()) {
            self.draw_row(canvas, y, &row.chars().map(Tile::from_letter).collect::<Vec<_>>());
        }
    }
}

/// Draws a block round a point, in grey unless it `is_ready`.
pub(in crate::view) fn draw_preview(
    canvas: &mut Canvas,
    center: Point,
    block: Block,
    squares: Squares,
    is_ready: bool,
) {
    let piece = Piece::upright(block);
    let [w, h] = [piece.shape().width, piece.shape().height].map(|cells| i32::from(cells) * squares.side());
    let grid = Grid { area: Rect::around(center, w, h), squares };
    grid.draw_piece(canvas, piece);
    if !is_ready {
        grid.tint(canvas, piece, palette::DUSK.alpha(185));
    }
}
