//! Where the squares are on the canvas, and drawing what stands still: the board and its pieces.

use engine::Context;
use engine::gfx::{Canvas, Point, Rect, Style, palette};

use crate::rules::{Cell, Notation, Piece, Position, Side, Square, Variant};
use crate::view::art::{self, Look};
use crate::view::looks;
use crate::view::preferences::{Preferences, notation};

/// The width of a frame that bears coordinates.
const RIM: i32 = 12;
const PLAIN_RIM: i32 = 3;
/// The smallest square that has room for letters and numbers.
const LETTERED_CELL: i32 = 26;
const ROOMY_CELL: i32 = 34;
const DETAIL_CELL: i32 = 24;
const COORDINATE: Style = Style::small(palette::LIGHT_WOOD.lighter(60)).centered();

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
    pub variant: Variant,
    pub notation: Notation,
    /// Whether a press on a light square means the nearest dark one.
    is_forgiving: bool,
    has_letters: bool,
    has_numbers: bool,
}

impl Grid {
    /// The largest board in `area`, seen from the side of `viewer` unless the player has flipped it.
    pub fn within(area: Rect, variant: Variant, viewer: Side, context: &Context) -> Self {
        let preferences = context.options::<Preferences>();
        let (side, size) = (area.w.min(area.h), i32::from(variant.size()));
        let rim = if side >= 8 * LETTERED_CELL + 2 * RIM { RIM } else { PLAIN_RIM };
        let cell = ((side - 2 * rim) / size).max(6);
        Self {
            squares: area.centered(size * cell, size * cell),
            cell,
            rim,
            bottom: if preferences.flipped { viewer.other() } else { viewer },
            look: looks::look(variant, context),
            variant,
            notation: notation(variant, context),
            // That doubles a square's target, which on ten rows is otherwise too small for a finger.
            is_forgiving: size > 8 && context.screen().is_touch(),
            has_letters: cell >= LETTERED_CELL && preferences.letters,
            has_numbers: cell >= LETTERED_CELL && preferences.numbers,
        }
    }

    /// The same board, enlarged to cover `area`, with `focus` as near the middle as that allows: a detail for
    /// a lesson.
    pub fn detail(self, focus: Cell, area: Rect) -> Self {
        let cell = (area.w.max(area.h) / self.size() + 1).max(DETAIL_CELL);
        let whole = Rect::new(0, 0, self.size() * cell, self.size() * cell);
        let grid = Self { squares: whole, cell, rim: PLAIN_RIM, bottom: self.variant.rules().first, ..self };
        let Point { x, y } = area.center() - grid.area(focus).center();
        let squares =
            whole.moved(x.clamp(area.right() - whole.w, area.x), y.clamp(area.bottom() - whole.h, area.y));
        Self { squares, has_letters: false, has_numbers: false, ..grid }
    }

    /// The board with its frame.
    pub fn frame(&self) -> Rect {
        self.squares.inset(-self.rim)
    }

    fn size(&self) -> i32 {
        self.variant.size().into()
    }

    /// Changes a file and a rank into a column and a row from the top left, or back.
    fn turned(&self, across: i32, along: i32) -> (i32, i32) {
        let last = self.size() - 1;
        if self.bottom == self.variant.rules().first {
            (across, last - along)
        } else {
            (last - across, along)
        }
    }

    pub fn area(&self, cell: Cell) -> Rect {
        let (column, row) = self.turned(cell.file.into(), cell.rank.into());
        Rect::new(self.squares.x + column * self.cell, self.squares.y + row * self.cell, self.cell, self.cell)
    }

    pub fn area_of(&self, square: Square) -> Rect {
        self.area(self.variant.cell(square))
    }

    pub fn center(&self, square: Square) -> Point {
        self.area_of(square).center()
    }

    fn cell_under(&self, point: Point) -> Option<Cell> {
        let offset = self.squares.contains(point).then(|| point - self.squares.corner())?;
        let (file, rank) = self.turned(offset.x / self.cell, offset.y / self.cell);
        Some(Cell { file: file as u8, rank: rank as u8 })
    }

    /// The cell that a press at a point means.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let cell = self.cell_under(point)?;
        if !self.is_forgiving {
            return Some(cell);
        }
        let distance = |square: &Square| {
            let Point { x, y } = self.center(*square) - point;
            x * x + y * y
        };
        self.variant.squares().min_by_key(distance).map(|square| self.variant.cell(square))
    }

    /// The cell one step across the screen from another, unless that is over the edge.
    pub fn neighbour(&self, cell: Cell, way: Point) -> Option<Cell> {
        self.cell_under(self.area(cell).center() + Point::new(way.x * self.cell, way.y * self.cell))
    }

    /// Draws the empty board, with its coordinates if it has room for them.
    pub fn draw_board(&self, canvas: &mut Canvas) {
        canvas.sprite(&art::board(self.size(), self.cell, self.rim, self.look), self.frame().corner());
        match (self.rim, self.size()) {
            (RIM, 8) => self.draw_files_and_ranks(canvas),
            (RIM, _) => self.draw_edge_numbers(canvas),
            _ => {}
        }
    }

    /// The places in the frame above and below a cell, and to its right and left.
    fn margins(&self, area: Rect) -> [Rect; 4] {
        let (level, upright) = (|y| Rect { y, h: RIM - 2, ..area }, |x| Rect { x, w: RIM - 1, ..area });
        let squares = self.squares;
        [
            level(squares.y - RIM + 1),
            level(squares.bottom() + 1),
            upright(squares.right() + 1),
            upright(squares.x - RIM + 1),
        ]
    }

    fn draw_files_and_ranks(&self, canvas: &mut Canvas) {
        for index in 0..self.variant.size() {
            let cell = Cell { file: index, rank: index };
            let name = cell.to_string();
            let (file, rank) = name.split_at(1);
            for (text, margin) in [file, file, rank, rank].into_iter().zip(self.margins(self.area(cell))) {
                canvas.text(text, margin, COORDINATE);
            }
        }
    }

    /// Writes the number of each square at the edge beside it.
    fn draw_edge_numbers(&self, canvas: &mut Canvas) {
        for square in self.variant.squares() {
            let area = self.area_of(square);
            for margin in
                self.margins(area).into_iter().filter(|margin| !margin.intersect(area.inset(-3)).is_empty())
            {
                canvas.lettering(&square.to_string(), margin.inset_by(-1, 0), COORDINATE);
            }
        }
    }

    /// Draws the squares' numbers, if the player wants them. They go over the pieces.
    pub fn draw_numbers(&self, canvas: &mut Canvas) {
        for square in self.variant.squares().filter(|_| self.has_numbers) {
            let (number, style) = (square.to_string(), Style::small(palette::LIGHT_YELLOW).centered());
            let tab = Rect { w: style.width(&number) + 2, h: 9, ..self.area_of(square) };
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
        let initial = self.look.names.of(piece.side).get(..1).filter(|_| self.has_letters)?;
        let (rank, under_crown) = if piece.king { ("K", self.cell / 7) } else { ("", 0) };
        let middle = at + Point::new(0, under_crown - art::face_rise(self.cell, piece));
        let style = Style::title(self.look.ink(piece.side), 1).centered();
        Some((format!("{initial}{rank}"), Rect::around(middle, self.cell, 7), style))
    }

    /// Draws a position in the middle of `area`, on squares of a few pixels, which are too small for the art.
    pub fn draw_thumbnail(self, canvas: &mut Canvas, position: &Position, area: Rect) {
        let cell = area.w.min(area.h) / self.size();
        let grid = Self { squares: area.centered(cell * self.size(), cell * self.size()), cell, ..self };
        canvas.fill(grid.squares, palette::LIGHT_WOOD.mix(palette::WOOD, 110));
        for square in self.variant.squares() {
            let place = grid.area_of(square);
            canvas.fill(place, palette::WOOD.mix(palette::LIGHT_WOOD, 50));
            if let Some(piece) = position.piece_at(square) {
                let color = if piece.side == Side::Black { palette::INK } else { palette::RED };
                canvas.rounded(place, cell / 2, color);
                if piece.king {
                    canvas.fill(place.inset(2), palette::YELLOW);
                }
            }
        }
    }

    /// Draws a position's pieces.
    pub fn draw_pieces(&self, canvas: &mut Canvas, position: &Position) {
        for (square, piece) in
            self.variant.squares().filter_map(|square| Some((square, position.piece_at(square)?)))
        {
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
