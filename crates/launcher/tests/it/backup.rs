//! Saving a backup, and merging it into another data folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Output;

use crate::history::{EVERY_LAYOUT, column, released_folder, rows, tool, with_names};
use crate::{SCORE_TEN, after, arcade_in, feed, read, text};

fn run(data: &Path, command: &str, file: &Path) -> Output {
    feed(tool(data, &[command]).arg(file), "")
}

fn backup_of(data: &Path) -> tempfile::TempPath {
    let file = tempfile::NamedTempFile::new().expect("a temporary file").into_temp_path();
    let done = run(data, "backup", &file);
    assert!(done.status.success(), "{}", text(&done.stderr));
    file
}

fn restore(data: &Path, file: &Path) -> String {
    let done = run(data, "restore", file);
    assert!(done.status.success(), "{}", text(&done.stderr));
    text(&done.stdout)
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).expect("a folder").flatten() {
        match std::fs::read(entry.path()) {
            Ok(bytes) => files.extend([(entry.path(), text(&bytes))]),
            Err(_) => files.extend(contents(&entry.path())),
        }
    }
    files
}

/// Two people play a move, and one resigns.
const DUEL: &str = "click Checkers; click Two players; type 11-15; key Enter; wait 60; click Resign; click Yes; wait 300; key Escape; click Exit";

#[test]
fn a_backup_brings_all_of_a_released_folder_to_a_new_device() {
    let (old, new) = (released_folder("nothing"), tempfile::tempdir().unwrap());
    assert_eq!(
        restore(new.path(), &backup_of(old.path())),
        "New here: 4 runs, 4 replays and 3 saved games.\n"
    );
    assert_eq!(rows(new.path()), rows(old.path()));
    let mut driver = arcade_in(new.path());
    driver.run("date 2026-12-25; click Daily challenge; expect Streak 1; click Close; click Settings; expect 70%; click Close");
    driver.run(
        "click Tetris; expect Continue; click Configure; expect Field width 11; click Close; click Exit",
    );
    driver.run("click Space Invaders; click Scores; expect Zoë \"Ω\"; click Close; click Replays; key Enter; key End");
    assert_eq!(driver.state("score"), "10");
}

#[test]
fn restoring_merges_both_ways_and_doing_it_twice_doubles_nothing() {
    let (mut phone, mut desk) = (with_names(&["Ann", "Bob"]), with_names(&["Cy"]));
    phone.run(&format!("click Exit; {DUEL}; {DUEL}"));
    desk.run(&format!("click Exit; {DUEL}"));
    let file = backup_of(phone.folder());
    restore(desk.folder(), &file);
    let once = contents(desk.folder());
    assert_eq!(restore(desk.folder(), &file), "New here: 0 runs, 0 replays and 0 saved games.\n");
    assert_eq!(contents(desk.folder()), once);
    restore(phone.folder(), &backup_of(desk.folder()));
    for device in [&mut phone, &mut desk] {
        assert_eq!(rows(device.folder()).len(), 6);
        assert!(read(device, "checkers/scores.ron").contains("\"player-1\": 3"));
        device
            .reopen(arcade::program())
            .run("click Space Invaders; click Scores; expect Ann; expect Bob; expect Cy");
    }
    assert!(read(&desk, "settings.ron").contains("\"Cy\""));
}

#[test]
fn a_game_that_has_ended_since_does_not_return_with_a_backup() {
    let mut driver = after(
        "click Space Invaders; click LED Panel; wait 125; key Space; wait 40; key P; click Save and leave",
    );
    let file = backup_of(driver.folder());
    driver.run("click Continue; key Escape; click Yes; key Enter");
    restore(driver.folder(), &file);
    assert!(!driver.reopen(arcade::program()).run("click Space Invaders").shows("Continue"));
}

#[test]
fn a_corrected_name_travels_with_a_backup() {
    let (mut phone, desk) = (with_names(&["Anm"]), tempfile::tempdir().unwrap());
    restore(desk.path(), &backup_of(phone.folder()));
    phone.run("click History; key Enter; click Change name; type Ann; key Enter");
    restore(desk.path(), &backup_of(phone.folder()));
    assert_eq!(column(&rows(desk.path()), "name"), ["Ann"]);
    arcade_in(desk.path()).run("click Space Invaders; click Scores; expect Ann");
}

#[test]
fn a_damaged_or_newer_backup_is_refused_with_its_cause_before_anything_changes() {
    let (file, mut desk) = (backup_of(with_names(&["Ann"]).folder()), with_names(&["Cy"]));
    let (good, before) = (std::fs::read(&file).unwrap(), contents(desk.folder()));
    let changed = |index: usize, byte: u8| [&good[..index], &[byte], &good[index + 1..]].concat();
    let (version, middle) = (good.iter().position(|&byte| byte == b'1').unwrap(), good.len() / 2);
    for (bad, cause) in [
        (good[..middle].to_vec(), "cut short"),
        (changed(middle, !good[middle]), "damaged"),
        (changed(version, b'2'), "newer version"),
        (Vec::new(), "not a backup"),
        (b"(version: 1)".to_vec(), "not a backup"),
    ] {
        std::fs::write(&file, &bad).unwrap();
        let done = run(desk.folder(), "restore", &file);
        let message = text(&done.stderr);
        assert!(done.status.code() == Some(1) && message.contains(cause), "{cause}: {message}");
        assert!(message.contains(&*file.to_string_lossy()));
        if bad.len() > 20 {
            desk.run(&format!("open {}; expect {cause}", file.display()));
        }
        assert_eq!(contents(desk.folder()), before);
    }
}

#[test]
fn a_backup_is_saved_and_restored_on_the_screen() {
    let mut phone = with_names(&["Ann"]);
    phone.run(&format!("click Settings; click Backup; {EVERY_LAYOUT}; click Save backup"));
    let file = phone.folder().join("exports/backup-2027-03-01.arcade");
    let mut desk = after(&format!("open {}; expect 1 run; {EVERY_LAYOUT}; click Close", file.display()));
    desk.run(&format!("click Space Invaders; {SCORE_TEN}; expect place 2; expect Ann"));
}

#[test]
fn a_photo_travels_with_a_backup_and_joins_the_album() {
    let (mut phone, desk) = (crate::arcade(), tempfile::tempdir().unwrap());
    let picture = phone.folder().join("picture.png");
    phone.run(&format!("shot {0}; click Sliding Puzzle; open {0}", picture.display()));
    crate::write(desk.path(), "slide-puzzle/photos.ron", "(version: 1, data: (photos: [7]))");
    let photos = |data: &Path| std::fs::read_dir(data.join("photos")).map_or(0, Iterator::count);
    restore(desk.path(), &backup_of(phone.folder()));
    let album = std::fs::read_to_string(desk.path().join("slide-puzzle/photos.ron")).unwrap();
    assert_eq!(
        (photos(desk.path()), album.lines().filter(|line| line.trim().starts_with(char::is_numeric)).count()),
        (1, 2)
    );
}
