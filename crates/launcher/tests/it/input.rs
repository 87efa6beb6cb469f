//! How keys reach a game.

use crate::after;

const TETRIS: &str = "click Tetris; click Play";

fn piece_after(steps: &str) -> String {
    after(&format!("{TETRIS}; {steps}")).state("piece")
}

#[test]
fn a_key_shows_on_the_next_tick() {
    assert_ne!(piece_after("down Left; wait 1"), piece_after("wait 1"));
}

#[test]
fn a_tap_shorter_than_a_frame_counts() {
    assert_eq!(
        piece_after("down Left; up Left; down Left; up Left; wait 4"),
        piece_after("key Left; key Left")
    );
}

#[test]
fn order_within_a_frame_is_kept() {
    let board = |steps: &str| after(&format!("click Sliding Puzzle; click 5x5; {steps}")).state("board");
    let at_once =
        |keys: [&str; 4]| board(&(keys.map(|key| format!("down {key}; up {key};")).concat() + "wait 1"));
    assert_eq!(at_once(["Left", "Up", "Right", "Down"]), board("key Left; key Up; key Right; key Down"));
    assert_ne!(at_once(["Left", "Up", "Right", "Down"]), at_once(["Up", "Left", "Down", "Right"]));
}

#[test]
fn a_key_held_through_a_scene_change_does_nothing_there() {
    let held = after("click Tetris; down Down; down Left; click Play; wait 40");
    assert_eq!(held.state("piece"), piece_after("wait 40"));
    after("down Enter; wait 120; expect Configure");
}

#[test]
fn a_held_arrow_repeats_in_a_menu() {
    after("click Settings; down Left; wait 120; expect Music 0%");
}

#[test]
fn the_screen_names_a_gamepad_s_buttons_once_one_is_used() {
    let mut driver = after("expect Enter Select; key PadRight; expect A Select");
    assert!(!driver.shows("Enter Select"));
}

#[test]
fn two_fingers_work_at_once() {
    let mut driver = after("touch; click Space Invaders; click LED Panel; wait 125");
    let (strip, fire) = (driver.find("Drag").unwrap().center(), driver.find("Fire").unwrap().center());
    driver.run(&format!(
        "finger 1 down {} {}; finger 1 move 0 {1}; finger 2 down {} {}; wait 2",
        strip.x, strip.y, fire.x, fire.y
    ));
    assert_eq!(driver.state("cannon"), "0");
    assert!(driver.state("ball").starts_with("0,"));
}
