//! Where the parts of a first page stand.

use crate::gfx::{Color, Rect, Style};
use crate::ui::{CARD_GAP, GAP, Item, Screen, card_grid};

/// The least that a game's title is promised.
const TITLE_WIDTH: i32 = 300;
const TITLE_HEIGHT: i32 = 210;
const WIDEST_CHOICES: i32 = 400;
const SAVES_WIDTH: i32 = 76;
/// The dock holds this many buttons. Any more stand at the end of the offers' row, each this wide.
const DOCK_SIZE: usize = 6;
const SPILLED_WIDTH: i32 = 54;
const CORNER_WIDTH: i32 = 68;
/// The height of a button with a caption, or with its icon above its label, unless a finger needs more.
const TALL_BUTTON: i32 = 44;

/// A first page's items, by their weight.
pub(super) struct Parts<Id> {
    /// Continue and Saved games, or the lesson.
    pub offers: Vec<Item<Id>>,
    /// The ways to play: all cards, or all buttons.
    pub choices: Vec<Item<Id>>,
    /// Which of them is the largest.
    pub primary: Option<usize>,
    /// The small buttons under them.
    pub dock: Vec<Item<Id>>,
    /// The buttons beside Sound.
    pub corner: Vec<Item<Id>>,
}

impl<Id> Parts<Id> {
    /// The title's area, and the items in their places.
    pub fn placed(mut self, screen: Screen) -> (Rect, Vec<Item<Id>>) {
        let tall = screen.button_height().max(TALL_BUTTON);
        let offer_room =
            if self.offers.is_empty() && self.dock.len() <= DOCK_SIZE { 0 } else { tall + CARD_GAP };
        let mut title = screen.body();
        let mut choices = if screen.is_upright() {
            let most = title.h - TITLE_HEIGHT - offer_room;
            title.cut_bottom(most.min(self.wanted_height(screen, title.h) + tall + CARD_GAP))
        } else {
            title = title.centered(title.w.min(780), title.h.min(350));
            let column =
                title.cut_right((title.w - TITLE_WIDTH - 8).min(title.w / 2 + 10).min(WIDEST_CHOICES));
            title.cut_right(8);
            column
        };
        let offers = title.cut_bottom(offer_room);
        let offers = Rect { y: offers.y + if screen.is_upright() { 0 } else { CARD_GAP }, h: tall, ..offers };
        self.place_offers(if screen.is_upright() { offers } else { offers.centered(TITLE_WIDTH, tall) });
        self.place_dock(choices.cut_bottom(tall));
        choices.cut_bottom(CARD_GAP);
        self.place_choices(choices, screen);
        let mut corner = Rect { x: 0, w: screen.corners()[3].x, ..screen.corners()[3] };
        for item in self.corner.iter_mut().rev() {
            corner.cut_right(2);
            item.area = corner.cut_right(if screen.is_touch() || screen.is_upright() {
                CORNER_WIDTH
            } else {
                width(item) + 22
            });
        }
        (title, [self.offers, self.choices, self.dock, self.corner].into_iter().flatten().collect())
    }

    fn has_cards(&self) -> bool {
        self.choices.iter().any(Item::is_card)
    }

    /// The height that the choices would like on an upright page whose body is `body` high.
    fn wanted_height(&self, screen: Screen, body: i32) -> i32 {
        if !self.has_cards() {
            return screen.stack_height(self.choices.len());
        }
        let others = self.choices.len() - usize::from(self.primary.is_some());
        let rows = usize::from(self.primary.is_some()) + others.div_ceil(3);
        rows as i32 * (body / 6 + CARD_GAP)
    }

    fn place_offers(&mut self, mut row: Rect) {
        let spilled = self.dock.len().saturating_sub(DOCK_SIZE);
        for (index, item) in self.dock.iter_mut().skip(DOCK_SIZE).enumerate() {
            if self.offers.is_empty() {
                item.area = row.column(index, spilled, GAP);
            } else {
                item.area = row.cut_right(SPILLED_WIDTH.max(width(item)));
                row.cut_right(GAP);
            }
        }
        if let Some(saves) = self.offers.get_mut(1) {
            saves.area = row.cut_right(SAVES_WIDTH);
            row.cut_right(GAP);
        }
        if let Some(first) = self.offers.first_mut() {
            first.area = row;
        }
    }

    /// Each button gets what its label needs and an equal share of the rest.
    fn place_dock(&mut self, row: Rect) {
        let count = self.dock.len().min(DOCK_SIZE);
        let (dock, count) = (&mut self.dock[..count], count as i32);
        let least = |item: &Item<Id>| width(item).max(Screen::FINGER);
        let needed = dock.iter().map(least).sum::<i32>() + 2 * (count - 1);
        let mut row = row.centered(row.w.min(needed + 60 * count), row.h);
        let mut spare = row.w - needed;
        for (index, item) in dock.iter_mut().enumerate() {
            let share = spare / (count - index as i32);
            spare -= share;
            item.area = row.cut_left(least(item) + share);
            row.cut_left(2);
        }
    }

    fn place_choices(&mut self, mut area: Rect, screen: Screen) {
        let count = self.choices.len();
        if !self.has_cards() {
            let is_split = screen.stack_height(count) > area.h;
            let height = screen.stack_height(count.div_ceil(if is_split { 2 } else { 1 }));
            let list = area.centered(if is_split { area.w } else { 240 }, height);
            self.choices = screen.flow(std::mem::take(&mut self.choices), list);
            return;
        }
        if let Some(primary) = self.primary {
            let height = if count > 4 { area.h * 3 / 10 } else { area.h * 2 / 5 };
            self.choices[primary].area = area.cut_top(height);
            area.cut_top(CARD_GAP);
        }
        let others = (0..count).filter(|&index| Some(index) != self.primary);
        for (index, place) in others.zip(card_grid(area, count - usize::from(self.primary.is_some()))) {
            self.choices[index].area = place;
        }
    }
}

/// The width that a minor button's label needs.
fn width<Id>(item: &Item<Id>) -> i32 {
    Style::small(Color::CLEAR).width(&item.label) + 6
}
