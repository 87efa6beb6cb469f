//! The endless mode's tactics: those of any battle, and a liking for some upgrades over others.

use sim::Seat;

use super::battle::Field;
use super::{Decision, Playable, Sight};
use crate::rules::Controls;
use crate::rules::battle::Upgrade::{self, *};
use crate::rules::endless::Endless;

/// It looks at an offer for long enough that a watcher can too.
const READING_TICKS: u32 = 150;
/// The upgrades, its favourite first. It dodges well by itself, so it wants firepower.
const PREFERENCE: [Upgrade; Upgrade::ALL.len()] = [
    Twin,
    Wingman,
    Heavy,
    Rapid,
    Arc,
    Pierce,
    Seekers,
    SideGuns,
    Embers,
    Shrapnel,
    QuickChain,
    Deflector,
    Afterburner,
    Ricochet,
    Charge,
    Nova,
    Flak,
    Daredevil,
];

/// What the endless mode has on its screen.
pub enum Screen {
    Fight(Field),
    /// An offer, and the ticks for which it has stood.
    Offer(Vec<Upgrade>, u32),
}

impl Playable for Endless {
    type Sight = Screen;

    fn sight(&self, seat: Seat) -> Option<Screen> {
        if self.offer.is_empty() {
            Field::of(&self.battle, seat).map(Screen::Fight)
        } else {
            Some(Screen::Offer(self.offer.clone(), self.battle.clock.ticks))
        }
    }

    fn controls(&self, seat: Seat) -> Option<&Controls> {
        self.battle.ships.get(seat.index()).map(|ship| &ship.controls)
    }
}

impl Sight for Screen {
    fn decide(&self) -> Decision {
        match self {
            Self::Fight(field) => field.decide(),
            Self::Offer(offer, ticks) => {
                let place =
                    PREFERENCE.iter().find_map(|liked| offer.iter().position(|offered| offered == liked));
                let pick = place.filter(|_| *ticks >= READING_TICKS).map(|place| place as u8);
                Decision { aim: place.map(|place| place as i32), pick, ..Decision::default() }
            }
        }
    }
}
