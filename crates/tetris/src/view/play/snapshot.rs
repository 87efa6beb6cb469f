//! A run as the pages see it, whichever rule set it has.

use engine::{Context, Role, Stage};

use super::effects::Effects;
use super::layout::Layout;
use crate::ai::Advice;
use crate::rules::{Control, DrillConfig, Mode, Player};
use crate::view::actions::KeySet;
use crate::view::art::Grid;

/// All that is shown. Slices and arrays are by seat.
pub(super) struct Snapshot<'a> {
    pub players: &'a [Player],
    pub effects: &'a [Effects],
    pub stage: Stage,
    pub role: Role,
    /// Whether a person has the seat now.
    pub people: [bool; 2],
    /// In a room, the players' names.
    pub names: [Option<&'a str>; 2],
    /// The keys that the seat is using.
    pub keys: [&'static KeySet; 2],
    /// The coach's advice to the first seat.
    pub advice: Option<Advice>,
    pub speed: u32,
    pub tally: [u16; 2],
    /// The group of the credits.
    pub group: &'a str,
    pub drill: Option<&'a DrillConfig>,
    /// Whether its result has a place in its mode's table.
    pub is_ranked: bool,
    pub has_ghost: bool,
}

impl Snapshot<'_> {
    pub fn mode(&self) -> Mode {
        self.players[0].mode()
    }

    /// Who plays a seat now. After a take-over the rules still name the AI.
    pub fn control(&self, seat: usize) -> Control {
        if self.people[seat] { Control::Person } else { self.players[seat].control() }
    }

    /// What a seat of Versus is called.
    pub fn name(&self, seat: usize) -> String {
        self.names[seat].map_or_else(|| crate::view::tables::rival(seat, self.control(seat)), str::to_owned)
    }

    /// Whether somebody is watching the AI play a game, and so may speed it up.
    pub fn is_watched(&self) -> bool {
        self.role == Role::Live && !self.people.contains(&true) && self.drill.is_none()
    }

    /// Whether it is a drill, whose task stands on a sign.
    pub fn has_sign(&self) -> bool {
        self.drill.is_some() && self.mode() != Mode::Practice
    }

    pub fn is_puzzle(&self) -> bool {
        self.mode().is_puzzle()
    }

    /// Whether one key starts it again.
    pub fn has_restart_key(&self) -> bool {
        self.names[0].is_none() && !matches!(self.mode(), Mode::Classic | Mode::Versus | Mode::Lesson)
    }

    pub fn advice(&self, seat: usize) -> Option<Advice> {
        self.advice.filter(|_| seat == 0)
    }

    /// Where each seat's well stands.
    pub fn grids(&self, context: &Context) -> Vec<Grid> {
        Layout::new(self, context).grids(self, context)
    }
}
