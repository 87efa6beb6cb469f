//! The daily challenge.

use engine::testing::Driver;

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
