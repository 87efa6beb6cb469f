//! The commands of every mode, and what a seat holds down as a result.

use serde::{Deserialize, Serialize};

/// The fewest ticks between two goals from a moving pointer. Twelve a second keep an hour's record under 1 MB.
const GOAL_TICKS: u8 = 5;

/// A change in what a player asks of the cannon. The stored names are short because each one is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// The left key goes down or up.
    #[serde(rename = "L")]
    Left(bool),
    /// The right key goes down or up.
    #[serde(rename = "R")]
    Right(bool),
    /// The fire button goes down or up.
    #[serde(rename = "F")]
    Fire(bool),
    /// Puts the barrel at this x: at once on the panel, and at the cannon's own speed elsewhere.
    #[serde(rename = "X")]
    GoTo(i16),
    /// Takes the upgrade at this place of an offer, from 0.
    #[serde(rename = "U")]
    Pick(u8),
    /// Ends the run at once.
    #[serde(rename = "Q")]
    GiveUp,
}

/// Which keys are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub left: bool,
    pub right: bool,
    pub fire: bool,
}

impl Keys {
    /// The keys that move the way of `direction`'s sign.
    pub fn steering(direction: i32, fire: bool) -> Self {
        Self { left: direction < 0, right: direction > 0, fire }
    }
}

/// One seat's keys and goal, as the rules know them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    pub keys: Keys,
    /// The direction that was pressed last, which wins while both are held.
    pub(super) latest: i8,
    /// The direction pressed since the last tick, so that a tap shorter than a tick still moves.
    pub(super) tapped: i8,
    /// Whether fire went down since the last tick.
    pub(super) pressed: bool,
    pub(super) goal: Option<i16>,
    /// Ticks until the next goal is worth recording.
    pub(super) goal_wait: u8,
}

impl Controls {
    /// Adds the commands that turn the held keys into `wanted`.
    pub fn change_to(&self, wanted: Keys, commands: &mut Vec<Command>) {
        let changes = [
            (self.keys.left != wanted.left).then_some(Command::Left(wanted.left)),
            (self.keys.right != wanted.right).then_some(Command::Right(wanted.right)),
            (self.keys.fire != wanted.fire).then_some(Command::Fire(wanted.fire)),
        ];
        commands.extend(changes.into_iter().flatten());
    }

    /// Whether a pointer's new goal should be sent on this tick. If not, it should be kept for a later one.
    pub fn is_ready_for_goal(&self) -> bool {
        self.goal_wait == 0
    }

    /// Where the cannon is heading, until an arrow key takes over.
    pub fn goal(&self) -> Option<i16> {
        self.goal
    }

    pub(super) fn apply(&mut self, command: Command) {
        match command {
            Command::Left(down) => {
                self.note_press(down && !self.keys.left, -1);
                self.keys.left = down;
            }
            Command::Right(down) => {
                self.note_press(down && !self.keys.right, 1);
                self.keys.right = down;
            }
            Command::Fire(down) => {
                self.pressed |= down && !self.keys.fire;
                self.keys.fire = down;
            }
            Command::GoTo(x) => (self.goal, self.goal_wait) = (Some(x), GOAL_TICKS),
            Command::Pick(_) | Command::GiveUp => {}
        }
    }

    fn note_press(&mut self, fresh: bool, direction: i8) {
        if fresh {
            (self.latest, self.tapped, self.goal) = (direction, direction, None);
        }
    }

    /// The way that the held keys point: -1, 0 or 1.
    pub(super) fn direction(&self) -> i32 {
        match (self.keys.left, self.keys.right) {
            (true, true) => self.latest.into(),
            (left, right) => i32::from(right) - i32::from(left),
        }
    }

    /// How far a cannon at `x` moves on this tick.
    pub(super) fn stride(&self, x: i32, speed: i32) -> i32 {
        match (self.direction(), self.tapped, self.goal) {
            (0, 0, Some(goal)) => (i32::from(goal) - x).clamp(-speed, speed),
            (0, tapped, _) => i32::from(tapped) * speed,
            (held, ..) => held * speed,
        }
    }

    /// Whether fire went down since the last tick.
    pub(super) fn pressed_fire(&self) -> bool {
        self.pressed
    }

    /// Whether fire is down, or was for a moment since the last tick.
    pub(super) fn wants_fire(&self) -> bool {
        self.pressed || self.keys.fire
    }

    pub(super) fn end_tick(&mut self) {
        (self.pressed, self.tapped) = (false, 0);
        self.goal_wait = self.goal_wait.saturating_sub(1);
    }
}
