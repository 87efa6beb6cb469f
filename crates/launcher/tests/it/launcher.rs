//! The launcher, its sound and attract mode.

use crate::{GAMES, SCORE_TEN, after, arcade};

#[test]
fn a_card_opens_its_game_by_pointer_and_leaving_returns() {
    let mut driver = arcade();
    for (name, card, start) in GAMES {
        driver.run(&format!("click {card}; {start}"));
        assert!(!driver.output("state").trim().is_empty(), "{name} is running");
        driver.run("key Escape; click Yes; click Exit; expect Daily challenge");
        assert_eq!(driver.output("state"), "\n");
    }
    assert!(driver.run("click Exit").has_ended());
}

#[test]
fn the_keyboard_alone_and_a_gamepad_alone_reach_every_card() {
    for (right, choose, back) in [("Right", "Enter", "Escape"), ("PadRight", "PadA", "PadB")] {
        let mut driver = arcade();
        for sign in ["Configure", "3x3", "Two players", "LED Panel"] {
            driver.run(&format!("key {choose}; expect {sign}; key {back}; key {right}"));
        }
    }
}

#[test]
fn a_card_shows_the_best_result() {
    let mut driver = after("expect No result yet");
    driver.run(&format!("click Space Invaders; {SCORE_TEN}; key Enter; click Exit"));
    assert!(
        driver.output("text").lines().any(|line| line.contains("Best") && line.ends_with("10")),
        "{}",
        driver.output("text")
    );
}

#[test]
fn the_launcher_and_the_daily_page_fit_every_layout() {
    for layout in ["sideways", "upright", "touch", "touch; upright"] {
        after(&format!(
            "{layout}; layout; click Daily challenge; layout; click Close; click Settings; click Controls; layout"
        ));
    }
}

#[test]
fn the_launcher_and_each_game_have_a_tune_of_their_own() {
    let mut driver = arcade();
    assert_eq!(driver.output("sounds"), "launcher\n\n");
    let mut heard = Vec::new();
    for (_, card, _) in GAMES {
        let tune =
            driver.output(&format!("click {card}; sounds")).split_whitespace().last().map(str::to_owned);
        assert!(
            tune.as_ref().is_some_and(|tune| tune != "select") && !heard.contains(&tune),
            "{card} plays {tune:?}"
        );
        heard.push(tune);
        driver.run("click Exit; sounds");
    }
}

#[test]
fn m_turns_all_sound_off_and_on_and_the_screen_shows_which() {
    let mut driver = after("click Tetris; click Play; expect Sound on; key M; expect Sound off; sounds");
    assert_eq!(driver.output("key Left; key Space; wait 30; key P; key P; sounds"), "\n");
    driver.reopen(arcade::program()).run("expect Sound off; click Sound off; expect Sound on");
    assert!(driver.output("sounds").contains("launcher"));
}

#[test]
fn every_card_plays_its_game() {
    let mut driver = arcade();
    let before = driver.canvas().image().clone();
    driver.run("wait 400");
    for (_, card, _) in GAMES {
        let caption = driver.find(card).unwrap().center();
        let mut picture = (caption.y - 170..caption.y - 20)
            .flat_map(|y| (caption.x - 60..caption.x + 60).map(move |x| (x, y)));
        let now = driver.canvas().image();
        assert!(picture.any(|(x, y)| now.pixel(x, y) != before.pixel(x, y)), "{card} stands still");
    }
}

#[test]
fn after_thirty_idle_seconds_the_games_take_turns_in_silence_and_store_nothing() {
    let mut driver = after(
        "wait 1790; expect Daily challenge; point 5 100; wait 1790; expect Daily challenge; sounds; wait 20",
    );
    for (_, card, _) in GAMES {
        driver.run(&format!("wait 600; expect {card} demo; layout; upright; layout; sideways; wait 600"));
    }
    assert_eq!(driver.output("sounds"), "\n");
    driver.run("key Enter; expect Daily challenge");
    assert_eq!(std::fs::read_dir(driver.folder()).unwrap().count(), 0);
}
