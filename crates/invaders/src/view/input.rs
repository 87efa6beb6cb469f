//! Turning one player's keys, pointer and thumbs into the commands that all modes share.

use std::ops::RangeInclusive;

use engine::gfx::Point;
use engine::input::{Action, Button, Controls, Input, Key, Phase};
use engine::ui::Hint;
use engine::{Context, Ending, Play, Rules, Seat, Thumb, Thumbs, View};

use super::options::Options;
use crate::ai::Playable;
use crate::rules::arcade::Arcade;
use crate::rules::battle::Upgrade;
use crate::rules::campaign::Campaign;
use crate::rules::endless::Endless;
use crate::rules::panel::Panel;
use crate::rules::{Command, Keys};

const FIRE: Action = Action::new("invaders.fire", "Fire", &[Key::Space], &[Button::A, Button::B]);

/// The strip reports no presses, so a drag after this many ticks without one counts as a fresh press.
const STRIP_REST_TICKS: u32 = 30;

/// The three actions of one player.
#[derive(Clone, Copy)]
pub(super) struct Actions {
    pub left: Action,
    pub right: Action,
    pub fire: Action,
}

pub(super) const SOLO: Actions = Actions { left: Action::LEFT, right: Action::RIGHT, fire: FIRE };
pub(super) const FIRST: Actions = Actions {
    left: Action::new("invaders.left-1", "Player 1 left", &[Key::Char('A')], &[Button::Left]).on_pad(0),
    right: Action::new("invaders.right-1", "Player 1 right", &[Key::Char('D')], &[Button::Right]).on_pad(0),
    fire: Action::new("invaders.fire-1", "Player 1 fire", &[Key::Space], &[Button::A]).on_pad(0),
};
pub(super) const SECOND: Actions = Actions {
    left: Action::new("invaders.left-2", "Player 2 left", &[Key::Left], &[Button::Left]).on_pad(1),
    right: Action::new("invaders.right-2", "Player 2 right", &[Key::Right], &[Button::Right]).on_pad(1),
    fire: Action::new("invaders.fire-2", "Player 2 fire", &[Key::Enter], &[Button::A]).on_pad(1),
};

pub(super) const CONTROLS: [Controls; 2] = [
    Controls::new("Space Invaders", &[SOLO.left, SOLO.right, SOLO.fire, Action::HINT]),
    Controls::new(
        "Space Invaders for two",
        &[FIRST.left, FIRST.right, FIRST.fire, SECOND.left, SECOND.right, SECOND.fire, Action::HINT],
    ),
];

pub(super) const HINTS: &[Hint] = &[
    (&[SOLO.left, SOLO.right], "Move"),
    (&[SOLO.fire], "Fire"),
    (&[Action::HINT], "Hint"),
    (&[Action::PAUSE], "Pause"),
];
pub(super) const PAIR_HINTS: [&[Hint]; 2] = [
    &[(&[FIRST.left, FIRST.right], "Move"), (&[FIRST.fire], "Fire")],
    &[(&[SECOND.left, SECOND.right], "Move"), (&[SECOND.fire], "Fire")],
];

pub(super) const THUMBS: Thumbs = Thumbs::new(&[&[Thumb::Strip]], &[&[Thumb::Button("▲", "Fire", FIRE)]]);
/// There is only one strip, so two players on one touch screen get a side of buttons each.
pub(super) const PAIR_THUMBS: Thumbs = Thumbs::new(
    &[
        &[Thumb::Button("▲", "Fire 1", FIRST.fire)],
        &[Thumb::Button("◀", "", FIRST.left), Thumb::Button("▶", "", FIRST.right)],
    ],
    &[
        &[Thumb::Button("▲", "Fire 2", SECOND.fire)],
        &[Thumb::Button("◀", "", SECOND.left), Thumb::Button("▶", "", SECOND.right)],
    ],
);

/// How places on the canvas and on the drag strip become the barrel's x.
pub(super) struct PointerScale {
    /// The canvas's x at which the field's x is 0.
    pub origin: i32,
    /// The halves of a canvas pixel in one of the field's.
    pub half_pixels: i32,
    pub range: RangeInclusive<i32>,
}

impl PointerScale {
    fn under(&self, at: Point) -> i32 {
        (2 * (at.x - self.origin)).div_euclid(self.half_pixels).clamp(*self.range.start(), *self.range.end())
    }

    fn along_strip(&self, position: u8) -> i32 {
        self.range.start() + (self.range.end() - self.range.start() + 1) * i32::from(position) / 256
    }
}

/// How a finger that steers on the field works the trigger, so that one thumb is enough.
pub(super) trait ThumbFire {
    /// Whether it holds fire down just now.
    fn thumb_fires(&self) -> bool {
        true
    }
}

impl ThumbFire for Panel {}
impl ThumbFire for Campaign {}

impl ThumbFire for Arcade {
    /// Each shot needs a fresh press.
    fn thumb_fires(&self) -> bool {
        self.shot.is_none() && self.clock.phase == crate::rules::Phase::Play
    }
}

impl ThumbFire for Endless {
    /// A gun that charges is given the time to.
    fn thumb_fires(&self) -> bool {
        let ship = &self.battle.ships[0];
        !ship.has(Upgrade::Charge) || ship.is_charged()
    }
}

/// What one seat's keys, pointer and fingers ask for.
pub(super) struct PlayerInput {
    seat: Seat,
    actions: Actions,
    /// Where the pointer has asked the barrel to go, until that has been sent.
    goal: Option<i32>,
    /// Where the pointer was last. Some systems report a move when it has made none.
    pointer: Option<Point>,
    /// The finger that went down on the field. One that strays there from a button does not steer.
    finger: Option<u32>,
    /// Whether the mouse button went down on the game and is still down.
    is_clicking: bool,
    /// The fingers, or the mouse, that hold a control which the view has drawn, with the keys that it stands for.
    on_controls: Vec<(Option<u32>, Keys)>,
    /// Whether a press has ended the show that follows the last life.
    has_moved_on: bool,
    /// Ticks since the drag strip was last used.
    strip_rest: u32,
}

impl PlayerInput {
    pub fn new(seat: Seat, actions: Actions) -> Self {
        Self {
            seat,
            actions,
            goal: None,
            pointer: None,
            finger: None,
            is_clicking: false,
            has_moved_on: false,
            strip_rest: 0,
            on_controls: Vec::new(),
        }
    }

    /// Follows the mouse, a finger on the field, or the drag strip.
    pub fn point(&mut self, input: &Input, scale: &PointerScale) {
        if let Some(position) = input.dialled() {
            self.goal = Some(scale.along_strip(position));
        }
        let Some(pointer) = input.pointer() else { return };
        if pointer.phase == Phase::Pressed {
            self.finger = pointer.finger;
        } else if pointer.finger.is_some() && pointer.finger != self.finger {
            return;
        } else if pointer.phase == Phase::Released {
            self.finger = None;
        }
        let has_moved = self.pointer.replace(pointer.at) != Some(pointer.at);
        if pointer.phase == Phase::Pressed || (has_moved && pointer.phase == Phase::Moved) {
            self.goal = Some(scale.under(pointer.at));
        }
        if pointer.finger.is_none() && pointer.phase != Phase::Moved {
            self.is_clicking = pointer.phase == Phase::Pressed;
        }
    }

    /// Lets a press on a control that the view has drawn hold its `keys`. Returns whether the input belongs to
    /// such a press, and so must not steer.
    pub fn hold_by_pointer(&mut self, input: &Input, keys: Option<Keys>) -> bool {
        let Some(pointer) = input.pointer() else { return false };
        self.on_controls.extend(keys.map(|keys| (pointer.finger, keys)));
        let is_on_control = self.on_controls.iter().any(|&(finger, _)| finger == pointer.finger);
        if pointer.phase == Phase::Released {
            self.on_controls.retain(|&(finger, _)| finger != pointer.finger);
        }
        is_on_control
    }

    /// The x that the pointer has asked for since the last call.
    pub fn take_goal(&mut self) -> Option<i32> {
        self.goal.take()
    }

    /// Sends what an input changes, so that a tap shorter than a tick counts.
    pub fn handle<V: View<Rules: Playable + ThumbFire>>(
        &mut self,
        input: &Input,
        play: &mut Play<V>,
        context: &Context,
    ) {
        if play.rules().outcome().is_some() {
            let is_fresh_drag = input.dialled().is_some() && self.strip_rest >= STRIP_REST_TICKS;
            self.has_moved_on |= input.is_any_press() || is_fresh_drag;
        }
        if input.dialled().is_some() {
            self.strip_rest = 0;
        }
        if input.pressed(self.actions.left) || input.pressed(self.actions.right) {
            self.goal = None;
        }
        self.send_keys(play, context, |action| input.pressed(action) || context.held(action));
    }

    /// Lets go of keys that a pause has released, and passes the pointer's goal on when the rules want one.
    pub fn steer<V: View<Rules: Playable + ThumbFire>>(&mut self, play: &mut Play<V>, context: &Context) {
        // The mouse may have come to rest while a dialog or another screen had it.
        self.pointer = context.pointer().or(self.pointer);
        self.is_clicking &= context.is_pointer_held();
        self.finger = self.finger.filter(|&finger| context.is_finger_held(finger));
        self.on_controls.retain(|(finger, _)| {
            finger.map_or(context.is_pointer_held(), |finger| context.is_finger_held(finger))
        });
        self.strip_rest = self.strip_rest.saturating_add(1);
        self.send_keys(play, context, |action| context.held(action));
        let Some(&controls) = play.rules().controls(self.seat) else { return };
        let goal = self.goal.take_if(|_| controls.is_ready_for_goal()).map(|x| x as i16);
        if let Some(x) = goal.filter(|&x| controls.goal() != Some(x)) {
            self.send(play, Command::GoTo(x));
        }
    }

    /// Gives a command, if a person has the seat. The rules refuse only once the run is over.
    pub fn send<V: View<Rules: Playable>>(&self, play: &mut Play<V>, command: Command) {
        if play.is_person(self.seat) {
            let _ = play.send(self.seat, command);
        }
    }

    /// The last picture stays until a fresh press, so that a held or hammered fire key cannot skip it.
    pub fn ending(&self) -> Ending {
        if self.has_moved_on { Ending::Dialog } else { Ending::Showing }
    }

    fn send_keys<V: View<Rules: Playable + ThumbFire>>(
        &self,
        play: &mut Play<V>,
        context: &Context,
        is_down: impl Fn(Action) -> bool,
    ) {
        let Actions { left, right, fire } = self.actions;
        let by_thumb = self.finger.is_some()
            && !context.options::<Options>().thumb_only_steers
            && play.rules().thumb_fires();
        let mut wanted = Keys {
            left: is_down(left),
            right: is_down(right),
            fire: is_down(fire) || self.is_clicking || by_thumb,
        };
        for (_, keys) in &self.on_controls {
            wanted.left |= keys.left;
            wanted.right |= keys.right;
            wanted.fire |= keys.fire;
        }
        let mut commands = Vec::new();
        if let Some(controls) = play.rules().controls(self.seat) {
            controls.change_to(wanted, &mut commands);
        }
        for command in commands {
            self.send(play, command);
        }
    }
}
