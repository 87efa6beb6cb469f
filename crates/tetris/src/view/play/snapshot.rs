//! A run as the pages see it, whichever rule set it has.

use engine::gfx::Rect;
use engine::{Context, Role, Stage};

use super::effects::Effects;
use super::versus;
use crate::ai::Advice;
use crate::rules::{
    Classic, ClassicConfig, Control, Game, Mode, Modern, ModernConfig, Player, Versus, VersusConfig,
};
use crate::view::actions::KeySet;
use crate::view::art::Grid;
use crate::view::preferences::Preferences;

/// The room above a solo well, in which the hidden rows show.
const HEADROOM: i32 = 12;

/// What differs between the rule sets, for their view.
pub(in crate::view) trait Playable: Game {
    /// The games that each seat has won.
    fn wins(&self) -> [u16; 2] {
        [0; 2]
    }

    /// The configuration of the run after this one. A person who took over from the AI keeps the seat.
    fn again(&self, config: &Self::Config, is_person: bool) -> Self::Config;
}

impl Playable for Classic {
    fn again(&self, config: &ClassicConfig, is_person: bool) -> ClassicConfig {
        ClassicConfig { ai: config.ai && !is_person, ..*config }
    }
}

impl Playable for Modern {
    fn again(&self, config: &ModernConfig, is_person: bool) -> ModernConfig {
        ModernConfig { ai: config.ai && !is_person, ..*config }
    }
}

impl Playable for Versus {
    fn wins(&self) -> [u16; 2] {
        self.tally()
    }

    fn again(&self, config: &VersusConfig, _: bool) -> VersusConfig {
        VersusConfig { wins: self.tally(), ..*config }
    }
}

/// All that is shown. Slices and arrays are by seat.
pub(super) struct Snapshot<'a> {
    pub players: &'a [Player],
    pub effects: &'a [Effects],
    pub stage: Stage,
    pub role: Role,
    /// Whether a person has the seat now.
    pub people: [bool; 2],
    /// The keys that the seat is using.
    pub keys: [&'static KeySet; 2],
    /// The coach's advice to the first seat.
    pub advice: Option<Advice>,
    pub speed: u32,
    pub tally: [u16; 2],
    /// The group of the credits.
    pub group: &'a str,
}

impl Snapshot<'_> {
    pub fn mode(&self) -> Mode {
        self.players[0].mode()
    }

    /// Who plays a seat now. After a take-over the rules still name the AI.
    pub fn control(&self, seat: usize) -> Control {
        if self.people[seat] { Control::Person } else { self.players[seat].control() }
    }

    /// Whether somebody is watching the AI play, and so may speed it up.
    pub fn is_watched(&self) -> bool {
        self.role == Role::Live && !self.people.contains(&true)
    }

    pub fn advice(&self, seat: usize) -> Option<Advice> {
        self.advice.filter(|_| seat == 0)
    }

    /// Where each seat's well stands.
    pub fn grids(&self, context: &Context) -> Vec<Grid> {
        let field = self.stage.field;
        let room = |seat| match self.mode() {
            Mode::Versus => versus::Half::new(field, seat).well,
            _ => Rect { y: field.y + HEADROOM, h: field.h - HEADROOM - 2, ..field.inset_by(2, 0) },
        };
        (0..self.players.len()).map(|seat| self.grid_in(room(seat), seat, context)).collect()
    }

    pub fn grid_in(&self, room: Rect, seat: usize, context: &Context) -> Grid {
        let field = self.players[seat].field();
        Grid::fit(room, (field.width().into(), field.height().into()), Preferences::of(context).patterns)
    }
}
