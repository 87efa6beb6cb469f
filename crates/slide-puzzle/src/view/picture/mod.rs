//! What picture tiles show: our own paintings and the player's photos, fitted to a tray.

mod paint;
pub mod photos;
mod shape;

use std::cell::RefCell;
use std::rc::Rc;

use engine::gfx::{Canvas, Color, Rect, Sprite};
use engine::{Context, asset};

use crate::rules::{Picture, Size};

/// Our own pictures, with their titles and their layers.
pub const PAINTINGS: [(Picture, &str, &str); 10] = [
    (Picture::Cat, "Cat", asset!("slide-puzzle/pictures/cat.ron")),
    (Picture::Lighthouse, "Lighthouse", asset!("slide-puzzle/pictures/lighthouse.ron")),
    (Picture::Balloons, "Balloons", asset!("slide-puzzle/pictures/balloons.ron")),
    (Picture::Reef, "Reef", asset!("slide-puzzle/pictures/reef.ron")),
    (Picture::Rocket, "Rocket", asset!("slide-puzzle/pictures/rocket.ron")),
    (Picture::Fox, "Fox", asset!("slide-puzzle/pictures/fox.ron")),
    (Picture::Train, "Train", asset!("slide-puzzle/pictures/train.ron")),
    (Picture::Owl, "Owl", asset!("slide-puzzle/pictures/owl.ron")),
    (Picture::Parrot, "Parrot", asset!("slide-puzzle/pictures/parrot.ron")),
    (Picture::Dragon, "Dragon", asset!("slide-puzzle/pictures/dragon.ron")),
];
/// Tiles are compared by the mean colours of so many patches each way.
const PATCHES: i32 = 4;
/// Two tiles look alike unless some patch differs by more than this, of 255, in some channel.
const ALIKE: u8 = 24;
/// How many fitted copies a picture keeps.
const MOST_COPIES: usize = 4;

thread_local! {
    /// The paintings that have been shown, and the latest photo.
    static LOADED: RefCell<Vec<(Picture, Rc<Artwork>)>> = const { RefCell::new(Vec::new()) };
}

/// A picture's title.
pub fn title(picture: Picture) -> &'static str {
    PAINTINGS.iter().find(|painting| painting.0 == picture).map_or("Photo", |painting| painting.1)
}

/// Draws a picture over an area, if this device has it.
pub fn draw(canvas: &mut Canvas, area: Rect, picture: Picture, context: &Context) {
    if let Some(artwork) = Artwork::load(picture, context) {
        canvas.sprite(&artwork.fitted(area.w, area.h), area.corner());
    }
}

/// A square picture, with its copies at the sizes that have been needed.
pub struct Artwork {
    original: Sprite,
    copies: RefCell<Vec<Rc<Sprite>>>,
}

impl Artwork {
    /// A picture, unless it is a photo that this device does not have.
    pub fn load(picture: Picture, context: &Context) -> Option<Rc<Self>> {
        let known = LOADED.with_borrow(|loaded| loaded.iter().find(|(other, _)| *other == picture).cloned());
        match (known, picture) {
            (Some((_, artwork)), _) => Some(artwork),
            (None, Picture::Photo(id)) => {
                Some(Self::remember(picture, context.kept_photo(id)?.sprite().clone()))
            }
            (None, _) => Some(Self::remember(picture, painting(picture)?)),
        }
    }

    fn remember(picture: Picture, original: Sprite) -> Rc<Self> {
        let artwork = Rc::new(Self { original, copies: RefCell::default() });
        if matches!(picture, Picture::Photo(_)) {
            Self::forget_photo();
        }
        LOADED.with_borrow_mut(|loaded| loaded.push((picture, Rc::clone(&artwork))));
        artwork
    }

    fn forget_photo() {
        LOADED.with_borrow_mut(|loaded| loaded.retain(|(picture, _)| !matches!(picture, Picture::Photo(_))));
    }

    /// The middle of the picture, enlarged or reduced to cover this size.
    pub fn fitted(&self, width: i32, height: i32) -> Rc<Sprite> {
        let mut copies = self.copies.borrow_mut();
        if let Some(copy) = copies.iter().find(|copy| (copy.width(), copy.height()) == (width, height)) {
            return Rc::clone(copy);
        }
        if copies.len() == MOST_COPIES {
            copies.remove(0);
        }
        Rc::clone(copies.push_mut(Rc::new(fit(&self.original, width, height))))
    }

    /// For each tile from 0, whether it looks like another when the picture is cut to this size.
    pub fn lookalikes(&self, size: Size) -> Vec<bool> {
        let patches =
            fit(&self.original, size.width() as i32 * PATCHES * 4, size.height() as i32 * PATCHES * 4);
        let colors = |home: usize| -> Vec<u8> {
            let (left, top) = (size.column(home) as i32 * PATCHES, size.row(home) as i32 * PATCHES);
            let corners = (0..PATCHES * PATCHES).map(|index| (left + index % PATCHES, top + index / PATCHES));
            corners
                .flat_map(|(x, y)| mean(4, |dx, dy| patches.pixel(4 * x + dx, 4 * y + dy)).channels())
                .collect()
        };
        let tiles: Vec<Vec<u8>> = (0..size.cells() - 1).map(colors).collect();
        let mut alike = vec![false; size.cells()];
        for (home, tile) in tiles.iter().enumerate() {
            let is_like = |other: &&Vec<u8>| other.iter().zip(tile).all(|(a, b)| a.abs_diff(*b) <= ALIKE);
            // Every tile is like itself.
            alike[home + 1] = tiles.iter().filter(is_like).count() > 1;
        }
        alike
    }
}

fn painting(picture: Picture) -> Option<Sprite> {
    let (_, title, text) = PAINTINGS.iter().find(|painting| painting.0 == picture)?;
    let layers: Vec<paint::Layer> = engine::parse_ron(title, text).expect("the embedded pictures are valid");
    Some(paint::paint(&layers))
}

fn fit(original: &Sprite, width: i32, height: i32) -> Sprite {
    let (side, longer) = (original.width(), width.max(height).max(1));
    // A whole scale keeps pixels crisp, and is worth losing a little of the edge for.
    let whole = (longer + side - 1) / side * side;
    let is_whole = whole - longer <= whole / 12;
    let (scaled, samples) = if is_whole { (whole, 1) } else { (longer, 3) };
    let (left, top) = ((scaled - width) / 2, (scaled - height) / 2);
    let source =
        |pixel: i32, sample: i32| (2 * (pixel * samples + sample) + 1) * side / (2 * scaled * samples);
    Sprite::from_fn(width, height, |x, y| {
        mean(samples, |dx, dy| original.pixel(source(left + x, dx), source(top + y, dy)))
    })
}

/// The mean colour of a square of samples.
fn mean(side: i32, sample: impl Fn(i32, i32) -> Color) -> Color {
    let mut sums = [0; 3];
    for index in 0..side * side {
        for (sum, channel) in sums.iter_mut().zip(sample(index % side, index / side).channels()) {
            *sum += i32::from(channel);
        }
    }
    let [red, green, blue] = sums.map(|sum| (sum / (side * side)) as u8);
    Color::rgb(u32::from_be_bytes([0, red, green, blue]))
}

#[cfg(test)]
mod tests {
    use engine::gfx::palette;

    use super::*;

    fn lookalikes(original: Sprite, size: Size) -> Vec<usize> {
        let alike = Artwork { original, copies: RefCell::default() }.lookalikes(size);
        (0..alike.len()).filter(|&tile| alike[tile]).collect()
    }

    #[test]
    fn no_two_tiles_of_our_pictures_look_alike_at_any_size_on_offer() {
        for (picture, title, _) in PAINTINGS {
            for size in (2..=6).map(Size::square) {
                assert_eq!(lookalikes(painting(picture).unwrap(), size), [0; 0], "{title} at {size}");
            }
        }
    }

    #[test]
    fn the_tiles_of_a_plain_sky_look_alike_and_no_others() {
        let ground = |x: i32, y: i32| Color::rgb((x / 120 * 100 * 256 + y / 120 * 100) as u32);
        let photo = Sprite::from_fn(360, 360, |x, y| {
            if y < 120 { palette::BLUE.lighter(x as u8 % 5) } else { ground(x, y) }
        });
        assert_eq!(lookalikes(photo, Size::square(3)), [1, 2, 3]);
    }
}
