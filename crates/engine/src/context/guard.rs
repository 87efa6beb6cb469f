//! Keeping input that was meant for one screen from acting on the next.

use crate::TICKS_PER_SECOND;
use crate::gfx::{Point, Rect};
use crate::input::{Device, Event, Input, Key, Phase, Pointer, Source};

/// A click that follows another within this time and distance is the second half of a double click.
const DOUBLE_CLICK_TICKS: u32 = 3 * TICKS_PER_SECOND / 10;
const MOUSE_SPOT: i32 = 6;
const FINGER_SPOT: i32 = 20;
/// The play has died down after this long without one of its keys.
const CALM_TICKS: u32 = TICKS_PER_SECOND / 2;

/// What the player was playing with. Fingers always count.
#[derive(Clone, Default)]
pub(crate) struct PlayKeys {
    pub sources: Vec<Source>,
    pub has_mouse: bool,
}

impl PlayKeys {
    /// Notes an input that has reached the game.
    pub fn note(&mut self, input: &Input) {
        if let Event::Pressed(source) = input.event
            && !self.sources.contains(&source)
        {
            self.sources.push(source);
        }
        self.has_mouse |= input.press_at().is_some();
    }
}

struct Click {
    at: Point,
    age: u32,
    has_changed_screen: bool,
}

#[derive(Default)]
pub(crate) struct Guard {
    /// Whether a script names what it clicks or types, so that it cannot be an accident.
    is_meant: bool,
    /// Whether a key has gone down in this tick, so that its character may be the next event.
    is_key_fresh: bool,
    drops_character: bool,
    last_click: Option<Click>,
    is_second_click: bool,
    /// The menu's button that the last click chose, for as long as a second one may follow on that spot.
    clicked_button: Option<Rect>,
    /// The mouse and the fingers whose press was ignored, as all that they do is until they let go.
    ignored: Vec<Option<u32>>,
    /// The play's keys, and the ticks since the last of them, while those are ignored.
    after_play: Option<(PlayKeys, u32)>,
}

impl Guard {
    pub fn set_meant(&mut self, is_meant: bool) {
        self.is_meant = is_meant;
        // Whoever answers the screen has stopped playing.
        self.after_play.take_if(|_| is_meant);
    }

    /// Notes that another screen or dialog now takes the input.
    pub fn change_screen(&mut self) {
        self.drops_character = self.is_key_fresh;
        self.after_play = None;
        if let Some(click) = &mut self.last_click {
            click.has_changed_screen = true;
        }
    }

    /// Notes that the screen has come by itself, while the player may still be playing.
    pub fn interrupt_play(&mut self, keys: PlayKeys) {
        self.after_play = Some((keys, 0));
    }

    /// Notes that the play goes on after all, as it does once its end has been undone.
    pub fn resume_play(&mut self) {
        self.after_play = None;
    }

    /// Whether the pointer's latest press is the second half of a double click.
    pub fn is_second_click(&self) -> bool {
        self.is_second_click
    }

    /// Notes that a click has chosen the menu's button in this area.
    pub fn note_button(&mut self, area: Rect) {
        self.clicked_button = Some(area);
    }

    /// The button that the first half of a double click chose, if the latest press is the second half.
    pub fn clicked_button(&self) -> Option<Rect> {
        self.clicked_button
    }

    pub fn tick(&mut self) {
        self.is_key_fresh = false;
        self.drops_character = false;
        if let Some(click) = &mut self.last_click {
            click.age += 1;
        }
        self.last_click.take_if(|click| click.age > DOUBLE_CLICK_TICKS);
        if let Some((_, calm)) = &mut self.after_play {
            *calm += 1;
        }
        self.after_play.take_if(|(_, calm)| *calm >= CALM_TICKS);
    }

    /// Whether an event should reach the screen.
    pub fn admits(&mut self, event: &Device) -> bool {
        match *event {
            Device::Down(source) => {
                let is_late = self.is_late(|keys| keys.sources.contains(&source));
                self.is_key_fresh = true;
                self.drops_character = is_late;
                !is_late
            }
            Device::Typed { character, .. } => {
                // Some systems send the character before its key.
                let source = Source::Key(Key::typing(character));
                let is_late = self.is_late(|keys| keys.sources.contains(&source));
                !std::mem::take(&mut self.drops_character) && !is_late
            }
            Device::Pointer(pointer) => self.admits_pointer(pointer),
            _ => true,
        }
    }

    fn admits_pointer(&mut self, pointer: Pointer) -> bool {
        let was_ignored = self.ignored.contains(&pointer.finger);
        if pointer.phase != Phase::Moved {
            self.ignored.retain(|&finger| finger != pointer.finger);
        }
        match pointer.phase {
            Phase::Pressed => {
                let is_admitted = self.admits_press(pointer);
                self.ignored.extend((!is_admitted).then_some(pointer.finger));
                return is_admitted;
            }
            Phase::Released if !was_ignored => {
                self.last_click =
                    Some(Click { at: pointer.at, age: 0, has_changed_screen: self.is_screen_new() });
            }
            _ => {}
        }
        !was_ignored
    }

    fn admits_press(&mut self, pointer: Pointer) -> bool {
        let spot = if pointer.finger.is_some() { FINGER_SPOT } else { MOUSE_SPOT };
        let is_near =
            |click: &Click| (click.at.x - pointer.at.x).abs().max((click.at.y - pointer.at.y).abs()) <= spot;
        self.is_second_click = !self.is_meant && self.last_click.as_ref().is_some_and(is_near);
        self.clicked_button.take_if(|_| !self.is_second_click);
        let is_late = self.is_late(|keys| keys.has_mouse || pointer.finger.is_some());
        if is_late || (self.is_second_click && self.is_screen_new()) {
            return false;
        }
        self.last_click = Some(Click { at: pointer.at, age: 0, has_changed_screen: false });
        true
    }

    /// Whether the screen has changed since the last click began.
    fn is_screen_new(&self) -> bool {
        self.last_click.as_ref().is_some_and(|click| click.has_changed_screen)
    }

    /// Whether an input belongs to the play that has just ended. If so, the wait for calm begins again.
    fn is_late(&mut self, is_play: impl Fn(&PlayKeys) -> bool) -> bool {
        match &mut self.after_play {
            Some((keys, calm)) if is_play(keys) => {
                *calm = 0;
                true
            }
            _ => false,
        }
    }
}
