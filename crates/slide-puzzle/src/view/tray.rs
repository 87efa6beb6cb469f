//! A board on the screen: where its cells are, and how its tiles and marks are drawn.

use engine::Context;
use engine::gfx::{Canvas, Color, Point, Rect, Style, palette};

use super::art::{Piece, corner_radius, face_of};
use super::glides::Glides;
use super::looks::{self, Rim, Tiles};
use super::picture::Artwork;
use crate::rules::{Board, Size, Way};

const NUMBER: Color = palette::WHITE;
const SINGLED_OUT: Color = palette::DARK_YELLOW.mix(palette::ORANGE, 110);
/// One glaze for each row and column that is solved together. None is red, which means solved.
const LAYER_GLAZES: [Color; 9] = [
    palette::ORANGE.mix(palette::DARK_YELLOW, 150).darker(20),
    palette::GREEN.darker(70),
    palette::BLUE,
    palette::PURPLE.darker(30),
    looks::TILES[0].glaze,
    palette::WOOD,
    palette::STEEL,
    palette::DARK_GREEN,
    palette::DARK_BLUE.lighter(20),
];
/// The smallest cell in which a number can be read. Smaller tiles have none.
pub(super) const LEAST_PITCH: i32 = 17;
/// The ticks that the shine of a solved board takes to cross it.
pub(super) const SHINE_TICKS: u32 = 36;

/// How a board is drawn.
#[derive(Clone, Copy)]
pub(super) struct Finish<'a> {
    pub tiles: Tiles,
    pub rim: Rim,
    pub face: Face<'a>,
    /// The tiles that the tutor is leading.
    pub singled_out: &'a [u8],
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

/// What the tiles show.
#[derive(Clone, Copy)]
pub(super) enum Face<'a> {
    Numbers,
    /// Nothing that tells one from another.
    Blank,
    /// Their parts of a picture, and their numbers if `numbered` says so, by tile.
    Picture {
        artwork: &'a Artwork,
        numbered: &'a [bool],
    },
}

impl Finish<'_> {
    /// Numbered tiles, in the looks that the player has chosen.
    pub fn chosen(context: &Context) -> Self {
        Self {
            tiles: looks::chosen_tiles(context),
            rim: looks::chosen_rim(context),
            face: Face::Numbers,
            singled_out: &[],
            has_layers: false,
            keeps_numbers: false,
            is_text: false,
            lit: None,
            shine: None,
        }
    }

    /// Draws one tile with no tray, for an illustration.
    pub fn draw_tile(&self, canvas: &mut Canvas, place: Rect, number: Option<u8>) {
        canvas.sprite(&Piece::Tile { side: place.w, tiles: self.tiles }.sprite(), place.corner());
        if let Some(number) = number {
            let style = Style::title(NUMBER, ((place.w + 16) / 21).max(1)).shadowed().centered();
            canvas.lettering(&number.to_string(), face_of(place), style);
        }
    }
}

/// The place of a board of some size.
#[derive(Clone, Copy)]
pub(super) struct Tray {
    well: Rect,
    margin: i32,
    size: Size,
    pitch: i32,
}

impl Tray {
    /// The largest tray that fits in the middle of `area`.
    pub fn new(area: Rect, size: Size) -> Self {
        let (columns, rows) = (size.width() as i32, size.height() as i32);
        let margin = (area.w.min(area.h) / 34).max(4);
        let pitch = ((area.w - 2 * margin) / columns).min((area.h - 2 * margin) / rows).max(1);
        Self { well: area.centered(pitch * columns, pitch * rows), margin, size, pitch }
    }

    /// The distance between neighbouring cells.
    pub fn pitch(&self) -> i32 {
        self.pitch
    }

    /// All of it, with its rim.
    pub fn bounds(&self) -> Rect {
        self.well.inset(-self.margin)
    }

    pub fn cell(&self, cell: usize) -> Rect {
        let (column, row) = (self.size.column(cell) as i32, self.size.row(cell) as i32);
        Rect::new(self.well.x + column * self.pitch, self.well.y + row * self.pitch, self.pitch, self.pitch)
    }

    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let Point { x, y } = point - self.well.corner();
        self.well
            .contains(point)
            .then(|| self.size.cell((y / self.pitch) as usize, (x / self.pitch) as usize))
    }

    /// Draws the tray and its tiles.
    pub fn draw(&self, canvas: &mut Canvas, glides: &Glides, finish: Finish) {
        self.draw_empty(canvas, finish.rim);
        let board = glides.board();
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let (rest, glide) = (self.cell(cell).corner(), glides.arriving_at(cell));
            let at = glide.map_or(rest, |(from, amount)| self.cell(from).corner().towards(rest, amount));
            let place = Rect::new(at.x, at.y, self.pitch, self.pitch);
            match finish.face {
                Face::Numbers => self.draw_glaze(canvas, place, glaze(board, tile, finish), finish),
                Face::Blank => canvas.sprite(&Piece::Back { side: self.pitch }.sprite(), at),
                Face::Picture { artwork, .. } => self.draw_part(canvas, place, tile, artwork),
            }
            let light = self.light(cell, finish);
            if light > 0 {
                canvas.rounded(face_of(place), corner_radius(self.pitch), palette::LIGHT_YELLOW.alpha(light));
            }
            match finish.face {
                _ if self.pitch < LEAST_PITCH => {}
                Face::Numbers => {
                    if glide.is_none() && board.is_home(cell) {
                        self.draw_studs(canvas, face_of(place));
                    }
                    if glide.is_none() || finish.keeps_numbers {
                        self.draw_number(canvas, face_of(place), tile, finish.is_text);
                    }
                }
                Face::Picture { numbered, .. } if numbered.get(usize::from(tile)) == Some(&true) => {
                    self.draw_badge(canvas, place, tile, finish.singled_out.contains(&tile));
                }
                _ => {}
            }
        }
    }

    /// Lays the whole picture over the tiles and the gap, at a part of its opacity.
    pub fn draw_whole(&self, canvas: &mut Canvas, artwork: &Artwork, opacity: u8) {
        if opacity == u8::MAX {
            canvas.cover(self.well);
        }
        canvas.sprite_faded(&artwork.fitted(self.well.w, self.well.h), self.well.corner(), opacity);
    }

    /// Draws every cell as a tile lying face down, which gives away neither the numbers nor the gap.
    pub fn draw_hidden(&self, canvas: &mut Canvas, rim: Rim) {
        self.draw_empty(canvas, rim);
        let back = Piece::Back { side: self.pitch }.sprite();
        for cell in 0..self.size.cells() {
            canvas.sprite(&back, self.cell(cell).corner());
        }
    }

    /// The width of the lines that [`aim`](Self::aim) draws.
    fn mark_width(&self) -> i32 {
        (self.pitch / 20).clamp(2, 4)
    }

    /// Marks the corners of a cell to which a tile should go.
    pub fn aim(&self, canvas: &mut Canvas, cell: usize, color: Color) {
        let (length, width) = (self.pitch / 4, self.mark_width());
        let area = self.cell(cell).inset(width);
        for (margin, color) in [(-1, palette::INK), (0, color)] {
            for (w, h) in [(length, width), (width, length)] {
                for (x, y) in [(0, 0), (area.w - w, 0), (0, area.h - h), (area.w - w, area.h - h)] {
                    canvas.fill(Rect::new(area.x + x, area.y + y, w, h).inset(margin), color);
                }
            }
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

    fn draw_empty(&self, canvas: &mut Canvas, rim: Rim) {
        let tray = Piece::Tray { size: self.size, pitch: self.pitch, margin: self.margin, rim };
        canvas.sprite(&tray.sprite(), self.bounds().corner());
    }

    fn draw_glaze(&self, canvas: &mut Canvas, place: Rect, glaze: Color, finish: Finish) {
        let mut tiles = finish.tiles;
        tiles.glaze = glaze;
        canvas.sprite(&Piece::Tile { side: self.pitch, tiles }.sprite(), place.corner());
    }

    /// Draws the part of the picture that lies in a tile's home.
    fn draw_part(&self, canvas: &mut Canvas, place: Rect, tile: u8, artwork: &Artwork) {
        let from_home = place.corner() - self.cell(usize::from(tile) - 1).corner();
        canvas.clipped(place, |canvas| {
            canvas.sprite(&artwork.fitted(self.well.w, self.well.h), self.well.corner() + from_home);
        });
        canvas.sprite(&Piece::Bevel { side: self.pitch }.sprite(), place.corner());
    }

    /// Draws a picture tile's number in its corner, clear of the marks of a hint.
    fn draw_badge(&self, canvas: &mut Canvas, place: Rect, tile: u8, is_singled_out: bool) {
        let (number, style) =
            (tile.to_string(), Style::title(NUMBER, if self.pitch >= 64 { 2 } else { 1 }).centered());
        let corner = place.inset(2 * self.mark_width() + 1).corner();
        let badge = Rect::new(corner.x, corner.y, style.width(&number) + 8, style.height() + 6);
        if is_singled_out {
            canvas.fill(place.inset(1), SINGLED_OUT.alpha(90));
        }
        canvas.rounded(badge, 3, if is_singled_out { SINGLED_OUT } else { palette::INK.alpha(190) });
        canvas.text(&number, badge, style);
    }

    /// How much brighter than usual a cell's tile is, of 255.
    fn light(&self, cell: usize, finish: Finish) -> u8 {
        let Some(age) = finish.shine else { return if finish.lit == Some(cell) { 40 } else { 0 } };
        // Both are in hundredths of the board's diagonal. The crest starts and ends off the board.
        let place = (self.size.span(0, cell) * 100 / self.size.span(0, self.size.cells() - 1)) as i32;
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
        let scale = (self.pitch + if self.size.cells() <= 10 { 16 } else { 8 }) / 21;
        let style = Style::title(NUMBER, scale.max(1)).shadowed().centered();
        let draw = if is_text { Canvas::text } else { Canvas::lettering };
        draw(canvas, &tile.to_string(), face, style);
    }
}

fn glaze(board: &Board, tile: u8, finish: Finish) -> Color {
    let (size, home) = (board.size(), usize::from(tile) - 1);
    if board.is_solved() {
        palette::RED
    } else if finish.singled_out.contains(&tile) {
        SINGLED_OUT
    } else if finish.has_layers {
        // Speed solvers finish the top row and the left column, and are left with a smaller board.
        LAYER_GLAZES[size.row(home).min(size.column(home)) % LAYER_GLAZES.len()]
    } else {
        finish.tiles.glaze
    }
}
