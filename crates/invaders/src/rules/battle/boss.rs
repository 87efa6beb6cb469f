//! The three bosses: their parts, their paths, and the script of each phase.
//!
//! A boss's parts are ordinary [`Enemy`] values. This module only says where their posts are, which of them
//! can be hurt, and who attacks next.

use serde::{Deserialize, Serialize};

use super::*;

/// The phases of every boss.
pub const BOSS_PHASES: u8 = 3;
/// The lull in which a fallen boss breaks up.
pub const BOSS_FALL_TICKS: u32 = 150;
/// How long a boss takes to arrive, and to gather itself between phases.
const ENTRANCE_TICKS: u32 = 150;
const RALLY_TICKS: u32 = 70;
const SEGMENTS: u8 = 12;
const SEGMENT_LAG: i32 = TURN / 44;
const PLATES: u8 = 6;

/// Which boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BossKind {
    /// A gunship. Its four turrets must go before its hull can be hurt.
    Warden,
    /// A chain that winds over the field, and is shot away link by link until the head hunts alone.
    Serpent,
    /// An eye with two fists, inside a ring of mirrors that she throws at the end.
    Queen,
}

/// What a boss does in one phase.
struct Script {
    /// Ticks for one round of its path.
    lap: i32,
    /// Who attacks and how, and the ticks until the next does. It repeats.
    attacks: &'static [(Kind, Attack, u32)],
}

impl BossKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Warden => "The Warden",
            Self::Serpent => "The Serpent",
            Self::Queen => "The Queen",
        }
    }

    const fn script(self, phase: u8) -> Script {
        use Attack::*;
        use Kind::{Claw, Plate, Queen, Segment, Serpent, Turret, Warden};
        let (lap, attacks): (_, &[_]) = match (self, phase) {
            (Self::Warden, 0) => (720, &[(Turret, Aim, 45), (Turret, Drop, 25), (Turret, Drop, 45)]),
            (Self::Warden, 1) => (600, &[(Warden, Fan, 65), (Warden, Summon, 70), (Warden, Aim, 50)]),
            (Self::Warden, _) => (480, &[(Warden, Beam, 110), (Warden, Curtain, 120), (Warden, Barrage, 65)]),
            (Self::Serpent, 0) => (720, &[(Segment, Drop, 22), (Segment, Drop, 22), (Serpent, Aim, 36)]),
            (Self::Serpent, 1) => (600, &[(Serpent, Mortar, 52), (Segment, Drop, 22), (Segment, Aim, 40)]),
            (Self::Serpent, _) => {
                (500, &[(Serpent, Barrage, 60), (Serpent, Mortar, 54), (Serpent, Dive, 190)])
            }
            (Self::Queen, 0) => (840, &[(Claw, Dive, 40), (Queen, Fan, 45), (Plate, Drop, 20)]),
            (Self::Queen, 1) => (
                660,
                &[
                    (Queen, Sweep, 60),
                    (Plate, Aim, 60),
                    (Plate, Aim, 80),
                    (Queen, Summon, 42),
                    (Queen, Fan, 60),
                ],
            ),
            (Self::Queen, _) => (
                540,
                &[
                    (Queen, Curtain, 95),
                    (Plate, Dive, 30),
                    (Queen, Meteor, 20),
                    (Queen, Meteor, 30),
                    (Queen, Barrage, 35),
                    (Plate, Dive, 40),
                ],
            ),
        };
        Script { lap, attacks }
    }

    /// Its parts, the core first.
    fn parts(self) -> Vec<(Kind, Colour)> {
        let several = |kind, count: u8, colour: fn(u8) -> Colour| (0..count).map(move |n| (kind, colour(n)));
        match self {
            Self::Warden => several(Kind::Warden, 1, |_| Colour::Red)
                .chain(several(Kind::Turret, 4, |_| Colour::Yellow))
                .collect(),
            Self::Serpent => several(Kind::Serpent, 1, |_| Colour::Green)
                .chain(several(Kind::Segment, SEGMENTS, |n| Colour::ALL[usize::from(n / CHAIN_LENGTH)]))
                .collect(),
            Self::Queen => several(Kind::Queen, 1, |_| Colour::Yellow)
                .chain(several(Kind::Claw, 2, |_| Colour::Red))
                .chain(several(Kind::Plate, PLATES, |_| Colour::Blue))
                .collect(),
        }
    }
}

/// A boss fight under way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Boss {
    pub kind: BossKind,
    /// From 0, below [`BOSS_PHASES`].
    pub phase: u8,
    /// Ticks for which it still arrives or gathers itself. Meanwhile it neither attacks nor can be hurt.
    pub rally: u32,
    /// What [`Battle::boss_health`] was at the start.
    pub full_health: u32,
    pub(super) core_health: u16,
    pub(super) angle: i32,
    /// The next line of its script.
    pub(super) line: u8,
}

impl Boss {
    /// Where a part's post is. `rank` counts the living parts before it, and `core` is where the core is.
    fn home(&self, part: &Enemy, rank: i32, core: Point) -> Point {
        let column = i32::from(part.post.column);
        let path = |angle, y, reach_x, reach_y| {
            Point::from_pixels(WIDTH / 2, y) + Point { x: sine(angle, reach_x), y: sine(2 * angle, reach_y) }
        };
        match part.kind {
            Kind::Warden => path(self.angle, 64, 80, 10),
            Kind::Turret => {
                let (x, y) = [(-64, 2), (-42, 12), (42, 12), (64, 2)][usize::from(part.post.column + 3) % 4];
                core + Point::from_pixels(x, y)
            }
            Kind::Serpent | Kind::Segment => path(self.angle - rank * SEGMENT_LAG, 110, 130, 56),
            Kind::Claw => {
                let side = if column == 1 { -1 } else { 1 };
                core + Point { x: side * 84 * FINE, y: 36 * FINE + sine(4 * self.angle, side * 12) }
            }
            Kind::Plate => {
                let (radius_x, radius_y) = if self.phase < 2 { (46, 44) } else { (84, 60) };
                let angle = 2 * self.angle + column * TURN / i32::from(PLATES);
                core + Point::on_ellipse(angle, radius_x, radius_y)
            }
            _ => path(self.angle, 90, 60, 12),
        }
    }

    fn guards(&self, kind: Kind) -> bool {
        self.rally > 0
            || match kind {
                Kind::Warden | Kind::Queen => self.phase == 0,
                Kind::Serpent | Kind::Plate => self.phase < 2,
                _ => false,
            }
    }

    /// The phase that the state of its parts calls for.
    fn due_phase(&self, enemies: &[Enemy]) -> u8 {
        let count = |kind| enemies.iter().filter(|enemy| enemy.kind == kind).count();
        let wounded =
            enemies.iter().any(|part| part.kind.is_boss_core() && part.health <= self.core_health / 2);
        let reached = match self.kind {
            BossKind::Warden => [count(Kind::Turret) == 0, wounded],
            BossKind::Serpent => {
                [count(Kind::Segment) <= usize::from(SEGMENTS / 2), count(Kind::Segment) == 0]
            }
            BossKind::Queen => [count(Kind::Claw) == 0, wounded],
        };
        reached.into_iter().map(u8::from).sum()
    }
}

impl Battle {
    /// The hits that the boss can still take, in the parts that must be destroyed.
    pub fn boss_health(&self) -> u32 {
        let counts = |enemy: &&Enemy| enemy.kind.is_boss_part() && enemy.kind != Kind::Plate;
        self.enemies.iter().filter(counts).map(|part| u32::from(part.health)).sum()
    }

    pub(in crate::rules) fn summon_boss(&mut self, kind: BossKind, events: &mut Vec<Event>) {
        self.enemies.clear();
        let mut core_health = 0;
        for ((part, colour), column) in kind.parts().into_iter().zip(0..) {
            let above = Point::from_pixels(WIDTH / 2, -3 * OFF_SCREEN);
            let mut enemy = self.new_enemy(part, colour, above, Flight::Waiting(60));
            // Two ships fire twice as fast, and should still see every phase.
            enemy.health += enemy.health / 2 * (self.ships.len() as u16 - 1);
            (enemy.post.column, enemy.guard) = (column, LASTING_GUARD);
            core_health = core_health.max(enemy.health);
            self.enemies.push(enemy);
        }
        let (full_health, rally) = (self.boss_health(), ENTRANCE_TICKS);
        self.boss = Some(Boss { kind, phase: 0, rally, full_health, core_health, angle: 0, line: 0 });
        events.push(Event::BossArrived(kind));
    }

    pub(super) fn advance_boss(&mut self, mut boss: Boss, events: &mut Vec<Event>) {
        if boss.due_phase(&self.enemies) > boss.phase {
            (boss.phase, boss.rally, boss.line, self.attack_wait) = (boss.phase + 1, RALLY_TICKS, 0, 0);
            self.clear_the_air();
            events.push(Event::BossPhase(boss.phase));
        }
        let script = boss.kind.script(boss.phase);
        boss.rally = boss.rally.saturating_sub(1);
        // While the core holds still for a beam its path waits too, so that it need not rush after its post.
        if !self.enemies.first().is_some_and(|core| matches!(core.flight, Flight::Holding(_))) {
            boss.angle = (boss.angle + TURN / script.lap) % TURN;
        }
        self.move_parts(&boss, events);
        self.attack_wait = self.attack_wait.saturating_sub(1);
        if boss.rally == 0 && self.attack_wait == 0 {
            let line = usize::from(boss.line) % script.attacks.len();
            let (attacker, attack, wait) = script.attacks[line];
            match attack {
                Attack::Meteor => self.wind_up(attack, None, events),
                _ => self.order_attack(|kind| (kind == attacker).then_some(attack), events),
            }
            (boss.line, self.attack_wait) = (line as u8 + 1, self.tempo.boss_interval(wait));
        }
        self.boss = Some(boss);
    }

    fn move_parts(&mut self, boss: &Boss, events: &mut Vec<Event>) {
        let mut core = Point::default();
        for (enemy, rank) in self.enemies.iter_mut().zip(0..) {
            if enemy.fly(boss.home(enemy, rank, core)) {
                events.push(Event::GroundStruck { at: enemy.muzzle().pixels() });
            }
            if enemy.kind.is_boss_core() {
                core = enemy.at;
            }
            enemy.guard =
                if enemy.kind.is_boss_part() && boss.guards(enemy.kind) { LASTING_GUARD } else { 0 };
        }
    }
}
