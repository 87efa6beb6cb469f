//! The squares that blocks are made of, baked for each size when it is first needed.

use std::sync::OnceLock;

use engine::Context;
use engine::gfx::{Canvas, Color, Rect, Sprite, palette};

use crate::rules::{Block, Tile};
use crate::view::GAME;
use crate::view::preferences::Preferences;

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

/// What squares are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::view) enum Material {
    #[default]
    Gem,
    Candy,
    Neon,
    Tile,
}

impl Material {
    /// The kind of look that it is.
    pub const KIND: &str = "Blocks";
    const ALL: [Self; 4] = [Self::Gem, Self::Candy, Self::Neon, Self::Tile];

    pub const fn name(self) -> &'static str {
        ["Gem", "Candy", "Neon", "Tile"][self as usize]
    }
}

/// How squares look.
#[derive(Clone, Copy, Default)]
pub(in crate::view) struct Skin {
    pub material: Material,
    pub is_patterned: bool,
}

impl Skin {
    /// The one that the player has chosen.
    pub fn of(context: &Context) -> Self {
        let name = context.look(GAME, Material::KIND);
        let material = Material::ALL.into_iter().find(|material| material.name() == name).unwrap_or_default();
        Self { material, is_patterned: context.options::<Preferences>().patterns }
    }
}

/// The sprites of every tile at one size.
#[derive(Clone, Copy)]
pub(in crate::view) struct Squares(&'static [Sprite; COLORS.len()]);

impl Squares {
    /// The largest side.
    pub const LARGEST: i32 = 28;

    pub fn new(side: i32, skin: Skin) -> Self {
        type Baked = OnceLock<[Sprite; COLORS.len()]>;
        static BAKED: [[Baked; 2 * Material::ALL.len()]; Squares::LARGEST as usize + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        let side = side.clamp(2, Self::LARGEST);
        let baked = &BAKED[side as usize][2 * skin.material as usize + usize::from(skin.is_patterned)];
        Self(baked.get_or_init(|| std::array::from_fn(|index| bake(side, index, skin))))
    }

    pub fn get(self, tile: Tile) -> &'static Sprite {
        &self.0[index(tile)]
    }

    pub fn side(self) -> i32 {
        self.0[0].width()
    }
}

fn bake(side: i32, index: usize, skin: Skin) -> Sprite {
    let color = COLORS[index];
    Sprite::paint(side, side, |canvas| {
        let square = Rect::new(0, 0, side - 1, side - 1);
        canvas.fill(canvas.bounds(), color.darker(205));
        let mut ink = color.darker(170);
        // The smallest squares have no room for anything but the gem's bevel.
        match if side < 6 { Material::Gem } else { skin.material } {
            Material::Gem => draw_gem(canvas, side, color),
            Material::Candy => draw_candy(canvas, square, color),
            Material::Neon => {
                draw_neon(canvas, square, color);
                ink = color.lighter(90);
            }
            Material::Tile => draw_tile(canvas, square, color),
        }
        let face = square.inset((side / 7).max(1));
        match PATTERNS.get(index) {
            Some(pattern) if skin.is_patterned && side >= 6 => draw_pattern(canvas, face, pattern, ink),
            None if side >= 10 => draw_rivets(canvas, face.inset(1), color),
            Some(_) if side >= 10 && skin.material == Material::Gem => {
                let glint = Rect::new(face.x + 1, face.y + 1, side / 5, 1);
                canvas.fill(glint, palette::WHITE.alpha(220));
                canvas.fill(Rect { w: 1, h: glint.w, ..glint }, palette::WHITE.alpha(220));
            }
            _ => {}
        }
    })
}

/// A rounded, glossy sweet.
fn draw_candy(canvas: &mut Canvas, square: Rect, color: Color) {
    let radius = square.w / 4;
    canvas.rounded(square, radius, color.darker(90));
    canvas.rounded(Rect { h: square.h - 1 - square.h / 10, ..square }, radius, color.lighter(25));
    let shine = Rect::new(square.w / 6, 1 + square.h / 12, square.w * 2 / 3, square.h / 3);
    canvas.rounded(shine, radius, color.lighter(150));
}

/// A glowing tube round a dark pane.
fn draw_neon(canvas: &mut Canvas, square: Rect, color: Color) {
    canvas.fill(square, color.darker(165));
    canvas.outline(square, color.lighter(110));
    canvas.outline(square.inset(1), color.darker(40));
    canvas.outline(square.inset(2), color.darker(125));
}

/// A flat tile with a white corner, as on an old console.
fn draw_tile(canvas: &mut Canvas, square: Rect, color: Color) {
    let dot = (square.w / 7).max(1);
    canvas.fill(square, color);
    for (x, y) in [(0, 0), (1, 1), (2, 1), (1, 2)] {
        canvas.fill(Rect::new(x * dot, y * dot, dot, dot), palette::WHITE);
    }
}

/// A cut gem, lit from the top left.
fn draw_gem(canvas: &mut Canvas, side: i32, color: Color) {
    let last = side - 2;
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
    canvas.sprite(&gem, gem.bounds().corner());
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
