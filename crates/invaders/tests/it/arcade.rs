//! The cabinet, played through the real application.

use crate::{after, check_layout, number, sounds, ticks_until};

#[test]
fn the_march_of_four_notes_is_the_only_music() {
    let mut driver = after("");
    sounds(&mut driver);
    let heard = sounds(driver.run("click Arcade; expect Wave 1; wait 400"));
    let march: Vec<_> = heard.iter().filter_map(|name| name.strip_prefix("march-")).take(5).collect();
    assert_eq!(march, ["1", "2", "3", "4", "1"]);
    assert!(
        sounds(driver.run("key Escape; click Yes")).contains(&"invaders-theme".into()),
        "the tune had stopped"
    );
}

#[test]
fn the_cannon_walks_to_the_pointer_until_a_key_takes_over() {
    let mut driver = after("click Arcade; point 258 200; wait 10");
    assert_eq!(number(&driver, "cannon"), 34);
    assert_eq!(number(driver.run("wait 40"), "cannon"), 50);
    assert_eq!(number(driver.run("down PadLeft; wait 5; up PadLeft; wait 20"), "cannon"), 45);
}

#[test]
fn a_shot_needs_a_fresh_press() {
    let mut driver = after("click Arcade; wait 110; down Space; wait 150");
    assert_eq!(sounds(&mut driver).iter().filter(|&name| name == "fire").count(), 1);
}

#[test]
fn a_run_ends_in_the_cabinets_own_top_ten() {
    let mut driver = after("click Arcade; point 262 200; wait 110; key Space; wait 60; key Space");
    ticks_until(&mut driver, |driver| driver.state("over") == "true");
    check_layout(driver.run("wait 120; expect Game Over"));
    check_layout(driver.run("touch; expect Tap to go on"));
    let score = driver.state("score");
    driver.run(&format!(
        "click-at 320 200; expect {score} points; key Enter; click Scores; expect Arcade; expect Wave 1"
    ));
}
