//! The endless mode, played through the real application.

use engine::testing::Driver;
use engine::{Day, Game, Rules};
use invaders::rules::Pilot;
use invaders::rules::battle::Upgrade;
use invaders::rules::endless::{Config, Endless};
use invaders::{Invaders, view};
use sim::Run;

use crate::{after, check_layout, flown, program, sounds, take_over, ticks_until};

/// A run that the player has taken over from the autopilot just as the boss of `wave` leaves its offer.
fn at_an_offer(wave: u32, seed: u64) -> Driver {
    let run: Run<Endless> =
        flown(Config { wave, ..Config::default() }, seed, |run: &Endless| !run.offer.is_empty());
    take_over(&run)
}

fn offer(driver: &Driver) -> Vec<String> {
    driver.state("offer").split(", ").map(String::from).collect()
}

#[test]
fn it_starts_from_its_card_and_ranks_in_a_table_of_its_own() {
    let mut driver = after("click Endless; expect Wave 1; expect waits at wave 5; down Space");
    ticks_until(&mut driver, |driver| driver.state("score") != "0");
    driver.run("up Space; key Escape; click Yes; type Ann; key Enter");
    let scores =
        std::fs::read_to_string(driver.folder().join("invaders/scores.ron")).expect("they are stored");
    assert!(scores.contains("\"endless\"") && !scores.contains("\"campaign\""), "{scores}");
}

#[test]
fn an_upgrade_is_picked_by_keys_digits_gamepad_mouse_or_finger() {
    let ways = [("key Left; key Enter", 0), ("key Space", 1), ("key 3", 2), ("key PadRight; key PadA", 2)];
    for (steps, place) in ways.into_iter().chain([("click NAME", 0), ("touch; upright; click NAME", 2)]) {
        let mut driver = at_an_offer(5, 1);
        let name = offer(&driver).remove(place);
        driver.run("wait 40; expect Choose an upgrade").run(&steps.replace("NAME", &name));
        assert_eq!([driver.state("upgrades"), driver.state("level")], [name.as_str(), "6"], "{steps}");
        assert!(sounds(driver.run(&format!("wait 5; expect {name} aboard"))).contains(&"upgrade".into()));
    }
}

#[test]
fn a_hammered_fire_key_picks_nothing() {
    let mut driver = at_an_offer(5, 1);
    for _ in 0..40 {
        driver.run("key Space; wait 8");
    }
    assert_eq!(driver.state("upgrades"), "none");
    assert_ne!(driver.run("wait 30; key Space").state("upgrades"), "none");
}

#[test]
fn an_offer_is_still_there_tomorrow() {
    let mut driver = at_an_offer(5, 2);
    let before = offer(driver.run("key Left; wait 5"));
    driver.reopen(program()).run("click Continue; key P; wait 40");
    assert_eq!(offer(&driver), before);
    assert_eq!(driver.run("key 1").state("upgrades"), before[0]);
}

#[test]
fn every_upgrades_card_fits_every_layout() {
    let mut unseen: Vec<_> = Upgrade::ALL.map(Upgrade::name).into();
    for seed in 0..40 {
        let config = Config { wave: 15, ..Config::default() };
        let run: Run<Endless> = flown(config, seed, |run: &Endless| !run.offer.is_empty());
        let count = unseen.len();
        unseen.retain(|name| run.rules().offer.iter().all(|upgrade| upgrade.name() != *name));
        if unseen.len() < count {
            let mut driver = take_over(&run);
            check_layout(driver.run("wait 40; key H; wait 2; expect coach's choice"));
            check_layout(driver.run("touch"));
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never offered: {unseen:?}");
}

#[test]
fn a_ship_with_every_upgrade_is_drawn_and_heard() {
    let config = Config { wave: 91, pilot: Pilot::Autopilot, challenge: None };
    let mut driver = Driver::new(view::opening(view::endless(config)), 1);
    for _ in 0..30 {
        driver.run("wait 20; layout");
    }
    assert_eq!(driver.state("upgrades").split(", ").count(), Upgrade::ALL.len());
    assert!(sounds(&mut driver).contains(&"arc".into()));
}

#[test]
fn the_daily_challenge_is_endless_from_its_first_day_and_earlier_days_keep_their_stage() {
    let [last_stage, saturday, sunday, monday] =
        [20_812, 20_813, 20_814, 20_815].map(|day| Config::daily(Day(day)));
    assert_eq!(last_stage, None);
    let terms = [saturday, sunday, monday].map(|config| {
        let challenge = config.and_then(|config| config.challenge).expect("it is a challenge");
        (challenge.difficulty.name(), challenge.goal)
    });
    assert_eq!(terms, [("hard", 15), ("hard", 20), ("easy", 5)]);
    let check = program().then(|context| {
        assert!([20_812, 20_813].iter().all(|&day| Invaders.graded_daily(Day(day), context).is_some()));
        engine::screens::daily()
    });
    let mut driver = Driver::new(check, 1);
    driver.run(
        "date 2026-12-25; wait 2; expect Stage; date 2026-12-28; wait 2; click Endless: 5 waves on Easy",
    );
    driver.run("expect Clear 5 waves; expect 1/5");
    assert_eq!(driver.state("lives"), "5");
}

#[test]
fn a_run_by_the_autopilot_is_judged_from_its_record_alone() {
    let run: Run<Endless> = flown(Config::default(), 4, |run: &Endless| run.cleared >= 11);
    let judged =
        sim::judge(&invaders::rule_sets(), "run", &run.record().expect("a record")).expect("it replays");
    assert_eq!(
        (judged.rules, judged.result.figure("bosses"), judged.result.figure("upgrades")),
        (Endless::NAME, 2, 2)
    );
    assert_eq!(judged.result.score("endless"), Some(run.rules().battle.score.into()));
    let splits: Vec<_> = judged.result.splits.iter().map(|split| split.label.as_str()).collect();
    assert_eq!(splits, ["Wave 5", "Wave 10"]);
}
