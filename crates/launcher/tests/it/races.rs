//! Ghosts and challenge links. The shared suite races every solo mode; these follow the player's way.

use engine::testing::Driver;

use crate::{after, arcade, binary, feed, text, write};

/// One shot at the LED panel and then no defence, to the result dialog.
fn lose(driver: &mut Driver, name: &str) {
    while !driver.shows("Enter your name") {
        driver.run("wait 600; key Enter; wait 2");
    }
    driver.run(&format!("type {name}; key Enter"));
}

fn challenge() -> String {
    let mut driver = after("click Space Invaders; click LED Panel; wait 125; key Space; wait 40");
    lose(&mut driver, "Zoë");
    driver.output("click Challenge; clipboard").trim().to_owned()
}

#[test]
fn a_challenge_goes_there_and_back() {
    let mut friend = Driver::new(arcade::program(), 2);
    friend.set_search_nodes(0).run(&format!("paste Beat this: {} :)", challenge()));
    assert_eq!(friend.state("ghost"), "true");
    friend.run("expect Zoë; expect Neck and neck; wait 200; expect 10 points behind");
    friend.run("key Space; wait 40; key Right; key Right; key Right; key Right; key Space; wait 40; expect 10 points ahead");
    lose(&mut friend, "Bob");
    let back = friend.output("expect You win by 10 points; layout; click Challenge; clipboard");
    after(&format!("paste {}; expect Bob; wait 400; expect 20 points behind", back.trim()));
}

#[test]
fn a_race_keeps_its_ghost_through_a_restart_and_a_closed_window() {
    let mut driver = after(&format!("paste {}; key P; click Restart; wait 200; key Left", challenge()));
    driver
        .reopen(arcade::program())
        .run("click Space Invaders; expect Race: LED Panel; click Continue; key P");
    assert_eq!(driver.state("lead"), "-10");
}

#[test]
fn the_best_run_and_any_replay_can_be_raced() {
    let mut driver = after("click Space Invaders; click LED Panel; wait 125; key Space; wait 40");
    lose(&mut driver, "Ann");
    driver.run("click Watch replay; click Race; expect Ghost; key P; click Save and leave; key Escape");
    driver.run("click Race best; expect Your best; wait 200");
    assert_eq!(driver.state("lead"), "-10");
}

#[test]
fn a_cut_or_edited_link_is_named_as_such() {
    let link = challenge();
    arcade().run(&format!("paste {}; expect cut short", &link[..link.len() - 5]));
    let other = if link.as_bytes()[40] == b'A' { "B" } else { "A" };
    arcade().run(&format!("paste {}{other}{}; expect edited", &link[..40], &link[41..]));
}

#[test]
fn the_tool_prints_a_record_s_link_after_the_site_s_address() {
    let folder = tempfile::tempdir().unwrap();
    let link = |record: &str| {
        let record = format!("{}/tests/released/records/{record}.ron", env!("CARGO_MANIFEST_DIR"));
        feed(binary(folder.path()).args(["challenge", &record]), "")
    };
    let bare = text(&link("tetris-modern-1").stdout);
    assert!(bare.starts_with("#challenge=") && bare.len() <= 2001, "{bare}");
    assert_eq!(after(&format!("paste {bare}")).state("ghost"), "true");
    write(folder.path(), "data/settings.ron", r#"(version: 1, data: (site: "https://example.org/arcade/"))"#);
    assert!(
        text(&link("slide-puzzle-classic-1").stdout).starts_with("https://example.org/arcade/#challenge=")
    );
    let refused = link("checkers-american-1");
    assert!(refused.status.code() == Some(1) && text(&refused.stderr).contains("only a solo run"));
}
