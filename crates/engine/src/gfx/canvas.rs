//! The picture in memory. Every operation clips once and then works on row slices.

use super::outline::Outline;
use super::{Color, Label, Point, Rect, Sprite};

/// The surface that scenes draw on. It also remembers its text and buttons, for scripts and tests.
#[derive(Clone)]
pub struct Canvas {
    pub(super) image: Sprite,
    pub(super) clip: Rect,
    pub(super) labels: Vec<Label>,
    buttons: Vec<Rect>,
    /// Collected only while a screen reader may be listening.
    pub(super) outline: Option<Outline>,
}

impl Canvas {
    /// A clear canvas.
    pub fn new(width: i32, height: i32) -> Self {
        let image = Sprite::from_fn(width, height, |_, _| Color::CLEAR);
        Self { clip: image.bounds(), image, labels: Vec::new(), buttons: Vec::new(), outline: None }
    }

    /// The whole canvas.
    pub fn bounds(&self) -> Rect {
        self.image.bounds()
    }

    /// What has been drawn.
    pub fn image(&self) -> &Sprite {
        &self.image
    }

    /// The strings on the canvas, in the order in which they were drawn.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// Draws with everything outside `area` protected.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        draw(self);
        self.clip = outer;
    }

    /// Draws something that scrolls behind `window`. Text and buttons that its edge cuts are not noted, so
    /// that a script clicks only what a player could read.
    pub fn scrolled(&mut self, window: Rect, draw: impl FnOnce(&mut Self)) {
        let (labels, buttons) = (std::mem::take(&mut self.labels), std::mem::take(&mut self.buttons));
        self.clipped(window, draw);
        let is_whole = |area: Rect| area.y >= window.y && area.bottom() <= window.bottom();
        let new_labels = std::mem::replace(&mut self.labels, labels);
        self.labels.extend(new_labels.into_iter().filter(|label| is_whole(label.area)));
        let new_buttons = std::mem::replace(&mut self.buttons, buttons);
        self.buttons.extend(new_buttons.into_iter().filter(|&button| is_whole(button)));
    }

    /// Declares that something opaque, such as a dialog, now hides the text and buttons that touch `area`.
    pub fn cover(&mut self, area: Rect) {
        self.labels.retain(|label| label.area.intersect(area).is_empty());
        self.buttons.retain(|button| button.intersect(area).is_empty());
        if let Some(outline) = &mut self.outline {
            outline.cover(area);
        }
    }

    /// Fills an area, blending if the colour is translucent.
    pub fn fill(&mut self, area: Rect, color: Color) {
        if color.opacity() == u8::MAX {
            self.for_rows(area, |_, row| row.fill(color));
        } else {
            self.for_rows(area, |_, row| {
                for pixel in row {
                    *pixel = color.over(*pixel);
                }
            });
        }
    }

    /// Fills an area with a vertical gradient.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        for y in 0..area.h {
            let color = top.mix(bottom, (y * 255 / (area.h - 1).max(1)) as u8);
            self.fill(Rect::new(area.x, area.y + y, area.w, 1), color);
        }
    }

    /// Fills an area whose corners are rounded by `radius`. A square with half its side gives a disc.
    pub fn rounded(&mut self, area: Rect, radius: i32, color: Color) {
        let radius = radius.min(area.w / 2).min(area.h / 2).max(0);
        for y in 0..radius {
            let indent = indent(radius, y);
            for y in [area.y + y, area.bottom() - 1 - y] {
                self.fill(Rect::new(area.x + indent, y, area.w - 2 * indent, 1), color);
            }
        }
        self.fill(area.inset_by(0, radius), color);
    }

    /// Fills a rounded area with a vertical gradient.
    pub(crate) fn rounded_gradient(&mut self, area: Rect, radius: i32, top: Color, bottom: Color) {
        let radius = radius.min(area.w / 2).min(area.h / 2);
        for y in 0..area.h {
            let indent = indent(radius, y.min(area.h - 1 - y));
            let color = top.mix(bottom, (y * 255 / (area.h - 1).max(1)) as u8);
            self.fill(Rect::new(area.x + indent, area.y + y, area.w - 2 * indent, 1), color);
        }
    }

    /// Draws the border of a rounded area, `width` pixels wide, and leaves its middle as it is.
    pub fn rounded_frame(&mut self, area: Rect, radius: i32, width: i32, color: Color) {
        let radius = radius.min(area.w / 2).min(area.h / 2);
        let ends = radius.max(width).min(area.h / 2);
        for y in 0..ends {
            let outer = indent(radius, y);
            let inner = if y < width { area.w } else { width + indent(radius - width, y - width) };
            for y in [area.y + y, area.bottom() - 1 - y] {
                let mut row = Rect::new(area.x + outer, y, area.w - 2 * outer, 1);
                self.fill(row.cut_left((inner - outer).min(row.w)), color);
                self.fill(row.cut_right((inner - outer).min(row.w)), color);
            }
        }
        let mut sides = area.inset_by(0, ends);
        self.fill(sides.cut_left(width), color);
        self.fill(sides.cut_right(width), color);
    }

    /// Draws a one-pixel border just inside an area.
    pub fn outline(&mut self, mut area: Rect, color: Color) {
        for edge in [area.cut_top(1), area.cut_bottom(1), area.cut_left(1), area.cut_right(1)] {
            self.fill(edge, color);
        }
    }

    /// Draws a line with a square pen.
    pub fn line(&mut self, from: Point, to: Point, width: i32, color: Color) {
        let Point { x: dx, y: dy } = to - from;
        let steps = dx.abs().max(dy.abs()).max(1);
        let along = |distance: i32, step: i32| (2 * distance * step + steps).div_euclid(2 * steps);
        for step in 0..=steps {
            self.fill(Rect::around(from + Point::new(along(dx, step), along(dy, step)), width, width), color);
        }
    }

    /// Draws a sprite with its top left corner at `at`.
    pub fn sprite(&mut self, sprite: &Sprite, at: Point) {
        if sprite.is_opaque {
            self.combine(sprite, at, |pixel, _| pixel);
        } else {
            self.combine(sprite, at, Color::over);
        }
    }

    /// Draws a sprite at a part of its opacity.
    pub fn sprite_faded(&mut self, sprite: &Sprite, at: Point, alpha: u8) {
        self.combine(sprite, at, |pixel, below| pixel.alpha(alpha).over(below));
    }

    /// Draws a sprite's shape in one colour: a shadow, or the flash of a hit.
    pub fn silhouette(&mut self, sprite: &Sprite, at: Point, color: Color) {
        self.combine(sprite, at, |pixel, below| color.alpha(pixel.opacity()).over(below));
    }

    /// Adds a sprite's light to what is there, at `strength` 255ths.
    pub fn glow(&mut self, sprite: &Sprite, at: Point, strength: u8) {
        self.combine(sprite, at, |pixel, below| pixel.alpha(strength).plus(below));
    }

    /// Repeats a sprite over an area, moved by `scroll`: a scrolling backdrop.
    pub fn tile(&mut self, sprite: &Sprite, area: Rect, scroll: Point) {
        let (w, h) = (sprite.width().max(1), sprite.height().max(1));
        self.clipped(area, |canvas| {
            for y in (area.y + scroll.y.rem_euclid(h) - h..area.bottom()).step_by(h as usize) {
                for x in (area.x + scroll.x.rem_euclid(w) - w..area.right()).step_by(w as usize) {
                    canvas.sprite(sprite, Point::new(x, y));
                }
            }
        });
    }

    fn combine(&mut self, sprite: &Sprite, at: Point, blend: impl Fn(Color, Color) -> Color) {
        let area = sprite.bounds().moved(at.x, at.y);
        let skipped = (self.clip.x - at.x).max(0) as usize;
        self.for_rows(area, |y, row| {
            let source = &sprite.row(y - at.y)[skipped..];
            for (below, &pixel) in row.iter_mut().zip(source) {
                *below = blend(pixel, *below);
            }
        });
    }

    /// Hands `paint` the visible part of each of an area's rows, with its y.
    fn for_rows(&mut self, area: Rect, mut paint: impl FnMut(i32, &mut [Color])) {
        let (area, width) = (area.intersect(self.clip), self.image.width());
        if area.w > 0 {
            for y in area.y..area.bottom() {
                paint(y, &mut self.image.pixels[(y * width + area.x) as usize..][..area.w as usize]);
            }
        }
    }

    /// Forgets the last frame's text and buttons. Its pixels stay, since every scene paints them all.
    pub(crate) fn begin_frame(&mut self) {
        self.labels.clear();
        self.buttons.clear();
        self.outline = None;
    }

    pub(crate) fn note_button(&mut self, area: Rect) {
        self.buttons.push(area);
    }

    pub(crate) fn buttons(&self) -> &[Rect] {
        &self.buttons
    }
}

/// How far the row `y` from the top of a rounded corner begins from the edge.
fn indent(radius: i32, y: i32) -> i32 {
    if y >= radius {
        return 0;
    }
    let rise = 2 * (radius - y) - 1;
    let indent = radius - ((4 * radius * radius - rise * rise).isqrt() + 1) / 2;
    // The smallest corner would vanish in the rounding.
    if y == 0 { indent.max(1) } else { indent }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::palette::{BLUE, RED};

    #[test]
    fn a_sprite_is_cut_at_every_edge() {
        let sprite = Sprite::from_fn(3, 3, |x, y| Color::rgb((y * 3 + x) as u32));
        for (dx, dy) in (-4..6).flat_map(|x| (-4..6).map(move |y| (x, y))) {
            let mut canvas = Canvas::new(4, 4);
            canvas.sprite(&sprite, Point::new(dx, dy));
            for (x, y) in (0..4).flat_map(|x| (0..4).map(move |y| (x, y))) {
                assert_eq!(canvas.image().pixel(x, y), sprite.pixel(x - dx, y - dy));
            }
        }
    }

    #[test]
    fn a_clip_protects_what_is_outside_it() {
        let mut canvas = Canvas::new(4, 1);
        canvas.fill(canvas.bounds(), BLUE);
        canvas.clipped(Rect::new(1, 0, 2, 1), |canvas| canvas.fill(Rect::new(-9, -9, 99, 99), RED));
        assert_eq!(canvas.image().pixels(), [BLUE, RED, RED, BLUE]);
    }
}
