//! Scrolling by swipe and wheel.

use super::{Chosen, Item, Menu};
use crate::Context;
use crate::gfx::{Canvas, Rect, ease_out, palette};
use crate::input::{Input, Phase, Pointer};

/// The room that a window leaves around its items, for the focus's ring.
pub(crate) const RING: i32 = 2;
/// A press that moves further than this is a swipe, and chooses nothing.
const SLOP: i32 = 8;
const PIXELS_A_NOTCH: i32 = 40;
/// How long a flung page goes on moving.
const COAST_TICKS: u32 = 40;
/// A finger that has rested for longer than this flings nothing.
const REST_TICKS: u32 = 5;
/// The width of the strip at the right edge in which the mouse drags the bar.
const BAR_REACH: i32 = 8;

/// How far something that is higher than its window has been moved up. For rows, use [`List`](super::List).
///
/// Its methods take the `window` on the canvas and the `height` of what is behind it, which may both change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scroll {
    offset: i32,
    drag: Option<Drag>,
    /// The tick at which it was flung, and how far that takes it.
    fling: Option<(u32, i32)>,
}

#[derive(Clone, Debug)]
struct Drag {
    finger: Option<u32>,
    /// Where the pointer last moved the page, or went down.
    y: i32,
    tick: u32,
    /// Pixels a tick.
    speed: i32,
    is_swipe: bool,
    holds_bar: bool,
}

impl Scroll {
    /// How many pixels are hidden above the window.
    pub fn offset(&self, window: Rect, height: i32, context: &Context) -> i32 {
        let coasted = self.fling.map_or(0, |(start, distance)| {
            distance * i32::from(ease_out(context.time().ticks().wrapping_sub(start), COAST_TICKS)) / 255
        });
        (self.offset + coasted).min(height - window.h).max(0)
    }

    /// Follows the wheel and swipes. Returns whether the input was such, and so must choose nothing.
    pub fn handle(&mut self, window: Rect, height: i32, input: &Input, context: &Context) -> bool {
        if height <= window.h {
            *self = Self::default();
            return false;
        }
        if input.scrolled() != 0 {
            self.stop_at(
                self.offset(window, height, context) + input.scrolled().clamp(-99, 99) * PIXELS_A_NOTCH,
            );
            return true;
        }
        input.pointer().is_some_and(|pointer| self.follow(window, height, pointer, context))
    }

    /// Moves as little as brings `part` into the window. Its `y` counts from the top of all that scrolls.
    pub fn reveal(&mut self, window: Rect, height: i32, part: Rect, context: &Context) {
        self.stop_at(self.offset(window, height, context).max(part.bottom() - window.h).min(part.y));
    }

    /// Draws the bar at the window's right edge, if there is more to see.
    pub fn draw_bar(&self, canvas: &mut Canvas, window: Rect, height: i32, context: &Context) {
        if height <= window.h {
            return;
        }
        let track = { window }.cut_right(4);
        let length = proportion(track.h, window.h, height).max(16);
        let y =
            track.y + proportion(track.h - length, self.offset(window, height, context), height - window.h);
        canvas.rounded(track, 2, palette::INK.alpha(200));
        canvas.rounded(Rect { y, h: length, ..track }, 2, context.accent());
    }

    /// Handles a menu of which some items are [scrolled](Item::scrolled), and keeps its focus in view.
    pub fn handle_menu<Id: Clone>(
        &mut self,
        (menu, items): (&mut Menu, &[Item<Id>]),
        (window, height): (Rect, i32),
        input: &Input,
        context: &mut Context,
    ) -> Option<Chosen<Id>> {
        if self.handle(window, height, input, context) {
            menu.cancel_press();
            return None;
        }
        let before = menu.index(items);
        let chosen = menu.handle(items, input, context);
        let focus = &items[menu.index(items)?];
        let is_by_key = input.pointer().is_none() && (menu.index(items) != before || chosen.is_some());
        if is_by_key && focus.trim.window.is_some() {
            let part = focus.area.inset(-RING).moved(0, self.offset(window, height, context) - window.y);
            self.reveal(window, height, part, context);
        }
        chosen
    }

    fn stop_at(&mut self, offset: i32) {
        (self.offset, self.fling) = (offset, None);
    }

    fn follow(&mut self, window: Rect, height: i32, pointer: Pointer, context: &Context) -> bool {
        let (now, offset) = (context.time().ticks(), self.offset(window, height, context));
        if pointer.phase == Phase::Pressed {
            self.drag = None;
            if !window.contains(pointer.at) {
                return false;
            }
            // A touch that stops a moving page chooses nothing.
            let is_coasting = self.fling.is_some_and(|(start, _)| now.wrapping_sub(start) < COAST_TICKS / 2)
                && (1..height - window.h).contains(&offset);
            let holds_bar = pointer.finger.is_none() && pointer.at.x >= window.right() - BAR_REACH;
            let is_swipe = is_coasting || holds_bar;
            self.stop_at(offset);
            self.drag = Some(Drag {
                finger: pointer.finger,
                y: pointer.at.y,
                tick: now,
                speed: 0,
                is_swipe,
                holds_bar,
            });
        }
        let Some(drag) = self.drag.as_mut().filter(|drag| drag.finger == pointer.finger) else {
            return false;
        };
        let (moved, ticks) = (drag.y - pointer.at.y, now.wrapping_sub(drag.tick));
        drag.is_swipe |= moved.abs() > SLOP;
        if drag.holds_bar {
            self.offset =
                proportion(height - window.h, (pointer.at.y - window.y).clamp(0, window.h), window.h);
        } else if drag.is_swipe && moved != 0 {
            if ticks > 0 {
                drag.speed = (drag.speed + 2 * moved / ticks.min(60) as i32) / 3;
            }
            (drag.y, drag.tick, self.offset) = (pointer.at.y, now, offset + moved);
        }
        let is_swipe = drag.is_swipe;
        if pointer.phase == Phase::Released {
            // The curve starts at twice its average speed.
            let distance = drag.speed * COAST_TICKS as i32 / 2;
            self.fling = (ticks <= REST_TICKS && drag.speed.abs() > 1).then_some((now, distance));
            self.drag = None;
        }
        is_swipe
    }
}

/// `length` times `part` over `whole`, for lists of millions of pixels.
fn proportion(length: i32, part: i32, whole: i32) -> i32 {
    (i64::from(length) * i64::from(part) / i64::from(whole.max(1))) as i32
}
