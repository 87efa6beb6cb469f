//! Pictures that are painted once for each size.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Canvas, Rect, Sprite};

/// A phone has two shapes, and one or two more as its browser's bars come and go.
const SIZES_KEPT: usize = 4;

/// A still picture, such as a backdrop or a card's art, kept for the last few sizes that it was drawn at.
///
/// ```
/// use engine::gfx::{Baked, Canvas, Rect, palette};
///
/// static SKY: Baked = Baked::new();
/// let mut canvas = Canvas::new(360, 779);
/// SKY.draw(&mut canvas, Rect::new(0, 0, 360, 779), |sky| sky.gradient(sky.bounds(), palette::INK, palette::BLUE));
/// assert_eq!(canvas.image().pixel(0, 778), palette::BLUE);
/// ```
#[derive(Default)]
pub struct Baked(Mutex<Vec<Arc<Sprite>>>);

impl Baked {
    /// A picture that is not painted yet.
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The picture at the size of `area`. If that is a new size, `bake` makes it.
    pub fn get(&self, area: Rect, bake: impl FnOnce() -> Sprite) -> Arc<Sprite> {
        let mut sizes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sprite) =
            sizes.iter().find(|sprite| (sprite.width(), sprite.height()) == (area.w, area.h))
        {
            return Arc::clone(sprite);
        }
        let sprite = Arc::new(bake());
        sizes.insert(0, Arc::clone(&sprite));
        sizes.truncate(SIZES_KEPT);
        sprite
    }

    /// Draws the picture over `area`. If that is a new size, `paint` first gets a clear canvas of it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, paint: impl FnOnce(&mut Canvas)) {
        canvas.sprite(&self.get(area, || Sprite::paint(area.w, area.h, paint)), area.corner());
    }
}
