//! The game's pages, and the promises that it shares with the other games.

use std::rc::Rc;

use engine::gfx::{Canvas, Rect};
use engine::testing::{Driver, check_game, wander};
use engine::{Demo, Game, Program, Transition};
use invaders::Invaders;

use crate::{after, check_layout, program};

#[test]
fn the_game_keeps_the_collections_promises() {
    let pair = "click Campaign; click One; click Start";
    check_game(program, &["click LED Panel", "click Arcade", "click Campaign; click Start", pair]);
}

#[test]
fn random_input_breaks_nothing() {
    wander(program, 1, 3000);
}

#[test]
fn every_page_fits_every_layout() {
    let pages =
        ["", "click Options; click Digits", "click Scores", "click Campaign", "click Campaign; click Off"];
    for steps in pages.into_iter().chain(["click Campaign; click One", "click Campaign; click Normal"]) {
        let mut driver = after(steps);
        check_layout(&mut driver);
        check_layout(driver.run("touch"));
    }
}

#[test]
fn attract_mode_shows_the_campaign_the_cabinet_and_the_panel_in_turn() {
    let show = program().then(|context| {
        for (turn, label) in (0..).zip(["Multiplier", "Wave", "Level", "Multiplier"]) {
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
fn the_daily_challenge_is_the_campaign_stage_that_its_title_names() {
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
