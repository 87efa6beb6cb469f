//! A page that is a list of items with a Close button: options, a choice of mode, a set-up.

use super::GAP;
use super::{Chosen, Item, Menu, draw_page, draw_panel};
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::{Context, Scene, Transition};

const NOTE_HEIGHT: i32 = 34;

/// The contents of a [`FormPage`].
pub trait Form: 'static {
    /// What tells its items apart.
    type Id: Clone;

    /// The page's title.
    fn title(&self) -> String;

    /// Its items, at most ten, which need no places.
    fn items(&self, context: &Context) -> Vec<Item<Self::Id>>;

    /// Acts on a choice.
    fn choose(&mut self, chosen: Chosen<Self::Id>, context: &mut Context) -> Transition;

    /// A button to stand beside Close, such as Start. It has the focus at first.
    fn main_button(&self) -> Option<Item<Self::Id>> {
        None
    }

    /// A sentence about the item that has the focus, of up to 110 characters.
    fn note(&self, _id: &Self::Id, _context: &Context) -> Option<String> {
        None
    }

    /// Whether it has a picture. One is shown where there is room, which a touch screen may lack.
    fn has_picture(&self) -> bool {
        false
    }

    /// Draws a preview of the choices, in an area of at least 280×110.
    fn draw_picture(&self, _canvas: &mut Canvas, _area: Rect, _focus: Option<&Self::Id>, _context: &Context) {
    }
}

/// The scene that shows a [`Form`].
pub struct FormPage<F> {
    form: F,
    menu: Menu,
}

struct Layout<Id> {
    /// Close has no id.
    items: Vec<Item<Option<Id>>>,
    picture: Option<Rect>,
    note: Option<Rect>,
}

impl<F: Form> FormPage<F> {
    /// Opens the form.
    pub fn open(form: F, context: &Context) -> Transition {
        let focus = form.main_button().map_or(0, |_| form.items(context).len());
        Transition::push(Self { form, menu: Menu::focused_on(focus) })
    }

    fn layout(&self, context: &Context) -> Layout<F::Id> {
        let screen = context.screen();
        let own = |Item { id, label, kind, area, is_enabled, is_lit }| Item {
            id: Some(id),
            label,
            kind,
            area,
            is_enabled,
            is_lit,
        };
        let items = self.form.items(context);
        let has_notes = items.iter().any(|item| self.form.note(&item.id, context).is_some());
        let mut list = screen.body();
        let foot = list.cut_bottom(screen.button_height());
        list.cut_bottom(GAP);
        let fits = |list: Rect, columns| screen.stack_height(items.len().div_ceil(columns)) <= list.h;
        let columns = if screen.is_upright() { 1 } else { 2 };
        let note = (has_notes && fits(Rect { h: list.h - NOTE_HEIGHT - GAP, ..list }, columns))
            .then(|| list.cut_bottom(NOTE_HEIGHT + GAP));
        let spare = list.h - screen.stack_height(items.len());
        let picture = match (self.form.has_picture(), screen.is_upright()) {
            (true, true) if spare >= 120 => Some(list.cut_top(spare.min(280)).inset_by(0, GAP)),
            (true, false) if spare >= 0 => Some(list.cut_left(300).inset_by(6, GAP)),
            _ => None,
        };
        let columns = if fits(list, 1) { 1 } else { 2 };
        let list = list.centered(
            list.w.min(340 * columns as i32),
            screen.stack_height(items.len().div_ceil(columns)).min(list.h),
        );
        let mut items = screen.flow(items.into_iter().map(own).collect(), list);
        let buttons: Vec<_> =
            self.form.main_button().map(own).into_iter().chain([Item::button(None, "Close")]).collect();
        let (foot, count) = (foot.centered(168 * buttons.len() as i32, foot.h), buttons.len());
        items.extend(
            buttons.into_iter().enumerate().map(|(index, button)| button.at(foot.column(index, count, GAP))),
        );
        Layout {
            items,
            picture,
            note: note.map(|note| note.centered(note.w.min(520), NOTE_HEIGHT).moved(0, 1)),
        }
    }
}

impl<F: Form> Scene for FormPage<F> {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&self.layout(context).items, input, context) {
            Some(Chosen { id: Some(id), step }) => self.form.choose(Chosen { id, step }, context),
            Some(Chosen { id: None, .. }) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { items, picture, note } = self.layout(context);
        let focus = self.menu.focus(&items).and_then(Option::as_ref);
        draw_page(canvas, &self.form.title(), context);
        if let Some(area) = picture {
            self.form.draw_picture(canvas, area, focus, context);
        }
        if let Some((area, text)) = note.zip(focus.and_then(|id| self.form.note(id, context))) {
            let style = Style::small(palette::MIST).centered();
            let lines = style.wrap(&text, area.w - 16).len().min(2) as i32;
            draw_panel(canvas, area);
            canvas.paragraph(&text, area.centered(area.w - 16, lines * 11), style);
        }
        self.menu.draw(&items, canvas, context);
    }
}
