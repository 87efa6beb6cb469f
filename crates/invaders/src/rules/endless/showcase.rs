//! A small battle that plays itself, to show what an upgrade would do with those that the ship has.

use sim::parse_ron;

use crate::rules::battle::*;
use crate::rules::{Clock, Command, Phase};

/// The targets hang low and close together, so that a small picture holds them and the ship.
const TARGETS: &str = r#"(attack_every: 600, squads: [(x: 160, y: 26, motion: Sway(reach: 6, seconds: 4), rows: [
    "dG dY dY dR dB",
    "dG dY .. dR dB",
    "dG dY .. dR dB",
])])"#;
/// After so many ticks it starts again.
const ROUND_TICKS: u32 = 330;
/// The ship flies between these places, and rests at each.
const STOPS: [i16; 4] = [136, 160, 184, 208];
const STOP_TICKS: u32 = 80;
const BOLT_TICKS: u32 = 70;

/// A ship with some upgrades, and targets for it.
#[derive(Clone, Debug)]
pub struct Showcase {
    pub battle: Battle,
    /// The upgrade that it is meant to show.
    shown: Upgrade,
    targets: Wave,
}

impl Showcase {
    pub fn new(owned: Upgrades, shown: Upgrade) -> Self {
        let targets = parse_ron("targets", TARGETS).unwrap_or_else(|error| panic!("{error}"));
        let battle = Self::set_up(owned.with(shown), &targets);
        Self { battle, shown, targets }
    }

    fn set_up(upgrades: Upgrades, targets: &Wave) -> Battle {
        let mut battle = Battle::new(&[STOPS[0].into()], u8::MAX, Tempo::NORMAL, 0);
        battle.clock = Clock::start(Phase::Play);
        battle.start_wave(targets, 1, &mut Vec::new());
        // The targets hold their fire, and are at their posts before the ship starts.
        (battle.lull, battle.attack_wait) = (0, u32::MAX);
        while battle.enemies.iter().any(|enemy| enemy.flight != Flight::AtPost) {
            battle.fight(Some(targets), &mut Vec::new());
        }
        battle.ships[0].upgrades = upgrades;
        battle
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.battle.clock.ticks >= ROUND_TICKS {
            self.battle = Self::set_up(self.battle.ships[0].upgrades, &self.targets);
        }
        let ticks = self.battle.clock.ticks;
        let stop = STOPS[(ticks / STOP_TICKS) as usize % STOPS.len()];
        let ship = &mut self.battle.ships[0];
        let fires = self.shown != Upgrade::Charge || ship.is_charged();
        ship.controls.apply(Command::Fire(fires));
        ship.controls.apply(Command::GoTo(match self.shown {
            Upgrade::Afterburner => STOPS[if (ticks / 18).is_multiple_of(2) { 3 } else { 0 }],
            _ => stop,
        }));
        if self.shown == Upgrade::Deflector && !ship.shield {
            // Nobody would wait for it at its own pace.
            ship.regrowth += 14;
        }
        self.threaten(ticks, stop.into());
        self.battle.begin_tick();
        self.battle.fight(Some(&self.targets), events);
        self.battle.end_tick();
    }

    /// Drops a bolt now and then for an upgrade that answers one.
    fn threaten(&mut self, ticks: u32, x: i32) {
        let (y, offsets): (i32, &[i32]) = match self.shown {
            Upgrade::Flak if ticks % STOP_TICKS == 12 => (100, &[0]),
            Upgrade::Deflector if ticks % (2 * STOP_TICKS) == 50 => (260, &[0]),
            Upgrade::Daredevil if ticks % STOP_TICKS == 10 => (200, &[-16]),
            Upgrade::Nova if ticks.is_multiple_of(BOLT_TICKS / 2) => (90, &[-60, 64]),
            _ => return,
        };
        for offset in offsets {
            let (at, step) = (Point::from_pixels(x + offset, y), Point { x: 0, y: 5 * FINE / 2 });
            self.battle.missiles.push(Missile { kind: MissileKind::Bolt, at, step });
        }
    }
}
