//! The first page, the credits, Configure and Handling.

use crate::player::{EVERY_LAYOUT, Play, open, open_configured, open_with, program};

#[test]
fn the_start_page_has_the_title_the_credits_and_its_buttons() {
    let mut game = open("expect Tetris; expect 2026; expect 2805ICT / 3815ICT; expect Group 1");
    game.run("expect The Arcade maintainers; click Configure; click Close; click Scores; click Close");
    assert!(game.run("click Exit").has_ended());
}

#[test]
fn credits_in_the_data_folder_override_the_fields_that_they_name() {
    let text = "\u{feff}\r\nCredits(\r\n  group: \"7b\",\r\n\r\n  members: [\"Zoë\", \"Иван\"],\r\n)\r\n";
    let mut game = open_with("credits.ron", text, "expect Group 7b; expect Zoë, Иван; expect 2026");
    assert!(!game.shows("maintainers"));
    game.run("click Play; expect Group 7b");
}

#[test]
fn bad_credits_give_a_notice_with_their_line_and_the_usual_credits() {
    for (text, notice) in
        [("(\n  year: 2027,\n  membres: [],\n)", "credits.ron:3"), ("(\n  year: [],\n)", "credits.ron:2")]
    {
        open_with("credits.ron", text, &format!("expect {notice}; expect 2026; expect maintainers"));
    }
    open_with("credits.ron", " ".repeat(70_000), "expect larger than the limit");
}

#[test]
fn long_or_many_names_still_fit() {
    let long = "W".repeat(200);
    for members in [format!("\"{long}\", \"{long}\""), "\"A Member\",".repeat(9), "\"A Member\",".repeat(500)]
    {
        let text = format!("(year: \"{long}\", course: \"{long}\", group: \"{long}\", members: [{members}])");
        let mut game = open_with("credits.ron", text, EVERY_LAYOUT);
        assert_eq!(game.shows("more"), members.len() > 1000);
        game.run("click Play").run(EVERY_LAYOUT);
    }
}

#[test]
fn configure_is_remembered_and_starts_that_game() {
    let mut game = open("click Configure; expect Field width 10 Field height 20 Starting level 1");
    game.run("key Left; key Down; key Right; key Down; key Left; click Normal; click Player; click Close");
    game.reopen(program()).run("click Play; expect Extended; expect Played by AI");
    assert_eq!(["width", "height", "level"].map(|key| game.number(key)), [9, 21, 10]);
}

#[test]
fn configure_keeps_to_its_ranges() {
    let mut game = open_configured("width: 200, height: 0, level: 11", "click Configure");
    game.run("expect Field width 20 Field height 10 Starting level 10");
    game.run("key Right; key Down; key Left; key Down; key Right");
    game.run("expect Field width 5 Field height 40 Starting level 1");
}

#[test]
fn handling_is_remembered_and_tunes_classic_and_the_modes() {
    let mut game = open("click Configure; click Handling; key Left; key Left; key Down; key Left; key Left");
    game.run("key Down; key Left; expect 8 ticks; expect Instant; expect 15×");
    for start in ["click Play", "click Modes; click Sprint"] {
        game.reopen(program()).run(start).run("down Left; wait 8");
        assert_eq!(game.column(), 2);
        assert_eq!(game.run("wait 1").column(), 0);
    }
    game.reopen(program()).run("click Configure; click Handling; click Restore defaults; expect 10 ticks");
}

#[test]
fn the_shadow_and_the_patterns_change_the_well() {
    let picture = |steps: &str| {
        let mut game = open(steps);
        // Snow falls by the clock, so only the well is compared.
        let image = game.run("click Play").canvas().image();
        let band = |rows: std::ops::Range<i32>| -> Vec<_> {
            rows.flat_map(|y| (240..400).map(move |x| image.pixel(x, y))).collect()
        };
        (band(14..50), band(310..350))
    };
    let (usual, bare) = (picture(""), picture("click Configure; click Landing shadow; click Close"));
    assert!(usual.0 == bare.0 && usual.1 != bare.1);
    let patterned = picture("click Configure; click Handling; click Patterns; click Close; click Close");
    assert!(usual.0 != patterned.0 && usual.1 == patterned.1);
}

#[test]
fn every_page_fits_every_layout() {
    for page in
        ["click Configure", "click Configure; click Handling", "click Modes", "click Versus", "click Scores"]
    {
        for focus in 0..8 {
            open(page).run(&"key Down;".repeat(focus)).run(EVERY_LAYOUT);
        }
    }
}
