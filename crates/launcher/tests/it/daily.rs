//! The daily challenge.

use engine::testing::Driver;

use crate::history::{EVERY_LAYOUT, column, rows};
use crate::{GAMES, after, arcade};

/// Lets Solve finish the day's deal, and returns to the daily page.
fn solve(driver: &mut Driver) -> &mut Driver {
    driver.run("click Solve");
    assert!((0..200).any(|_| driver.run("wait 60").state("solved") == "true"));
    driver.run("wait 60; key Escape; expect Copy result")
}

#[test]
fn everyone_gets_the_same_challenges_on_a_date_and_others_the_next_day() {
    let states = |seed, date: &str| {
        GAMES.map(|(_, card, _)| {
            let mut driver = Driver::new(arcade::program(), seed);
            driver.set_search_nodes(0).output(&format!(
                "date {date}; click Daily challenge; expect {date}; click {card}; wait 200; state"
            ))
        })
    };
    assert_eq!(states(1, "2027-03-01"), states(2, "2027-03-01"));
    assert_ne!(states(1, "2027-03-01")[1], states(1, "2027-03-02")[1]);
}

#[test]
fn a_finished_challenge_gives_a_streak_and_a_line_to_copy() {
    let mut driver = after("date 2027-03-01; click Daily challenge; expect Streak 0; click Sliding Puzzle");
    let line = solve(&mut driver).output("expect Streak 1; click Copy result; clipboard");
    assert!(
        line.starts_with("Arcade 2027-03-01 | Sliding Puzzle: ")
            && line.trim_end().ends_with("(assisted) | streak 1"),
        "{line}"
    );
}

#[test]
fn the_streak_survives_midnight_mid_game_a_restart_and_a_clock_set_back() {
    let mut driver = arcade();
    solve(driver.run("date 2027-02-28; click Daily challenge; click Sliding Puzzle; date 2027-03-01"));
    driver.run("wait 1; expect 2027-03-01; expect Streak 1; click Sliding Puzzle").reopen(arcade::program());
    driver.run("date 2027-02-28; expect Streak 1 · 3 left; expect Daily done; touch; upright; layout");
    assert!(!driver.run("date 2027-03-01; expect Streak 1 · 4 left").shows("Daily done"));
    driver.reopen(arcade::program());
    solve(
        driver.set_search_nodes(10_000).run("date 2027-03-01; click Daily challenge; click Sliding Puzzle"),
    )
    .run("expect Streak 2");
    driver.run("date 2027-02-01; wait 1; expect Streak 2; date 2027-03-02; wait 1; expect Streak 2; date 2027-03-03; wait 1; expect Streak 0");
}

#[test]
#[cfg(unix)]
fn the_date_does_not_depend_on_the_time_zone() {
    let folder = tempfile::tempdir().unwrap();
    let date = |zone: &str| {
        let done = crate::feed(
            crate::binary(folder.path()).env("TZ", zone).args(["script", "-"]),
            "click Daily challenge\ntext\n",
        );
        crate::text(&done.stdout)
            .lines()
            .filter_map(|line| line.split_once("\t20"))
            .map(|(_, date)| date.to_owned())
            .next()
            .unwrap()
    };
    // These zones are 26 hours apart, so their own dates always differ. Midnight in UTC may fall between
    // two of the three runs, but not between both pairs.
    let dates = ["EAST-14", "WEST+12", "EAST-14"].map(date);
    assert!(dates[0] == dates[1] || dates[1] == dates[2], "{dates:?}");
}

#[test]
fn play_and_result_say_which_daily_it_is_and_the_result_shares_a_link_to_it() {
    let mut driver =
        after("date 2027-03-01; click Daily challenge; click Sliding Puzzle; expect Daily 2027-03-01");
    driver.run(&format!("{EVERY_LAYOUT}; expect Daily 2027-03-01; click Solve"));
    assert!((0..2000).any(|_| driver.run("wait 10").state("solved") == "true"));
    let line = driver.output("wait 60; expect Daily 2027-03-01; expect Streak 1; click Share; clipboard");
    assert!(line.trim_end().ends_with("| streak 1 | #daily=2027-03-01"), "{line}");
    let pasted = format!("paste {}", line.trim_end());
    after(&format!("date 2027-03-01; {pasted}; expect Monday: gentle; expect The same for everyone"));
    after(&format!("date 2027-03-05; {pasted}; expect 2027-03-01; expect unranked"));
    after(&format!("date 2027-02-27; {pasted}; expect has not come yet; expect 2027-02-27"));
    after("date 2027-03-07; paste #daily=2027-0; expect cut short; expect Sunday: hardest");
}

#[test]
fn a_link_begins_with_the_site_that_the_settings_name() {
    let mut driver = arcade();
    crate::write(
        driver.folder(),
        "settings.ron",
        r#"(version: 1, data: (site: "https://example.org/arcade/"))"#,
    );
    driver
        .reopen(arcade::program())
        .set_search_nodes(10_000)
        .run("date 2027-03-01; click Daily challenge; click Sliding Puzzle");
    let line = solve(&mut driver).output("click Copy result; clipboard");
    assert!(line.trim_end().ends_with(" https://example.org/arcade/#daily=2027-03-01"), "{line}");
}

#[test]
fn the_calendar_opens_a_past_day_as_it_was_dealt_and_unranked() {
    let dealt = after("date 2027-02-28; click Daily challenge; click Sliding Puzzle").state("board");
    let mut driver =
        after(&format!("date 2027-03-01; click Daily challenge; {EVERY_LAYOUT}; click Calendar"));
    driver.run("expect March 2027; click 2; expect Longest streak; click ◀; expect February 2027");
    driver.run(&format!("{EVERY_LAYOUT}; click 28; expect unranked; {EVERY_LAYOUT}; click Sliding Puzzle"));
    assert_eq!(driver.state("board"), dealt);
    assert!(
        solve(&mut driver).output("expect Streak 0; click Copy result; clipboard").contains("(played later)")
    );
    assert_eq!(column(&rows(driver.folder()), "daily"), ["2027-02-28"]);
}

#[test]
fn a_past_days_score_enters_no_table() {
    let mut driver =
        after("date 2027-03-02; paste #daily=2027-03-01; click Space Invaders; wait 200; down Space");
    assert!((0..200).any(|_| driver.run("wait 30").state("score") != "0"));
    driver.run("up Space; key Escape; click Yes; expect Copy result");
    assert_eq!(column(&rows(driver.folder()), "ranked"), ["false"]);
    assert!(crate::read(&driver, "invaders/scores.ron").contains("tables: {}"));
}

#[test]
fn restarting_after_midnight_starts_todays_challenge_and_a_chosen_past_day_stays() {
    let board = |steps: &str| after(steps).state("board");
    let [first, second] = ["01", "02"]
        .map(|day| board(&format!("date 2027-03-{day}; click Daily challenge; click Sliding Puzzle")));
    let restart = "click Sliding Puzzle; key Left; key Right; date 2027-03-02; key P; click Restart";
    assert_eq!(
        board(&format!("date 2027-03-01; click Daily challenge; {restart}; expect Daily 2027-03-02")),
        second
    );
    assert_eq!(
        board(&format!("date 2027-03-02; paste #daily=2027-03-01; {restart}; expect Daily 2027-03-01")),
        first
    );
}

#[test]
fn a_title_that_takes_two_lines_can_be_clicked_whole() {
    let driver = after("date 2026-12-17; click Daily challenge; click Stage 11: The Last Wall");
    assert_eq!(driver.state("level"), "11");
}
