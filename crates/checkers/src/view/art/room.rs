//! The backdrop: a table in a lamplit parlour, on a snowy night.

use engine::Context;
use engine::gfx::{Canvas, Color, Point, Rect, Sprite, palette, wave};

use super::{SHEET, Subject, baked, lamplit, noise, shade, wood};

const PANELLING_HEIGHT: i32 = 28;
const FLAKES: i32 = 26;

/// Where things stand.
struct Room {
    wall: Rect,
    windows: [Rect; 2],
    shelf: Rect,
    /// An upright page has its title where the lamp would hang.
    lamp: Option<Point>,
}

impl Room {
    fn new(bounds: Rect) -> Self {
        if bounds.h > bounds.w {
            Self {
                wall: Rect { h: 152, ..bounds },
                windows: [Rect::new(14, 36, 62, 78), Rect::new(bounds.w - 76, 36, 62, 78)],
                shelf: Rect::new(bounds.w / 2 - 64, 74, 128, 4),
                lamp: None,
            }
        } else {
            Self {
                wall: Rect { h: 170, ..bounds },
                windows: [Rect::new(22, 30, 84, 102), Rect::new(bounds.w - 106, 30, 84, 102)],
                shelf: Rect::new(bounds.w - 294, 76, 136, 4),
                lamp: Some(Point::new(bounds.w - 144, 18)),
            }
        }
    }
}

/// Paints the whole canvas.
pub(crate) fn draw_room(canvas: &mut Canvas, context: &Context) {
    let (bounds, clock) = (canvas.bounds(), context.clock());
    let room = Room::new(bounds);
    let still = baked(Subject::Room { width: bounds.w, height: bounds.h }, || bake(bounds, &room));
    canvas.sprite(&still, Point::default());
    for window in room.windows {
        for flake in 0..FLAKES {
            let (seed, is_near) = (noise(flake, window.x), flake % 3 == 0);
            let fallen = (clock / if is_near { 3 } else { 5 } % window.h as u32) as i32;
            let x = noise(window.x, flake) + wave(clock.wrapping_add(seed as u32), 170, 4);
            let at = window.corner() + Point::new(x.rem_euclid(window.w - 1), (seed + fallen) % window.h);
            let size = 1 + i32::from(is_near);
            canvas.fill(Rect::new(at.x, at.y, size, size), palette::CLOUD);
        }
        for bar in [window.centered(3, window.h), window.centered(window.w, 3)] {
            canvas.fill(bar, palette::DARK_WOOD);
        }
    }
    let Some(lamp) = room.lamp else { return };
    let light = baked(Subject::Lamplight, || Sprite::halo(46, palette::LIGHT_ORANGE));
    let flicker = wave(clock, 130, 10) + wave(clock, 47, 5);
    canvas.glow(&light, light.centered_on(lamp + Point::new(0, 10)), (110 + flicker) as u8);
}

fn bake(bounds: Rect, room: &Room) -> Sprite {
    let surfaces = Sprite::from_fn(bounds.w, bounds.h, |x, y| match y - room.wall.h {
        below @ 0.. => table(x, below),
        above if above >= -PANELLING_HEIGHT => panelling(x, above + PANELLING_HEIGHT),
        _ => wallpaper(x, y),
    });
    let furnished = Sprite::paint(bounds.w, bounds.h, |canvas| {
        canvas.sprite(&surfaces, Point::default());
        for (index, &glass) in room.windows.iter().enumerate() {
            draw_window(canvas, glass, index == 0);
        }
        draw_shelf(canvas, room.shelf);
        if let Some(at) = room.lamp {
            let lamp = SHEET.get("lamp").scaled(2);
            canvas.fill(Rect::new(at.x - 1, 0, 2, at.y), palette::DARK_YELLOW);
            canvas.sprite(&lamp, lamp.centered_on(at));
        }
    });
    let light = Point::new(bounds.w / 2, bounds.h * 2 / 5);
    Sprite::from_fn(bounds.w, bounds.h, |x, y| {
        lamplit(furnished.pixel(x, y), Point::new(x, y), light, bounds)
    })
}

fn wallpaper(x: i32, y: i32) -> Color {
    let paper = palette::DARK_GREEN.mix(palette::NIGHT, 120);
    let (across, down) = (x % 32 - 16, (y + x / 32 % 2 * 16) % 32 - 16);
    match (across.abs(), across.abs() * 3 / 2 + down.abs()) {
        (_, 0..=1 | 6) => paper.mix(palette::DARK_YELLOW, 70),
        (13, _) => paper.lighter(14),
        (14.., _) => paper.darker(36),
        _ => paper,
    }
}

fn panelling(x: i32, y: i32) -> Color {
    let color = wood(palette::DARK_WOOD.mix(palette::WOOD, 50), y, x, x / 40);
    let relief = match (x % 40, y) {
        (_, 0) => 60,
        (_, 1..=3) => 20,
        (_, 4 | 5) => -110,
        (5..=35, 11) | (5, 11..) => -90,
        (35, 11..) => 30,
        _ => -20,
    };
    shade(color, relief).darker(((y - 16).max(0) * 9) as u8)
}

fn table(x: i32, y: i32) -> Color {
    // Planks widen towards the viewer.
    let plank = |y: i32| (y * 2 + 36).isqrt() / 2;
    let color = wood(palette::WOOD.mix(palette::DARK_WOOD, 80), x, y, plank(y));
    match y {
        0 | 1 => color.lighter(50),
        _ if plank(y) != plank(y + 1) => color.darker(110),
        _ if plank(y) != plank(y - 1) => color.lighter(16),
        _ => color,
    }
}

fn draw_window(canvas: &mut Canvas, glass: Rect, has_moon: bool) {
    canvas.fill(glass.inset(-6), palette::INK);
    canvas.fill(glass.inset(-5), palette::WOOD);
    canvas.outline(glass.inset(-1), palette::DARK_WOOD);
    canvas.gradient(glass, palette::DARK_BLUE.darker(60), palette::BLUE.mix(palette::LIGHT_PURPLE, 70));
    canvas.clipped(glass, |canvas| {
        if has_moon {
            let moon = Rect::around(glass.corner() + Point::new(glass.w / 4 + 3, 22), 16, 16);
            let halo = Sprite::halo(26, palette::LIGHT_BLUE);
            canvas.glow(&halo, halo.centered_on(moon.center()), 170);
            canvas.rounded(moon, 8, palette::LIGHT_YELLOW);
        }
        for x in glass.x..glass.right() {
            let drift = glass.bottom() - 18 + wave(x as u32, 110, 4);
            canvas.gradient(Rect::new(x, drift, 1, 24), palette::WHITE, palette::LIGHT_BLUE);
        }
        for pine in 0..5 {
            let (x, height) = (glass.x + 5 + pine * glass.w / 5, 20 + noise(pine, glass.x) / 14);
            for row in 0..height {
                let reach = row / 5 + row % 5 / 2;
                let color = if row % 5 == 4 { palette::MIST } else { palette::DARK_AQUA.darker(130) };
                canvas
                    .fill(Rect::new(x - reach, glass.bottom() - 12 - height + row, 2 * reach + 1, 1), color);
            }
        }
    });
    for y in -8..glass.h + 2 {
        // Each curtain is drawn in towards its tie, two thirds of the way down.
        let above_tie = glass.h * 2 / 3 - y;
        let width = 9 + if above_tie > 0 { (above_tie * 2).isqrt() } else { -above_tie / 8 };
        for fold in 0..width {
            let cloth = shade(palette::DARK_RED, [-60, 0, 24, 0][(fold * 10 / width % 4) as usize]);
            let color = if above_tie.abs() < 2 { palette::YELLOW } else { cloth };
            for x in [glass.x - 10 + fold, glass.right() + 9 - fold] {
                canvas.fill(Rect::new(x, glass.y + y, 1, 1), color);
            }
        }
    }
    canvas.fill(Rect::new(glass.x - 12, glass.y - 10, glass.w + 24, 2), palette::DARK_YELLOW);
    draw_board(canvas, Rect::new(glass.x - 10, glass.bottom() + 2, glass.w + 20, 4));
}

fn draw_shelf(canvas: &mut Canvas, shelf: Rect) {
    let bindings = [palette::DARK_RED, palette::DARK_AQUA, palette::DARK_ORANGE, palette::DARK_PURPLE];
    let mut x = shelf.x + 4;
    for book in 0..shelf.w / 20 {
        let (width, height) = (5 + noise(book, 5) / 80, 18 + noise(book, 6) / 28);
        let (spine, color) = (Rect::new(x, shelf.y - height, width, height), bindings[book as usize % 4]);
        canvas.fill(spine, color);
        canvas.fill(Rect { w: 1, ..spine }, color.lighter(50));
        for y in [spine.y + 3, spine.bottom() - 5] {
            canvas.fill(Rect { y, h: 1, ..spine }, palette::DARK_YELLOW);
        }
        x += width + 1;
    }
    let (cup, cat) = (SHEET.get("cup"), SHEET.get("cat").scaled(2));
    canvas.sprite(cup, Point::new(x + 4, shelf.y - cup.height()));
    canvas.sprite(&cat, Point::new(shelf.right() - cat.width(), shelf.y - cat.height()));
    draw_board(canvas, shelf);
}

/// A shelf or a sill, with its shadow.
fn draw_board(canvas: &mut Canvas, edge: Rect) {
    canvas.fill(edge.moved(1, 3), palette::INK.alpha(110));
    canvas.gradient(edge, palette::WOOD.lighter(60), palette::WOOD.darker(60));
}
