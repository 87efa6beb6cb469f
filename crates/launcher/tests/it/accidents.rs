//! Input that was meant for the screen before. The shared suite checks each mode by itself.

use engine::testing::Driver;

use crate::{GAMES, after, arcade, read};

fn click_on(driver: &mut Driver, label: &str) -> String {
    let at = driver.find(label).expect("the label is on the screen").center();
    format!("click-at {} {}", at.x, at.y)
}

#[test]
fn the_key_that_answers_yes_does_not_become_the_name() {
    let mut driver = after("click Space Invaders; click LED Panel; wait 125; key Space; wait 40");
    driver.run("key Escape; key Y; expect Enter your name; key Enter");
    assert!(read(&driver, "invaders/scores.ron").contains("\"Player\""));
}

#[test]
fn a_double_click_on_a_card_opens_the_game_s_first_page_and_no_more() {
    for (_, card, _) in GAMES {
        for device in ["sideways", "touch; upright"] {
            let mut driver = arcade();
            let click = click_on(driver.run(device), card);
            let first_page = driver.output(&format!("{click}; text"));
            assert_eq!(driver.output(&format!("wait 10; {click}; text")), first_page, "{card}");
        }
    }
}

#[test]
fn a_second_click_counts_when_it_is_late_or_on_the_same_screen() {
    let mut driver = after("click Settings");
    let click = click_on(&mut driver, "CRT filter");
    assert!(read(driver.run(&click), "settings.ron").contains("crt: true"));
    assert!(read(driver.run(&click), "settings.ron").contains("crt: false"));
    let mut driver = after("click Tetris; click Play");
    let click = click_on(&mut driver, "Pause");
    driver.run(&format!("{click}; {click}; expect Paused; wait 20; {click}"));
    assert!(!driver.shows("Paused"));
}

#[test]
fn the_name_box_waits_for_half_a_second_without_the_play_s_keys() {
    let mut driver = after("click Space Invaders; click LED Panel");
    while !driver.shows("Enter your name") {
        driver.run("key Space; wait 20");
    }
    driver.run(&"key Space; key Left; key A; key D; wait 20;".repeat(10));
    driver.run("wait 30; key A; key Enter");
    assert!(read(&driver, "invaders/scores.ron").contains("name: \"a\""));
}

#[test]
fn a_double_click_does_not_go_on_where_a_scene_turns_to_another_page() {
    for (steps, label) in [
        ("click Study", "Edit"),
        ("click Study; click Edit", "Back"),
        ("click Study; click Notes", "Back"),
        ("click Two players; click More", "Back"),
        ("paste 1. 11-15 23-19 *", "Search by player"),
    ] {
        let [once, twice] = [1, 2].map(|clicks| {
            let mut driver = arcade();
            driver.set_search_nodes(0).run(&format!("click Checkers; {steps}; wait 30"));
            let click = click_on(&mut driver, label) + "; ";
            // The focus follows the pointer, which rests on the same spot either way.
            driver.output(&(click.repeat(clicks) + &click.replace("click-at", "point") + "wait 1; outline"))
        });
        assert_eq!(once, twice, "{steps}; {label}");
    }
}
