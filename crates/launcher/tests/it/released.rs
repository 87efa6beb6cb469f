//! What a release has stored opens whole in every later one.
//!
//! The files under `tests/released` are never changed or remade. A new format or rule set adds its own.

use std::path::{Path, PathBuf};

use crate::history::{rows, tool};
use crate::{GAMES, arcade_in, binary, feed, read, text, write};

/// A data folder in the first format.
pub const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/data-1");
/// One in the second, with a file of every kind but the games' options.
pub const STORED_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/data-2");
/// Each game's options, with all that came with the second format changed.
const OPTIONS_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/options-2");
/// The backup of [`STORED_2`].
const BACKUP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/backup-1.bin");
/// A record of each rule set, beside what `arcade replay --check` prints for it.
const RECORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/records");
/// A save of each rule set, beside the state that it continues in.
const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/saves");
/// A link of each kind, with lines of the state that it opens in after five seconds.
const LINKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/links");

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries =
        std::fs::read_dir(folder).expect("a folder of fixtures").map(|entry| entry.expect("an entry").path());
    let mut files: Vec<_> =
        entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// The name and the bytes of each file in a data folder.
pub fn stored_files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let name =
        |path: &Path| path.strip_prefix(folder).expect("a path inside").to_string_lossy().replace('\\', "/");
    files_under(Path::new(folder))
        .iter()
        .map(|path| (name(path), std::fs::read(path).expect("a fixture")))
        .collect()
}

/// Each RON file in a folder, with the text of the file beside it.
fn with_expectations(folder: &str) -> Vec<(PathBuf, String)> {
    let files = files_under(Path::new(folder))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|end| end == "ron"));
    files
        .map(|path| {
            (path.clone(), std::fs::read_to_string(path.with_extension("txt")).expect("an expectation"))
        })
        .collect()
}

/// Where a save belongs in the data folder. From format 2 on it is named after its run.
fn place_of(game: &str, save: &str) -> String {
    if save.starts_with("(version:1,") {
        return format!("{game}/save.ron");
    }
    let run = save.split_once("run:").and_then(|(_, rest)| rest.split(',').next()?.parse::<u64>().ok());
    format!("{game}/saves/{:016x}.ron", run.expect("a save names its run"))
}

/// Later releases may print more, but never less.
fn assert_has_lines(printed: &str, expected: &str, file: &Path) {
    assert!(expected.lines().count() > 1, "{}", file.display());
    for line in expected.lines() {
        assert!(printed.lines().any(|other| other == line), "{}: {line} in\n{printed}", file.display())
    }
}

#[test]
fn every_rule_set_replays_its_golden_record() {
    let folder = tempfile::tempdir().unwrap();
    for (record, expected) in with_expectations(RECORDS) {
        let done = feed(binary(folder.path()).arg("replay").arg(&record).arg("--check"), "");
        assert_has_lines(&(text(&done.stdout) + &text(&done.stderr)), &expected, &record);
    }
}

#[test]
fn every_rule_set_continues_its_released_save() {
    for (save, expected) in with_expectations(SAVES) {
        let (name, card, _) = GAMES
            .into_iter()
            .find(|game| save.file_name().unwrap().to_string_lossy().starts_with(game.0))
            .unwrap();
        let folder = tempfile::tempdir().unwrap();
        let text = std::fs::read_to_string(&save).unwrap();
        write(folder.path(), &place_of(name, &text), &text);
        assert_has_lines(
            &arcade_in(folder.path()).output(&format!("click {card}; click Continue; state")),
            &expected,
            &save,
        );
    }
}

#[test]
fn links_that_have_been_sent_still_open() {
    for file in files_under(Path::new(LINKS)) {
        let (folder, text) = (tempfile::tempdir().unwrap(), std::fs::read_to_string(&file).unwrap());
        let (link, expected) = text.split_once('\n').unwrap();
        let state = arcade_in(folder.path()).output(&format!("paste {link}; wait 300; state"));
        assert_has_lines(&state, expected, &file);
    }
}

#[test]
fn every_rule_set_has_a_golden_record_and_a_released_save() {
    for (game, rules) in engine::testing::rule_sets(&arcade::program()) {
        for folder in [RECORDS, SAVES] {
            assert!(
                Path::new(folder).join(format!("{game}-{rules}.ron")).exists(),
                "{game} {rules} is missing from {folder}"
            );
        }
    }
}

#[test]
fn a_data_folder_in_the_first_format_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in &stored_files(STORED) {
        write(folder.path(), name, bytes);
    }
    let mut driver = arcade_in(folder.path());
    driver.run("date 2026-12-25; click Daily challenge; expect Streak 1; expect (assisted); click Close");
    driver.run("click Settings; expect Music 70%; expect On CRT filter; click Controls; expect pad Y J; click Close; click Close");
    driver.run(
        "click Tetris; expect Continue; click Configure; expect Field width 11; click Close; click Exit",
    );
    driver.run("click Sliding Puzzle; expect Continue; click Scores; click Assisted; expect 2026-12-25; click Close; click Exit");
    driver.run(
        "click Checkers; expect Continue; click Options; expect On Square numbers; click Close; click Exit",
    );
    driver.run("click Space Invaders; expect Continue; click Campaign; expect Hard; click Close; click Scores; expect Zoë \"Ω\"");
    driver.run("click Close; click Replays; key Enter; key End");
    assert_eq!(driver.state("score"), "10");
    assert!(files_under(folder.path()).iter().all(|file| !file.to_string_lossy().contains(".kept-")));
}

/// Checks all that was played into [`STORED_2`].
fn check_second_folder(folder: &Path) {
    assert_eq!(rows(folder).len(), 9);
    let mut driver = arcade_in(folder);
    driver
        .run("date 2026-12-31; wait 1; expect Streak 1; expect Best 3x3 0:05.13; expect Next: Up the ladder");
    driver.run("click Space Invaders; click History; key Down; key Enter; expect Zoë; expect is pinned");
    driver.run("click Close; click Close; click Exit; click Checkers; expect 1 of 120; expect 1 of 10");
    // The folder's profile says 788, which it counted against an older rating of the computer's level.
    driver.run("click Trophies; click Ratings; expect 799?; click Close");
    driver.run("click Study; click More; click Last notes; click Next; expect Sound.");
    driver.reopen(arcade::program()).run("click Sliding Puzzle; click Levels; expect 3 of 90; click Close");
    assert_eq!(driver.run("click Continue; wait 5; expect Photo 3x3").state("board"), "5 7 3/8 0 6/1 2 4");
    // Undo needs the commands in the save's log.
    driver.reopen(arcade::program()).run("click Tetris; click Continue; click Resume");
    assert_eq!(driver.state("pieces"), "1");
    assert_eq!(driver.run("key U").state("pieces"), "0");
    assert!(files_under(folder).iter().all(|file| !file.to_string_lossy().contains(".kept-")));
}

#[test]
fn a_data_folder_in_the_second_format_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in &stored_files(STORED_2) {
        write(folder.path(), name, bytes);
    }
    // Each of these screens reads a file that has nothing to show.
    arcade_in(folder.path()).run("click Online; click Back; click Tetris; click Drills; click Finesse");
    check_second_folder(folder.path());
    let field = arcade_in(folder.path()).run("click Tetris; click Editor").state("field");
    assert_eq!(field, "XXXX______/XXX___XXXX/XXXX_XXXXX");
}

#[test]
fn no_stored_option_is_lost_when_another_is_changed() {
    let switches = [
        ("checkers", "click Checkers; click Options", "Letters"),
        ("invaders", "click Space Invaders; click Options", "Digits"),
        ("slide-puzzle", "click Sliding Puzzle; click Options", "Instant tiles"),
        ("tetris", "click Tetris; click Configure", "Landing shadow"),
    ];
    for (game, page, switch) in switches {
        let (folder, name) = (tempfile::tempdir().unwrap(), format!("{game}/options.ron"));
        let stored = std::fs::read_to_string(Path::new(OPTIONS_2).join(&name)).unwrap();
        write(folder.path(), &name, &stored);
        let mut driver = arcade_in(folder.path());
        assert_ne!(read(driver.run(&format!("{page}; click {switch}; wait 30")), &name), stored);
        let written = read(driver.run(&format!("click {switch}; wait 30")), &name);
        assert_has_lines(&written, &stored, Path::new(&name));
    }
}

#[test]
fn a_backup_in_the_first_format_restores_whole() {
    let folder = tempfile::tempdir().unwrap();
    assert!(feed(tool(folder.path(), &["restore"]).arg(BACKUP), "").status.success());
    check_second_folder(folder.path());
}
