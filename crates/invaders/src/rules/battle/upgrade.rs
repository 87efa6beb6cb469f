//! The upgrades that a ship can carry. `guns`, `shot` and `aftermath` say what each does.

use serde::{Deserialize, Serialize};

/// A lasting change to a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upgrade {
    /// Two barrels, side by side.
    Twin,
    /// A shorter reload.
    Rapid,
    /// Two more shots, at a slant.
    SideGuns,
    /// A second craft mirrors the ship and its fire.
    Wingman,
    /// Holding fire back charges a shot that passes through everything.
    Charge,
    /// Twice the damage, through shields, with a longer reload.
    Heavy,
    /// Shots pass through two enemies.
    Pierce,
    /// Shots come back off the walls and the top.
    Ricochet,
    /// Shots turn towards an enemy, of the chain's colour if they can.
    Seekers,
    /// A kill throws a shard to each side.
    Shrapnel,
    /// A hit jumps to enemies of the same colour.
    Arc,
    /// A hit burns on, and the fire jumps from a wreck to its neighbour.
    Embers,
    /// Shots destroy missiles.
    Flak,
    /// The ship is faster, and reloads faster while it moves.
    Afterburner,
    /// The shield grows back.
    Deflector,
    /// A prize, or a hit on the ship, clears the air and hurts what is near.
    Nova,
    /// Chains are shorter, and their weapons last longer.
    QuickChain,
    /// A near miss raises the multiplier, and is answered with a seeking shot.
    Daredevil,
}

/// What an upgrade changes. An offer has one of each family while that has any left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Guns,
    Shots,
    Ship,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Guns, Self::Shots, Self::Ship];
}

impl Upgrade {
    pub const ALL: [Self; 18] = {
        use Upgrade::*;
        [
            Twin,
            Rapid,
            SideGuns,
            Wingman,
            Charge,
            Heavy,
            Pierce,
            Ricochet,
            Seekers,
            Shrapnel,
            Arc,
            Embers,
            Flak,
            Afterburner,
            Deflector,
            Nova,
            QuickChain,
            Daredevil,
        ]
    };

    pub const fn family(self) -> Family {
        use Upgrade::*;
        match self {
            Twin | Rapid | SideGuns | Wingman | Charge | Heavy => Family::Guns,
            Pierce | Ricochet | Seekers | Shrapnel | Arc | Embers => Family::Shots,
            Flak | Afterburner | Deflector | Nova | QuickChain | Daredevil => Family::Ship,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Twin => "Twin guns",
            Self::Rapid => "Rapid fire",
            Self::SideGuns => "Side guns",
            Self::Wingman => "Wingman",
            Self::Charge => "Charge",
            Self::Heavy => "Heavy shells",
            Self::Pierce => "Piercing",
            Self::Ricochet => "Ricochet",
            Self::Seekers => "Seekers",
            Self::Shrapnel => "Shrapnel",
            Self::Arc => "Lightning",
            Self::Embers => "Embers",
            Self::Flak => "Flak",
            Self::Afterburner => "Afterburner",
            Self::Deflector => "Deflector",
            Self::Nova => "Nova",
            Self::QuickChain => "Quick chain",
            Self::Daredevil => "Daredevil",
        }
    }
}

/// A set of upgrades, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Upgrades(u32);

impl Upgrades {
    pub const fn has(self, upgrade: Upgrade) -> bool {
        self.0 >> upgrade as u32 & 1 == 1
    }

    pub const fn with(self, upgrade: Upgrade) -> Self {
        Self(self.0 | 1 << upgrade as u32)
    }
}
