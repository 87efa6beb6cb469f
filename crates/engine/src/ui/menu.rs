//! Choosing among items, by keys, gamepad, mouse or finger.

use super::Item;
use super::item::Kind;
use super::plate::Look;
use crate::Context;
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Action, Input, Key, Phase, Pointer};

/// Which of a scene's [`Item`]s has the focus. The scene passes the same items to `handle` and `draw`.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    focus: usize,
    /// The item that the pointer went down on.
    pressed: Option<usize>,
    /// Whether the focus matters even on a touch screen, as it does once keys have moved it.
    needs_ring: bool,
}

/// An item that was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chosen<Id> {
    /// Which.
    pub id: Id,
    /// -1 for a stepper's left arrow, and otherwise 1.
    pub step: i32,
}

impl<Id> Chosen<Id> {
    /// A number one step on, going round from one end of `range` to the other.
    pub fn stepped<T: Copy + TryFrom<i64> + TryInto<i64>>(
        &self,
        value: T,
        range: std::ops::RangeInclusive<T>,
    ) -> T {
        let [now, low, high] =
            [value, *range.start(), *range.end()].map(|number| number.try_into().unwrap_or(0i64));
        let next =
            low + (now.max(low).min(high) - low + i64::from(self.step)).rem_euclid((high - low + 1).max(1));
        T::try_from(next).unwrap_or(value)
    }

    /// The neighbour of `value` among `all`, going round.
    pub fn cycled<T: Copy + PartialEq>(&self, value: T, all: &[T]) -> T {
        let index = all.iter().position(|&other| other == value).unwrap_or(0);
        all.get(self.stepped(index, 0..=all.len().saturating_sub(1))).copied().unwrap_or(value)
    }
}

impl Menu {
    /// A menu with the focus on the item at this index.
    pub fn focused_on(focus: usize) -> Self {
        Self { focus, ..Self::default() }
    }

    /// Moves the focus to the item at this index.
    pub fn focus_on(&mut self, index: usize) {
        self.focus = index;
    }

    /// The item that has the focus.
    pub fn focus<'a, Id>(&self, items: &'a [Item<Id>]) -> Option<&'a Id> {
        self.index(items).map(|index| &items[index].id)
    }

    /// Moves the focus and plays the menu's sounds. Returns the item that this input chooses.
    pub fn handle<Id: Clone>(
        &mut self,
        items: &[Item<Id>],
        input: &Input,
        context: &mut Context,
    ) -> Option<Chosen<Id>> {
        // A scene may turn to another page by itself, and a double click must not go on there.
        let has_gone = |area| items.iter().all(|item| item.area != area);
        if input.press_at().is_some() && context.guard_mut().clicked_button().is_some_and(has_gone) {
            return None;
        }
        let before = self.index(items)?;
        self.focus = before;
        let is_stepper = items[before].is_stepper();
        self.needs_ring |= input.direction().is_some() || input.key().is_some();
        let step = match (input.pointer(), input.direction()) {
            (Some(pointer), _) => self.point(items, pointer),
            (_, Some(Point { x, y: 0 })) if is_stepper => Some(x),
            (_, Some(way)) => {
                self.focus = neighbour(items, before, way);
                None
            }
            _ if input.key() == Some(Key::Tab) => {
                self.focus = next_in_order(items, before, 1);
                None
            }
            _ => input.pressed(Action::CONFIRM).then_some(1),
        };
        let item = &items[self.focus];
        if step.is_some() && input.pointer().is_some() {
            context.guard_mut().note_button(item.area);
        }
        match (step, &item.kind) {
            (Some(_), Kind::Choice(_) | Kind::Toggle(_)) => context.play_ui("change"),
            (Some(_), _) => context.play_ui("select"),
            (None, _) if self.focus != before => context.play_ui("move"),
            (None, _) => {}
        }
        step.map(|step| Chosen { id: item.id.clone(), step })
    }

    /// Draws the items.
    pub fn draw<Id>(&self, items: &[Item<Id>], canvas: &mut Canvas, context: &Context) {
        self.draw_from(0, items, canvas, context);
    }

    /// Draws the items from the index `first` on.
    pub(crate) fn draw_from<Id>(
        &self,
        first: usize,
        items: &[Item<Id>],
        canvas: &mut Canvas,
        context: &Context,
    ) {
        let focus = self.index(items);
        let has_primary = items.iter().any(|item| item.trim.is_primary);
        let shows_ring = !context.screen().is_touch() || self.needs_ring;
        for (index, item) in items.iter().enumerate().skip(first) {
            let is_setting = item.is_stepper() || matches!(item.kind, Kind::Row(_));
            let look = match Some(index) {
                index if index == self.pressed => Look::Pressed,
                index if index != focus => Look::Plain,
                _ if is_setting || !(has_primary || item.is_card()) => Look::Focused,
                _ if shows_ring => Look::Ringed,
                _ => Look::Plain,
            };
            item.draw(canvas, look, context);
        }
    }

    /// Forgets a press that has turned into a swipe.
    pub(crate) fn cancel_press(&mut self) {
        self.pressed = None;
    }

    /// Rings the focus on a touch screen too.
    pub(crate) fn show_ring(&mut self) {
        self.needs_ring = true;
    }

    /// The focus, moved on to an item that exists and is enabled.
    pub(crate) fn index<Id>(&self, items: &[Item<Id>]) -> Option<usize> {
        let start = self.focus.min(items.len().checked_sub(1)?);
        (start..items.len()).chain(0..start).find(|&index| items[index].is_enabled)
    }

    /// An item is chosen when the pointer goes down and comes up on it.
    fn point<Id>(&mut self, items: &[Item<Id>], pointer: Pointer) -> Option<i32> {
        let under = items.iter().position(|item| item.is_under(pointer.at));
        self.focus = under.unwrap_or(self.focus);
        match pointer.phase {
            Phase::Pressed => self.pressed = under,
            Phase::Moved => {}
            Phase::Released => {
                let stepper = items[self.pressed.take().filter(|&pressed| Some(pressed) == under)?].stepper();
                return Some(if (Rect { w: stepper.w * 2 / 5, ..stepper }).contains(pointer.at) {
                    -1
                } else {
                    1
                });
            }
        }
        None
    }
}

/// The nearest item that lies `way` from the focused one, or else the next in order.
fn neighbour<Id>(items: &[Item<Id>], focus: usize, way: Point) -> usize {
    // Steppers keep left and right for themselves, so up and down must reach every column.
    let has_steppers = items.iter().any(Item::is_stepper);
    let from = items[focus].area;
    let distance = |index: usize| {
        let to = items[index].area;
        let gap_x = (to.x - from.right()).max(from.x - to.right());
        let gap_y = (to.y - from.bottom()).max(from.y - to.bottom());
        let offset = to.center() - from.center();
        let (along, across, aside) =
            if way.x == 0 { (gap_y, gap_x, offset.x) } else { (gap_x, gap_y, offset.y) };
        let is_ahead = along >= 0 && offset.x * way.x + offset.y * way.y > 0 && (way.x == 0 || across < 0);
        // Items that are scrolled out of sight lie behind the page's fixed buttons, and come before them.
        let leaves_window = items[index].trim.window != items[focus].trim.window;
        let nearness = (leaves_window, along + 4 * (across + 1).max(0), aside.abs());
        (items[index].is_enabled && is_ahead).then_some((nearness, index))
    };
    let nearest = (0..items.len()).filter_map(distance).min().map(|(_, index)| index);
    let stays_among_cards = |&index: &usize| items[focus].is_card() && items[index].is_card();
    match nearest {
        Some(index) if way.y == 0 || !has_steppers || stays_among_cards(&index) => index,
        // From the last row of cards, the way down leads to the first of the items under them.
        _ if way.y > 0 && has_steppers && items[focus].is_card() => {
            next_in_order(items, items.iter().rposition(Item::is_card).unwrap_or(focus), 1)
        }
        _ => next_in_order(items, focus, way.x + way.y),
    }
}

fn next_in_order<Id>(items: &[Item<Id>], focus: usize, step: i32) -> usize {
    let count = items.len() as i32;
    let mut indices = (1..=count).map(|distance| (focus as i32 + distance * step).rem_euclid(count) as usize);
    indices.find(|&index| items[index].is_enabled).unwrap_or(focus)
}
