//! A picture of a keyboard and a gamepad, on which the bound keys and buttons are lit.

use crate::Context;
use crate::gfx::{Canvas, Color, Point, Rect, Style, palette};
use crate::input::{Action, Button, Key};
use crate::ui::draw_board;

/// The height that the picture needs.
pub(super) const HEIGHT: i32 = 96;
const KEY: i32 = 16;
const KEYBOARD_WIDTH: i32 = 19 * KEY;
const PAD_WIDTH: i32 = 150;

/// A row's first key with its width in quarters of a key, its characters, and its last key.
type Row = ((Key, &'static str, i32), &'static str, (Key, &'static str, i32));
const ROWS: [Row; 4] = [
    ((Key::Escape, "Esc", 6), "1234567890-=", (Key::Backspace, "⌫", 6)),
    ((Key::Tab, "Tab", 7), "QWERTYUIOP[]", (Key::Char('\\'), "\\", 5)),
    ((Key::Control, "Ctrl", 8), "ASDFGHJKL;'", (Key::Enter, "Enter", 8)),
    ((Key::Shift, "Shift", 10), "ZXCVBNM,./", (Key::Shift, "Shift", 10)),
];
/// Each with its column and row.
const ARROWS: [(Key, &str, i32, i32); 4] =
    [(Key::Up, "↑", 17, 3), (Key::Left, "←", 16, 4), (Key::Down, "↓", 17, 4), (Key::Right, "→", 18, 4)];
/// Each with its middle, counted from the pad's, and its width and height.
const BUTTONS: [(Button, &str, i32, i32, i32, i32); 14] = [
    (Button::L2, "L2", -46, -33, 24, 11),
    (Button::R2, "R2", 46, -33, 24, 11),
    (Button::L1, "L1", -20, -33, 24, 11),
    (Button::R1, "R1", 20, -33, 24, 11),
    (Button::Up, "↑", -44, -8, 13, 13),
    (Button::Down, "↓", -44, 18, 13, 13),
    (Button::Left, "←", -57, 5, 13, 13),
    (Button::Right, "→", -31, 5, 13, 13),
    (Button::Select, "", -10, 0, 14, 7),
    (Button::Start, "", 10, 0, 14, 7),
    (Button::Y, "Y", 44, -8, 13, 13),
    (Button::A, "A", 44, 18, 13, 13),
    (Button::X, "X", 31, 5, 13, 13),
    (Button::B, "B", 57, 5, 13, 13),
];

/// Draws the keyboard, and the gamepad too where there is room. What `focus` is bound to is the brightest.
pub(super) fn draw(
    canvas: &mut Canvas,
    room: Rect,
    actions: &[Action],
    focus: Option<Action>,
    context: &Context,
) {
    let (is_wide, is_tall) = (room.w >= KEYBOARD_WIDTH + PAD_WIDTH + 50, room.h >= 2 * HEIGHT);
    let area = match (is_wide, is_tall) {
        (true, _) => room.centered(KEYBOARD_WIDTH + PAD_WIDTH + 50, HEIGHT),
        (false, true) => room.centered(room.w, 2 * HEIGHT),
        (false, false) => room.centered(room.w, HEIGHT),
    };
    draw_board(canvas, area, context.accent());
    let bindings = &context.settings().bindings;
    let colors = |is_bound: &dyn Fn(Action) -> bool| match () {
        () if focus.is_some_and(is_bound) => (context.accent().lighter(40), palette::INK),
        () if actions.iter().any(|&action| is_bound(action)) => {
            (context.accent().darker(130), palette::WHITE)
        }
        () => (palette::DUSK, palette::STEEL),
    };
    let mut keyboard = area.inset_by(10, 0);
    let pad = match (is_wide, is_tall) {
        (true, _) => Some(keyboard.cut_right(PAD_WIDTH + 10)),
        (false, true) => Some(keyboard.cut_bottom(HEIGHT)),
        (false, false) => None,
    };
    for (key, name, place) in keys(keyboard.centered(KEYBOARD_WIDTH, 5 * KEY)) {
        draw_key(canvas, place, 2, name, colors(&|action| bindings.keys(action).contains(&key)));
    }
    if let Some(middle) = pad.map(Rect::center) {
        let body = Rect::around(middle + Point::new(0, 5), PAD_WIDTH, 60);
        canvas.rounded(body.moved(0, 3), 28, palette::INK);
        canvas.rounded_gradient(body, 28, palette::SLATE.lighter(30), palette::SLATE.darker(40));
        for (button, name, x, y, w, h) in BUTTONS {
            let colors = colors(&|action| bindings.buttons(action).contains(&button));
            draw_key(canvas, Rect::around(middle + Point::new(x, y), w, h), 4, name, colors);
        }
    }
}

/// Every key of the picture, with its name and its place.
fn keys(mut area: Rect) -> Vec<(Key, &'static str, Rect)> {
    let (corner, mut keys) = (area.corner(), Vec::new());
    for (first, characters, last) in ROWS {
        let mut line = area.cut_top(KEY);
        let middle =
            characters.char_indices().map(|(at, character)| (Key::Char(character), &characters[at..=at], 4));
        for (key, name, quarters) in [first].into_iter().chain(middle).chain([last]) {
            keys.push((key, name, line.cut_left(quarters * KEY / 4)));
        }
    }
    area.cut_left(3 * KEY / 2);
    keys.push((Key::Alt, "Alt", area.cut_left(2 * KEY)));
    keys.push((Key::Space, "Space", area.cut_left(8 * KEY)));
    for (key, name, column, row) in ARROWS {
        keys.push((key, name, Rect::new(corner.x + column * KEY, corner.y + row * KEY, KEY, KEY)));
    }
    for (.., place) in &mut keys {
        (place.w, place.h) = (place.w - 1, place.h - 2);
    }
    keys
}

fn draw_key(canvas: &mut Canvas, area: Rect, radius: i32, name: &str, (color, ink): (Color, Color)) {
    canvas.rounded(area.moved(0, 1), radius, color.darker(150));
    canvas.rounded(area, radius, color);
    canvas.lettering(name, area, Style::small(ink).centered());
}
