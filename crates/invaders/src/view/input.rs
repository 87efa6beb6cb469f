//! Turning one player's keys, pointer and thumbs into the commands that all modes share.

use std::ops::RangeInclusive;

use engine::gfx::Point;
use engine::input::{Action, Button, Controls, Input, Key, Phase};
use engine::ui::Hint;
use engine::{Context, Ending, Play, Rules, Seat, Thumb, Thumbs, View};

use crate::ai::Playable;
use crate::rules::{Command, Keys};

const FIRE: Action = Action::new("invaders.fire", "Fire", &[Key::Space], &[Button::A, Button::B]);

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
    /// Canvas pixels in one of the field's.
    pub scale: i32,
    pub range: RangeInclusive<i32>,
}

impl PointerScale {
    fn under(&self, at: Point) -> i32 {
        (at.x - self.origin).div_euclid(self.scale).clamp(*self.range.start(), *self.range.end())
    }

    fn along_strip(&self, position: u8) -> i32 {
        self.range.start() + (self.range.end() - self.range.start() + 1) * i32::from(position) / 256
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
    /// Whether a press has ended the show that follows the last life.
    has_moved_on: bool,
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

    /// The x that the pointer has asked for since the last call.
    pub fn take_goal(&mut self) -> Option<i32> {
        self.goal.take()
    }

    /// Sends what an input changes, so that a tap shorter than a tick counts.
    pub fn handle<V: View<Rules: Playable>>(&mut self, input: &Input, play: &mut Play<V>, context: &Context) {
        if play.rules().outcome().is_some() {
            self.has_moved_on |= input.is_any_press();
        }
        if input.pressed(self.actions.left) || input.pressed(self.actions.right) {
            self.goal = None;
        }
        self.send_keys(play, |action| input.pressed(action) || context.held(action));
    }

    /// Lets go of keys that a pause has released, and passes the pointer's goal on when the rules want one.
    pub fn steer<V: View<Rules: Playable>>(&mut self, play: &mut Play<V>, context: &Context) {
        self.is_clicking &= context.is_pointer_held();
        self.send_keys(play, |action| context.held(action));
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

    fn send_keys<V: View<Rules: Playable>>(&self, play: &mut Play<V>, is_down: impl Fn(Action) -> bool) {
        let Actions { left, right, fire } = self.actions;
        let wanted =
            Keys { left: is_down(left), right: is_down(right), fire: is_down(fire) || self.is_clicking };
        let mut commands = Vec::new();
        if let Some(controls) = play.rules().controls(self.seat) {
            controls.change_to(wanted, &mut commands);
        }
        for command in commands {
            self.send(play, command);
        }
    }
}
