//! The campaign's rules, each tried on a small stage of its own.

use super::*;
use crate::rules::Pilot;
use crate::rules::battle::*;
use crate::rules::testing::TestRun;

/// A stage of one wave, in which `rows` hang still above the ship and attack every `attack_every` ticks.
fn facing(rows: &[&str], attack_every: u32, config: Config) -> TestRun<Campaign> {
    let text = format!(
        r#"(name: "Trial", hint: "None", backdrop: Orbit, par: 60, waves: [(attack_every: {attack_every},
        squads: [(x: 160, y: 40, motion: Sway(reach: 0, seconds: 9), rows: {rows:?})])])"#
    );
    let mut test = TestRun::<Campaign>::after(ANNOUNCE_TICKS, &config, 1);
    test.run.custom_stage = Some(Box::leak(Box::new(Stage::parse("trial", &text).unwrap())));
    test.wait_for(|run| {
        run.wave == 1 && run.battle.enemies.iter().all(|enemy| enemy.flight == Flight::AtPost)
    });
    test
}

/// The same, with enemies that never attack.
fn range(rows: &[&str]) -> TestRun<Campaign> {
    let mut test = facing(rows, 600, Config::default());
    test.run.battle.attack_wait = u32::MAX;
    test.run.battle.wind_ups.clear();
    test
}

/// Fires once, and waits for the shot to end.
fn shoot(test: &mut TestRun<Campaign>) {
    test.wait_for(|run| run.battle.ships[0].reload == 0);
    test.fire();
    test.wait_for(|run| run.battle.shots.is_empty());
}

fn throw_at(test: &mut TestRun<Campaign>, seat: usize) {
    let at = Point::from_pixels(test.run.battle.ships[seat].x, SHIP_Y);
    test.run.battle.missiles.push(Missile { kind: MissileKind::Orb, at, step: Point::default() });
    test.wait(1);
}

/// Lands a cannon shot on an enemy, wherever it is.
fn strike(test: &mut TestRun<Campaign>, enemy: Enemy) {
    let (owner, weapon, step) = (Seat::FIRST, Weapon::Cannon, Point::default());
    test.run.battle.shots =
        vec![Shot { owner, weapon, at: enemy.at, step, pierced: Vec::new(), boost: Boost::default() }];
    test.wait(1);
}

fn boss_fight(stage: u32) -> TestRun<Campaign> {
    let mut test = TestRun::<Campaign>::after(ANNOUNCE_TICKS, &Config { stage, ..Config::default() }, 1);
    test.run.wave = test.run.plan().wave_count() as u8;
    test.run.battle.ships[0].grace = u32::MAX;
    test.wait_for(|run| run.battle.boss.is_some_and(|boss| boss.rally == 0));
    test
}

#[test]
fn four_kills_of_one_colour_win_its_prize_and_raise_the_multiplier() {
    let prizes = [("dR", Weapon::Bomb), ("dG", Weapon::Wide), ("dB", Weapon::Laser), ("dY", Weapon::Cannon)];
    for (drone, weapon) in prizes {
        let mut test = range(&[drone; 5]);
        for _ in 0..3 {
            shoot(&mut test);
        }
        assert_eq!(test.run.battle.ships[0].chain.map(|chain| chain.length), Some(3));
        shoot(&mut test);
        let ship = test.run.battle.ships[0];
        assert_eq!((ship.weapon, ship.shield, ship.chain), (weapon, drone == "dY", None));
        shoot(&mut test);
        assert_eq!((test.run.battle.multiplier.factor, test.run.battle.score), (2, 4 * 10 + 20));
    }
}

#[test]
fn another_colour_starts_the_chain_again() {
    let mut test = range(&["dR", "dG", "dR", "dR", "dR"]);
    for _ in 0..5 {
        shoot(&mut test);
    }
    assert_eq!(test.run.battle.ships[0].chain, Some(Chain { colour: Colour::Red, length: 1 }));
}

#[test]
fn a_weapon_runs_out_and_an_idle_multiplier_falls() {
    let mut test = range(&["dR"]);
    test.run.battle.ships[0].take(Prize::Laser);
    test.run.battle.multiplier = Multiplier { factor: 3, left: MULTIPLIER_TICKS };
    assert_eq!(test.wait_for(|run| run.battle.ships[0].weapon == Weapon::Cannon), WEAPON_TICKS);
    assert_eq!(test.run.battle.multiplier.factor, 2);
}

#[test]
fn a_laser_takes_a_column_a_wide_shot_three_and_a_bomb_a_cluster() {
    for (prize, kills) in [(Prize::Laser, 4), (Prize::Wide, 3), (Prize::Bomb, 6)] {
        let mut test = range(&["dR dG dB dY dR"; 4]);
        test.run.battle.ships[0].take(prize);
        shoot(&mut test);
        assert_eq!(test.run.battle.tally.kills, kills, "{prize:?}");
    }
}

#[test]
fn armour_takes_three_hits() {
    let mut test = range(&["aR"]);
    let kills = [(); 3].map(|()| {
        shoot(&mut test);
        test.run.battle.tally.kills
    });
    assert_eq!(kills, [0, 0, 1]);
}

#[test]
fn a_splitter_leaves_two_mites_of_its_colour_that_tumble_out_of_the_field() {
    let mut test = range(&["sB"]);
    shoot(&mut test);
    let left: Vec<_> = test.run.battle.enemies.iter().map(|enemy| (enemy.kind, enemy.colour)).collect();
    assert_eq!(left, [(Kind::Mite, Colour::Blue); 2]);
    test.run.battle.ships[0].grace = u32::MAX;
    test.wait_for(|run| run.cleared == 1);
    assert_eq!(test.run.battle.tally.kills, 1);
}

#[test]
fn a_raised_shield_stops_the_cannon_but_not_a_laser_or_a_bomb() {
    let tries =
        [(None, true, 0), (None, false, 1), (Some(Prize::Laser), true, 1), (Some(Prize::Bomb), true, 1)];
    for (prize, raised, kills) in tries {
        let mut test = range(&["hG"]);
        test.wait_for(|run| run.battle.enemies[0].guard == if raised { 100 } else { 1 });
        if let Some(prize) = prize {
            test.run.battle.ships[0].take(prize);
        }
        shoot(&mut test);
        assert_eq!(test.run.battle.tally.kills, kills, "{prize:?}, raised: {raised}");
    }
}

#[test]
fn every_kind_warns_of_the_place_that_it_then_strikes() {
    for cell in ["dR", "gR", "aR", "vR", "sR", "hR", "lR", "bR"] {
        for (x, lives) in [(160, 3), (230, 4)] {
            let mut test = facing(&[cell], 600, Config::default());
            test.wait_for(|run| !run.battle.wind_ups.is_empty());
            let wind_up = test.run.battle.wind_ups[0];
            let covers_ship = wind_up.warnings().any(|warning| match warning {
                Warning::Line { to, .. } => to == (160, SHIP_Y),
                Warning::Lane(lane) => lane.overlaps(test.run.battle.ships[0].hull()),
            });
            assert!(covers_ship && wind_up.total >= 24, "{cell}");
            test.send(Command::GoTo(x));
            test.wait(300);
            assert_eq!(test.run.battle.lives, lives, "{cell}, with the ship at {x}");
        }
    }
}

#[test]
fn bombers_never_have_more_than_two_shells_or_blazes_out() {
    let mut test = facing(&["bR bR bR bR bR bR"], 10, Config::default());
    test.run.battle.ships[0].grace = u32::MAX;
    let out =
        test.watch(900, |run| run.battle.wind_ups.len() + run.battle.missiles.len() + run.battle.burns.len());
    assert_eq!(out.into_iter().max(), Some(2));
}

#[test]
fn a_diver_that_misses_comes_round_to_its_post() {
    let mut test = facing(&["vR"], 600, Config::default());
    let post = test.run.battle.enemies[0].at;
    test.wait_for(|run| run.battle.enemies[0].flight == Flight::Diving);
    test.send(Command::GoTo(20));
    test.wait_for(|run| run.battle.enemies[0].flight == Flight::AtPost);
    assert_eq!(test.run.battle.enemies[0].at, post);
}

#[test]
fn killing_an_attacker_calls_its_attack_off() {
    let mut test = facing(&["gR"], 600, Config::default());
    test.wait_for(|run| !run.battle.wind_ups.is_empty());
    let gunner = test.run.battle.enemies[0];
    strike(&mut test, gunner);
    test.wait(40);
    assert_eq!(test.count(|event| matches!(event, Event::Attacked { .. })), 0);
}

#[test]
fn a_curtain_leaves_room_for_the_ship_only_in_its_gap() {
    let (attack, from) = (Attack::Curtain, Point::from_pixels(160, SHIP_Y));
    let bolts = WindUp { attack, source: None, from, target: 100, left: 1, total: 1 }
        .missiles(Difficulty::Hard.tempo());
    let is_safe = |&x: &i32| bolts.iter().all(|bolt| !bolt.rect().overlaps(Ship::new(x).hull()));
    assert_eq!((SHIP_RANGE.0..=SHIP_RANGE.1).filter(is_safe).collect::<Vec<_>>(), Vec::from_iter(78..=122));
}

#[test]
fn a_shield_takes_one_hit_and_the_next_takes_a_life_the_weapon_and_the_multiplier() {
    let mut test = range(&["dR"]);
    test.run.battle.ships[0].take(Prize::Shield);
    test.run.battle.ships[0].take(Prize::Wide);
    test.run.battle.multiplier.factor = 5;
    let standing =
        |run: &Campaign| (run.battle.lives, run.battle.ships[0].weapon, run.battle.multiplier.factor);
    throw_at(&mut test, 0);
    assert_eq!(standing(&test.run), (4, Weapon::Wide, 5));
    test.wait_for(|run| run.battle.ships[0].grace == 0);
    throw_at(&mut test, 0);
    assert_eq!(standing(&test.run), (3, Weapon::Cannon, 1));
    throw_at(&mut test, 0);
    assert_eq!(test.run.battle.lives, 3, "a ship that is down cannot be hit again");
}

#[test]
fn a_breach_costs_one_life_and_the_formation_withdraws() {
    let mut test = TestRun::<Campaign>::after(ANNOUNCE_TICKS, &Config { stage: 11, ..Config::default() }, 1);
    test.run.battle.ships[0].grace = u32::MAX;
    test.wait_for(|run| run.battle.lives < 4);
    test.wait(120);
    assert_eq!((test.run.battle.lives, test.count(|event| matches!(event, Event::Breached { .. }))), (3, 1));
}

#[test]
fn a_formation_that_is_too_fast_to_catch_still_breaks_through() {
    let text = r#"(name: "Blur", hint: "None", backdrop: Hive, par: 60, waves: [(attack_every: 60,
        squads: [(x: 160, y: 116, motion: Ring(reach: 136, seconds: 2), sink: 20, rows: ["dR"])])])"#;
    let mut test = TestRun::<Campaign>::after(ANNOUNCE_TICKS, &Config::default(), 1);
    test.run.custom_stage = Some(Box::leak(Box::new(Stage::parse("blur", text).unwrap())));
    test.run.battle.ships[0].grace = u32::MAX;
    assert!(test.wait_for(|run| run.battle.lives < 4) < 600);
}

#[test]
fn two_players_steer_apart_and_share_their_lives() {
    let mut test = facing(&["dR"], 600, Config { partner: Some(Pilot::Person), ..Config::default() });
    test.run.apply(Seat::SECOND, Command::Left(true), &mut Vec::new()).unwrap();
    test.wait(2);
    assert_eq!(test.run.report().get("cannon"), Some("106 208"));
    throw_at(&mut test, 0);
    throw_at(&mut test, 1);
    assert_eq!(test.run.battle.lives, 4 + 2 - 2);
}

#[test]
fn the_last_life_ends_the_run() {
    let mut test = range(&["dR"]);
    test.run.battle.lives = 1;
    throw_at(&mut test, 0);
    assert_eq!(test.wait_for(|run| run.outcome() == Some(Outcome::Over)), GAME_OVER_TICKS);
}

#[test]
fn the_tally_pays_its_bonuses_and_a_life_and_leads_to_the_next_stage() {
    let mut test = range(&["dR"]);
    shoot(&mut test);
    test.wait_for(|run| run.battle.clock.phase == Phase::Tally);
    assert_eq!(test.run.bonus(), Bonus { accuracy: 2000, chains: 0, speed: 5900, flawless: 3000 });
    assert_eq!((test.run.battle.score, test.run.battle.lives, test.run.cleared), (10_910, 5, 1));
    test.fire();
    assert_eq!(test.run.battle.clock.phase, Phase::Tally, "a press from the fight must not skip it");
    test.wait(TALLY_SKIP_TICKS);
    test.fire();
    assert_eq!(
        (test.run.stage, test.run.battle.clock.phase, test.run.totals().kills),
        (2, Phase::Announce, 1)
    );
}

#[test]
fn practice_is_won_with_its_one_stage() {
    let mut test = facing(&["dR"], 600, Config { stage: 7, one_stage: true, ..Config::default() });
    shoot(&mut test);
    test.wait_for(|run| run.outcome().is_some());
    assert_eq!((test.run.outcome(), test.run.stage), (Some(Outcome::Won(Seat::FIRST)), 7));
}

#[test]
fn there_is_no_thirteenth_stage() {
    let refusal = Campaign::new(&Config { stage: 13, ..Config::default() }, 1).unwrap_err();
    assert_eq!(refusal, Refusal::NoSuchLevel { level: 13, last: 12 });
}

#[test]
fn a_boss_is_guarded_at_first_and_falls_after_three_phases() {
    for stage in [4, 8, 12] {
        let mut test = boss_fight(stage);
        let core = test.run.battle.enemies[0];
        assert_eq!(test.run.battle.boss_health(), test.run.battle.boss.unwrap().full_health);
        strike(&mut test, core);
        assert_eq!(test.run.battle.enemies[0].health, core.health);
        while test.run.battle.wreck.is_none() {
            match test.run.battle.enemies.iter().find(|part| part.guard == 0).copied() {
                Some(part) => strike(&mut test, part),
                None => test.wait(1),
            }
        }
        test.wait_for(|run| run.cleared == 1);
        let big = |event: &&Event| event.impact() >= Some(Impact::Heavy);
        let story: Vec<_> = test.events.iter().filter(big).collect();
        assert!(matches!(story[..], [Event::BossPhase(1), Event::BossPhase(2), Event::BossFell { .. }]));
    }
}
