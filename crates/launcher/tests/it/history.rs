//! The history: its page, its CSV, and what happens to it when things go wrong.

use std::collections::BTreeMap;
use std::path::Path;

use engine::testing::Driver;
use engine::{Day, Outcome, RunResult, Seat, Unit};

use crate::released::{STORED, stored_files};
use crate::{SCORE_TEN, after, arcade, arcade_in, binary, feed, read, text, write};

pub const PART: &str = "history/invaders-00000.log";
pub const EVERY_LAYOUT: &str =
    "layout; upright; layout; touch; layout; shape 390 844; layout; shape 844 390; layout; sideways; layout";

pub type Row = BTreeMap<String, String>;

fn parse(table: &[u8]) -> Vec<Row> {
    csv::Reader::from_reader(table).deserialize().map(|row| row.expect("a row of CSV")).collect()
}

/// The rows of `arcade history --csv` for a data folder.
pub fn rows(data: &Path) -> Vec<Row> {
    let done = feed(&mut tool(data, &["history", "--csv"]), "");
    assert!(done.status.success(), "{}", text(&done.stderr));
    parse(&done.stdout)
}

pub fn tool(data: &Path, arguments: &[&str]) -> std::process::Command {
    let mut command = std::process::Command::new(crate::arcade_binary());
    command.arg("--data-dir").arg(data).args(arguments);
    command
}

pub fn column(rows: &[Row], name: &str) -> Vec<String> {
    rows.iter().map(|row| row[name].clone()).collect()
}

/// Runs of ten points under these names, from the first page of Invaders.
pub fn with_names(names: &[&str]) -> Driver {
    let mut driver = after("date 2027-03-01; click Space Invaders");
    for name in names {
        driver.run(&format!("{SCORE_TEN}; type {name}; key Enter"));
    }
    driver
}

#[test]
fn every_run_is_a_row_with_its_figures_and_an_abandoned_one_too() {
    let mut driver = with_names(&["Ann"]);
    driver.run(
        "click LED Panel; wait 125; key H; key Space; wait 40; key P; click Restart; key P; click Restart",
    );
    let rows = rows(driver.folder());
    assert_eq!(column(&rows, "date"), ["2027-03-01"; 2]);
    assert_eq!(column(&rows, "game"), ["invaders"; 2]);
    assert_eq!(column(&rows, "mode"), ["panel"; 2]);
    assert_eq!(column(&rows, "name"), ["Ann"; 2]);
    assert_eq!(column(&rows, "assisted"), ["false", "true"]);
    assert_eq!(column(&rows, "shots"), ["1"; 2]);
    assert_eq!((&*rows[0]["score"], &*rows[1]["outcome"]), ("10", "abandoned"));
    assert!(rows[0]["configuration"].contains("level:1"), "{rows:?}");
}

#[test]
fn an_empty_history_is_a_header_and_looking_at_it_stores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let done = feed(binary(folder.path()).args(["history", "--csv"]), "");
    assert!(text(&done.stdout).starts_with("date,") && text(&done.stdout).lines().count() == 1);
    assert!(!folder.path().join("data").exists());
    after(&format!("click Tetris; click History; expect No runs yet; {EVERY_LAYOUT}; click Close"));
}

#[test]
fn no_name_becomes_a_formula_in_either_export() {
    let mut driver = with_names(&["=1+1", "+x", "-x", "@SUM(A1)", "a,\"Ω\""]);
    let names = ["'=1+1", "'+x", "'-x", "'@SUM(A1)", "a,\"Ω\""];
    assert_eq!(column(&rows(driver.folder()), "name"), names);
    driver.run("click History; click Export");
    assert_eq!(column(&parse(read(&driver, "exports/invaders-history.csv").as_bytes()), "name"), names);
}

#[test]
fn a_modes_page_has_its_best_its_average_its_totals_and_its_runs() {
    let sprint = |seconds: u64| {
        let won = RunResult::new("sprint", Some(Outcome::Won(Seat::FIRST)));
        (Day(20_000), won.with_score("sprint", Unit::Time, seconds * 60))
    };
    let mut driver = arcade();
    driver.add_history("tetris", (0..60).map(|run| sprint(if run == 3 { 41 } else { 200 - run })));
    driver.run("click Tetris; click History; expect Sprint; expect Best 0:41.00; expect Last 12 2:26.50");
    driver.run(&format!("expect Runs 60; expect Played 1 h 0 min; expect 2:21.00; {EVERY_LAYOUT}"));
    driver
        .run(&format!("click Last 50; expect Best 0:41.00; click 2:21.00; expect not kept; {EVERY_LAYOUT}"));
}

#[test]
fn a_run_opens_its_replay_by_keys_and_by_gamepad() {
    for key in ["Enter", "PadA"] {
        let mut driver = with_names(&["Ann"]);
        driver.run(&format!("click History; key {key}; expect Ann; key {key}; expect Take over; key End"));
        assert_eq!(driver.state("score"), "10");
    }
}

#[test]
fn a_pinned_replay_outlasts_twenty_later_runs() {
    let scoreless = "click LED Panel; wait 125; key Left; key Escape; click Yes";
    let mut driver = after(&format!("click Space Invaders; {scoreless}; {scoreless}"));
    driver.run("click History; key Enter; click Pin replay; expect Unpin; click Close; click Close");
    for _ in 0..20 {
        driver.run(scoreless);
    }
    assert_eq!(std::fs::read_dir(driver.folder().join("replays")).unwrap().count(), 21);
    driver.run("click History; key End; key Enter; expect not kept; click Close; key Up; key Enter; click Watch replay");
    driver.run("expect Take over");
}

#[test]
fn a_damaged_line_costs_that_line_alone_and_is_named() {
    let mut driver = with_names(&["Ann", "Bob", "Cy"]);
    // A run is stored under the last name and then corrected, so Bob's run has two lines.
    let lines: Vec<_> = read(&driver, PART).lines().map(String::from).collect();
    let damaged =
        [&lines[0], &lines[1], &lines[2][..50], &lines[3].replace("Bob", "Bub"), &lines[4], &lines[5]];
    write(driver.folder(), PART, damaged.join("\r\n"));
    let done = feed(&mut tool(driver.folder(), &["history", "--csv"]), "");
    assert_eq!(column(&parse(&done.stdout), "name"), ["Ann", "Cy"]);
    assert!(text(&done.stderr).contains(&format!("{PART}:3: damaged")));
    driver
        .run(&format!("{SCORE_TEN}; type Di; key Enter; click History; expect Line 3 of {PART} is damaged"));
    assert_eq!(column(&rows(driver.folder()), "name"), ["Ann", "Cy", "Di"]);
}

#[test]
fn two_windows_lose_none_of_each_others_runs() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|windows| {
        for _ in 0..2 {
            windows.spawn(|| {
                let mut driver = arcade_in(folder.path());
                driver.run("click Space Invaders");
                for _ in 0..5 {
                    driver.run(&format!("{SCORE_TEN}; key Enter"));
                }
            });
        }
    });
    assert_eq!(rows(folder.path()).len(), 10);
}

#[test]
fn a_killed_process_loses_no_run_that_had_ended() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let run = "click Play\nkey Space\nkey Escape\nclick Yes\n";
    for round in 1..=4 {
        let mut command = tool(folder.path(), &["script", "-"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let before = rows(folder.path()).len();
        let script = format!("click Tetris\n{}text\n{}", run.repeat(round), run.repeat(200));
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        // The screen's text says that the first runs have ended. The kill falls among the later ones.
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(7 * round as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(rows(folder.path()).len() >= before + round);
    }
}

#[test]
fn a_history_that_cannot_be_written_is_shown_and_stored_once_it_can() {
    let mut driver = with_names(&["Ann"]);
    let (part, aside) = (driver.folder().join("history"), driver.folder().join("aside"));
    std::fs::rename(&part, &aside).unwrap();
    std::fs::write(&part, "in the way").unwrap();
    driver.run(&format!("{SCORE_TEN}; expect Cannot save; key Enter; click History; expect Best 10"));
    std::fs::remove_file(&part).unwrap();
    std::fs::rename(&aside, &part).unwrap();
    assert_eq!(rows(driver.folder()).len(), 1);
    assert_eq!(rows(driver.reopen(arcade::program()).folder()).len(), 2);
}

pub fn released_folder(without: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, bytes) in stored_files(STORED).iter().filter(|(name, _)| !name.starts_with(without)) {
        write(folder.path(), name, bytes);
    }
    folder
}

#[test]
fn the_released_data_folder_has_its_runs_carried_in_once() {
    let folder = released_folder("nothing");
    arcade_in(folder.path()).run("date 2026-12-26; click Daily challenge; expect Streak 1; click Close; click Space Invaders; click History; expect Best 10");
    let mut rows = rows(folder.path());
    rows.sort_by_key(|row| row["mode"].clone());
    assert_eq!(column(&rows, "game"), ["slide-puzzle", "invaders", "slide-puzzle", "checkers"]);
    assert_eq!(column(&rows, "assisted"), ["true", "false", "true", "false"]);
    assert_eq!((&*rows[1]["name"], &*rows[1]["score"], &*rows[1]["shots"]), ("Zoë \"Ω\"", "10", "1"));
    assert_eq!((&*rows[0]["score"], &*rows[2]["daily"]), ("3.50", "2026-12-25"));
}

#[test]
fn a_released_score_is_carried_in_without_its_replay() {
    let rows = rows(released_folder("replays").path());
    assert_eq!(column(&rows, "mode"), ["3x3", "panel"]);
    assert_eq!(column(&rows, "score"), ["3.50", "10"]);
    assert_eq!(column(&rows, "date"), ["2026-12-25"; 2]);
}
