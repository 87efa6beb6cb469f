//! The squares that blocks are made of, baked for each size when it is first needed.

use std::sync::OnceLock;

use engine::gfx::{Canvas, Color, Rect, Sprite, palette};

use crate::rules::{Block, Tile};

/// By block, and then garbage.
const COLORS: [Color; 10] = [
    palette::AQUA,
    palette::YELLOW,
    palette::PURPLE,
    palette::GREEN,
    palette::RED,
    palette::BLUE,
    palette::ORANGE,
    palette::PINK,
    palette::LIGHT_WOOD,
    palette::STEEL,
];

/// A 5×5 mark for each block, a row a number, so that colour is not needed to tell them apart.
const PATTERNS: [[u8; 5]; 9] = [
    [0b00000, 0b11111, 0b00000, 0b11111, 0b00000],
    [0b11111, 0b10001, 0b10001, 0b10001, 0b11111],
    [0b00100, 0b00100, 0b11111, 0b00100, 0b00100],
    [0b00011, 0b00111, 0b01110, 0b11100, 0b11000],
    [0b10001, 0b01010, 0b00100, 0b01010, 0b10001],
    [0b00000, 0b01110, 0b01110, 0b01110, 0b00000],
    [0b00100, 0b01010, 0b10001, 0b01010, 0b00100],
    [0b01010, 0b01010, 0b01010, 0b01010, 0b01010],
    [0b10000, 0b11000, 0b11100, 0b11110, 0b11111],
];

fn index(tile: Tile) -> usize {
    if let Tile::Block(block) = tile { block as usize } else { Block::ALL.len() }
}

pub(in crate::view) fn color(tile: Tile) -> Color {
    COLORS[index(tile)]
}

/// The sprites of every tile at one size.
#[derive(Clone, Copy)]
pub(in crate::view) struct Squares(&'static [Sprite; COLORS.len()]);

impl Squares {
    /// The largest side.
    pub const LARGEST: i32 = 28;

    pub fn new(side: i32, patterned: bool) -> Self {
        type Baked = OnceLock<[Sprite; COLORS.len()]>;
        static BAKED: [[Baked; 2]; Squares::LARGEST as usize + 1] =
            [const { [const { OnceLock::new() }; 2] }; _];
        let side = side.clamp(2, Self::LARGEST);
        let baked = &BAKED[side as usize][usize::from(patterned)];
        Self(baked.get_or_init(|| std::array::from_fn(|index| bake(side, index, patterned))))
    }

    pub fn get(self, tile: Tile) -> &'static Sprite {
        &self.0[index(tile)]
    }

    pub fn side(self) -> i32 {
        self.0[0].width()
    }
}

/// A cut gem, lit from the top left.
fn bake(side: i32, index: usize, patterned: bool) -> Sprite {
    let (color, last) = (COLORS[index], side - 2);
    let bevel = (side / 7).max(1);
    let gem = Sprite::from_fn(side, side, |x, y| {
        let (near, far) = (x.min(y), last - x.max(y));
        if far < 0 {
            color.darker(205)
        } else if near < bevel && near < far {
            color.lighter(if y <= x { 150 } else { 75 })
        } else if far < bevel && far < near {
            color.darker(if y >= x { 115 } else { 65 })
        } else if near < bevel {
            color
        } else if x + y < last {
            color.lighter((55 - 50 * (x + y) / last.max(1)) as u8)
        } else {
            color.darker((44 * (x + y - last) / last.max(1) + 8) as u8)
        }
    });
    Sprite::paint(side, side, |canvas| {
        canvas.sprite(&gem, gem.bounds().corner());
        let face = Rect::new(0, 0, side - 1, side - 1).inset(bevel);
        match PATTERNS.get(index) {
            Some(pattern) if patterned && side >= 6 => draw_pattern(canvas, face, pattern, color.darker(170)),
            None if side >= 10 => draw_rivets(canvas, face.inset(1), color),
            Some(_) if side >= 10 => {
                let glint = Rect::new(face.x + 1, face.y + 1, side / 5, 1);
                canvas.fill(glint, palette::WHITE.alpha(220));
                canvas.fill(Rect { w: 1, h: glint.w, ..glint }, palette::WHITE.alpha(220));
            }
            _ => {}
        }
    })
}

fn draw_pattern(canvas: &mut Canvas, face: Rect, pattern: &[u8; 5], ink: Color) {
    let dot = (face.w / 5).max(1);
    let area = face.centered(5 * dot, 5 * dot);
    for (y, row) in (0..).zip(pattern) {
        for x in (0..5).filter(|x| row >> (4 - x) & 1 == 1) {
            canvas.fill(Rect::new(area.x + x * dot, area.y + y * dot, dot, dot), ink);
        }
    }
}

fn draw_rivets(canvas: &mut Canvas, face: Rect, color: Color) {
    for x in [face.x, face.right() - 2] {
        for y in [face.y, face.bottom() - 2] {
            canvas.fill(Rect::new(x, y, 2, 2), color.darker(130));
            canvas.fill(Rect::new(x, y, 1, 1), color.lighter(160));
        }
    }
}
