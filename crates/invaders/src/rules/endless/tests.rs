//! The course of an endless run: its waves, bosses, offers and challenges.

use std::collections::BTreeSet;

use super::*;
use crate::rules::battle::*;
use crate::rules::testing::TestRun;

/// A run from a wave, whose ship cannot be hurt.
fn safe(config: Config, seed: u64) -> TestRun<Endless> {
    let mut test = TestRun::<Endless>::after(ANNOUNCE_TICKS, &config, seed);
    test.run.battle.ships[0].grace = u32::MAX;
    test
}

/// Waits for a wave or a boss, takes it off the field, and waits out the lull.
fn win_wave(test: &mut TestRun<Endless>) {
    test.wait_for(|run| !run.battle.enemies.is_empty());
    test.run.battle.enemies.clear();
    test.wait(1);
    test.wait_for(|run| run.battle.lull == 0);
}

fn members(wave: &Wave) -> Vec<(Post, Kind, Colour)> {
    wave.squads().iter().zip(0..).flat_map(|(squad, index)| squad.members(index)).collect()
}

#[test]
fn every_fifth_wave_is_a_boss_and_only_a_boss_leaves_an_offer() {
    let mut test = safe(Config::default(), 1);
    for wave in 1..=15 {
        test.wait_for(|run| !run.battle.enemies.is_empty());
        assert_eq!((test.run.wave, test.run.battle.boss.is_some()), (wave, wave % 5 == 0));
        win_wave(&mut test);
        assert_eq!((test.run.cleared, test.run.offer.len()), (wave, if wave % 5 == 0 { 3 } else { 0 }));
        if wave % 5 == 0 {
            test.send(Command::Pick(0));
        }
    }
    assert_eq!((test.run.upgrades.len(), test.run.battle.lives), (3, MOST_LIVES));
}

#[test]
fn an_offer_waits_for_a_pick_and_the_ship_keeps_what_was_picked() {
    let mut test = safe(Config { wave: 5, ..Config::default() }, 2);
    let refusal = |run: &mut Endless, place| run.apply(Seat::FIRST, Command::Pick(place), &mut Vec::new());
    assert_eq!(refusal(&mut test.run, 0), Err(Refusal::NotOnOffer));
    win_wave(&mut test);
    let offer = test.run.offer.clone();
    assert_eq!(offer.iter().map(|upgrade| upgrade.family()).collect::<Vec<_>>(), Family::ALL);
    test.fire();
    test.wait(5000);
    assert_eq!(refusal(&mut test.run, 3), Err(Refusal::NotOnOffer));
    test.send(Command::Pick(1));
    assert_eq!((test.run.wave, &test.run.upgrades[..]), (6, &offer[1..2]));
    test.wait_for(|run| run.battle.tally.lives_lost > 0);
    assert!(test.run.battle.ships[0].has(offer[1]));
}

#[test]
fn offers_never_repeat_an_upgrade_and_run_out_gracefully() {
    let mut owned = Upgrades::default();
    for sector in 1..=18 {
        let offer = compose::offer(7, sector, owned);
        assert_eq!(offer.len(), 3.min(19 - sector as usize));
        assert!(offer.iter().all(|&upgrade| !owned.has(upgrade)));
        owned = owned.with(offer[0]);
    }
    let mut test = safe(Config { wave: 95, ..Config::default() }, 1);
    assert_eq!(test.run.upgrades.len(), Upgrade::ALL.len());
    test.wait_for(|run| run.battle.boss.is_some());
    test.run.battle.enemies.clear();
    test.wait_for(|run| run.wave == 96 && !run.battle.enemies.is_empty());
}

#[test]
fn waves_follow_from_the_seed_alone_and_differ_between_seeds() {
    let second_wave = |seed, delay| {
        let mut test = safe(Config::default(), seed);
        test.wait(delay);
        win_wave(&mut test);
        test.run.battle.enemies.iter().map(|enemy| (enemy.kind, enemy.colour, enemy.post)).collect::<Vec<_>>()
    };
    assert_eq!(second_wave(1, 10), second_wave(1, 190));
    let distinct: BTreeSet<_> =
        (0..50).map(|seed| format!("{:?}", members(&compose::wave(seed, 7)))).collect();
    assert_eq!(distinct.len(), 50);
}

#[test]
fn no_formation_comes_twice_in_the_first_twenty_waves() {
    for seed in 0..20 {
        let names: BTreeSet<_> =
            (1..=20).filter(|wave| wave % 5 != 0).map(|wave| compose::name(seed, wave)).collect();
        assert_eq!(names.len(), 16);
    }
}

#[test]
fn the_waves_use_every_kind_of_the_campaign_and_start_with_the_mildest() {
    let kinds = |wave| -> BTreeSet<_> {
        (0..40).flat_map(|seed| members(&compose::wave(seed, wave))).map(|(_, kind, _)| kind as u8).collect()
    };
    assert_eq!(kinds(1), [Kind::Drone as u8, Kind::Gunner as u8].into());
    assert_eq!(kinds(11).len(), 8);
}

#[test]
fn a_mirrored_squad_stays_on_the_field() {
    for mut squad in compose::every_squad() {
        squad.mirror();
        let mut formation = Formation::default();
        for _ in 0..900 {
            formation.advance(&squad, squad.members(0).map(|(post, ..)| post));
            for (post, ..) in squad.members(0) {
                let (x, y) = formation.home(&squad, post).pixels();
                assert!((SHIP_RANGE.0..=SHIP_RANGE.1).contains(&x) && y > 0, "{squad:?}");
            }
        }
    }
}

#[test]
fn no_wave_is_easier_than_the_one_five_before() {
    for wave in 1..200 {
        let [now, later] = [wave, wave + 5].map(|wave| pressure::tempo(wave, Difficulty::Normal));
        assert!(later.interval <= now.interval && later.warning <= now.warning && later.speed >= now.speed);
        assert!(pressure::toughness(wave + 5) >= pressure::toughness(wave));
        assert!(pressure::sink(wave + 5) >= pressure::sink(wave));
    }
}

#[test]
fn a_boss_that_is_left_alive_attacks_ever_faster() {
    let mut test = safe(Config { wave: 5, ..Config::default() }, 1);
    test.wait(OVERTIME_TICKS);
    let usual = test.run.battle.tempo;
    test.wait(30 * TICKS_PER_SECOND);
    assert!(test.run.battle.tempo.boss_interval < usual.boss_interval * 2 / 3);
}

#[test]
fn a_wave_pays_by_its_number_and_double_if_it_cost_no_life() {
    let mut test = safe(Config { wave: 3, ..Config::default() }, 1);
    win_wave(&mut test);
    test.run.battle.tally.lives_lost += 1;
    win_wave(&mut test);
    assert_eq!(test.run.battle.score, 2 * 300 + 400);
}

#[test]
fn a_challenge_is_won_by_its_waves_however_the_run_then_ends() {
    for (waves, outcome) in [(4, Outcome::Over), (5, Outcome::Won(Seat::FIRST))] {
        let config = Config::challenge(9, 0);
        let mut test = safe(config, 9);
        assert_eq!(test.run.upgrades, [config.challenge.unwrap().gift.unwrap()]);
        for _ in 0..waves {
            win_wave(&mut test);
        }
        assert_eq!(test.run.outcome(), None);
        test.send(Command::GiveUp);
        assert_eq!(test.run.outcome(), Some(outcome));
        assert_eq!(test.run.result(&config).score("endless"), None);
    }
}

#[test]
fn the_latest_start_still_runs_and_ends() {
    for wave in [LAST_START_LEVEL - 4, LAST_START_LEVEL] {
        let mut test = TestRun::<Endless>::after(0, &Config { wave, ..Config::default() }, 1);
        test.send(Command::Fire(true));
        test.wait_for(|run| run.outcome().is_some());
        assert_eq!(test.run.cleared, 0);
    }
}
