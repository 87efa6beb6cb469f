//! A newcomer's first minute on a phone.

use engine::gfx::Rect;
use engine::testing::Driver;

use crate::{GAMES, after};

const PHONE: &str = "touch; shape 390 844";
/// Each game's card, its brightest choice, and the button of its set-up if it has one.
const FIRST_GAMES: [(&str, &[&str]); 4] = [
    ("Tetris", &["Play"]),
    ("Sliding Puzzle", &["3x3"]),
    ("Checkers", &["Computer", "Play"]),
    ("Space Invaders", &["Campaign", "Start"]),
];

#[test]
fn each_game_is_being_played_within_three_taps_on_the_whole_screen() {
    for (card, taps) in FIRST_GAMES {
        let mut driver = after(&format!("{PHONE}; layout; click {card}"));
        for tap in taps {
            driver.run(&format!("layout; click {tap}"));
        }
        assert!(!driver.output("state").trim().is_empty(), "{card} is running");
        assert_eq!(driver.run("layout").canvas().bounds(), Rect::new(0, 0, 360, 779), "{card}");
    }
}

#[track_caller]
fn assert_names_no_key(driver: &mut Driver) {
    const WORDS: [&str; 10] =
        ["key", "keys", "keyboard", "Enter", "Esc", "Ctrl", "Shift", "click", "Click", "mouse"];
    for label in driver.canvas().labels() {
        let mut words = label.text.split(|letter: char| !letter.is_alphanumeric());
        assert!(!words.any(|word| WORDS.contains(&word)), "a finger is told {:?}", label.text);
    }
}

#[test]
fn no_first_page_help_or_lesson_names_a_key_to_a_finger() {
    for (_, card, start) in GAMES {
        let mut driver = after(&format!("{PHONE}; click {card}"));
        assert_names_no_key(&mut driver);
        assert_names_no_key(driver.run("click How to play"));
        driver.run("click Play the lesson");
        while driver.state("lesson") != "done" {
            for shape in ["844 390", "640 360", "360 640", "390 844"] {
                driver.run(&format!("shape {shape}; wait 1; layout"));
            }
            assert_names_no_key(&mut driver);
            driver.run("click Skip");
        }
        assert_names_no_key(driver.run("layout"));
        assert_names_no_key(driver.run(&format!("click Menu; {start}; wait 10")));
        assert_names_no_key(driver.run("click Pause; click How to play; layout"));
    }
}

#[test]
fn the_launcher_fits_every_shape_with_its_medals_and_what_is_left_today() {
    for shape in ["390 844", "844 390", "360 640", "640 360", "390 664", "1024 768", "768 1024", "2000 500"] {
        after(&format!("touch; shape {shape}; wait 1; layout; expect Next:; expect 4 to play today"));
    }
}

#[test]
fn every_setting_shows_without_scrolling_on_a_phone_on_its_side() {
    after("touch; click Settings; layout; expect Music; expect CRT filter; expect Controls; expect Backup");
}

#[test]
fn every_first_page_fits_the_smallest_phone_both_ways_up() {
    for (_, card, _) in GAMES {
        after(&format!("touch; click {card}; layout; expect Online; upright; layout; expect Online"));
    }
}

#[test]
fn a_phone_on_its_side_shows_the_opponent_beside_the_choices() {
    after("touch; shape 844 390; click Checkers; click Computer; layout; expect Its rating; expect Clock");
}

#[test]
fn enter_takes_a_player_to_the_brightest_card_and_a_released_script_to_the_first() {
    for (card, brightest, first) in
        [("Checkers", "For you", "Player 2"), ("Space Invaders", "Difficulty", "Level 1")]
    {
        after(&format!("as-played; click {card}; key Enter; expect {brightest}"));
        after(&format!("click {card}; key Enter; wait 5; expect {first}"));
    }
}
