//! How the AI plays each mode and strength: what it wants, how far it looks and how fast its hands are.

use super::beam::BeamSettings;
use super::weights::Weights;
use crate::rules::{Control, Mode, Player};

/// A way of playing.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub weights: &'static Weights,
    /// The positions that the search keeps after each block.
    pub width: usize,
    /// The blocks that it looks through, the falling one too.
    pub depth: usize,
    /// The ticks from a new block to the first key press.
    pub think: u32,
    /// The ticks from one key press to the next.
    pub pace: u32,
    /// Whether those two shrink when gravity leaves no time for them.
    pub speeds_up: bool,
    /// It overlooks one place in this many; 0 for none.
    pub overlooks: u32,
    /// Whether it brings the block down with Down, for the sake of a watcher.
    pub drops_softly: bool,
}

impl Style {
    /// The style of a seat. A person's seat gets the best, for the coach.
    pub fn of(player: &Player) -> Self {
        let (survival, attack) = (Weights::survival(), Weights::attack());
        let best = Self {
            weights: attack,
            width: 60,
            depth: 6,
            think: 10,
            pace: 3,
            speeds_up: true,
            overlooks: 0,
            drops_softly: false,
        };
        let weaker = Self { speeds_up: false, ..best };
        match (player.mode(), player.control()) {
            (Mode::Classic, _) => {
                Self { weights: survival, width: 4, depth: 2, think: 6, pace: 4, drops_softly: true, ..best }
            }
            // Ten presses a second, turns included.
            (Mode::Retro, _) => Self { weights: survival, width: 28, depth: 2, think: 0, pace: 6, ..weaker },
            (Mode::Master, _) => Self { weights: survival, width: 12, depth: 3, think: 0, pace: 2, ..weaker },
            (Mode::Sprint20 | Mode::Sprint | Mode::Sprint100 | Mode::Dig, _) => {
                Self { weights: survival, width: 20, depth: 4, think: 4, ..best }
            }
            (Mode::Versus, Control::Ai(1)) => {
                Self { weights: survival, width: 1, depth: 1, think: 70, pace: 14, overlooks: 4, ..weaker }
            }
            (Mode::Versus, Control::Ai(2)) => {
                Self { width: 2, depth: 2, think: 50, pace: 10, overlooks: 12, ..weaker }
            }
            (Mode::Versus, Control::Ai(3)) => Self { width: 4, depth: 3, think: 32, pace: 7, ..weaker },
            (Mode::Versus, Control::Ai(4)) => Self { width: 12, depth: 4, think: 20, pace: 5, ..weaker },
            (mode, _) if mode.is_puzzle() || mode == Mode::Lesson => Self { think: 24, pace: 9, ..weaker },
            _ => best,
        }
    }

    /// The search that this style makes for a player, given time.
    pub fn beam(&self, player: &Player) -> BeamSettings<'static> {
        let Self { weights, width, depth, .. } = *self;
        BeamSettings { weights, width, depth, modern: player.mechanics().has_hold, is_thorough: false }
    }
}
