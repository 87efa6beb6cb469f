//! The panel as hardware: a board of round lamps in a case, and the letters that they can spell.

use std::sync::OnceLock;

use engine::gfx::{Canvas, Color, Point, Rect, Sprite, palette};

use crate::rules::panel::{COLUMNS, ROWS};

/// The largest distance between lamps, in pixels.
const WIDEST_PITCH: i32 = 17;
pub(super) const CASE: i32 = 7;
const LETTER_HEIGHT: i32 = 5;

/// What a lamp can show. The first seven are the strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    White,
    Aqua,
}

impl Hue {
    const ALL: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
        Self::White,
        Self::Aqua,
    ];

    pub fn of_strength(strength: u8) -> Self {
        Self::ALL[usize::from(strength.clamp(1, 7) - 1)]
    }

    pub const fn color(self) -> Color {
        // Purer than the palette's, because a lamp's light is added to the blue of its lens.
        const LIGHTS: [u32; 8] =
            [0xFF1408, 0xFF7000, 0xFFE400, 0x14E81C, 0x1448FF, 0xA81CF0, 0xF0F0E0, 0x00E8D8];
        Color::rgb(LIGHTS[self as usize])
    }
}

/// The lamps of each letter, row by row from the top.
const LETTERS: [(char, &str); 21] = [
    (' ', ". . . . ."),
    ('0', "### #.# #.# #.# ###"),
    ('1', ".#. ##. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# ..# .#. .#."),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    ('A', ".##. #..# #### #..# #..#"),
    ('E', "### #.. ##. #.. ###"),
    ('G', ".### #... #.## #..# .###"),
    ('I', "### .#. .#. .#. ###"),
    ('L', "#.. #.. #.. #.. ###"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('O', ".##. #..# #..# #..# .##."),
    ('R', "###. #..# ###. #.#. #..#"),
    ('S', ".## #.. .#. ..# ##."),
    ('V', "#...# #...# .#.#. .#.#. ..#.."),
];

/// The sprites of one size of lamp.
struct Lamps {
    /// A row of unlit ones.
    sockets: Sprite,
    lit: [Sprite; 8],
}

impl Lamps {
    fn of(pitch: i32) -> &'static Self {
        static BAKED: [OnceLock<Lamps>; WIDEST_PITCH as usize + 1] = [const { OnceLock::new() }; _];
        BAKED[pitch as usize].get_or_init(|| Self::bake(pitch))
    }

    fn bake(pitch: i32) -> Self {
        // The distance from a point `shift` radii up and left of the middle, in radii of the lens.
        let from = |x: i32, y: i32, side: i32, shift: f32| {
            let along = |at: i32| (at as f32 + 0.5 - side as f32 / 2.0) / (pitch as f32 * 0.41) + shift;
            along(x).hypot(along(y))
        };
        let inside = |distance: f32| ((1.0 - distance) * pitch as f32 * 0.41 + 0.5).clamp(0.0, 1.0);
        let sockets = Sprite::from_fn(pitch * COLUMNS, pitch, |x, y| {
            let shine = (1.0 - from(x % pitch, y, pitch, 0.4)).max(0.0);
            let lens = palette::NIGHT.mix(palette::DUSK, (shine * 230.0) as u8);
            Color::rgb(0x05_05_0D).mix(lens, (inside(from(x % pitch, y, pitch, 0.0)) * 255.0) as u8)
        });
        let side = pitch + pitch * 2 / 5 * 2;
        let lit = Hue::ALL.map(|hue| {
            Sprite::from_fn(side, side, |x, y| {
                let distance = from(x, y, side, 0.0);
                let halo = hue.color().alpha(((1.0 - distance / 2.3).max(0.0).powi(2) * 300.0) as u8);
                let core = (1.0 - from(x, y, side, 0.22) * 1.5).max(0.0);
                let lens = hue.color().mix(palette::WHITE, (core * 190.0) as u8).alpha(225);
                halo.mix(lens, (inside(distance) * 255.0) as u8)
            })
        });
        Self { sockets, lit }
    }
}

/// The lamps' place on the canvas.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub area: Rect,
    pub pitch: i32,
}

impl Board {
    /// The largest board that fits in the middle of `room`. Its case may be cut off at the sides.
    pub fn within(room: Rect) -> Self {
        let pitch = (room.w / COLUMNS).min((room.h - 2 * CASE) / ROWS).clamp(2, WIDEST_PITCH);
        Self { area: room.centered(pitch * COLUMNS, pitch * ROWS), pitch }
    }

    /// A board with lamps so far apart, whose middle is that of `window`.
    pub fn close_up(window: Rect, pitch: i32) -> Self {
        let pitch = pitch.min(WIDEST_PITCH);
        Self { area: window.centered(pitch * COLUMNS, pitch * ROWS).moved(0, -pitch / 2), pitch }
    }

    pub fn case(self) -> Rect {
        self.area.inset(-CASE)
    }

    /// The square of one lamp.
    pub fn cell(self, x: i32, y: i32) -> Rect {
        Rect::new(self.area.x + x * self.pitch, self.area.y + y * self.pitch, self.pitch, self.pitch)
    }

    /// Draws the case, with every lamp off.
    pub fn draw_unlit(self, canvas: &mut Canvas) {
        let case = self.case();
        canvas.rounded(case, 6, palette::INK);
        canvas.rounded(case.inset(1), 5, palette::STEEL);
        canvas.rounded(Rect { y: case.y + 2, h: case.h - 3, ..case.inset(1) }, 5, palette::SLATE);
        canvas.fill(self.area.inset(-2), palette::INK);
        for screw in 0..=4 {
            let x = self.area.x + 8 + (self.area.w - 16) * screw / 4;
            for y in [case.y + 2, case.bottom() - 4] {
                canvas.fill(Rect::new(x - 1, y, 3, 2), palette::MIST);
            }
        }
        canvas.tile(&Lamps::of(self.pitch).sockets, self.area, Point::default());
    }

    /// Lights one lamp, if it is on the board.
    pub fn light(self, canvas: &mut Canvas, (x, y): (i32, i32), hue: Hue, brightness: u8) {
        if (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y) {
            let (cell, spill) = (self.cell(x, y), self.pitch * 2 / 5);
            canvas.glow(&Lamps::of(self.pitch).lit[hue as usize], cell.inset(-spill).corner(), brightness);
        }
    }

    /// Spells a centred line of [`LETTERS`], from row `top`.
    pub fn spell(self, canvas: &mut Canvas, text: &str, top: i32, hue: Hue) {
        let shapes = text.chars().filter_map(|wanted| LETTERS.iter().find(|letter| letter.0 == wanted));
        // A row and the space after it are as long as the letter and its gap.
        let advance = |shape: &str| (shape.len() as i32 + 1) / LETTER_HEIGHT;
        let mut left = (COLUMNS + 1 - shapes.clone().map(|(_, shape)| advance(shape)).sum::<i32>()) / 2;
        for (_, shape) in shapes {
            let step = advance(shape);
            for (_, lamp) in shape.bytes().zip(0..).filter(|&(mark, _)| mark == b'#') {
                self.light(canvas, (left + lamp % step, top + lamp / step), hue, u8::MAX);
            }
            left += step;
        }
    }
}
