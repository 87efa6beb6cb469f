//! Letters on the screen, for searching without a keyboard.

use engine::gfx::Rect;
use engine::ui::Item;

/// What a button of the keyboard does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    Letter(char),
    Delete,
    Clear,
    Done,
}

/// The thirty buttons, in a wide or an upright area.
pub(super) fn keys<Id>(area: Rect, id: impl Fn(Stroke) -> Id) -> Vec<Item<Id>> {
    let letters =
        ('a'..='z').map(|letter| Item::button(id(Stroke::Letter(letter)), letter.to_ascii_uppercase()));
    let others = [
        (Stroke::Letter(' '), "Space"),
        (Stroke::Delete, "Delete"),
        (Stroke::Clear, "Clear"),
        (Stroke::Done, "Done"),
    ];
    let (columns, rows) = if area.w > 500 { (10, 3) } else { (6, 5) };
    let area = Rect { h: area.h.min(rows as i32 * 60), ..area };
    let place = |(index, key): (usize, Item<Id>)| {
        key.at(area.row(index / columns, rows, 3).column(index % columns, columns, 3))
    };
    letters
        .chain(others.map(|(stroke, label)| Item::button(id(stroke), label)))
        .enumerate()
        .map(place)
        .collect()
}
