//! What the study board and the editor share: their places on the screen, and a focus that moves between
//! the board's squares and the buttons round it.

use engine::Context;
use engine::gfx::Rect;
use engine::input::{Input, Key, Phase};
use engine::ui::{Item, Menu, Screen};

use crate::view::board::{Cursor, Grid};

pub(super) const GAP: i32 = 2;
const FIELD: i32 = 360;

/// A field for the board with a panel on either side, as in a game.
pub(super) struct Areas {
    pub field: Rect,
    pub first: Rect,
    pub second: Rect,
}

impl Areas {
    /// Upright, the panel above the board gets `first_height`.
    pub fn new(screen: Screen, first_height: i32) -> Self {
        let (bounds, mut rest) = (screen.bounds(), screen.bounds().inset(3));
        rest.cut_top(screen.body().y - if screen.is_touch() { 4 } else { 11 });
        if screen.is_upright() {
            let first = rest.cut_top(first_height);
            let field = rest.cut_top(FIELD + 2 * GAP).centered(FIELD, FIELD);
            Self { field, first, second: rest }
        } else {
            let width = (rest.w - FIELD) / 2 - 3;
            Self {
                field: bounds.centered(FIELD, FIELD),
                first: rest.cut_left(width),
                second: rest.cut_right(width),
            }
        }
    }
}

/// Lays buttons out in rows of `columns` at the bottom of an area, and takes that room from it.
pub(super) fn place_buttons<Id>(
    buttons: Vec<Item<Id>>,
    columns: usize,
    height: i32,
    area: &mut Rect,
) -> Vec<Item<Id>> {
    let rows = buttons.len().div_ceil(columns);
    let mut shelf = area.cut_bottom(rows as i32 * (height + GAP));
    shelf.cut_top(GAP);
    let place = |(index, button): (usize, Item<Id>)| {
        button.at(shelf.row(index / columns, rows, GAP).column(index % columns, columns, GAP))
    };
    buttons.into_iter().enumerate().map(place).collect()
}

/// Whom an input is for.
pub(super) enum Target<Id> {
    Board,
    /// It chose this item.
    Item(Id),
    Nobody,
}

/// Hands an input to the menu or to the board, which must be the first item. The cursor walks over the
/// squares, and off the edge onto the buttons.
pub(super) fn route<Id: Clone + PartialEq>(
    input: &Input,
    (menu, items): (&mut Menu, &[Item<Id>]),
    (cursor, grid): (&mut Cursor, Grid),
    context: &mut Context,
) -> Target<Id> {
    let has_focus = |menu: &Menu| menu.focus(items) == Menu::default().focus(items);
    let is_for_board = match (input.pointer(), input.direction()) {
        (Some(pointer), _) => grid.frame().contains(pointer.at) && pointer.phase != Phase::Released,
        (_, Some(way)) => has_focus(menu) && grid.neighbour(cursor.cell, way).is_some(),
        _ => has_focus(menu) && input.key() != Some(Key::Tab),
    };
    if is_for_board {
        if input.press_at().is_some() {
            menu.focus_on(0);
        }
        return Target::Board;
    }
    let chosen = menu.handle(items, input, context);
    if input.key() == Some(Key::Tab) || input.direction().is_some() {
        cursor.is_shown = has_focus(menu);
    }
    match chosen {
        Some(chosen) => Target::Item(chosen.id),
        // A dragged piece follows the pointer over the buttons too.
        None if input.pointer().is_some() => Target::Board,
        None => Target::Nobody,
    }
}
