//! The campaign, played through the real application.

use engine::testing::Driver;
use invaders::rules::Pilot;
use invaders::rules::campaign::{Campaign, Config};
use invaders::view;

use crate::{after, check_layout, flown, program, sounds, take_over, ticks_until};

/// The application, in which the autopilot flies the campaign from a stage.
fn flown_campaign(stage: u32) -> engine::Program {
    view::opening(view::campaign(Config { stage, pilot: Pilot::Autopilot, ..Config::default() }))
}

#[test]
fn the_set_up_shows_both_players_keys_and_is_remembered() {
    let mut driver = after("click Campaign; click One; key Down; key Right");
    driver.reopen(program()).run("click Campaign; expect Two; expect Hard");
    for key in ["A", "D", "Space", "Player 1 keys", "Player 2 keys"] {
        assert!(driver.find(key).is_some(), "{key}");
    }
    driver.run("click Start; expect Stage 1 of 12");
    assert_eq!([driver.state("difficulty"), driver.state("cannon")], ["hard", "106 214"]);
}

#[test]
fn two_players_each_have_their_own_keys_gamepad_and_thumbs() {
    let mut driver = after("click Campaign; click One; click Start");
    for (steps, places) in [
        ("key A", "103 214"),
        ("key D; key Right", "106 217"),
        ("key Left", "106 214"),
        ("key PadLeft", "103 214"),
        ("key Pad2Right", "103 217"),
        ("touch; click-at 100 335; click-at 540 335", "106 214"),
    ] {
        assert_eq!(driver.run(steps).state("cannon"), places, "{steps}");
    }
    driver.run("wait 150");
    for steps in ["key Space", "key Enter", "key Pad2A", "click Fire 1", "click Fire 2"] {
        sounds(driver.run("wait 20"));
        assert!(sounds(driver.run(steps)).contains(&"fire".into()), "{steps}");
    }
}

#[test]
fn only_stages_that_were_reached_can_be_practised() {
    let mut driver = after("click Campaign; click Off; expect Stage 1; key Right; expect Off");
    driver.reopen(flown_campaign(1));
    ticks_until(&mut driver, |driver| driver.state("level") == "2" && driver.state("wave") == "1");
    driver.reopen(program()).run("click Campaign; click Off; key Right; expect Stage 2; click Start");
    assert_eq!(driver.state("level"), "2");
    driver.run("down Space; wait 500; key Escape; click Yes; click Scores");
    assert!(!driver.shows("Stage 2"), "practice is not ranked");
}

#[test]
fn a_stage_number_edited_out_of_range_is_brought_back() {
    let mut driver = after("click Campaign; click Off");
    let file = driver.folder().join("invaders/options.ron");
    let text = std::fs::read_to_string(&file).expect("the options are stored");
    let edited = text.replace("practice: 1", "practice: 99").replace("reached: 0", "reached: 4000000000");
    std::fs::write(&file, edited).expect("the folder is writable");
    assert_eq!(driver.reopen(program()).run("click Campaign; click Start").state("level"), "12");
}

#[test]
fn every_stage_is_announced_within_the_field_to_its_backdrops_tune() {
    for stage in 1..=12 {
        let mut driver = Driver::new(flown_campaign(stage), 1);
        driver.run(&format!("wait 20; expect Stage {stage} of 12; layout"));
        let tune = ["invaders-orbit", "invaders-belt", "invaders-hive"][(stage as usize - 1) / 4];
        assert!(sounds(&mut driver).contains(&tune.into()), "stage {stage}");
    }
}

#[test]
fn each_boss_has_a_warning_a_bar_three_phases_a_tune_and_a_tally() {
    for (stage, name) in [(4, "The Warden"), (8, "The Serpent"), (12, "The Queen")] {
        let mut driver = Driver::new(flown_campaign(stage), 1);
        for phase in 1..=3 {
            ticks_until(&mut driver, |driver| driver.state("boss") == format!("phase {phase}"));
            assert_eq!(driver.shows("Warning"), phase == 1);
            check_layout(driver.run(&format!("expect {name}; expect Phase {phase}/3")));
        }
        while driver.state("cleared") == "0" {
            driver.run("wait 15; layout");
        }
        driver.run(&format!("wait 100; expect Stage {stage} clear; expect Accuracy; expect Extra life"));
        check_layout(&mut driver);
        check_layout(driver.run("touch"));
        let heard = sounds(&mut driver);
        for name in ["invaders-boss", "alarm", "roar", "boss-down", "count"] {
            assert!(heard.contains(&name.into()), "{name} in stage {stage}");
        }
    }
}

#[test]
fn the_last_boss_ends_in_victory_and_a_score() {
    let mut driver = Driver::new(flown_campaign(12), 1);
    ticks_until(&mut driver, |driver| driver.state("over") == "true");
    check_layout(driver.run("wait 240; expect Victory"));
    check_layout(driver.run("key Space; expect The Queen; expect Chains"));
    driver.run("click Scores; expect Campaign, late start; expect Stage 12, Normal");
}

#[test]
fn a_lost_ship_freezes_play_for_a_moment_unless_motion_is_reduced() {
    let away = |first: &str| {
        let mut driver = after(&format!("{first}; click Campaign; click Start"));
        // A broken line costs a life too, so it is the last loss before a return that was the ship.
        let mut since_loss = 0;
        ticks_until(&mut driver, |driver| {
            let heard = sounds(driver);
            since_loss = if heard.contains(&"life-lost".into()) { 0 } else { since_loss + 1 };
            heard.contains(&"return".into())
        });
        since_loss
    };
    assert_eq!([away("click Settings; click Reduced motion; click Close"), away("")], [60, 65]);
}

#[test]
fn the_last_life_ends_the_campaign_with_its_sound() {
    let mut driver = Driver::new(view::opening(view::campaign(Config { stage: 12, ..Config::default() })), 1);
    ticks_until(&mut driver, |driver| driver.state("over") == "true");
    assert!(sounds(driver.run("expect Game Over")).contains(&"game-over".into()));
}

#[test]
fn leaving_on_the_tally_opens_the_next_stage() {
    let mut driver = Driver::new(flown_campaign(1), 1);
    ticks_until(&mut driver, |driver| driver.state("cleared") == "1");
    driver.run("key Escape; click Yes").reopen(program());
    driver.run("click Campaign; click Off; key Right; expect Stage 2; key Right; expect Off");
}

#[test]
fn leaving_on_the_last_tally_keeps_the_victory() {
    let mut run =
        flown(Config { one_stage: true, ..Config::default() }, 1, |run: &Campaign| run.cleared == 1);
    run.apply(sim::Seat::FIRST, invaders::rules::Command::GiveUp, &mut Vec::new()).expect("it is accepted");
    assert!(run.result().is_won());
}

#[test]
fn a_take_over_opens_no_stage_and_is_followed_by_the_players_own_campaign() {
    let someone_elses = Config { stage: 12, pilot: Pilot::Autopilot, ..Config::default() };
    let mut driver = take_over(&flown(someone_elses, 1, |run: &Campaign| run.battle.clock.ticks >= 100));
    driver.run("down Space; wait 300; up Space; key P; click Restart; wait 400");
    assert_eq!([driver.state("level"), driver.state("score")], ["1", "0"]);
    driver.reopen(program()).run("click Campaign; click Off; expect Stage 1; key Right; expect Off");
}

#[test]
fn each_stage_is_a_split() {
    let run = flown(Config::default(), 1, |run: &Campaign| run.cleared == 2);
    let splits = run.result().splits;
    assert_eq!(splits.iter().map(|split| split.label.as_str()).collect::<Vec<_>>(), ["Stage 1", "Stage 2"]);
    assert_eq!(splits[1].value, u64::from(run.rules().battle.score));
}
