//! The game on a phone: its size, one thumb, and the lesson.

use engine::gfx::palette;
use engine::testing::Driver;

use crate::{after, check_layout, lose, number, sounds};

const MODES: [&str; 4] = ["click LED Panel", "click Arcade", "click Campaign; click Start", "click Endless"];

fn on_a_phone(steps: &str) -> Driver {
    after(&format!("touch; shape 390 844; {steps}"))
}

fn shots(driver: &mut Driver) -> usize {
    sounds(driver).iter().filter(|&name| name == "fire").count()
}

#[test]
fn upright_the_1978_field_and_the_campaign_fill_most_of_the_width() {
    for shape in ["upright", "shape 390 844", "shape 390 664"] {
        // The cabinet's ground line runs from edge to edge of its field.
        let mut driver = after(&format!("touch; {shape}; click Arcade; wait 110"));
        let image = driver.canvas().image();
        let ground = palette::GREEN.lighter(30);
        let length = |y| (0..image.width()).filter(|&x| image.pixel(x, y) == ground).count() as i32;
        assert!((0..image.height()).any(|y| length(y) * 100 >= image.width() * 85), "{shape}");
        // A finger moves the campaign's ship a pixel for each of its own.
        let width = image.width();
        let mut driver = after(&format!("touch; {shape}; click Campaign; click Start"));
        let reach =
            |driver: &mut Driver, x| number(driver.run(&format!("click-at {x} 300; wait 60")), "cannon");
        assert_eq!(reach(&mut driver, 240) - reach(&mut driver, 140), 100);
        assert!(invaders::rules::battle::WIDTH * 100 >= width * 85, "{shape}");
    }
}

#[test]
fn one_thumb_steers_and_keeps_firing_in_every_mode() {
    for start in MODES {
        let mut driver = on_a_phone(&format!("{start}; wait 160"));
        let (pad, before) = (
            driver.find("Drag the field, or here, to aim and fire").expect(start),
            number(&driver, "cannon"),
        );
        driver.run(&format!("finger 1 down 200 {0}; finger 1 move 300 {0}; wait 240", pad.y));
        assert!(shots(&mut driver) >= 3 && number(&driver, "cannon") > before, "{start}");
        shots(driver.run("finger 1 up 300 600; wait 30"));
        assert_eq!(shots(driver.run("wait 60")), 0, "{start}");
    }
}

#[test]
fn a_thumb_that_is_lifted_during_a_pause_stops_firing() {
    let mut driver =
        on_a_phone("click Endless; wait 110; finger 1 down 200 400; wait 30; blur; finger 1 up 200 400");
    shots(driver.run("wait 1; click Resume; wait 20"));
    assert_eq!(shots(driver.run("wait 60")), 0);
}

#[test]
fn the_option_leaves_firing_to_the_button() {
    let mut driver = on_a_phone("click Options; click One thumb; click Close; click Endless; wait 110");
    assert_eq!(shots(driver.run("finger 1 down 300 400; wait 60; expect to aim")), 0);
}

#[test]
fn the_cabinets_stick_and_button_work() {
    let mut driver =
        after("touch; click Arcade; wait 110; finger 1 down 290 345; wait 20; finger 1 up 290 345; wait 5");
    assert_eq!((number(&driver, "cannon"), shots(&mut driver)), (44, 0));
    driver.run("finger 1 down 240 345; wait 10; finger 1 up 240 345; wait 5; click-at 376 343; wait 20");
    assert_eq!((number(&driver, "cannon"), shots(&mut driver)), (34, 1));
}

#[test]
fn a_tap_on_the_strip_leaves_the_last_picture_as_any_other_does() {
    let mut driver = on_a_phone("click Arcade");
    lose(&mut driver).run("expect Tap to go on; click Drag; wait 2; expect Play again");
}

#[test]
fn every_mode_and_its_help_fit_every_phone() {
    for start in MODES {
        let mut driver = on_a_phone(&format!("{start}; wait 200"));
        check_layout(&mut driver);
        check_layout(driver.run("click Pause; click How to play"));
        assert!(!driver.shows("pointer") && !driver.shows("arrows"), "{start}");
    }
}

/// Sweeps to and fro until the lesson is done, and gives the ticks that it took.
fn finish_lesson(driver: &mut Driver, sweep: [&str; 2]) -> u32 {
    for round in 0..120 {
        driver.run(sweep[round / 3 % 2]).run("wait 30");
        if driver.state("lesson") == "done" {
            return 30 * round as u32;
        }
    }
    panic!("the lesson stands at step {}", driver.state("lesson"));
}

#[test]
fn the_lesson_is_finished_within_a_minute_by_one_finger_and_by_keys() {
    let mut driver = on_a_phone("click Lesson; expect Drag a finger; finger 1 down 180 560");
    assert!(finish_lesson(&mut driver, ["finger 1 move 90 560", "finger 1 move 270 560"]) < 2400);
    let mut driver = after("click Lesson; expect to fly; down Space");
    assert!(finish_lesson(&mut driver, ["up Right; down Left", "up Left; down Right"]) < 2400);
}
