//! A list of any length that scrolls by swipe, wheel, keys and gamepad, with the page's buttons around it.

use super::plate::Look;
use super::{Chosen, GAP, Item, Menu, Scroll, draw_shade};
use crate::Context;
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Action, Input, Key, Phase};

/// The room that the scroll bar takes from the rows.
const BAR_WIDTH: i32 = 8;

/// Where a [`List`]'s rows are, and the buttons of its page. Build it afresh whenever it is needed.
pub struct Rows<Id> {
    area: Rect,
    count: usize,
    height: i32,
    columns: usize,
    buttons: Vec<Item<Id>>,
}

impl<Id> Rows<Id> {
    /// `count` rows in `area`, each `height` high (at least [`Screen::button_height`](super::Screen::button_height)),
    /// and buttons that already have their places, such as tabs and Close.
    pub fn new(area: Rect, count: usize, height: i32, buttons: Vec<Item<Id>>) -> Self {
        Self { area, count, height, columns: 1, buttons }
    }

    /// The same as a grid, filled row by row.
    pub fn in_columns(self, columns: usize) -> Self {
        Self { columns: columns.max(1), ..self }
    }

    /// The part of their area that the rows take.
    pub(crate) fn filled_area(&self) -> Rect {
        Rect { h: self.area.h.min(self.whole_height()), ..self.area }
    }

    fn pitch(&self) -> i32 {
        self.height + GAP
    }

    fn whole_height(&self) -> i32 {
        self.count.div_ceil(self.columns) as i32 * self.pitch() - GAP
    }

    /// The place of a row, with `y` counted from the top of the first.
    fn place(&self, index: usize) -> Rect {
        let w = self.area.w - if self.whole_height() > self.area.h { BAR_WIDTH } else { 0 };
        let line = Rect::new(self.area.x, (index / self.columns) as i32 * self.pitch(), w, self.height);
        line.column(index % self.columns, self.columns, GAP)
    }
}

/// What was chosen on a page with a [`List`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked<Id> {
    /// The row with this index.
    Row(usize),
    /// One of the buttons.
    Button(Chosen<Id>),
}

/// The focus and the scrolling of a page with [`Rows`]. Only the rows in view cost anything.
///
/// The arrows, Page Up, Page Down, Home and End move through the rows. Tab, and an arrow that leads out of
/// them, moves to the buttons.
#[derive(Clone, Debug, Default)]
pub struct List {
    /// To the menu, all the rows together are its first item.
    menu: Menu,
    scroll: Scroll,
    row: usize,
    pressed: Option<usize>,
}

impl List {
    /// The row that has the focus, or had it last.
    pub fn row<Id>(&self, rows: &Rows<Id>) -> Option<usize> {
        Some(self.row.min(rows.count.checked_sub(1)?))
    }

    /// Gives a row the focus, and scrolls to it.
    pub fn focus_on<Id>(&mut self, rows: &Rows<Id>, row: usize, context: &Context) {
        self.row = row.min(rows.count.saturating_sub(1));
        self.menu.focus_on(0);
        self.scroll.reveal(rows.area, rows.whole_height(), rows.place(self.row), context);
    }

    /// Gives the focus to the button at this index, and leaves the rows as they are scrolled.
    pub(crate) fn focus_on_button(&mut self, index: usize) {
        self.menu.focus_on(1 + index);
    }

    /// Goes back to the first row and leaves the focus where it is: for when a tab has changed the rows.
    pub fn rewind(&mut self) {
        (self.scroll, self.row, self.pressed) = (Scroll::default(), 0, None);
    }

    /// Scrolls, moves the focus and plays the menu's sounds. Returns what this input chooses.
    pub fn handle<Id: Clone>(
        &mut self,
        rows: &Rows<Id>,
        input: &Input,
        context: &mut Context,
    ) -> Option<Picked<Id>> {
        let items = items(rows);
        if self.scroll.handle(rows.area, rows.whole_height(), input, context) {
            self.pressed = None;
            self.menu.cancel_press();
            return None;
        }
        let is_in_rows = matches!(self.menu.focus(&items), Some(None));
        if is_in_rows && let Some(row) = self.step(rows, input) {
            self.menu.show_ring();
            self.focus_on(rows, row, context);
            context.play_ui("move");
            return None;
        }
        let is_meant = self.point(rows, input, context) || input.pressed(Action::CONFIRM);
        match self.menu.handle(&items, input, context)? {
            Chosen { id: Some(id), step } => Some(Picked::Button(Chosen { id, step })),
            Chosen { id: None, .. } => self.row(rows).filter(|_| is_meant).map(Picked::Row),
        }
    }

    /// Draws the buttons and the rows in view. `draw_row` gets each row's index and its place, on a plate.
    pub fn draw<Id: Clone>(
        &self,
        rows: &Rows<Id>,
        canvas: &mut Canvas,
        context: &Context,
        mut draw_row: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        self.draw_each(rows, canvas, context, |canvas, index, area, look| {
            Item::row((), "", "").at(area).draw(canvas, look, context);
            draw_row(canvas, index, area);
        });
    }

    /// Draws like [`draw`](Self::draw), with an [`Item`] for each row: [`Item::row`] or [`Item::card`].
    pub fn draw_items<Id: Clone>(
        &self,
        rows: &Rows<Id>,
        canvas: &mut Canvas,
        context: &Context,
        item: impl Fn(usize) -> Item<()>,
    ) {
        self.draw_each(rows, canvas, context, |canvas, index, area, look| {
            item(index).at(area).draw(canvas, look, context);
        });
    }

    fn draw_each<Id: Clone>(
        &self,
        rows: &Rows<Id>,
        canvas: &mut Canvas,
        context: &Context,
        mut draw: impl FnMut(&mut Canvas, usize, Rect, Look),
    ) {
        let items = items(rows);
        let focus = self.row(rows).filter(|_| matches!(self.menu.focus(&items), Some(None)));
        draw_shade(canvas, Rect { h: rows.whole_height().min(rows.area.h), ..rows.area });
        canvas.scrolled(rows.area, |canvas| {
            for (index, area) in self.in_view(rows, context) {
                let look = match Some(index) {
                    index if index == self.pressed => Look::Pressed,
                    index if index == focus => Look::Focused,
                    _ => Look::Plain,
                };
                draw(canvas, index, area, look);
            }
        });
        self.scroll.draw_bar(canvas, rows.area, rows.whole_height(), context);
        self.menu.draw_from(1, &items, canvas, context);
    }

    /// Each row that shows, with its place on the canvas.
    fn in_view<Id>(&self, rows: &Rows<Id>, context: &Context) -> Vec<(usize, Rect)> {
        let offset = self.scroll.offset(rows.area, rows.whole_height(), context);
        let first = (offset / rows.pitch()) as usize * rows.columns;
        let end = ((offset + rows.area.h) / rows.pitch() + 1) as usize * rows.columns;
        (first..end.min(rows.count))
            .map(|index| (index, rows.place(index).moved(0, rows.area.y - offset)))
            .collect()
    }

    /// The row that a key leads to, unless it leads out of the rows.
    fn step<Id>(&self, rows: &Rows<Id>, input: &Input) -> Option<usize> {
        let (row, last, columns) = (self.row(rows)?, rows.count - 1, rows.columns);
        let page = (rows.area.h / rows.pitch()).max(1) as usize * columns;
        match (input.direction(), input.key()) {
            (Some(Point { y: -1, .. }), _) => row.checked_sub(columns),
            (Some(Point { y: 1, .. }), _) => {
                (row / columns < last / columns).then(|| (row + columns).min(last))
            }
            (Some(Point { x: -1, .. }), _) => (row % columns > 0).then(|| row - 1),
            (Some(_), _) => (row % columns + 1 < columns && row < last).then_some(row + 1),
            (_, Some(Key::PageUp)) => Some(row.saturating_sub(page)),
            (_, Some(Key::PageDown)) => Some((row + page).min(last)),
            (_, Some(Key::Home)) => Some(0),
            (_, Some(Key::End)) => Some(last),
            _ => None,
        }
    }

    /// Moves the focus to the row under the pointer. Returns whether this ends a click on that row.
    fn point<Id>(&mut self, rows: &Rows<Id>, input: &Input, context: &Context) -> bool {
        let Some(pointer) = input.pointer() else { return false };
        let is_under = |(_, area): &(usize, Rect)| area.intersect(rows.area).contains(pointer.at);
        let under = self.in_view(rows, context).into_iter().find(is_under).map(|(index, _)| index);
        self.row = under.unwrap_or(self.row);
        match pointer.phase {
            Phase::Pressed => self.pressed = under,
            Phase::Moved => {}
            Phase::Released => return self.pressed.take().is_some_and(|pressed| Some(pressed) == under),
        }
        false
    }
}

/// The rows as one item without an id, and then the buttons.
fn items<Id: Clone>(rows: &Rows<Id>) -> Vec<Item<Option<Id>>> {
    let all_rows = Item::region(None).at(rows.area).enabled(rows.count > 0);
    [all_rows].into_iter().chain(rows.buttons.iter().map(|button| button.clone().map(Some))).collect()
}
