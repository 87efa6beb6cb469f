//! What a result says has changed, and finding it afterwards.

use engine::testing::Driver;

use crate::history::{EVERY_LAYOUT, column, rows, with_names};
use crate::{SCORE_TEN, after};

/// Hits one invader of the LED panel after another, for ten points each.
fn hit(driver: &mut Driver, count: usize) -> &mut Driver {
    for _ in 0..count {
        driver.run("key Space; wait 40; key Right; key Right; key Right; key Right");
    }
    driver
}

/// Lets the invaders land, which brings the result by itself.
fn lose(driver: &mut Driver) -> &mut Driver {
    assert!((0..2000).any(|_| driver.run("wait 60").state("over") == "true"));
    driver.run("wait 300; key Enter; wait 40")
}

#[test]
fn a_personal_best_is_celebrated_with_its_margin_and_a_lesser_run_is_told_its_gap() {
    let mut driver = after("click Space Invaders; click LED Panel; wait 125");
    lose(hit(&mut driver, 1)).run("key Enter; expect Your first result; click Play again; wait 125");
    lose(hit(&mut driver, 3)).run(&format!("expect place 1 · best by 20 points; {EVERY_LAYOUT}; click OK"));
    driver.run(&format!("expect Personal best!; expect 20 points more than 10; {EVERY_LAYOUT}"));
    lose(hit(driver.run("click Play again; wait 125"), 2));
    driver.run(
        "click OK; expect Your best is 30; expect This was 10 points short; click History; expect Runs 3",
    );
}

#[test]
fn a_best_is_celebrated_where_no_result_dialog_follows_but_never_an_assisted_one() {
    let mut driver = with_names(&["Ann"]);
    hit(driver.run("click LED Panel; wait 125; key H"), 3).run("key Escape; click Yes; key Enter");
    assert!(!driver.shows("Personal best"));
    hit(driver.run("click LED Panel; wait 125"), 2).run("key Escape; click Yes; key Enter");
    for layout in ["sideways", "upright", "touch"] {
        driver.run(&format!("{layout}; expect Personal best!; expect 10 points more than 10; layout"));
        driver.run("expect How to play; expect Settings; expect Scores; expect LED Panel");
    }
    driver.run("wait 2000");
    assert!(!driver.shows("Personal best"));
}

#[test]
fn the_name_box_can_be_told_not_to_ask_again() {
    for way in ["click Don't ask again", "touch; click Don't ask again", "key Tab", "key PadY"] {
        let mut driver = after(&format!("click Space Invaders; {SCORE_TEN}; type Ann; {way}; key Enter"));
        driver.reopen(arcade::program()).run(&format!("click Space Invaders; {SCORE_TEN}; expect Replays"));
        assert_eq!(column(&rows(driver.folder()), "name"), ["Ann", "Ann"], "{way}");
        driver.run(&format!("click Settings; click Your name; type Bo; {way}; key Enter; click Close"));
        driver.run(&format!("{SCORE_TEN}; expect Enter your name; expect Bo"));
    }
}

#[test]
fn a_result_that_was_not_asked_about_offers_to_change_its_name() {
    let mut driver = after(&format!(
        "click Space Invaders; {SCORE_TEN}; type Ann; key Tab; key Enter; click LED Panel; wait 125"
    ));
    lose(hit(&mut driver, 2))
        .run(&format!("{EVERY_LAYOUT}; click Change name; type Guest; click OK; click Scores; expect Guest"));
    assert_eq!(column(&rows(driver.folder()), "name"), ["Ann", "Guest"]);
}

#[test]
fn a_stored_name_is_corrected_from_the_table_and_back_changes_nothing() {
    let mut driver = with_names(&["Anm", "Bob"]);
    driver.run("click Scores; click Anm; click Change name; type Oops; key Escape; expect Anm");
    driver.run("click Change name; type Ann; key Enter; expect Ann; click Close; expect Ann; expect Bob");
    assert!(!driver.shows("Anm"));
    assert_eq!(column(&rows(driver.folder()), "name"), ["Ann", "Bob"]);
}

#[test]
fn scores_opens_the_table_and_the_tab_of_the_place_just_earned_and_marks_it() {
    for help in ["wait 1", "key H"] {
        let mut driver = after(&format!("click Space Invaders; click Arcade; {help}; wait 200"));
        assert!((0..100).any(|_| driver.run("key Space; key Right; wait 30").state("score") != "0"));
        driver.run("key Escape; click Yes; expect place 1; type Ann; key Enter; click Scores");
        let (name, mark) = (driver.find("Ann").expect(help), driver.find("New").expect(help));
        assert!((name.y - mark.y).abs() < 8);
        driver.run(&format!("{EVERY_LAYOUT}; key Enter; expect Replays"));
    }
}

#[test]
fn a_replays_row_has_its_date_both_ways_up_and_a_length_that_is_no_time_of_day() {
    let mut driver = with_names(&["Ann"]);
    driver.run("click Replays");
    for layout in ["sideways", "upright", "touch"] {
        driver.run(&format!("{layout}; expect 2027-03-01 · 2 s long; layout"));
    }
}

#[test]
fn scores_open_on_another_day_at_a_table_with_results() {
    let mut driver =
        crate::after("click Tetris; click Modes; click Marathon; key Space; key Escape; click Yes");
    driver.run("type Ann; key Enter").reopen(arcade::program());
    driver.run("as-played; click Tetris; click Scores; expect Marathon; expect Ann");
}
