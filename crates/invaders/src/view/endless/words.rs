//! What the screen says of each upgrade.

use engine::gfx::Color;
use engine::gfx::palette::*;

use crate::rules::battle::Family;
use crate::rules::battle::Upgrade::{self, *};

/// Pairs that do more together than apart, and how. The first that fits is the one that a card names.
const PAIRS: [(Upgrade, Upgrade, &str); 26] = [
    (Twin, Wingman, "four barrels"),
    (Twin, Charge, "two charged shots"),
    (Twin, Embers, "two fires a volley"),
    (Twin, Pierce, "both shots pierce"),
    (Rapid, Flak, "a wall of flak"),
    (Rapid, Arc, "more lightning"),
    (Rapid, Afterburner, "faster still"),
    (SideGuns, Ricochet, "bank shots"),
    (SideGuns, Seekers, "all three seek"),
    (SideGuns, Wingman, "six shots a volley"),
    (SideGuns, Flak, "a wider cover"),
    (Wingman, Charge, "it charges too"),
    (Wingman, Seekers, "its shots seek too"),
    (Charge, Arc, "huge lightning"),
    (Charge, Ricochet, "it comes back"),
    (Charge, Shrapnel, "a column bursts"),
    (Heavy, Embers, "double burns"),
    (Heavy, Pierce, "through shields"),
    (Heavy, Shrapnel, "heavy shards"),
    (Pierce, Shrapnel, "shards pierce"),
    (Pierce, Ricochet, "up and down again"),
    (Seekers, Shrapnel, "shards seek"),
    (Arc, Embers, "it sets fires"),
    (Arc, QuickChain, "instant chains"),
    (Nova, QuickChain, "more novas"),
    (Deflector, Daredevil, "safer stunts"),
];

/// What an upgrade does, in at most 76 characters.
pub(super) const fn description(upgrade: Upgrade) -> &'static str {
    match upgrade {
        Twin => "Every shot leaves from two barrels at once.",
        Rapid => "The guns fire almost twice as fast.",
        SideGuns => "Two more guns fan out from the wings.",
        Wingman => "A second craft mirrors your flight and copies each shot.",
        Charge => "Pause your fire to charge a shot that goes through everything.",
        Heavy => "Twice the damage, through shields. The reload is a little longer.",
        Pierce => "Each shot passes through two enemies and hits a third.",
        Ricochet => "Misses bounce off the edges, and come back aimed.",
        Seekers => "Shots turn to the enemy, and prefer your chain's colour.",
        Shrapnel => "Each kill throws a shard to either side.",
        Arc => "Each hit jumps to two more enemies of the same colour.",
        Embers => "Hits burn on, and the fire leaps from wrecks.",
        Flak => "Your shots destroy enemy fire, even meteors.",
        Afterburner => "Fly a third faster, and fire twice as fast on the move.",
        Deflector => "A shield now, which grows back in twelve seconds.",
        Nova => "Each prize or hit sends out a wave that wipes the sky.",
        QuickChain => "Three kills win a prize, and weapons last twice as long.",
        Daredevil => "A near miss raises the multiplier and launches a bomb.",
    }
}

/// An upgrade of the ship's that goes well with one on offer, and how.
pub(super) fn partner(offered: Upgrade, owned: &[Upgrade]) -> Option<(Upgrade, &'static str)> {
    for (one, other, words) in PAIRS {
        for (new, old) in [(one, other), (other, one)] {
            if new == offered && owned.contains(&old) {
                return Some((old, words));
            }
        }
    }
    None
}

/// A family's name and colour.
pub(super) const fn family(family: Family) -> (&'static str, Color) {
    match family {
        Family::Guns => ("Guns", ORANGE),
        Family::Shots => ("Shots", PURPLE.lighter(40)),
        Family::Ship => ("Ship", GREEN),
    }
}
