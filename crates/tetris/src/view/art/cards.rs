//! The pictures of the cards from which modes are chosen: a stack, a block that drops into it, and a sign.

use engine::Context;
use engine::gfx::{Canvas, Color, Point, Rect, Style, palette};
use engine::ui::Icon;

use super::{Grid, Skin, Squares, draw_robot};
use crate::rules::{Block, Facing, Mode, Piece, Well};

/// The ticks in which a card's block falls a row, and how many of those it then rests.
const ROW_TICKS: u32 = 14;
const REST_ROWS: u32 = 6;

/// The picture of one card.
#[derive(Clone, Copy)]
pub(in crate::view) struct CardArt {
    pub tint: Color,
    /// From the top down. Small letters are the block that drops.
    rows: &'static [&'static str],
    sign: Sign,
}

#[derive(Clone, Copy)]
enum Sign {
    None,
    Word(&'static str),
    Icon(Icon),
    Robot,
}

/// A mode's picture.
pub(in crate::view) fn card_art(mode: Mode) -> CardArt {
    let art = |tint, sign, rows| CardArt { tint, rows, sign };
    match mode {
        Mode::Classic => art(
            palette::PURPLE,
            Sign::None,
            &["J.......L....i", "JJJ..TLLL.OO.i", "OOZZTTTSSJOOLi", "OOLZZZSSIJJJLi", "LLLTSSJJ.IIIIL"],
        ),
        Mode::Marathon => art(
            palette::PURPLE,
            Sign::Word("150"),
            &["J.......L.", "JJJ..TLLLi", "OOZZTTTSSi", "OOLZZZSSJi", "LLLTSSJJJi"],
        ),
        Mode::Sprint20 => art(palette::GREEN, Sign::Word("20"), &["JJJooLLLSS", "ZZJooLTSSI"]),
        Mode::Sprint => {
            art(palette::AQUA, Sign::Word("40"), &["...l......", "JJJlOOLLLS", "ZZJllOLTSS", "LZZSSTTTIS"])
        }
        Mode::Sprint100 => art(
            palette::BLUE,
            Sign::Word("100"),
            &["ZZ.....OO.", "LZZ.SS.OOi", "LLLSSJJJTi", "IIIIZZJTTi", "OOLLLZZSTi"],
        ),
        Mode::Ultra => art(
            palette::ORANGE,
            Sign::Icon(Icon::CLOCK),
            &["L......OO.", "LZZ...SOOJ", "LLZZtttSSJ", "IIIIJtLLSJ"],
        ),
        Mode::Dig => art(
            palette::WOOD,
            Sign::None,
            &["....ll....", "#####l####", "##.##l####", "#######.##", ".#########"],
        ),
        Mode::Practice => {
            art(palette::GREEN, Sign::Word("↺"), &["LLLS......", "LOOSS..z.J", "IOOZS.zzJJ", "IZZZ..zOOI"])
        }
        Mode::Retro => art(
            palette::RED,
            Sign::Word("1989"),
            &["ZZ......J.", "JZZ..ZZ.Ji", "JJJZZJZZJi", "ZZJJZZJJZi", "JZZJJJZZJi"],
        ),
        Mode::Master => {
            art(palette::YELLOW, Sign::Word("20G"), &["....TT....", "...STTLjjj", ".OOSSLLLZj", "IOOJSJJZZL"])
        }
        Mode::Versus => {
            art(palette::RED, Sign::Robot, &["L....SS...", "LtttSS..OO", "##t#######", "##.#######"])
        }
        Mode::Finesse => art(palette::AQUA, Sign::Word("← ↻"), &["l.........", "l....T..OO", "ll..TTT.OO"]),
        Mode::Opener | Mode::Lesson => {
            art(palette::PINK, Sign::None, &["...JJJ....", "L..ZZJS...", "LtttZZSSOO", "LLtIIIISOO"])
        }
        Mode::FourWide => art(
            palette::ORANGE,
            Sign::Icon(Icon::FLAME),
            &["###....###", "###....###", "###...j###", "###...j###", "###..jj###"],
        ),
        Mode::Problem | Mode::Retry | Mode::ClassicRetry | Mode::RetroRetry => {
            art(palette::BLUE, Sign::Icon(Icon::STAR), &["OO........", "OOtttLLLSS", "JJJtZZLSSI"])
        }
    }
}

impl CardArt {
    /// The picture of the editor.
    pub const EDITOR: Self = Self {
        tint: palette::GREEN,
        sign: Sign::Icon(Icon::HAND),
        rows: &["..ZZ..ZZ..", ".ZZZZZZZZ.", ".ZZZZZZZZ.", "...ZZZZ...", "....ZZ...."],
    };

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (columns, rows) = (self.rows[0].len() as i32, self.rows.len() as i32);
        let grid = stack_grid(
            area,
            (columns, if area.h < 56 { rows.max(4) } else { (rows + 2).max(6) }),
            Skin::of(context),
        );
        draw_lanes(canvas, area, grid);
        let (mut cells, mut block) = (Vec::new(), Block::I);
        for (y, row) in (0..).zip(self.rows.iter().rev()) {
            for (x, letter) in (0..).zip(row.chars()).filter(|(_, letter)| letter.is_lowercase()) {
                cells.push((x, y));
                block = Block::from_letter(letter.to_ascii_uppercase()).unwrap_or(block);
            }
        }
        let still: Vec<_> = self.rows.iter().map(|row| row.replace(char::is_lowercase, ".")).collect();
        grid.draw_rows(canvas, &still.iter().map(String::as_str).collect::<Vec<_>>());
        if let Some(place) = Piece::covering(block, &cells) {
            // Each card keeps its own time, and with the clock at 0 the block is at rest.
            let height = (area.h / grid.side()) as u32;
            let step = context.clock() / (ROW_TICKS + rows as u32) % (height + REST_ROWS);
            let above = if step < REST_ROWS { 0 } else { height + REST_ROWS - step };
            let is_spun = place.block == Block::T && place.facing == Facing::Down;
            grid.draw_shadow(canvas, place);
            if above == 0 || !is_spun || place.y as u32 + above >= rows as u32 {
                grid.draw_piece(canvas, place.moved(0, above as i8));
            }
            if above == 0 && step % 2 == 1 {
                grid.tint(canvas, place, palette::WHITE.alpha(90));
            }
        }
        self.draw_sign(canvas, area);
    }

    fn draw_sign(&self, canvas: &mut Canvas, area: Rect) {
        let scale = if area.h >= 90 { 3 } else { 2 };
        match self.sign {
            Sign::None => {}
            Sign::Word(word) => {
                let style = Style::title(self.tint.lighter(190), scale).fading_to(self.tint).shadowed();
                canvas.lettering(word, Rect::new(area.x + 4, area.y + 3, area.w - 8, 7 * scale), style);
            }
            Sign::Icon(icon) => icon.draw(
                canvas,
                area.corner() + Point::new(8 * (scale - 1) + 3, 8 * (scale - 1) + 2),
                scale - 1,
            ),
            Sign::Robot => draw_robot(
                canvas,
                area.corner() + Point::new(10 * (scale - 1) + 3, 10 * (scale - 1) + 2),
                3,
                scale - 1,
            ),
        }
    }
}

/// The largest grid of so many columns and rows that stands at the foot of a picture.
fn stack_grid(area: Rect, (columns, rows): (i32, i32), skin: Skin) -> Grid {
    let squares = Squares::new((area.w / columns).min(area.h / rows.max(1)), skin);
    let (w, h) = (columns * squares.side(), area.h / squares.side() * squares.side());
    Grid { area: Rect::new(area.center().x - w / 2, area.bottom() - h, w, h), squares }
}

/// Faint lines that carry the grid across the whole picture.
fn draw_lanes(canvas: &mut Canvas, area: Rect, grid: Grid) {
    let (side, line) = (grid.side(), palette::WHITE.alpha(12));
    for x in (area.x + (grid.area.x - area.x) % side..area.right()).step_by(side as usize) {
        canvas.fill(Rect::new(x, area.y, 1, area.h), line);
    }
    for y in (grid.area.y..area.bottom()).step_by(side as usize) {
        canvas.fill(Rect::new(area.x, y, area.w, 1), line);
    }
}

/// Draws a well's stack, with some outlined places, at the foot of a picture.
pub(in crate::view) fn draw_stack(
    canvas: &mut Canvas,
    area: Rect,
    well: &Well,
    places: &[Piece],
    context: &Context,
) {
    let top =
        places.iter().map(|place| place.y + place.shape().height).fold(well.field().stack_height(), i8::max);
    let grid = stack_grid(area, (10, i32::from(top) + 1), Skin::of(context));
    draw_lanes(canvas, area, grid);
    grid.draw_well(canvas, well);
    for &place in places {
        if place.block == Block::T {
            grid.draw_outline(canvas, place, 255);
        } else {
            grid.draw_piece(canvas, place);
        }
    }
}
