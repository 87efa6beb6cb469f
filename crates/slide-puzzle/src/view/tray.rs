//! A board on the screen: where its cells are, and how its tiles and marks are drawn.

use engine::gfx::{Canvas, Color, Point, Rect, Style, palette};

use super::art::{Piece, corner_radius, face_of};
use super::glides::Glides;
use crate::rules::{Board, Way};

const NUMBER: Color = palette::WHITE;
const GLAZE: Color = palette::DARK_AQUA.mix(palette::AQUA, 50);
/// One glaze for each row and column that is solved together. None is red, which means solved.
const LAYER_GLAZES: [Color; 9] = [
    palette::ORANGE.mix(palette::DARK_YELLOW, 150).darker(20),
    palette::GREEN.darker(70),
    palette::BLUE,
    palette::PURPLE.darker(30),
    GLAZE,
    palette::WOOD,
    palette::STEEL,
    palette::DARK_GREEN,
    palette::DARK_BLUE.lighter(20),
];
/// The ticks that the shine of a solved board takes to cross it.
pub(super) const SHINE_TICKS: u32 = 36;

/// How the tiles are drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// Whether each row and column has a glaze of its own.
    pub has_layers: bool,
    /// Whether gliding tiles show their numbers.
    pub keeps_numbers: bool,
    /// Whether the numbers are text that scripts read, and not part of an illustration.
    pub is_text: bool,
    /// The cell under the mouse, if its tile can move.
    pub lit: Option<usize>,
    /// How many ticks of the shine have passed, while it lasts.
    pub shine: Option<u32>,
}

/// The place of a board of some size.
#[derive(Clone, Copy)]
pub(super) struct Tray {
    area: Rect,
    well: Rect,
    size: i32,
    pitch: i32,
}

impl Tray {
    /// The largest tray that fits in the middle of `area`.
    pub fn new(area: Rect, size: usize) -> Self {
        let (side, size) = (area.w.min(area.h), size as i32);
        let rim = (side / 34).max(4);
        let pitch = ((side - 2 * rim) / size).max(1);
        let area = area.centered(side, side);
        Self { area, well: area.centered(pitch * size, pitch * size), size, pitch }
    }

    /// The distance between neighbouring cells.
    pub fn pitch(&self) -> i32 {
        self.pitch
    }

    pub fn cell(&self, cell: usize) -> Rect {
        let (column, row) = (cell as i32 % self.size, cell as i32 / self.size);
        Rect::new(self.well.x + column * self.pitch, self.well.y + row * self.pitch, self.pitch, self.pitch)
    }

    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let Point { x, y } = point - self.well.corner();
        self.well.contains(point).then(|| (y / self.pitch * self.size + x / self.pitch) as usize)
    }

    /// Draws the tray and its tiles.
    pub fn draw(&self, canvas: &mut Canvas, glides: &Glides, look: Look) {
        self.draw_empty(canvas);
        let board = glides.board();
        let is_solved = board.is_solved();
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let (rest, glide) = (self.cell(cell).corner(), glides.arriving_at(cell));
            let at = glide.map_or(rest, |(from, amount)| self.cell(from).corner().towards(rest, amount));
            let glaze = match (is_solved, look.has_layers) {
                (true, _) => palette::RED,
                (false, true) => layer_glaze(board, tile),
                (false, false) => GLAZE,
            };
            canvas.sprite(&Piece::Tile { side: self.pitch, glaze }.sprite(), at);
            let face = face_of(Rect::new(at.x, at.y, self.pitch, self.pitch));
            let light = self.light(cell, look);
            if light > 0 {
                canvas.rounded(face, corner_radius(self.pitch), palette::LIGHT_YELLOW.alpha(light));
            }
            if glide.is_none() && board.is_home(cell) {
                self.draw_studs(canvas, face);
            }
            if glide.is_none() || look.keeps_numbers {
                self.draw_number(canvas, face, tile, look.is_text);
            }
        }
    }

    /// Draws every cell as a tile lying face down, which gives away neither the numbers nor the gap.
    pub fn draw_hidden(&self, canvas: &mut Canvas) {
        self.draw_empty(canvas);
        let back = Piece::Back { side: self.pitch }.sprite();
        for cell in 0..(self.size * self.size) as usize {
            canvas.sprite(&back, self.cell(cell).corner());
        }
    }

    /// Frames the tile that can move `way`, and puts an arrow in the gap, `nudge` pixels further on.
    pub fn mark(&self, canvas: &mut Canvas, board: &Board, way: Way, color: Color, nudge: i32) {
        let Some(cell) = board.source(way) else { return };
        let (tile, gap) = (self.cell(cell), self.cell(board.gap()));
        let width = (self.pitch / 28).clamp(2, 3);
        for ring in 0..width {
            canvas.outline(tile.inset(ring), color);
        }
        canvas.outline(tile.inset(width), palette::INK);
        let (arrow, x, y) = match way {
            Way::Up => ("↑", 0, -1),
            Way::Down => ("↓", 0, 1),
            Way::Left => ("←", -1, 0),
            Way::Right => ("→", 1, 0),
        };
        let shift = nudge - self.pitch / 8;
        canvas.lettering(
            arrow,
            gap.moved(x * shift, y * shift),
            Style::heading(color, (self.pitch / 15).clamp(1, 6)),
        );
    }

    fn draw_empty(&self, canvas: &mut Canvas) {
        let tray = Piece::Tray { side: self.area.w, size: self.size, pitch: self.pitch };
        canvas.sprite(&tray.sprite(), self.area.corner());
    }

    /// How much brighter than usual a cell's tile is, of 255.
    fn light(&self, cell: usize, look: Look) -> u8 {
        let Some(age) = look.shine else { return if look.lit == Some(cell) { 40 } else { 0 } };
        // Both are in hundredths of the board's diagonal. The crest starts and ends off the board.
        let place = (cell as i32 % self.size + cell as i32 / self.size) * 50 / (self.size - 1);
        let crest = (age * 160 / SHINE_TICKS) as i32 - 30;
        (120 - 4 * (place - crest).abs()).max(0) as u8
    }

    /// Brass studs in its corners show that a tile is home.
    fn draw_studs(&self, canvas: &mut Canvas, face: Rect) {
        let side = self.pitch / 34 + 1;
        let inner = face.inset((self.pitch / 12).max(2));
        for x in [inner.x, inner.right() - side] {
            for y in [inner.y, inner.bottom() - side] {
                canvas.fill(Rect::new(x, y + 1, side, side), palette::DARK_WOOD);
                canvas.fill(Rect::new(x, y, side, side), palette::YELLOW);
            }
        }
    }

    fn draw_number(&self, canvas: &mut Canvas, face: Rect, tile: u8, is_text: bool) {
        // Boards with no two-digit tile have room for larger figures.
        let scale = (self.pitch + if self.size <= 3 { 16 } else { 8 }) / 21;
        let style = Style::title(NUMBER, scale.max(1)).shadowed().centered();
        let draw = if is_text { Canvas::text } else { Canvas::lettering };
        draw(canvas, &tile.to_string(), face, style);
    }
}

/// Speed solvers finish the top row and the left column, and are left with a smaller board.
fn layer_glaze(board: &Board, tile: u8) -> Color {
    let home = usize::from(tile) - 1;
    LAYER_GLAZES[(home / board.size()).min(home % board.size()) % LAYER_GLAZES.len()]
}
