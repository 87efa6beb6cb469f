//! Where the squares are on the canvas, and drawing what stands still: the board and its pieces.

use engine::Context;
use engine::gfx::{Canvas, Point, Rect, Style, palette};

use crate::rules::{Cell, Piece, Position, Side, Square};
use crate::view::art::{self, Look};
use crate::view::preferences::Preferences;

/// The width of a frame that bears coordinates.
const RIM: i32 = 12;
const PLAIN_RIM: i32 = 3;
/// The smallest square that has room for letters and numbers.
const LETTERED_CELL: i32 = 26;
const ROOMY_CELL: i32 = 34;
const DETAIL_CELL: i32 = 24;

/// A board's place on the canvas, and how it looks.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    squares: Rect,
    /// The side of a square, in pixels.
    pub cell: i32,
    rim: i32,
    /// The side that plays up the screen.
    pub bottom: Side,
    pub look: Look,
    has_letters: bool,
    has_numbers: bool,
}

impl Grid {
    /// The largest board in `area`, seen from the side of `viewer` unless the player has flipped it.
    pub fn within(area: Rect, viewer: Side, context: &Context) -> Self {
        let preferences = context.options::<Preferences>();
        let side = area.w.min(area.h);
        let rim = if side >= 8 * LETTERED_CELL + 2 * RIM { RIM } else { PLAIN_RIM };
        let cell = ((side - 2 * rim) / 8).max(8);
        Self {
            squares: area.centered(8 * cell, 8 * cell),
            cell,
            rim,
            bottom: if preferences.flipped { viewer.other() } else { viewer },
            look: preferences.look(),
            has_letters: cell >= LETTERED_CELL && preferences.letters,
            has_numbers: cell >= LETTERED_CELL && preferences.numbers,
        }
    }

    /// The same board, enlarged to cover `area`, with `focus` as near the middle as that allows: a detail for
    /// a lesson.
    pub fn detail(self, focus: Cell, area: Rect) -> Self {
        let cell = (area.w.max(area.h) / 8 + 1).max(DETAIL_CELL);
        let whole = Rect::new(0, 0, 8 * cell, 8 * cell);
        let grid = Self { squares: whole, cell, rim: PLAIN_RIM, bottom: Side::Black, ..self };
        let Point { x, y } = area.center() - grid.area(focus).center();
        let squares =
            whole.moved(x.clamp(area.right() - whole.w, area.x), y.clamp(area.bottom() - whole.h, area.y));
        Self { squares, has_letters: false, has_numbers: false, ..grid }
    }

    /// The board with its frame.
    pub fn frame(&self) -> Rect {
        self.squares.inset(-self.rim)
    }

    pub fn area(&self, cell: Cell) -> Rect {
        let (file, rank) = (i32::from(cell.file), i32::from(cell.rank));
        let (column, row) = if self.bottom == Side::Black { (file, 7 - rank) } else { (7 - file, rank) };
        Rect::new(self.squares.x + column * self.cell, self.squares.y + row * self.cell, self.cell, self.cell)
    }

    pub fn center(&self, square: Square) -> Point {
        self.area(square.cell()).center()
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let offset = self.squares.contains(point).then(|| point - self.squares.corner())?;
        let (column, row) = ((offset.x / self.cell) as u8, (offset.y / self.cell) as u8);
        let (file, rank) = if self.bottom == Side::Black { (column, 7 - row) } else { (7 - column, row) };
        Some(Cell { file, rank })
    }

    /// The cell one step across the screen from another, unless that is over the edge.
    pub fn neighbour(&self, cell: Cell, way: Point) -> Option<Cell> {
        self.cell_at(self.area(cell).center() + Point::new(way.x * self.cell, way.y * self.cell))
    }

    /// Draws the empty board, with its coordinates if it has room for them.
    pub fn draw_board(&self, canvas: &mut Canvas) {
        canvas.sprite(&art::board(self.cell, self.rim, self.look), self.frame().corner());
        let style = Style::small(palette::LIGHT_WOOD.lighter(60)).centered();
        for index in (0..8).filter(|_| self.rim == RIM) {
            let cell = Cell { file: index, rank: index };
            let (area, name) = (self.area(cell), cell.to_string());
            let (file, rank) = name.split_at(1);
            for y in [self.squares.y - RIM + 1, self.squares.bottom() + 1] {
                canvas.text(file, Rect { y, h: RIM - 2, ..area }, style);
            }
            for x in [self.squares.right() + 1, self.squares.x - RIM + 1] {
                canvas.text(rank, Rect { x, w: RIM - 1, ..area }, style);
            }
        }
    }

    /// Draws the squares' numbers, if the player wants them. They go over the pieces.
    pub fn draw_numbers(&self, canvas: &mut Canvas) {
        for square in Square::all().filter(|_| self.has_numbers) {
            let (number, style) = (square.to_string(), Style::small(palette::LIGHT_YELLOW).centered());
            let tab = Rect { w: style.width(&number) + 2, h: 9, ..self.area(square.cell()) };
            canvas.fill(tab, palette::INK.alpha(150));
            // On a small square a number's line reaches that of a king's letters, though their ink does not.
            let write = if self.cell >= ROOMY_CELL { Canvas::text } else { Canvas::lettering };
            write(canvas, &number, tab, style);
        }
    }

    /// Draws a piece that stands on its square.
    pub fn draw_piece(&self, canvas: &mut Canvas, piece: Piece, square: Square) {
        self.draw_body(canvas, piece, self.center(square), 0, 255);
        if let Some((letters, area, style)) = self.letters(piece, self.center(square)) {
            canvas.text(&letters, area, style);
        }
    }

    /// Draws a piece anywhere, `lift` pixels above its shadow.
    pub fn draw_loose(&self, canvas: &mut Canvas, piece: Piece, at: Point, lift: i32, alpha: u8) {
        self.draw_body(canvas, piece, at, lift, alpha);
        if let Some((letters, area, style)) = self.letters(piece, at).filter(|_| alpha > 160) {
            canvas.lettering(&letters, area.moved(0, -lift), style);
        }
    }

    fn draw_body(&self, canvas: &mut Canvas, piece: Piece, at: Point, lift: i32, alpha: u8) {
        let (shadow, body) = (art::shadow(self.cell), art::piece(self.cell, piece, self.look));
        let cast = Point::new(1 + lift / 4, self.cell / 12);
        canvas.sprite_faded(&shadow, shadow.centered_on(at + cast), alpha);
        canvas.sprite_faded(&body, body.centered_on(at - Point::new(0, lift)), alpha);
    }

    fn letters(&self, piece: Piece, at: Point) -> Option<(String, Rect, Style)> {
        let initial = self.look.names().of(piece.side).get(..1).filter(|_| self.has_letters)?;
        let (rank, under_crown) = if piece.king { ("K", self.cell / 7) } else { ("", 0) };
        let middle = at + Point::new(0, under_crown - art::face_rise(self.cell, piece));
        let style = Style::title(self.look.ink(piece.side), 1).centered();
        Some((format!("{initial}{rank}"), Rect::around(middle, self.cell, 7), style))
    }

    /// Draws a position's pieces.
    pub fn draw_pieces(&self, canvas: &mut Canvas, position: &Position) {
        for (square, piece) in Square::all().filter_map(|square| Some((square, position.piece_at(square)?))) {
            self.draw_piece(canvas, piece, square);
        }
        self.draw_numbers(canvas);
    }
}

/// Draws a position on its board.
pub(crate) fn draw_diagram(canvas: &mut Canvas, position: &Position, grid: Grid) {
    canvas.fill(grid.frame().moved(2, 3), palette::INK.alpha(110));
    grid.draw_board(canvas);
    grid.draw_pieces(canvas, position);
}
