//! The small pictures on buttons, cards and empty pages.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::gfx::{Canvas, Color, Point, Sheet, Sprite, palette};

const LARGEST_SCALE: usize = 3;

/// A picture of `assets/engine/icons.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

macro_rules! icons {
    ($($constant:ident = $name:literal,)*) => {
        impl Icon {
            $(
                #[doc = concat!("The picture \"", $name, "\".")]
                pub const $constant: Self = Self($name);
            )*
            const ALL: &[Self] = &[$(Self::$constant),*];
        }
    };
}

icons! {
    PLAY = "play",
    LESSON = "lesson",
    HELP = "help",
    REPLAY = "replay",
    SETTINGS = "settings",
    OPTIONS = "options",
    EXIT = "exit",
    SCORES = "scores",
    HISTORY = "history",
    TROPHY = "trophy",
    SAVES = "saves",
    CALENDAR = "calendar",
    FLAME = "flame",
    ONLINE = "online",
    PEOPLE = "people",
    ROBOT = "robot",
    MUSIC = "music",
    SOUND = "sound",
    CLOCK = "clock",
    FULLSCREEN = "fullscreen",
    TUBE = "tube",
    EYE = "eye",
    PAD = "pad",
    RESTART = "restart",
    HOME = "home",
    SHARE = "share",
    FOLDER = "folder",
    LOCK = "lock",
    STAR = "star",
    TICK = "tick",
    CROSS = "cross",
    HAND = "hand",
    BRONZE = "bronze",
    SILVER = "silver",
    GOLD = "gold",
}

static SPRITES: LazyLock<BTreeMap<&str, [Sprite; LARGEST_SCALE]>> = LazyLock::new(|| {
    let sheet = Sheet::new(crate::asset!("engine/icons.ron"));
    let sizes = |icon: &Icon| {
        let sprite = outlined(sheet.get(icon.0));
        (icon.0, std::array::from_fn(|index| sprite.scaled(index as i32 + 1)))
    };
    Icon::ALL.iter().map(sizes).collect()
});

impl Icon {
    /// Its width and height at scale 1.
    pub const SIDE: i32 = 14;

    /// The picture at a scale from 1 to 3.
    pub fn sprite(self, scale: i32) -> &'static Sprite {
        &SPRITES[self.0][scale.clamp(1, LARGEST_SCALE as i32) as usize - 1]
    }

    /// Draws it around `center`, at a scale from 1 to 3.
    pub fn draw(self, canvas: &mut Canvas, center: Point, scale: i32) {
        let sprite = self.sprite(scale);
        canvas.sprite(sprite, sprite.centered_on(center));
    }
}

/// A copy with a dark line around it, so that it stands out on any colour.
fn outlined(sprite: &Sprite) -> Sprite {
    Sprite::from_fn(sprite.width() + 2, sprite.height() + 2, |x, y| {
        let pixel = |dx, dy| sprite.pixel(x - 1 + dx, y - 1 + dy);
        let is_beside =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().any(|&(dx, dy)| pixel(dx, dy) != Color::CLEAR);
        if pixel(0, 0) == Color::CLEAR && is_beside { palette::INK } else { pixel(0, 0) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_has_the_same_size() {
        for icon in Icon::ALL {
            assert_eq!(
                (icon.sprite(1).width(), icon.sprite(1).height()),
                (Icon::SIDE, Icon::SIDE),
                "{icon:?}"
            );
        }
    }
}
