//! The collection's own backdrop: a night sky over a glowing floor.

use crate::gfx::{Baked, Canvas, Point, Rect, Sprite, palette, wave};
use crate::{Context, Rng};

/// A 4×4 ordered dither, which turns a gradient into bands with a retro grain.
const BAYER: [i32; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const FLOOR_LINES: i32 = 9;

/// Paints the whole canvas with the backdrop of the launcher, and of any game that has none of its own.
pub fn draw_backdrop(canvas: &mut Canvas, context: &Context) {
    static STILL: Baked = Baked::new();
    let bounds = canvas.bounds();
    canvas.sprite(&STILL.get(bounds, || bake(bounds)), Point::default());
    let (sky, floor) = split(bounds);
    let mut rng = Rng::new(7);
    for star in 0..70 {
        let at = Point::new(rng.between(0, sky.w), rng.between(0, sky.h - 40));
        let light = palette::CLOUD
            .alpha((130 + wave(context.clock().wrapping_add(star * 37), 150 + star, 110)) as u8);
        let reach = if star % 9 == 0 { 3 } else { 1 };
        canvas.fill(Rect::around(at, reach, 1), light);
        canvas.fill(Rect::around(at, 1, reach), light);
    }
    for line in 0..FLOOR_LINES {
        let depth = line * 64 + (context.clock() % 64) as i32;
        let y = floor.y + floor.h * depth * depth / (FLOOR_LINES * 64).pow(2);
        canvas.fill(Rect { y, h: 1, ..floor }, palette::PINK.alpha((30 + depth / 6) as u8));
    }
}

fn split(mut bounds: Rect) -> (Rect, Rect) {
    let floor = bounds.cut_bottom(bounds.h * 2 / 7);
    (bounds, floor)
}

fn bake(bounds: Rect) -> Sprite {
    let (sky, floor) = split(bounds);
    let glow = Sprite::from_fn(4, sky.h, |x, y| {
        let height = y * y / sky.h * 255 / sky.h;
        let band = (height + BAYER[(y % 4 * 4 + x) as usize]) / 16 * 16;
        palette::INK
            .mix(palette::DARK_PURPLE, band.min(200) as u8)
            .mix(palette::DARK_PINK, ((band - 150).max(0) * 3 / 2) as u8)
    });
    Sprite::paint(bounds.w, bounds.h, |canvas| {
        canvas.tile(&glow, sky, Point::default());
        for (period, rise, color) in
            [(170, 30, palette::DUSK.mix(palette::DARK_PURPLE, 90)), (110, 14, palette::NIGHT)]
        {
            for x in 0..bounds.w {
                let ridge = |period: i32, height: i32| {
                    ((x + period / 3) % period - period / 2).abs() * 2 * height / period
                };
                let height =
                    ridge(period, rise) + ridge(period * 3 / 8, rise / 3) + ridge(period * 7 / 3, rise / 2);
                canvas.fill(Rect::new(x, floor.y - height, 1, height), color);
            }
        }
        canvas.gradient(floor, palette::NIGHT.mix(palette::DARK_PURPLE, 70), palette::INK);
        for lane in -24..=24 {
            let along = |spread, y| Point::new(floor.center().x + lane * spread, y);
            canvas.line(along(20, floor.y), along(96, floor.bottom()), 1, palette::DARK_PINK.darker(110));
        }
        canvas.fill(Rect { h: 1, ..floor }, palette::DARK_PINK);
    })
}
