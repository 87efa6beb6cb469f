//! Painting a picture from its layers, with the outlines, highlights and dithered shadows of pixel art.

use engine::Rng;
use engine::gfx::{Color, Sprite};
use serde::Deserialize;

use super::shape::{Mask, SIDE, Shape};

/// Shadows and outlines lean towards this, which is livelier than black.
const SHADOW: Color = Color::rgb(0x2A_14_4A);
/// The flat bands between two colours of a fade.
const BANDS: i32 = 4;

/// One step of a painting. Colours are `0xRRGGBB`.
#[derive(Deserialize)]
pub enum Layer {
    Flat(u32, Shape),
    /// Lit from the top left.
    Soft(u32, Shape),
    /// The same, with an outline.
    Solid(u32, Shape),
    /// Bands through these colours, from the top down.
    Fade(Vec<u32>, Shape),
    /// A beam of light, through which the picture shows.
    Veil(u32, Shape),
    /// Rings of light: the middle and the radius.
    Glow(u32, i32, i32, i32),
    /// So many small marks, scattered over a shape.
    Specks(u32, Mark, u32, Shape),
    /// Layers that stay within a shape.
    Inside(Shape, Vec<Layer>),
}

/// A small mark.
#[derive(Clone, Copy, Deserialize)]
pub enum Mark {
    Dot,
    Dash,
    Star,
    Tuft,
    Flower,
}

impl Mark {
    fn pixels(self) -> &'static [(i32, i32)] {
        match self {
            Self::Dot => &[(0, 0)],
            Self::Dash => &[(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::Star => &[(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)],
            Self::Tuft => &[(0, 0), (-1, -1), (1, -1)],
            Self::Flower => &[(-1, 0), (1, 0), (0, -1), (0, 1)],
        }
    }
}

struct Painter {
    pixels: Vec<Color>,
    rng: Rng,
}

pub fn paint(layers: &[Layer]) -> Sprite {
    let mut painter = Painter { pixels: vec![SHADOW; (SIDE * SIDE) as usize], rng: Rng::new(1) };
    painter.paint(layers, &Shape::Whole.mask());
    Sprite::from_fn(SIDE, SIDE, |x, y| painter.pixels[(y * SIDE + x) as usize])
}

impl Painter {
    fn paint(&mut self, layers: &[Layer], clip: &Mask) {
        for layer in layers {
            match layer {
                Layer::Flat(color, shape) => self.fill(&shape.mask(), clip, |_, _, _| Color::rgb(*color)),
                Layer::Soft(color, shape) => self.shade(&shape.mask(), clip, Color::rgb(*color), 34),
                Layer::Solid(color, shape) => {
                    let (mask, color) = (shape.mask(), Color::rgb(*color));
                    self.fill(&mask.outline(), clip, |_, _, _| color.mix(SHADOW, 190));
                    self.shade(&mask, clip, color, 58);
                }
                Layer::Fade(colors, shape) => self.fade(&shape.mask(), clip, colors),
                Layer::Veil(color, shape) => {
                    self.fill(&shape.mask(), clip, |_, _, below| below.mix(Color::rgb(*color), 70))
                }
                &Layer::Glow(color, x, y, radius) => {
                    self.fill(&Shape::Disc(x, y, radius).mask(), clip, |across, down, below| {
                        let distance =
                            ((across - x).pow(2) + (down - y).pow(2)).isqrt() + (across + down) % 2;
                        let ring = ((radius - distance) * 6 / radius).max(0);
                        below.mix(Color::rgb(color), (ring * (10 + 3 * ring)) as u8)
                    });
                }
                Layer::Specks(color, mark, count, shape) => {
                    self.scatter(&shape.mask(), clip, Color::rgb(*color), *mark, *count)
                }
                Layer::Inside(shape, layers) => {
                    self.paint(layers, &shape.mask().combined(clip, |a, b| a & b))
                }
            }
        }
    }

    /// Gives each pixel the colour that follows from its place and its present colour.
    fn fill(&mut self, mask: &Mask, clip: &Mask, color: impl Fn(i32, i32, Color) -> Color) {
        for (x, y) in mask.combined(clip, |a, b| a & b).pixels() {
            let pixel = &mut self.pixels[(y * SIDE + x) as usize];
            *pixel = color(x, y, *pixel);
        }
    }

    /// A pixel is lit if the shape ends just above it, and in shadow if it ends a little to its lower right.
    fn shade(&mut self, mask: &Mask, clip: &Mask, color: Color, darkness: u8) {
        let depth = (mask.rows().1 / 12).clamp(1, 3);
        self.fill(mask, clip, |x, y, _| {
            let is_fringe = depth > 1 && (x + y) % 2 == 0 && !mask.has(x + depth + 1, y + depth + 1);
            if !mask.has(x, y - 1) {
                color.lighter(80)
            } else if is_fringe || !mask.has(x + depth, y + depth) {
                color.mix(SHADOW, darkness)
            } else {
                color
            }
        });
    }

    fn fade(&mut self, mask: &Mask, clip: &Mask, colors: &[u32]) {
        let ((top, height), last) = (mask.rows(), colors.len() as i32 - 1);
        self.fill(mask, clip, |x, y, _| {
            // Every second pixel takes the band of two rows further down, which dithers the borders.
            let band = ((y - top + 2 * ((x + y) % 2)) * (last * BANDS + 1) / height).min(last * BANDS);
            let [from, to] =
                [band / BANDS, (band / BANDS + 1).min(last)].map(|index| Color::rgb(colors[index as usize]));
            from.mix(to, (band % BANDS * 255 / BANDS) as u8)
        });
    }

    fn scatter(&mut self, mask: &Mask, clip: &Mask, color: Color, mark: Mark, count: u32) {
        let places: Vec<_> = mask.pixels().collect();
        for _ in 0..count {
            let Some(&(left, top)) = places.get(self.rng.below(places.len() as u32) as usize) else { return };
            for (x, y) in mark.pixels().iter().map(|(x, y)| (left + x, top + y)) {
                if (0..SIDE).contains(&x) && (0..SIDE).contains(&y) && clip.has(x, y) {
                    self.pixels[(y * SIDE + x) as usize] = color;
                }
            }
        }
    }
}
