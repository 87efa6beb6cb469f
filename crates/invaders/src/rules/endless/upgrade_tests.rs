//! What each upgrade does, alone and with others, against targets that hang still.

use sim::parse_ron;

use super::*;
use crate::rules::battle::Upgrade::*;
use crate::rules::battle::*;
use crate::rules::testing::TestRun;

/// A ship with `upgrades` at x 160, under `rows` that never attack.
fn range(upgrades: &[Upgrade], rows: &[&str]) -> TestRun<Endless> {
    let text = format!(
        r#"(attack_every: 600, squads: [(x: 160, y: 60, motion: Sway(reach: 0, seconds: 9), rows: {rows:?})])"#
    );
    let wave: Wave = parse_ron("range", &text).unwrap();
    let mut test = TestRun::<Endless>::after(ANNOUNCE_TICKS + 1, &Config::default(), 1);
    test.run.battle.enemies.clear();
    test.run.battle.start_wave(&wave, 1, &mut Vec::new());
    test.run.plan = Some(wave);
    test.run.battle.attack_wait = u32::MAX;
    test.wait_for(|run| run.battle.enemies.iter().all(|enemy| enemy.flight == Flight::AtPost));
    for &upgrade in upgrades {
        test.run.install(upgrade);
    }
    test
}

/// The kills of one press of fire.
fn kills(upgrades: &[Upgrade], rows: &[&str]) -> u32 {
    let mut test = range(upgrades, rows);
    shoot(&mut test);
    test.run.battle.tally.kills
}

fn shoot(test: &mut TestRun<Endless>) {
    test.fire();
    test.wait_for(|run| {
        run.battle.shots.is_empty() && run.battle.enemies.iter().all(|enemy| enemy.embers == 0)
    });
}

fn drop_bolt(test: &mut TestRun<Endless>, x: i32) {
    let (at, step) = (Point::from_pixels(x, 200), Point { x: 0, y: 3 * FINE });
    test.run.battle.missiles.push(Missile { kind: MissileKind::Bolt, at, step });
}

/// The presses that holding fire makes in two seconds.
fn volleys(test: &mut TestRun<Endless>) -> usize {
    test.send(Command::Fire(true));
    test.wait(120);
    test.count(|event| matches!(event, Event::Fired { .. }))
}

const BLOCK: [&str; 4] = ["dR dR dR dR dR dR dR"; 4];
const OFF_CENTRE: [&str; 1] = ["dR .. .. .. .."];

#[test]
fn one_press_kills_more_with_each_upgrade_of_the_guns_and_the_shots() {
    assert_eq!(kills(&[], &BLOCK), 1);
    for (upgrade, expected) in
        [(Twin, 2), (SideGuns, 3), (Wingman, 2), (Pierce, 3), (Shrapnel, 3), (Arc, 3), (Embers, 3)]
    {
        assert_eq!(kills(&[upgrade], &BLOCK), expected, "{upgrade:?}");
    }
}

#[test]
fn upgrades_multiply_one_another() {
    assert_eq!(kills(&[Twin, Wingman], &BLOCK), 4);
    assert_eq!(kills(&[Pierce, SideGuns], &BLOCK), 9);
    assert_eq!(kills(&[Pierce, Shrapnel], &BLOCK), 3 * 7, "shards pierce too");
    let armour = [&[Arc][..], &[Embers], &[Arc, Embers]].map(|upgrades| kills(upgrades, &["aR aR aR"]));
    assert_eq!(armour, [0, 1, 3], "lightning sets fires");
}

#[test]
fn seekers_and_ricochets_find_an_enemy_that_a_plain_shot_misses() {
    assert_eq!([&[][..], &[Seekers], &[Ricochet]].map(|upgrades| kills(upgrades, &OFF_CENTRE)), [0, 1, 1]);
}

#[test]
fn seekers_prefer_the_colour_of_the_chain() {
    for colour in [Colour::Red, Colour::Blue] {
        let mut test = range(&[Seekers], &["dR .. dB"]);
        test.run.battle.ships[0].chain = Some(Chain { colour, length: 1 });
        shoot(&mut test);
        assert_eq!(test.run.battle.ships[0].chain, Some(Chain { colour, length: 2 }));
    }
}

#[test]
fn lightning_jumps_only_within_a_colour() {
    assert_eq!(kills(&[Arc], &["dG dR dB"]), 1);
}

#[test]
fn a_kill_that_nobody_aimed_never_breaks_a_chain() {
    let mut test = range(&[Shrapnel], &["dY dY dY", "dB dR dR"]);
    shoot(&mut test);
    assert_eq!(test.run.battle.tally.kills, 3);
    assert_eq!(test.run.battle.ships[0].chain, Some(Chain { colour: Colour::Red, length: 2 }));
    assert_eq!(test.run.battle.tally.accuracy(), 100, "nor does it count towards accuracy");
}

#[test]
fn rapid_fire_reloads_sooner_and_an_afterburner_does_on_the_move() {
    assert_eq!(
        [&[][..], &[Rapid], &[Afterburner]].map(|set| volleys(&mut range(set, &BLOCK[..1]))),
        [8, 14, 8]
    );
    let mut test = range(&[Afterburner], &OFF_CENTRE);
    test.send(Command::Right(true));
    test.send(Command::Fire(true));
    test.wait(33);
    assert_eq!(test.run.battle.ships[0].x, 160 + 4 * 33);
    assert_eq!(test.count(|event| matches!(event, Event::Fired { .. })), 5);
}

#[test]
fn heavy_shells_hit_twice_as_hard_and_through_a_shield() {
    let mut test = range(&[Heavy], &["aR", "hR"]);
    test.wait_for(|run| run.battle.enemies[1].guard == 100);
    shoot(&mut test);
    shoot(&mut test);
    assert_eq!(test.run.battle.enemies.iter().map(|enemy| enemy.health).collect::<Vec<_>>(), [1]);
}

#[test]
fn only_a_shot_that_was_held_back_is_charged() {
    for (rest, expected) in [(CHARGE_TICKS - 1, 0), (CHARGE_TICKS, 3)] {
        let mut test = range(&[Charge], &["aR", "aG", "aB"]);
        test.wait(rest);
        shoot(&mut test);
        assert_eq!(test.run.battle.tally.kills, expected);
    }
}

#[test]
fn flak_shoots_a_bolt_down() {
    for (upgrades, lives_lost) in [(&[][..], 1), (&[Flak], 0)] {
        let mut test = range(upgrades, &OFF_CENTRE);
        drop_bolt(&mut test, 160);
        test.fire();
        test.wait(60);
        assert_eq!(test.run.battle.tally.lives_lost, lives_lost);
    }
}

#[test]
fn a_deflector_grows_its_shield_back() {
    let mut test = range(&[Deflector], &OFF_CENTRE);
    drop_bolt(&mut test, 160);
    test.wait_for(|run| !run.battle.ships[0].shield);
    assert_eq!(test.wait_for(|run| run.battle.ships[0].shield), DEFLECTOR_TICKS);
    assert_eq!(test.run.battle.tally.lives_lost, 0);
}

#[test]
fn a_quick_chain_takes_three_kills_and_its_prize_sets_off_a_nova() {
    let mut test = range(&[QuickChain, Nova, Pierce], &["dG dG dG", ".. dB ..", ".. dB ..", ".. dB .."]);
    test.fire();
    test.wait(20);
    drop_bolt(&mut test, 40);
    test.wait_for(|run| run.battle.ships[0].weapon == Weapon::Laser);
    assert_eq!(test.run.battle.ships[0].weapon_left, 2 * WEAPON_TICKS);
    assert_eq!(test.count(|event| matches!(event, Event::Nova { .. } | Event::Intercepted { .. })), 2);
}

#[test]
fn a_near_miss_raises_the_multiplier_and_is_answered() {
    for (x, factor, kills) in [(180, 2, 1), (200, 1, 0)] {
        let mut test = range(&[Daredevil], &["dR .. .. .. .. .. .. dG .. .. .. .."]);
        drop_bolt(&mut test, x);
        test.wait(150);
        assert_eq!((test.run.battle.multiplier.factor, test.run.battle.tally.kills), (factor, kills));
    }
}

#[test]
fn each_showcase_plays_differently_and_loses_no_life() {
    let stories = Upgrade::ALL.map(|upgrade| {
        let (mut showcase, mut events) = (Showcase::new(Upgrades::default(), upgrade), Vec::new());
        for _ in 0..700 {
            showcase.tick(&mut events);
            assert_eq!(showcase.battle.tally.lives_lost, 0, "{upgrade:?}");
        }
        events
    });
    for (index, story) in stories.iter().enumerate() {
        assert!(!stories[..index].contains(story), "{:?}", Upgrade::ALL[index]);
    }
}
