//! What holds in every mode under random commands, and what one fixed run comes to.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Rules, Run, Seat};

use super::arcade::{self, Arcade};
use super::battle::{self, Battle, Difficulty};
use super::campaign::{self, Campaign};
use super::endless::{self, Endless};
use super::panel::{self, Panel};
use super::{Command, Pilot, Solo};

/// A seat's command, and the ticks that pass after it.
type Step = (u8, Command, u32);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let command = prop_oneof![
        1 => any::<bool>().prop_map(Command::Left),
        1 => any::<bool>().prop_map(Command::Right),
        4 => any::<bool>().prop_map(Command::Fire),
        2 => (0..320i16).prop_map(Command::GoTo),
        1 => any::<i16>().prop_map(Command::GoTo),
        1 => (0..4u8).prop_map(Command::Pick),
    ];
    prop::collection::vec(
        (prop_oneof![6 => 0..1u8, 2 => 1..2u8, 1 => any::<u8>()], command, 0..30u32),
        200..600,
    )
}

/// Plays the steps, and calls `check` with the state before and after each tick. A refused command must change
/// nothing, a state that was stored halfway must end the same, and so must the record.
fn play<R: Rules<Command = Command>>(config: R::Config, seed: u64, steps: &[Step], check: impl Fn(&R, &R)) {
    let stored = |rules: &R| ron::to_string(rules).unwrap();
    let mut run = Run::<R>::new(config, seed).unwrap();
    let (mut twin, events) = (run.rules().clone(), &mut Vec::new());
    for (index, &(seat, command, ticks)) in steps.iter().enumerate() {
        if index == steps.len() / 2 {
            twin = ron::from_str(&stored(&twin)).unwrap();
        }
        if run.apply(Seat(seat), command, events).is_ok() {
            twin.apply(Seat(seat), command, events).unwrap();
        }
        for _ in 0..ticks {
            if twin.outcome().is_none() {
                twin.tick(events);
                check(run.rules(), &twin);
                run.tick(events);
            }
        }
        events.clear();
    }
    assert_eq!(stored(&twin), stored(run.rules()));
    assert_eq!(Run::<R>::from_record("record", &run.record().unwrap()).unwrap().checksum(), run.checksum());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1978),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn on_the_panel_every_point_is_a_strength_and_nothing_leaves_the_lights(
        seed: u64, level in 1..8u32, steps in steps(),
    ) {
        play(Solo { level, ..Solo::default() }, seed, &steps, |before: &Panel, after| {
            let strength = |run: &Panel| run.wall.strengths.iter().map(|&one| u32::from(one)).sum::<u32>();
            if (after.level, after.lives) == (before.level, before.lives) {
                assert_eq!(after.score - before.score, 10 * (strength(before) - strength(after)));
            }
            assert!(after.wall.lowest_row().unwrap() < panel::ROWS && after.lives <= before.lives);
            assert!((0..panel::COLUMNS).contains(&after.cannon));
            let mut ball = after.ball.into_iter().flat_map(panel::Ball::cells);
            assert!(ball.all(|(x, y)| y < panel::BARREL_ROW && after.wall.light_at(x, y).is_none()));
        });
    }

    #[test]
    fn in_the_arcade_shields_only_wear_and_each_kind_of_bomb_falls_alone(
        seed: u64, level in 1..12u32, steps in steps(),
    ) {
        play(Solo { level, ..Solo::default() }, seed, &steps, |before: &Arcade, after| {
            let rows = |run: &Arcade| run.shields.into_iter().flat_map(|shield| shield.rows);
            assert!(after.wave > before.wave || rows(before).zip(rows(after)).all(|(old, new)| new & !old == 0));
            let of_kind = |kind| after.bombs.iter().filter(|bomb| bomb.kind == kind).count();
            assert!(after.bombs.iter().all(|bomb| of_kind(bomb.kind) == 1));
            for rect in after.rack.aliens.iter().map(|alien| alien.rect()) {
                assert!(rect.x >= 0 && rect.right() <= arcade::WIDTH);
                assert!(after.clock.is_over() || after.shot.is_none_or(|shot| !shot.overlaps(rect)));
            }
            assert!(after.score >= before.score && (after.lives == 0) == after.clock.is_over());
        });
    }

    #[test]
    fn in_the_campaign_nothing_is_sent_without_a_warning(
        seed: u64, stage in 1..=campaign::STAGES, difficulty in 0..3usize, together: bool, steps in steps(),
    ) {
        let (difficulty, partner) = (Difficulty::ALL[difficulty], together.then_some(Pilot::Person));
        let config = campaign::Config { stage, difficulty, partner, ..Default::default() };
        play(config, seed, &steps, |before: &Campaign, after| {
            let (before, after) = (&before.battle, &after.battle);
            let sent = |run: &Battle| {
                let divers = run.enemies.iter().filter(|enemy| enemy.flight == battle::Flight::Diving);
                run.missiles.len() + run.burns.len() + divers.count()
            };
            assert!(sent(after) <= sent(before) || before.wind_ups.iter().any(|wind_up| wind_up.left == 1));
            assert!(after.wind_ups.iter().all(|wind_up| wind_up.total >= 20));
            for (old, new) in before.ships.iter().zip(&after.ships) {
                assert!((new.x - old.x).abs() <= battle::SHIP_SPEED);
                assert!(new.rect().x >= 0 && new.rect().right() <= battle::WIDTH);
            }
            assert!(after.enemies.iter().all(|enemy| enemy.health > 0));
            assert!(after.score >= before.score && after.lives <= campaign::MOST_LIVES);
            assert!((1..=battle::GREATEST_MULTIPLIER).contains(&after.multiplier.factor));
        });
    }

    #[test]
    fn in_the_endless_mode_any_mix_of_upgrades_keeps_the_field_within_bounds(
        seed: u64, wave in 1..100u32, steps in steps(),
    ) {
        play(endless::Config { wave, ..Default::default() }, seed, &steps, |before: &Endless, after| {
            assert!(after.wave >= before.wave && after.upgrades.starts_with(&before.upgrades));
            let (before, after) = (&before.battle, &after.battle);
            assert!(after.shots.len() < 300 && after.enemies.iter().all(|enemy| enemy.health > 0));
            assert!(after.wind_ups.iter().all(|wind_up| wind_up.total >= 15));
            assert!(after.score >= before.score && after.lives <= endless::MOST_LIVES);
            assert!(after.tally.hits <= after.tally.shots);
        });
    }
}

#[test]
fn an_hour_of_a_restless_pointer_and_trigger_makes_a_record_under_a_megabyte() {
    const TICKS: u32 = 1200;
    const HOUR: usize = 3600 * 60;
    let mut run = Run::<Campaign>::new(campaign::Config::default(), 1).unwrap();
    let (empty, events) = (run.record().unwrap().len(), &mut Vec::new());
    for tick in 0..TICKS {
        if run.rules().battle.ships[0].controls.is_ready_for_goal() {
            run.apply(Seat::FIRST, Command::GoTo(100 + (tick % 200) as i16), events).unwrap();
        }
        if tick % 12 == 0 {
            run.apply(Seat::FIRST, Command::Fire(tick % 24 == 0), events).unwrap();
        }
        run.tick(events);
    }
    assert_eq!(run.ticks(), TICKS);
    assert!((run.record().unwrap().len() - empty) * (HOUR / TICKS as usize) < 1_000_000);
}

/// The checksum after a minute of weaving and firing.
fn checksum_of_a_fixed_run<R: Rules<Command = Command>>(config: R::Config) -> u32 {
    let (mut run, events) = (Run::<R>::new(config, 1978).unwrap(), &mut Vec::new());
    for tick in 0..3600 {
        if tick % 10 == 0 && run.rules().outcome().is_none() {
            run.apply(Seat::FIRST, Command::Fire(tick % 20 == 0), events).unwrap();
            run.apply(Seat::FIRST, Command::Left(tick % 300 < 70), events).unwrap();
            run.apply(Seat::FIRST, Command::Right((150..230).contains(&(tick % 300))), events).unwrap();
        }
        run.tick(events);
    }
    run.checksum()
}

#[test]
fn a_seed_and_its_commands_always_lead_to_the_same_state() {
    let solo = Solo { level: 5, ..Solo::default() };
    let mut checksums = vec![checksum_of_a_fixed_run::<Panel>(solo), checksum_of_a_fixed_run::<Arcade>(solo)];
    let stage = |stage| checksum_of_a_fixed_run::<Campaign>(campaign::Config { stage, ..Default::default() });
    checksums.extend((1..=campaign::STAGES).map(stage));
    let released = [
        1222342797, 3467993791, 2374883895, 3860373846, 2921777029, 3559427306, 222759594, 521749884,
        2652892745, 1817679026, 860286151, 3214289902, 466553747, 267721477,
    ];
    assert_eq!(checksums, released);
}
