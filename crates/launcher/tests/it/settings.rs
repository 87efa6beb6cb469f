//! The settings, and rebinding.

use crate::{GAMES, after, arcade_in, write};

const CONTROLS: &str = "click Settings; click Controls";

#[test]
fn a_rebound_key_works_in_every_game_shows_on_screen_and_survives_a_restart() {
    let mut driver = after(&format!("{CONTROLS}; click Left; key J; click Pause; key K"));
    for (name, card, start) in GAMES {
        driver.reopen(arcade::program()).set_search_nodes(0).run(&format!("click {card}; {start}"));
        assert!(driver.find("J").is_some(), "{name} does not show the key");
        let mut usual = after(&format!("click {card}; {start}"));
        let steps = "key Up; key Right; key KEY; key KEY; key Enter; key Up; key Right; key Enter; state";
        assert_eq!(
            driver.output(&steps.replace("KEY", "J")),
            usual.output(&steps.replace("KEY", "Left")),
            "{name}"
        );
        assert!(!driver.run("key K; expect Paused; key K; key P").shows("Paused"), "{name}");
    }
}

#[test]
fn a_clash_is_named_and_a_second_press_takes_the_key() {
    let mut driver =
        after(&format!("{CONTROLS}; click Hint; key P; expect P is already Pause; layout; key P"));
    driver.run("expect Pause; expect no key; click Restore defaults");
    assert!(!driver.shows("no key"));
}

#[test]
fn no_rebinding_locks_a_player_out_of_the_menus() {
    after(&format!("{CONTROLS}; click Sound; key Enter; expect The menus need Enter; key Down; expect The menus need; key Escape"))
        .run("click Up; key Enter; key Enter; click Down; key Left; key Left; key Escape; key Escape")
        .run("key Up; key Enter; expect How to play");
    let folder = tempfile::tempdir().unwrap();
    let keys = r#"{"confirm": [], "back": [], "mute": [Enter, Right, Escape], "right": []}"#;
    write(folder.path(), "settings.ron", format!("(version: 1, data: (bindings: (keys: {keys})))"));
    arcade_in(folder.path())
        .run("key Right; key Enter; expect 3x3; key Escape; expect Daily challenge; expect Sound on");
}

#[test]
fn settings_are_remembered() {
    let mut driver = after(
        "click Settings; key Left; key Down; key Left; key Left; click CRT filter; click Reduced motion",
    );
    driver.reopen(arcade::program()).run("click Settings; expect Music 70%; expect Effects 80%; expect On CRT filter; expect On Reduced motion");
}

#[test]
fn a_volume_of_nothing_starts_no_sound() {
    let mut driver =
        after("click Settings; down Left; wait 80; up Left; key Down; down Left; wait 80; up Left; sounds");
    assert_eq!(driver.output("click Close; click Tetris; click Play; key Space; sounds"), "\n");
}

#[test]
fn half_speed_takes_twice_as_long() {
    let slow = after(
        "click Settings; key Down; key Down; down Left; wait 80; expect 50%; key Escape; click Tetris; click Play; wait 660",
    );
    assert_eq!(slow.state("piece"), after("click Tetris; click Play; wait 330").state("piece"));
}

#[test]
fn reduced_motion_stills_every_first_page() {
    let mut driver = after("click Settings; click Reduced motion; click Close");
    for (name, card, _) in GAMES {
        let before = driver.run(&format!("click {card}; wait 1")).canvas().image().clone();
        assert!(*driver.run("wait 77").canvas().image() == before, "{name} moves");
        driver.run("click Exit");
    }
}
