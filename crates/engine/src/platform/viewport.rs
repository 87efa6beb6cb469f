//! Where the canvas stands in the window.

use crate::gfx::{Point, Rect};

/// The largest picture of the canvas's aspect that the window holds, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub area: Rect,
    /// Device pixels to a canvas pixel.
    pub scale: f32,
}

impl Viewport {
    pub fn new(window: (f32, f32), canvas: Rect) -> Self {
        let scale = (window.0 / canvas.w as f32).min(window.1 / canvas.h as f32).max(0.01);
        let [w, h] = [canvas.w, canvas.h].map(|side| (side as f32 * scale).round() as i32);
        Self { area: Rect::new(0, 0, window.0 as i32, window.1 as i32).centered(w, h), scale }
    }

    /// The canvas pixel under a point of the window.
    pub fn to_canvas(self, x: f32, y: f32) -> Point {
        let along = |position: f32, start: i32| {
            ((position - start as f32) / self.scale).floor().clamp(-9999.0, 9999.0) as i32
        };
        Point::new(along(x, self.area.x), along(y, self.area.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CANVAS: Rect = Rect::new(0, 0, 640, 360);

    #[test]
    fn the_picture_fills_the_window_at_its_own_aspect() {
        assert_eq!(
            Viewport::new((1280.0, 720.0), CANVAS),
            Viewport { area: Rect::new(0, 0, 1280, 720), scale: 2.0 }
        );
        assert_eq!(Viewport::new((960.0, 800.0), CANVAS).area, Rect::new(0, 130, 960, 540));
    }

    #[test]
    fn a_click_lands_on_the_pixel_that_is_shown_there() {
        let viewport = Viewport::new((1480.0, 720.0), CANVAS);
        assert_eq!(viewport.to_canvas(100.0, 0.0), Point::new(0, 0));
        assert_eq!(viewport.to_canvas(1379.0, 719.0), Point::new(639, 359));
        assert_eq!(viewport.to_canvas(99.0, 3.0), Point::new(-1, 1));
    }
}
