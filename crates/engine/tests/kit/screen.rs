//! The canvas's shape, changes of screen, and music in danger.

use engine::Program;
use engine::gfx::{Rect, palette};
use engine::testing::Driver;

use crate::after;
use crate::game::Ledge;

#[test]
fn only_a_game_that_opts_in_gets_the_shape_of_the_phone() {
    for (fills_screen, height) in [(true, 779), (false, 640)] {
        let mut driver = Driver::new(Program::of(Ledge { fills_screen }), 1);
        assert_eq!(driver.run("touch; shape 390 844").canvas().bounds(), Rect::new(0, 0, 360, height));
        assert_eq!(driver.run("upright").canvas().bounds(), Rect::new(0, 0, 360, 640));
    }
}

#[test]
fn the_fullest_first_page_fits_every_shape() {
    let shapes = [
        "1280 720", "360 640", "390 844", "844 390", "390 664", "1024 768", "768 1024", "2000 500",
        "500 2000",
    ];
    for before in ["wait 1", "click Brink; key Right; key P; click Save and leave; expect Continue"] {
        for device in ["wait 1", "touch"] {
            let mut driver = after(&format!("{before}; {device}"));
            for shape in shapes {
                driver.run(&format!("shape {shape}; layout; expect Eighth; expect Replays; expect Exit"));
            }
        }
    }
}

#[test]
fn an_upright_stage_has_room_for_a_tall_field_clear_of_the_buttons() {
    for shape in ["360 640", "390 844"] {
        let mut driver = after(&format!("touch; shape {shape}; click Brink; wait 1"));
        let green = driver.canvas().image().pixels().iter().filter(|&&pixel| pixel == palette::GREEN).count();
        assert_eq!(green, 336 * 480);
    }
}

#[test]
fn a_script_sees_a_new_screen_whole_at_once() {
    assert_eq!(after("text; click Brink").canvas().image().pixel(320, 180), palette::GREEN);
}

#[test]
fn music_hurries_in_danger_and_calms_only_when_the_danger_has_stayed_away() {
    let mut driver = after("click Brink; sounds");
    assert_eq!(driver.output("key Left; sounds"), "music-urgent\n\n");
    assert_eq!(driver.output("key Right; wait 100; key Left; key Right; wait 170; sounds"), "\n");
    assert_eq!(driver.output("wait 20; sounds"), "music-calm\n\n");
}
