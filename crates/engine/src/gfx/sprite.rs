//! Images: written as rows of palette keys, or baked once by code.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{Canvas, Color, Point, Rect, palette};
use crate::{FileError, parse_ron};

/// An image with opacity. Bake glows, shapes and backdrops into one, and keep it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: i32,
    height: i32,
    pub(super) pixels: Vec<Color>,
    /// Whether it can be copied without blending.
    pub(super) is_opaque: bool,
}

impl Sprite {
    /// The sprite whose pixel at each `x`, `y` is what `color` gives.
    pub fn from_fn(width: i32, height: i32, mut color: impl FnMut(i32, i32) -> Color) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| color(x, y)));
        }
        Self { width, height, pixels, is_opaque: false }.finished()
    }

    /// The sprite that `draw` paints on a clear canvas.
    pub fn paint(width: i32, height: i32, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut canvas = Canvas::new(width, height);
        draw(&mut canvas);
        canvas.image.finished()
    }

    /// A round light that fades to nothing at `radius`, for [`Canvas::glow`].
    pub fn halo(radius: i32, color: Color) -> Self {
        Self::from_fn(2 * radius, 2 * radius, |x, y| {
            let (dx, dy) = (2 * (x - radius) + 1, 2 * (y - radius) + 1);
            let near = (255 - (dx * dx + dy * dy) * 255 / (4 * radius * radius)).max(0);
            color.alpha((near * near * near / (255 * 255)) as u8)
        })
    }

    fn finished(mut self) -> Self {
        self.is_opaque = self.pixels.iter().all(|pixel| pixel.opacity() == u8::MAX);
        self
    }

    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Its area when drawn at the origin.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Where to draw it so that `center` is in its middle.
    pub fn centered_on(&self, center: Point) -> Point {
        Rect::around(center, self.width, self.height).corner()
    }

    /// A pixel; clear outside the sprite.
    pub fn pixel(&self, x: i32, y: i32) -> Color {
        if self.bounds().contains(Point::new(x, y)) { self.row(y)[x as usize] } else { Color::CLEAR }
    }

    /// All pixels, row by row from the top.
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    pub(super) fn row(&self, y: i32) -> &[Color] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    /// A copy that is `factor` times as wide and high.
    pub fn scaled(&self, factor: i32) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| self.pixel(x / factor, y / factor))
    }

    /// A copy with every colour replaced.
    pub fn recolored(&self, mut color: impl FnMut(Color) -> Color) -> Self {
        Self::from_fn(self.width, self.height, |x, y| color(self.pixel(x, y)))
    }
}

/// Named sprites from a RON map of names to rows.
///
/// A row has a key of `assets/engine/palette.ron` for each pixel, and `.` for none. A row that ends in `|`
/// is followed by its mirror image; with `!` the last pixel is the middle one and is not repeated.
///
/// ```
/// use engine::gfx::{Sheet, palette};
///
/// static SHEET: Sheet = Sheet::new(r#"{ "gem": [".R!", "R1!", ".R!"] }"#);
/// assert_eq!(SHEET.get("gem").width(), 3);
/// assert_eq!(SHEET.get("gem").pixel(2, 1), palette::RED);
/// ```
pub struct Sheet {
    source: &'static str,
    sprites: OnceLock<BTreeMap<String, Sprite>>,
}

impl Sheet {
    /// A sheet that is read when it is first used.
    pub const fn new(source: &'static str) -> Self {
        Self { source, sprites: OnceLock::new() }
    }

    /// A sprite of the sheet.
    ///
    /// # Panics
    /// If the sheet has a mistake or no such sprite. Sheets are part of the program, so a test finds both.
    pub fn get(&self, name: &str) -> &Sprite {
        let sprites =
            self.sprites.get_or_init(|| parse(self.source).unwrap_or_else(|error| panic!("{error}")));
        sprites.get(name).unwrap_or_else(|| panic!("no sprite is named {name}"))
    }
}

fn parse(source: &str) -> Result<BTreeMap<String, Sprite>, FileError> {
    let keys: Vec<_> = (0..128u8).map(|key| palette::by_key(key.into())).collect();
    let sprite = |(name, rows): (String, Vec<String>)| {
        let color = |key: char| match keys.get(key as usize) {
            Some(Some(color)) => Ok(*color),
            _ if key == '.' => Ok(Color::CLEAR),
            _ => Err(FileError::new(&name, format!("the palette has no key {key:?}"))),
        };
        let rows = rows
            .iter()
            .map(|row| unfold(row).chars().map(color).collect())
            .collect::<Result<Vec<Vec<_>>, _>>()?;
        let width = rows.first().map_or(0, Vec::len);
        if let Some(odd) = rows.iter().position(|row| row.len() != width) {
            return Err(FileError::new(&name, format!("row {} is not as wide as the first", odd + 1)));
        }
        Ok((name, Sprite::from_fn(width as i32, rows.len() as i32, |x, y| rows[y as usize][x as usize])))
    };
    parse_ron::<BTreeMap<_, _>>("sprite sheet", source)?.into_iter().map(sprite).collect()
}

fn unfold(row: &str) -> String {
    let half = row.trim_end_matches(['|', '!']);
    match row.chars().last() {
        Some('|') => half.chars().chain(half.chars().rev()).collect(),
        Some('!') => half.chars().chain(half.chars().rev().skip(1)).collect(),
        _ => row.to_owned(),
    }
}
