//! What a seed holds: its waves, its bosses and the order of its upgrades.
//!
//! Each comes from a generator of its own, so that nothing a player does changes what comes later, and
//! everyone meets the same daily challenge.

use std::sync::OnceLock;

use serde::Deserialize;
use sim::{Rng, asset, parse_ron};

use super::{SECTOR_WAVES, pressure};
use crate::rules::battle::{BossKind, Colour, Family, Kind, Squad, Upgrade, Upgrades, Wave};
use crate::rules::checked::Within;

/// Ticks between attacks before the wave's tempo shortens them.
const ATTACK_EVERY: i32 = 90;
const METEOR_EVERY: i32 = 260;
/// The first waves with an escort, with meteors, with a medium formation and with a large one.
const FIRST_ESCORT: u32 = 3;
const FIRST_METEORS: u32 = 7;
const FIRST_MEDIUM: u32 = 6;
const FIRST_LARGE: u32 = 16;
/// The kinds that fill a formation, and those that take its special posts, each from its first wave on.
const COMMON: [(u32, Kind); 4] =
    [(1, Kind::Drone), (8, Kind::Gunner), (13, Kind::Diver), (18, Kind::Splitter)];
const SPECIAL: [(u32, Kind); 8] = [
    (1, Kind::Drone),
    (1, Kind::Gunner),
    (2, Kind::Diver),
    (3, Kind::Armoured),
    (4, Kind::Splitter),
    (6, Kind::Shielded),
    (8, Kind::Lancer),
    (11, Kind::Bomber),
];

/// The parts from which waves are composed. `assets/invaders/endless.ron` explains them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parts {
    small: Vec<Layout>,
    medium: Vec<Layout>,
    large: Vec<Layout>,
    escorts: Vec<Squad>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout {
    name: String,
    squads: Vec<Squad>,
}

fn parts() -> &'static Parts {
    static PARSED: OnceLock<Parts> = OnceLock::new();
    PARSED.get_or_init(|| {
        parse_ron("endless.ron", asset!("invaders/endless.ron")).unwrap_or_else(|error| panic!("{error}"))
    })
}

/// What a generator is for. Each purpose and number gives an unrelated one.
#[derive(Clone, Copy)]
enum Purpose {
    Layouts,
    Wave,
    Bosses,
    Offer,
}

fn generator(seed: u64, purpose: Purpose, number: u32) -> Rng {
    Rng::new(Rng::new(seed).bits() ^ ((purpose as u64 + 1) << 32 | u64::from(number)))
}

fn one_of<'a, T>(items: &'a [T], rng: &mut Rng) -> &'a T {
    &items[rng.below(items.len() as u32) as usize]
}

/// A wave's layout. Those of one size are dealt like cards, so that none comes twice before the rest.
fn layout(seed: u64, wave: u32) -> &'static Layout {
    let (first, layouts) = match wave {
        FIRST_LARGE.. => (FIRST_LARGE, &parts().large),
        FIRST_MEDIUM.. => (FIRST_MEDIUM, &parts().medium),
        _ => (1, &parts().small),
    };
    let mut deck: Vec<_> = layouts.iter().collect();
    generator(seed, Purpose::Layouts, first).shuffle(&mut deck);
    let dealt = (wave - first) - (wave - first) / SECTOR_WAVES;
    deck[dealt as usize % deck.len()]
}

/// The name of a wave's formation.
pub(super) fn name(seed: u64, wave: u32) -> &'static str {
    &layout(seed, wave).name
}

/// A wave that has no boss.
pub(super) fn wave(seed: u64, number: u32) -> Wave {
    let mut rng = generator(seed, Purpose::Wave, number);
    let known = |kinds: &[(u32, Kind)]| -> Vec<Kind> {
        kinds.iter().filter(|(first, _)| number >= *first).map(|&(_, kind)| kind).collect()
    };
    let common = *one_of(&known(&COMMON), &mut rng);
    let mut special = known(&SPECIAL);
    special.retain(|&kind| number == 1 || (kind != common && kind != Kind::Drone));
    rng.shuffle(&mut special);
    let mut colours = Colour::ALL;
    rng.shuffle(&mut colours);

    let mut squads = layout(seed, number).squads.clone();
    if number >= FIRST_ESCORT {
        squads.push(one_of(&parts().escorts, &mut rng).clone());
    }
    let is_mirrored = rng.below(2) == 0;
    for squad in &mut squads {
        squad.recast(|post, colour| {
            let kind = match post {
                Kind::Gunner => special[0],
                Kind::Armoured => special[1],
                Kind::Diver => special[2 % special.len()],
                _ => common,
            };
            (kind, colours[colour as usize])
        });
        if is_mirrored {
            squad.mirror();
        }
        squad.hasten(pressure::sink(number));
    }

    let mut wave = Wave::of(squads, ATTACK_EVERY);
    if rng.below(3) == 0 {
        wave.courier = Some(*one_of(&Colour::ALL, &mut rng));
    }
    if number >= FIRST_METEORS && rng.below(4) == 0 {
        wave.meteor_every = Some(Within(METEOR_EVERY));
    }
    wave
}

/// The boss that ends a sector, counted from 1. The Queen, who is the hardest, comes third in each round.
pub(super) fn boss(seed: u64, sector: u32) -> BossKind {
    let mut round = [BossKind::Warden, BossKind::Serpent, BossKind::Queen];
    generator(seed, Purpose::Bosses, (sector - 1) / 3).shuffle(&mut round[..2]);
    round[(sector as usize - 1) % round.len()]
}

/// The upgrades on offer after a sector: three that the ship lacks, of different families while that can be.
pub(super) fn offer(seed: u64, sector: u32, owned: Upgrades) -> Vec<Upgrade> {
    let mut deck = Upgrade::ALL.to_vec();
    generator(seed, Purpose::Offer, sector).shuffle(&mut deck);
    deck.retain(|&upgrade| !owned.has(upgrade));
    let mut offer = Vec::new();
    for family in Family::ALL {
        if let Some(index) = deck.iter().position(|upgrade| upgrade.family() == family) {
            offer.push(deck.remove(index));
        }
    }
    offer.extend(deck.into_iter().take(Family::ALL.len() - offer.len()));
    offer
}

#[cfg(test)]
pub(super) fn every_squad() -> Vec<Squad> {
    let Parts { small, medium, large, escorts } = parts();
    let layouts = small.iter().chain(medium).chain(large);
    layouts.flat_map(|layout| &layout.squads).chain(escorts).cloned().collect()
}
