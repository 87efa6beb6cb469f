//! Entering a name.

use crate::{SCORE_TEN, after, read};

fn asked() -> engine::testing::Driver {
    after(&format!("click Space Invaders; {SCORE_TEN}; expect Enter your name"))
}

#[test]
fn a_name_has_up_to_sixteen_characters_and_is_offered_again() {
    let mut driver = asked();
    driver.run("type Zoë Ωmega Яна 123456; key Enter").reopen(arcade::program());
    driver.run(&format!("click Space Invaders; {SCORE_TEN}"));
    assert!(driver.find("Zoë Ωmega Яна 12").is_some());
    driver.run("type Bo; key Enter; click Scores; expect Zoë Ωmega Яна 12");
    assert!(driver.find("Bo").is_some());
}

#[test]
fn quotes_brackets_and_unknown_characters_are_stored_intact() {
    let name = "\"),[\\語😀]'#";
    let mut driver = asked();
    driver
        .run(&format!("type {name}; key Enter"))
        .reopen(arcade::program())
        .run("click Space Invaders; click Scores");
    assert!(driver.find(name).is_some());
}

#[test]
fn typing_a_name_sets_off_no_hotkey() {
    asked().run("type pm hM P; expect Sound on; expect Enter your name; key Backspace; key Enter; click Scores; expect pm hM");
}

#[test]
fn a_name_can_be_entered_by_pointer_by_touch_and_by_gamepad() {
    for layout in ["sideways", "upright", "touch", "touch; upright"] {
        asked().run(&format!("{layout}; layout; click A; click n; click x; click Erase; click OK; click Scores; expect An; layout"));
    }
    let mut driver = asked();
    driver.run("key PadRight; key PadA; key PadRight; key PadA; key PadStart");
    assert!(read(&driver, "invaders/scores.ron").contains("\"Ab\""));
}

#[test]
fn closing_the_window_at_the_question_keeps_the_score() {
    asked().run("type Ann").reopen(arcade::program()).run("click Space Invaders; click Scores; expect Ann");
}

#[test]
fn an_arrow_that_was_meant_for_the_game_does_not_move_the_focus() {
    asked().run("key Left; key Enter; expect Replays");
}
