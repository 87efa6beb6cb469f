//! The game's pages, and the promises that it shares with the other games.

use std::rc::Rc;

use engine::gfx::{Canvas, Rect};
use engine::testing::{Driver, check_game, wander};
use engine::{Demo, Game, Program, Transition};
use invaders::rules::campaign::Config;
use invaders::rules::{Solo, endless};
use invaders::{Invaders, view};

use crate::{after, check_layout, lose, program, sounds, ticks_until};

#[test]
fn the_game_keeps_the_collections_promises() {
    let pair = "click Campaign; click Players; click Start";
    check_game(
        program,
        &["click LED Panel", "click Arcade", "click Campaign; click Start", pair, "click Endless"],
    );
}

#[test]
fn random_input_breaks_nothing() {
    wander(program, 1, 3000);
}

#[test]
fn every_page_fits_every_layout() {
    let pages = [
        "",
        "click Options; click Digits",
        "click Options; click Falcon",
        "click Scores",
        "click Campaign",
        "click Campaign; click Off",
    ];
    for steps in pages.into_iter().chain(["click Campaign; click One", "click Campaign; click Normal"]) {
        let mut driver = after(steps);
        check_layout(&mut driver);
        check_layout(driver.run("touch"));
    }
}

#[test]
fn attract_mode_shows_the_campaign_the_cabinet_the_panel_and_endless_in_turn() {
    let show = program().then(|context| {
        for (turn, label) in (0..).zip(["Stage", "Wave", "Level", "Multiplier", "Stage"]) {
            let (mut demo, mut canvas) = (Demo::new(Rc::new(Invaders), turn, context), Canvas::new(640, 360));
            for _ in 0..400 {
                demo.tick(context);
            }
            let card = Rect::new(10, 10, 170, 190);
            demo.draw_card(&mut canvas, card, context);
            let painted =
                canvas.image().pixels().iter().filter(|pixel| pixel.channels()[3] == u8::MAX).count();
            assert_eq!(
                (painted as i32, canvas.labels().len()),
                (card.w * card.h, 0),
                "the card of turn {turn}"
            );
            demo.draw(&mut canvas, context);
            assert!(canvas.labels().iter().any(|shown| shown.text == label), "turn {turn}");
        }
        Transition::Stay
    });
    Driver::new(show, 1);
}

#[test]
fn an_earlier_daily_challenge_is_the_campaign_stage_that_its_title_names() {
    let daily = |seed| {
        Program::of(Invaders).then(move |context| {
            let (title, launch) = Invaders.daily(seed, context).expect("there is a daily challenge");
            context.notify(title);
            launch.start(context)
        })
    };
    let stages = (0..6).map(|seed| {
        let mut driver = Driver::new(daily(seed), 1);
        let stage = driver.run("wait 1").state("level");
        driver.run(&format!("expect Stage {stage}:"));
        stage
    });
    assert!(stages.collect::<std::collections::BTreeSet<_>>().len() > 2);
}

#[test]
fn a_touch_screen_says_that_the_field_steers_and_it_does() {
    for start in ["click LED Panel", "click Arcade", "click Campaign; click Start"] {
        let mut driver = after(&format!("touch; {start}; wait 160; expect Drag the field"));
        let before = driver.state("cannon");
        driver.run("finger 1 down 320 200; finger 1 move 400 200; wait 5");
        assert_ne!(driver.state("cannon"), before, "{start}");
        check_layout(&mut driver);
    }
}

#[test]
fn finishing_by_escape_ends_the_run_in_every_mode() {
    for start in ["click LED Panel", "click Arcade", "click Campaign; click Start", "click Endless"] {
        let mut driver = after(&format!("{start}; point 300 200"));
        while driver.state("score") == "0" {
            driver.run("key Space; wait 8");
        }
        assert_eq!(driver.run("key Escape; click Yes").state("over"), "true", "{start}");
    }
}

#[test]
fn a_late_start_is_ranked_apart_and_its_result_leads_to_its_table() {
    let solo = Solo { level: 2, ..Solo::default() };
    let late = [
        ("panel", view::panel(solo)),
        ("arcade", view::arcade(solo)),
        ("campaign", view::campaign(Config { stage: 2, ..Config::default() })),
        ("endless", view::endless(endless::Config { wave: 2, ..Default::default() })),
    ];
    for (mode, launch) in late {
        let mut driver = Driver::new(view::opening(launch), 1);
        driver.run("point 300 200");
        while driver.state("score") == "0" {
            driver.run("key Space; wait 8");
        }
        driver.run("key Escape; click Yes; type Ann; key Enter");
        let scores =
            std::fs::read_to_string(driver.folder().join("invaders/scores.ron")).expect("they are stored");
        assert!(
            scores.contains(&format!("\"{mode}-late\"")) && !scores.contains(&format!("\"{mode}\"")),
            "{scores}"
        );
    }
    let mut driver = Driver::new(view::opening(view::arcade(solo)), 1);
    driver.run("point 262 200; wait 110; key Space; wait 60; key Space");
    lose(&mut driver);
    driver
        .run("key Space; type Ann; wait 40; key Enter; click Scores; expect Arcade, late start; expect Ann");
}

#[test]
fn the_music_quickens_in_danger() {
    for start in ["click LED Panel", "click Campaign; click Start", "click Endless"] {
        let mut driver = after(&format!("{start}; wait 400"));
        assert!(!sounds(&mut driver).contains(&"music-urgent".into()), "{start}");
        ticks_until(&mut driver, |driver| sounds(driver).contains(&"music-urgent".into()));
        assert_eq!(driver.state("over"), "false", "{start}");
    }
}

#[test]
fn every_mode_can_be_raced_against_a_ghost_in_every_layout() {
    for start in ["click LED Panel", "click Arcade", "click Campaign; click Start", "click Endless"] {
        let mut driver = after(&format!("{start}; point 300 200; wait 160; key Space; wait 60; key Space"));
        lose(&mut driver);
        driver.run("key Space; wait 40");
        if driver.find("Challenge").is_none() {
            driver.run("key Enter; wait 40");
        }
        if driver.run("click Challenge").shows("Enter your name") {
            driver.run("key Enter");
        }
        let link = driver.output("clipboard");
        let link = link.split_whitespace().last().expect("a link was copied");
        driver.run(&format!("paste {link}; wait 200"));
        assert_eq!(driver.state("ghost"), "true", "{start}");
        check_layout(&mut driver);
        check_layout(driver.run("touch"));
    }
}
