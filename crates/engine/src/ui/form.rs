//! A page that is a list of items with a Close button: options, a choice of mode, a set-up.

use super::card::LEAST_CARD_HEIGHT;
use super::{
    CARD_GAP, Chosen, GAP, Icon, Item, Menu, RING, Screen, Scroll, card_grid, draw_page, draw_panel,
    draw_shade,
};
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::{Context, Scene, Transition};

const NOTE: Style = Style::body(palette::CLOUD);
const WIDEST_COLUMN: i32 = 340;
const ROOMY_ROW: i32 = 40;
/// The least width of a picture, with its margins.
const NARROW_PICTURE: i32 = 292;

/// The contents of a [`FormPage`].
pub trait Form: 'static {
    /// What tells its items apart.
    type Id: Clone;

    /// The page's title.
    fn title(&self) -> String;

    /// Its items, which need no places. [Cards](Item::card) come first, and make a grid above the others. Ten
    /// plain items always fit, as do ten cards and two others; more than fit are scrolled.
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
    scroll: Scroll,
}

struct Layout<Id> {
    /// Close has no id.
    items: Vec<Item<Option<Id>>>,
    /// Where the form's own items show, and how high they are together.
    window: Rect,
    height: i32,
    picture: Option<Rect>,
    note: Option<Rect>,
}

impl<F: Form> FormPage<F> {
    /// Opens the form.
    pub fn open(form: F, context: &Context) -> Transition {
        let items = form.items(context);
        let mut menu = Menu::focused_on(form.main_button().map_or(0, |_| items.len()));
        // The ring says which card the note is about.
        if items.iter().any(|item| item.is_card() && form.note(&item.id, context).is_some()) {
            menu.show_ring();
        }
        Transition::push(Self { form, menu, scroll: Scroll::default() })
    }

    fn layout(&self, context: &Context) -> Layout<F::Id> {
        let (screen, mut items) = (context.screen(), self.form.items(context));
        let mut window = screen.body();
        let foot = window.cut_bottom(screen.button_height());
        let cards = items.iter().take_while(|item| item.is_card()).count();
        let least = least_height(screen, window, cards, items.len() - cards);
        // Five rows under a finger fit a phone on its side only with the narrower gap.
        window.cut_bottom(if least + GAP <= window.h { GAP } else { RING });
        let note_height = if screen.is_upright() { 52 } else { 36 };
        let has_notes = items.iter().any(|item| self.form.note(&item.id, context).is_some());
        // A page that scrolls anyway can spare the room.
        let has_note = has_notes && (least + note_height + GAP <= window.h || least > window.h);
        let note = has_note.then(|| window.cut_bottom(note_height + GAP).cut_bottom(note_height));
        let (spare, scrolls) = (window.h - screen.stack_height(items.len()), least > window.h);
        let widest = items.iter().map(Item::least_width).max().unwrap_or(0);
        let picture = match (self.form.has_picture() && cards == 0, screen.is_upright()) {
            (true, true) if spare >= 120 => {
                Some(window.cut_top(spare.min(280.max(spare * 5 / 6))).inset_by(0, GAP))
            }
            (true, false) if spare >= 0 => {
                Some(window.cut_left((window.w / 2 - 10).max(300)).inset_by(6, GAP))
            }
            // A phone on its side is too low for one column, but wide enough for a picture and two.
            (true, false) if !scrolls && NARROW_PICTURE + 2 * (widest + GAP) <= window.w => {
                Some(window.cut_left(NARROW_PICTURE).inset_by(6, GAP))
            }
            _ => None,
        };
        place(
            screen,
            &mut items,
            cards,
            if scrolls { Rect { w: window.w - 8, h: least, ..window } } else { window },
        );
        let (window, height) = (window.inset(-RING), least + 2 * RING);
        let offset = self.scroll.offset(window, height, context);
        let mut items: Vec<_> =
            items.into_iter().map(|item| item.map(Some).scrolled(window, offset)).collect();
        let main = self.form.main_button().map(|button| button.map(Some).primary());
        let buttons: Vec<_> = main.into_iter().chain([Item::button(None, "Close")]).collect();
        let (foot, count) = (foot.centered(168 * buttons.len() as i32, foot.h), buttons.len());
        for (index, button) in buttons.into_iter().enumerate() {
            items.push(button.at(foot.column(index, count, GAP)));
        }
        Layout {
            items,
            window,
            height,
            picture,
            note: note.map(|note| note.centered(note.w.min(560), note.h)),
        }
    }
}

/// The columns of the items that are not cards. Under cards, a phone on its side has room for three.
fn most_columns(screen: Screen, has_cards: bool) -> usize {
    if screen.is_upright() { 1 } else { 2 + usize::from(has_cards && screen.body().w >= 740) }
}

/// The height that some cards and other items need at the width of `area`.
fn least_height(screen: Screen, area: Rect, cards: usize, others: usize) -> i32 {
    let grid = card_grid(Rect::new(0, 0, area.w - 8, LEAST_CARD_HEIGHT), cards);
    let gap = if cards > 0 && others > 0 { CARD_GAP } else { 0 };
    grid.last().map_or(0, |card| card.bottom())
        + gap
        + screen.stack_height(others.div_ceil(most_columns(screen, cards > 0)))
}

/// Places the first `cards` items as a grid, and the others under them in one column or two.
fn place<Id>(screen: Screen, items: &mut [Item<Id>], cards: usize, mut area: Rect) {
    let (cards, others) = items.split_at_mut(cards);
    let fits_one_column = cards.is_empty() && screen.stack_height(others.len()) <= area.h;
    let columns = if fits_one_column { 1 } else { most_columns(screen, !cards.is_empty()).min(others.len()) };
    let rows = others.len().div_ceil(columns.max(1));
    let (width, height) = (area.w.min(WIDEST_COLUMN * columns as i32), screen.stack_height(rows));
    // Rows grow into room that would otherwise be empty, to where their icons are drawn large.
    let height = if cards.is_empty() {
        height.max((rows as i32 * (ROOMY_ROW + GAP) - GAP).min(area.h - 2 * GAP))
    } else {
        height
    };
    let list = if cards.is_empty() { area } else { area.cut_bottom(height) }.centered(width, height);
    area.cut_bottom(if others.is_empty() { 0 } else { CARD_GAP });
    for (place, card) in card_grid(area, cards.len()).into_iter().zip(cards) {
        card.area = place;
    }
    for (index, item) in others.iter_mut().enumerate() {
        item.area = list.column(index / rows, columns, 2 * GAP).row(index % rows, rows, GAP);
    }
}

fn draw_note(canvas: &mut Canvas, area: Rect, text: &str) {
    draw_panel(canvas, area);
    let mut inside = area.inset_by(8, 3);
    Icon::HELP.draw(canvas, inside.cut_left(Icon::SIDE).center(), 1);
    inside.cut_left(6);
    let height = |style: Style| style.wrap(text, inside.w).len() as i32 * (style.height() + 1);
    let style = if height(NOTE) <= inside.h { NOTE } else { Style::small(palette::CLOUD) };
    let place = inside.centered(inside.w, height(style).min(inside.h));
    canvas.unspoken(|canvas| canvas.paragraph(text, place, style));
    canvas.announce(text);
}

impl<F: Form> Scene for FormPage<F> {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let Layout { items, window, height, .. } = self.layout(context);
        match self.scroll.handle_menu((&mut self.menu, &items), (window, height), input, context) {
            Some(Chosen { id: Some(id), step }) => self.form.choose(Chosen { id, step }, context),
            Some(Chosen { id: None, .. }) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { items, window, height, picture, note } = self.layout(context);
        let focus = self.menu.focus(&items).and_then(Option::as_ref);
        draw_page(canvas, &self.form.title(), context);
        let own = items.iter().filter(|item| item.trim.window.is_some()).map(Item::area).reduce(Rect::union);
        draw_shade(canvas, own.unwrap_or_default().intersect(window.inset(RING)));
        if let Some(area) = picture {
            self.form.draw_picture(canvas, area, focus, context);
        }
        if let Some((area, text)) = note.zip(focus.and_then(|id| self.form.note(id, context))) {
            draw_note(canvas, area, &text);
        }
        self.menu.draw(&items, canvas, context);
        self.scroll.draw_bar(canvas, window, height, context);
    }
}
