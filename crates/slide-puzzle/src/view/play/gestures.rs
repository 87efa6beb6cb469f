//! Reading clicks, hovering, taps and swipes as slides.

use engine::gfx::Point;
use engine::input::{Phase, Pointer};

use crate::rules::{Board, Slide, Way};
use crate::view::options::Options;
use crate::view::tray::Tray;

/// The most that a finger must travel, in pixels, for a swipe. Small tiles ask for half their width.
const SWIPE_PIXELS: i32 = 22;

/// What the mouse or a finger asked for.
#[derive(Clone, Copy)]
pub(super) enum Gesture {
    /// A click or a tap on a cell.
    Tap(usize),
    /// The pointer entered a cell, with moving by hovering on.
    Hover(usize),
    /// A finger set off from a cell.
    Swipe(usize, Way),
}

impl Gesture {
    /// The slide that this stands for, if any. A swipe that does not push its own tile acts as an arrow key.
    pub fn slide(self, board: &Board, options: &Options) -> Option<Slide> {
        let from = |cell| board.slide_from(cell).filter(|slide| slide.count == 1 || options.whole_lines);
        match self {
            Self::Tap(cell) | Self::Hover(cell) => from(cell),
            Self::Swipe(cell, way) => from(cell).filter(|slide| slide.way == way).or(Some(Slide::one(way))),
        }
    }
}

/// What the pointers are in the middle of.
#[derive(Default)]
pub(super) struct Gestures {
    /// The fingers that have not yet tapped or swiped, and where each went down.
    fingers: Vec<(u32, Point)>,
    hovered: Option<usize>,
}

impl Gestures {
    /// The mouse acts as its button goes down. A finger acts once it has moved far enough, or else as it lifts.
    pub fn read(&mut self, pointer: Pointer, tray: &Tray, hovers: bool) -> Option<Gesture> {
        let cell = tray.cell_at(pointer.at);
        let has_entered = std::mem::replace(&mut self.hovered, cell) != cell;
        let Some(finger) = pointer.finger.filter(|_| !hovers) else {
            return match pointer.phase {
                Phase::Pressed => cell.map(Gesture::Tap),
                Phase::Moved if hovers && has_entered => cell.map(Gesture::Hover),
                _ => None,
            };
        };
        let start = self.fingers.extract_if(.., |(other, _)| *other == finger).last().map(|(_, at)| at);
        if pointer.phase == Phase::Pressed {
            self.fingers.push((finger, pointer.at));
            return None;
        }
        let start = start?;
        let origin = tray.cell_at(start)?;
        match way_of(pointer.at - start, SWIPE_PIXELS.min(tray.pitch() / 2)) {
            Some(way) => Some(Gesture::Swipe(origin, way)),
            None if pointer.phase == Phase::Released => Some(Gesture::Tap(origin)),
            None => {
                self.fingers.push((finger, start));
                None
            }
        }
    }
}

/// The main direction of a movement that is at least `least` pixels long.
fn way_of(Point { x, y }: Point, least: i32) -> Option<Way> {
    let way = match (x.abs() > y.abs(), x > 0, y > 0) {
        (true, true, _) => Way::Right,
        (true, false, _) => Way::Left,
        (false, _, true) => Way::Down,
        (false, _, false) => Way::Up,
    };
    (x.abs().max(y.abs()) >= least).then_some(way)
}
